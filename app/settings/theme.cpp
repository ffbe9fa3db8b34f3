#include "app/settings/theme.h"

#include "app/settings/settings.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusVariant>
#include <QFileInfo>
#include <QSettings>
#include <QToolTip>

namespace lw {
namespace {

constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";
constexpr auto lastSchemeSetting = "appearance/lastPortalScheme";

QPalette themePalette(bool isDark)
{
    const auto pick = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    const QColor ink = pick(0x1c1e21, 0xe4e6e9);
    const QColor window = pick(0xeff0f1, 0x34373c);
    const QColor base = pick(0xffffff, 0x212327);
    QPalette colors(ink, pick(0xeff0f1, 0x3d4147), pick(0xffffff, 0x555a61), pick(0x9fa3a8, 0x1a1c1f),
                    pick(0xbcc0c4, 0x5a5f67), ink, Qt::white, base, window);
    colors.setColor(QPalette::AlternateBase, pick(0xf5f6f7, 0x2a2d31));
    colors.setColor(QPalette::PlaceholderText, pick(0x656b73, 0xa0a6ae));
    colors.setColor(QPalette::Highlight, pick(0x2572be, 0x2f76bf));
    colors.setColor(QPalette::HighlightedText, Qt::white);
    colors.setColor(QPalette::Link, pick(0x1450b8, 0x7fb6ff));
    colors.setColor(QPalette::LinkVisited, pick(0x8a2bb0, 0xd49cf0));
    colors.setColor(QPalette::ToolTipBase, base);
    colors.setColor(QPalette::ToolTipText, ink);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        colors.setColor(QPalette::Disabled, role, pick(0xa2a6ab, 0x777c84));
    colors.setColor(QPalette::Disabled, QPalette::Base, window);
    colors.setColor(QPalette::Disabled, QPalette::Highlight, pick(0x9fa3a8, 0x5a5f67));
    // Fusion embosses disabled text with it.
    colors.setColor(QPalette::Disabled, QPalette::Light, window);
    return colors;
}

} // namespace

bool isDarkPalette(const QPalette& palette)
{
    return palette.color(QPalette::Active, QPalette::Window).lightness() < 128;
}

Theme& Theme::instance()
{
    static auto* theme = new Theme(qApp);
    return *theme;
}

void Theme::choose(ThemeChoice choice)
{
    choice_ = choice;
    apply();
}

void Theme::followDesktop()
{
    // Without either, D-Bus would try to start a bus of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") &&
        !QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus"))
        return;
    // The last answer stands in until this one comes, so that a dark desktop gets no white flash.
    setPortalScheme(Scheme(QSettings().value(lastSchemeSetting).toInt()));
    followPortal(QDBusConnection::sessionBus());
}

void Theme::followPortal(QDBusConnection bus)
{
    // Naming the sender would make Qt wait for the bus to look it up.
    bus.connect({}, portalPath, portalInterface, "SettingChanged", this,
                SLOT(notePortalChange(QDBusMessage)));
    QDBusMessage question =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", portalPath, portalInterface, "Read");
    question << QString(appearanceGroup) << QString(schemeKey);
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        notePortalScheme(watcher->isError() ? QVariant() : watcher->reply().arguments().value(0));
        watcher->deleteLater();
    });
}

void Theme::notePortalChange(const QDBusMessage& change)
{
    const QVariantList parts = change.arguments();
    if (parts.value(0).toString() == appearanceGroup && parts.value(1).toString() == schemeKey)
        notePortalScheme(parts.value(2));
}

void Theme::notePortalScheme(QVariant value)
{
    // `Read` wraps its answer twice.
    while (value.userType() == qMetaTypeId<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    storeSetting(lastSchemeSetting, value.toInt());
    setPortalScheme(Scheme(value.toInt()));
}

void Theme::setPortalScheme(Scheme scheme)
{
    if (std::exchange(portal_, scheme) != scheme)
        apply();
}

void Theme::apply() const
{
    bool isDark = choice_ == ThemeChoice::Dark;
    bool needsOurs = true;
    if (choice_ == ThemeChoice::System) {
        // An empty palette hands the colours back to the platform, whose own are kept if they will do.
        QApplication::setPalette(QPalette());
        const bool isPlatformDark = isDarkPalette(QApplication::palette());
        isDark = qEnvironmentVariable("GTK_THEME").contains("dark", Qt::CaseInsensitive) ||
                 portal_ == Scheme::Dark || (isPlatformDark && portal_ != Scheme::Light);
        needsOurs = isDark != isPlatformDark;
    }
    if (needsOurs)
        QApplication::setPalette(themePalette(isDark));
    QToolTip::setPalette(QApplication::palette());
}

} // namespace lw
