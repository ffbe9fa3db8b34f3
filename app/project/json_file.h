#pragma once

#include "gpu/kernel/step.h"

#include <QJsonArray>
#include <QJsonObject>

// What the files that people also write by hand have in common: projects, recipes and test cases.
namespace lw {

/// Gives `decode` the file's object and folder. `-` is standard input. Throws an Error that names the file,
/// the place and the cause, also for one that `decode` throws.
void readJsonFile(const QString& path, const std::function<void(const QJsonObject&, const QString&)>& decode);

/// An empty path stays empty.
QString absoluteIn(const QString& folder, const QString& path);
/// With an empty folder, the path stays as it is.
QString relativeTo(const QString& folder, const QString& path);

/// Takes the keys that it is asked for out of an object, and so is left with the unknown ones. Throws an
/// Error for a value of the wrong type.
class KeyTaker {
public:
    /// `place` stands before a key in a message, as in "view.".
    KeyTaker(const QJsonValue& value, QString place);

    QJsonValue take(const QString& key, QJsonValue::Type type, const QString& complaint);
    QString text(const QString& key);
    QJsonArray list(const QString& key);
    bool flag(const QString& key, bool usual);
    std::optional<double> number(const QString& key, double lowest, double highest);
    QStringList texts(const QString& key);
    /// Written by hand, a value may be a number, true or false, or a list of numbers.
    Values values(const QString& key);
    /// Also throws where there is none, or a newer one.
    double version(int newest);

    QJsonObject rest;

private:
    QString place_;
};

} // namespace lw
