#pragma once

#include "gpu/session/requests.h"

#include <QJsonDocument>

namespace lw {

/// Each adds a line end. Control characters, which could drive the terminal, are shown as escapes.
void printLine(const QString& text);
void printErrorLine(const QString& text);
/// To standard error, after the program's name.
void complain(const QString& message);

/// From now on, for a path of the program's own making, which would mean nothing to the user.
void showPathAs(const QString& path, const QString& name);
/// With such names in place of their paths.
QString withShownPaths(QString text);

/// Lines up the columns.
void printTable(const QList<QStringList>& rows);
void printJson(const QJsonDocument& document);

/// Prints what a job has to say, but each diagnostic only for the first image that it is about.
class OutcomePrinter {
public:
    /// `subject` names the image in messages that name no file.
    void print(const Outcome& outcome, const QString& subject = {});
    /// For one of many frames, which would all say the same.
    void printOnce(Outcome outcome);

private:
    Diagnostics printed_;
};

} // namespace lw
