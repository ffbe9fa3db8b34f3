#pragma once

#include "gpu/kernel/kernel.h"

#include <QJsonObject>

// What a step's values, and the file that stores it, have to do with the binding of a native kernel.
namespace lw {

/// The one that runs, also where it could not be bound. Null where the file leaves that open.
const Declaration* chosenKernelOf(const Kernel& kernel);

/// An annotation that is put before this line outranks earlier ones, and concerns no other kernel.
int lineForAnnotations(const Kernel& kernel);

/// An argument that one of the values sets is a parameter, whatever it is called. The result's source has the
/// bindings that say so.
KernelPtr parseForValues(KernelSource source, const Values& values,
                         const std::function<KernelPtr(const KernelSource&)>& parse);

/// The images that a native kernel leaves behind, unless its result is the only one.
QStringList imagesLeftBy(const Kernel& kernel);
/// Those, and the tables of numbers that it fills.
QStringList buffersLeftBy(const Kernel& kernel);

/// Of a Kernel::binding; empty for none.
QJsonObject bindingAsJson(const QString& binding);
QString bindingAsText(const QJsonObject& binding);

/// Its binding is the one that its source brought along.
bool hasKeptBinding(const Kernel& kernel);
KernelSource withoutKeptBinding(KernelSource source);
/// Whether its text alone would give another binding, or a question. This reads the kernel again.
bool dependsOnKeptBinding(const Kernel& kernel);

/// A filter that is made of others has one binding for each of them.
void keepBindingOfPart(const Kernel& whole, size_t index, KernelSource& part);
void addBindingOfPart(Kernel& whole, size_t index, const Kernel& part);

} // namespace lw
