#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace lw {

/// The translation context of code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Lampwork)
};

/// A failure whose message is meant for the user: translated, and naming the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace lw
