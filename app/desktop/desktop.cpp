#include "app/desktop/desktop.h"

#include "app/desktop/command_palette.h"
#include "app/desktop/layout_keeper.h"
#include "app/desktop/manual_window.h"
#include "app/desktop/panel_keys.h"
#include "app/desktop/settings_dialog.h"
#include "app/doctor/gpu_notice.h"
#include "app/doctor/system_report.h"
#include "app/window/main_window.h"
#include "gpu/backends/backends.h"
#include "widgets/icons.h"
#include "widgets/viewport/viewport.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLoggingCategory>
#include <QMenu>
#include <QStatusBar>

namespace lw {
namespace {

Q_LOGGING_CATEGORY(startLog, "lampwork.start", QtWarningMsg)

constexpr int desktopNoticeMilliseconds = 8000;

} // namespace

void Desktop::attach(MainWindow& window, const ComputeOptions& options)
{
    new Desktop(window, options);
}

Desktop::Desktop(MainWindow& window, const ComputeOptions& options)
    : QObject(&window), window_(window), gpuNotice_(new GpuNotice)
{
    window.addNotice(gpuNotice_);
    const Settings settings = Settings::load();
    if (options.device == DeviceChoice() && settings.device != DeviceChoice())
        window.sceneLink().setDevice(settings.device);
    if (options.memory == 0 && settings.memoryMebibytes > 0)
        window.sceneLink().setMemory(settings.memoryBytes());
    Renderer& renderer = window.viewport().renderer();
    if (options.timeoutSeconds == 0)
        renderer.setTimeout(settings.timeoutSeconds);
    connect(&renderer, &Renderer::surveyed, this, &Desktop::noteSurvey);
    connect(&renderer, &Renderer::frameReady, this, &Desktop::noteFrame);

    window.editMenu().addSeparator();
    window.editMenu().addAction(
        addCommand("settings", tr("&Settings..."), Qt::CTRL | Qt::Key_Comma, [this] { editSettings(); }));
    addViewCommands(window.viewMenu());
    addHelpCommands(window.helpMenu());
}

QAction* Desktop::addCommand(const char* name, const QString& text, const QKeySequence& key,
                             const std::function<void()>& effect)
{
    auto* action = new QAction(actionIcon(name), text, &window_);
    action->setObjectName(name);
    action->setShortcut(key);
    connect(action, &QAction::triggered, this, effect);
    return action;
}

void Desktop::addViewCommands(QMenu& menu)
{
    auto* palette = new CommandPalette(window_);
    auto* layout = new LayoutKeeper(window_);
    menu.addSeparator();
    menu.addMenu(createPanelMenu(window_));
    QAction* openPalette = addCommand("commandPalette", tr("&Command Palette..."),
                                      Qt::CTRL | Qt::SHIFT | Qt::Key_P, [palette] { palette->open(); });
    palette->leaveOut(openPalette);
    menu.addActions(
        {addCommand("resetLayout", tr("&Reset Layout"), {}, [layout] { layout->reset(); }),
         addCommand("fullScreen", tr("Full &Screen"), Qt::Key_F11,
                    [this] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); }),
         openPalette});
}

void Desktop::addHelpCommands(QMenu& menu)
{
    QAction* first = menu.actions().value(0);
    const auto copyReport = [this] {
        QGuiApplication::clipboard()->setText(systemReport(backends_, displayFacts()) + '\n');
        window_.statusBar()->showMessage(tr("The system report is on the clipboard."),
                                         desktopNoticeMilliseconds);
    };
    menu.insertActions(
        first, {addCommand("manual", tr("&Manual"), Qt::Key_F1, [this] { showManual(); }),
                addCommand("tutorial", tr("&Tutorial"), {}, [this] { showManual("docs/tutorial.md"); }),
                addCommand("kernelReference", tr("Kernel &Reference"), {},
                           [this] { showManual("docs/pixel-filters.md"); }),
                addCommand("keyboardHelp", tr("&Keyboard Shortcuts"), {},
                           [this] { showManual("docs/desktop.md", "keys"); })});
    menu.insertSeparator(first);
    menu.insertAction(first, addCommand("copySystemReport", tr("Copy &System Report"), {}, copyReport));
}

DisplayFacts Desktop::displayFacts() const
{
    Viewport& viewport = window_.viewport();
    viewport.makeCurrent();
    DisplayFacts facts = DisplayFacts::of(*viewport.screen());
    viewport.doneCurrent();
    if (lastFrame_) {
        facts.lines << "Device in use: " + lastFrame_->reply.device.id;
        facts.addPathOf(*lastFrame_);
    }
    return facts;
}

void Desktop::editSettings()
{
    const Settings before = Settings::load();
    if (SettingsDialog(backends_, &window_).exec() != QDialog::Accepted)
        return;
    const Settings after = Settings::load();
    if (after.device != before.device)
        window_.useDevice(after.device, backends_);
    if (after.memoryMebibytes != before.memoryMebibytes)
        window_.sceneLink().setMemory(after.memoryBytes());
}

/// A default that has gone, with its card or its driver, must not leave the window without a picture.
void Desktop::noteSurvey(const std::vector<BackendStatus>& backends)
{
    backends_ = backends;
    const DeviceChoice choice = window_.sceneLink().device();
    if (choice == DeviceChoice() || choice != Settings::load().device)
        return;
    try {
        chooseDevice(choice, backends);
    } catch (const Error&) {
        window_.useDevice({}, backends_);
        window_.statusBar()->showMessage(tr("The default device is not available, so the best one is used."),
                                         desktopNoticeMilliseconds);
    }
}

void Desktop::noteFrame(const Frame& frame)
{
    if (const DeviceInfo& device = frame.reply.device; !device.id.isEmpty()) {
        if (!lastFrame_ || lastFrame_->reply.device.id != device.id)
            gpuNotice_->consider(backends_, device);
        lastFrame_ = frame;
    }
    // For tests/bench/start.sh.
    if (frame.texture != 0 && !std::exchange(hasShownPicture_, true))
        connect(
            &window_.viewport(), &Viewport::frameSwapped, this, [] { qCInfo(startLog) << "first picture"; },
            Qt::SingleShotConnection);
}

void Desktop::showManual(const QString& page, const QString& anchor)
{
    if (!manual_)
        manual_ = new ManualWindow(&window_);
    manual_->open(page, anchor);
}

} // namespace lw
