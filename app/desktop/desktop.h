#pragma once

#include "gpu/display/frame.h"

#include <QObject>

class QAction;
class QMenu;

namespace lw {

struct DisplayFacts;
class GpuNotice;
class MainWindow;
class ManualWindow;

/// What was asked for at the start. The settings fill in what is left open.
struct ComputeOptions {
    DeviceChoice device;
    quint64 memory = 0;
    double timeoutSeconds = 0;
};

/// Makes the workbench a desktop application: its settings, layout, keys and help. It belongs to the window.
class Desktop : public QObject {
    Q_OBJECT

public:
    /// Before the window is shown.
    static void attach(MainWindow& window, const ComputeOptions& options = {});

private:
    Desktop(MainWindow& window, const ComputeOptions& options);

    QAction* addCommand(const char* name, const QString& text, const QKeySequence& key,
                        const std::function<void()>& effect);
    void addViewCommands(QMenu& menu);
    void addHelpCommands(QMenu& menu);
    DisplayFacts displayFacts() const;
    void editSettings();

    void noteSurvey(const std::vector<BackendStatus>& backends);
    void noteFrame(const Frame& frame);
    void showManual(const QString& page = {}, const QString& anchor = {});

    MainWindow& window_;
    GpuNotice* gpuNotice_;
    ManualWindow* manual_ = nullptr;
    std::vector<BackendStatus> backends_;
    std::optional<Frame> lastFrame_;
    bool hasShownPicture_ = false;
};

} // namespace lw
