#pragma once

#include <QObject>
#include <QPalette>

class QDBusConnection;
class QDBusMessage;

namespace lw {

enum class ThemeChoice { System, Light, Dark };

bool isDarkPalette(const QPalette& palette);

/// Keeps the application's palette light or dark, as the user or else the desktop wants it.
class Theme : public QObject {
    Q_OBJECT

public:
    /// The application's, which is made at the first call.
    static Theme& instance();

    void choose(ThemeChoice choice);
    /// Asks the freedesktop portal for its colour scheme without waiting, and follows it from then on.
    void followPortal(QDBusConnection bus);
    /// The same on the session's bus, where there is one.
    void followDesktop();

private slots:
    void notePortalChange(const QDBusMessage& change);

private:
    /// The portal's own numbers.
    enum class Scheme { NoPreference, Dark, Light };

    using QObject::QObject;
    void notePortalScheme(QVariant value);
    void setPortalScheme(Scheme scheme);
    void apply() const;

    ThemeChoice choice_ = ThemeChoice::System;
    Scheme portal_ = Scheme::NoPreference;
};

} // namespace lw
