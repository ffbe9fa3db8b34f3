#include "app/desktop/application.h"

#include "app/desktop/desktop_style.h"
#include "app/desktop/settings_dialog.h"
#include "app/settings/language.h"
#include "gpu/base/error.h"
#include "gpu/base/translation.h"
#include "gpu/display/gl_support.h"
#include "gpu/worker/cache_room.h"
#include "widgets/plain_text.h"

#include <QStandardPaths>

#include <clocale>

namespace lw {
namespace {

/// Mesa maps its cache's index into memory, and on a full disk that ends the process with SIGBUS.
void dropShaderCacheWithoutRoom()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    if (!QDir().mkpath(folder) || !hasRoomForCache(folder))
        qputenv("MESA_SHADER_CACHE_DISABLE", "true");
}

} // namespace

std::unique_ptr<Application> Application::start(char** argv)
{
    dropShaderCacheWithoutRoom();
    requestOpenGl(qEnvironmentVariableIsSet("LAMPWORK_GL_DEBUG"));

    // The other arguments are ours, and Qt would take some for its own.
    static int onlyTheProgram = 1;
    auto application = std::make_unique<Application>(onlyTheProgram, argv);
    std::setlocale(LC_NUMERIC, "C");
    installTranslations(wantedLanguage());
    setStyle(new DesktopStyle);
    // Wayland finds the icon through it.
    setDesktopFileName("lampwork");
    setWindowIcon(QIcon(":/resources/icons/lampwork.png"));
    applyAppearance(Settings::load());
    Theme::instance().followDesktop();
    return application;
}

bool Application::notify(QObject* receiver, QEvent* event)
{
    try {
        return QApplication::notify(receiver, event);
    } catch (const Error& error) {
        QMetaObject::invokeMethod(
            this, [text = error.message()] { showError(activeWindow(), text); }, Qt::QueuedConnection);
        return true;
    }
}

} // namespace lw
