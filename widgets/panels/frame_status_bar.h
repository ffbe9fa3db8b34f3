#pragma once

#include "gpu/display/frame.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;
class QToolButton;

namespace lw {

class Viewport;

/// Follows a viewport: the pixel under the cursor, the zoom, and how and how fast frames arrive.
class FrameStatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit FrameStatusBar(Viewport& viewport);

    void setImageFormat(const ImageFormat& format);

private:
    QLabel* addField(const char* name, const QString& widestText = {});
    void watchForSlowness(bool isBusy);
    void showProgress();
    void showFrame(const Frame& frame);
    void showPixel(QPoint pixel, const ProbeResult& probe);
    void showPosition();

    Viewport& viewport_;
    ImageFormat format_;
    std::optional<QPoint> hovered_;
    QLabel* pixel_;
    QProgressBar* progress_;
    QToolButton* stop_;
    QLabel* zoom_ = nullptr;
    QLabel* device_ = nullptr;
    QLabel* path_ = nullptr;
    QLabel* time_ = nullptr;
    QTimer slowness_;
};

} // namespace lw
