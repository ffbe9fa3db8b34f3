#pragma once

#include "app/project/stack_entry.h"
#include "gpu/graph/feeds.h"

// What feeds what among a stack's rows. Every edit here leaves each link on an earlier row, and has one rule:
// whoever can no longer have a step's result gets that step's input. Edits give what the user should be told.
namespace lw {

/// Rows that are switched off count too.
std::vector<Feeds> feedsOf(const StackEntries& entries);

/// The later rows that use this one by its name.
std::vector<int> usersOf(const StackEntries& entries, int row);

/// `wanted`, with a number after it if that is taken.
QString freeStepName(const StackEntries& entries, const QString& wanted);

/// What a link to this row or to `Feeds::source` says. A row without a name gets one, and is no preview then.
QString nameForLink(StackEntries& entries, int row);

/// The links follow. Throws an Error for a name that is unfit or taken, or for none where one is in use.
void renameStep(StackEntries& entries, int row, const QString& name);

QStringList removeStep(StackEntries& entries, int row);
QStringList moveStep(StackEntries& entries, int from, int to);
/// The `@input` of the further steps becomes the result so far, and names that are taken change.
QStringList appendSteps(StackEntries& entries, StackEntries further);

/// Without the rows that do not run, each of which passes its input on. The last gives the result.
StackEntries runningEntries(StackEntries entries);

/// Without its name, mask and opacity, and with the image itself for every earlier result.
Step onItsOwn(Step step);

} // namespace lw
