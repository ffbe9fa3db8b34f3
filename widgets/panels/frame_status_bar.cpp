#include "widgets/panels/frame_status_bar.h"

#include "widgets/pixel_text.h"
#include "widgets/plain_text.h"
#include "widgets/viewport/viewport.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace lw {

FrameStatusBar::FrameStatusBar(Viewport& viewport)
    : viewport_(viewport), pixel_(new QLabel), progress_(new QProgressBar), stop_(new QToolButton)
{
    pixel_->setObjectName("pixelStatus");
    pixel_->setIndent(6);
    pixel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(pixel_, 1);
    progress_->setObjectName("workProgress");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setFixedWidth(140);
    addPermanentWidget(progress_);
    stop_->setObjectName("stop");
    stop_->setText(tr("Stop"));
    addPermanentWidget(stop_);
    setMinimumHeight(sizeHint().height());
    zoom_ = addField("zoomStatus", "1000%");
    device_ = addField("deviceStatus");
    path_ = addField("pathStatus");
    time_ = addField("timeStatus", tr("%1 ms, draft").arg("000.0"));
    time_->setToolTip(tr("The last frame, from its request to the texture"));

    Renderer& renderer = viewport.renderer();
    slowness_.callOnTimeout(this, &FrameStatusBar::showProgress);
    connect(stop_, &QToolButton::clicked, &renderer, &Renderer::stop);
    connect(&renderer, &Renderer::busyChanged, this, &FrameStatusBar::watchForSlowness);
    watchForSlowness(false);
    connect(&renderer, &Renderer::frameReady, this, &FrameStatusBar::showFrame);
    connect(&renderer, &Renderer::probed, this, &FrameStatusBar::showPixel);
    connect(&viewport, &Viewport::zoomChanged, this,
            [this](double zoom) { zoom_->setText(tr("%1%").arg(100 * zoom, 0, 'f', zoom < 0.1 ? 1 : 0)); });
    connect(&viewport, &Viewport::resultSizeChanged, this, [this] { setImageFormat(format_); });
    connect(&viewport, &Viewport::hovered, this, [this](std::optional<QPoint> pixel) {
        if (std::exchange(hovered_, pixel) != pixel)
            showPosition();
    });
}

void FrameStatusBar::setImageFormat(const ImageFormat& format)
{
    if (std::exchange(format_, format) != format)
        pixel_->setToolTip({});
    hovered_.reset();
    showPosition();
}

QLabel* FrameStatusBar::addField(const char* name, const QString& widestText)
{
    constexpr int margin = 8;
    auto* field = new QLabel;
    field->setObjectName(name);
    field->setTextFormat(Qt::PlainText);
    field->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    field->setContentsMargins(margin, 0, margin, 0);
    if (!widestText.isEmpty())
        field->setFixedWidth(fontMetrics().horizontalAdvance(widestText) + 3 * margin);
    addPermanentWidget(field);
    return field;
}

void FrameStatusBar::watchForSlowness(bool isBusy)
{
    using namespace std::chrono_literals;
    progress_->hide();
    stop_->hide();
    isBusy ? slowness_.start(700ms) : slowness_.stop();
}

void FrameStatusBar::showProgress()
{
    using namespace std::chrono_literals;
    const int percent = int(100 * std::clamp(viewport_.renderer().progress(), 0.0, 1.0));
    // A compile or one long launch has no progress to tell, and gets a bar that only moves.
    progress_->setMaximum(percent > 0 ? 100 : 0);
    progress_->setValue(percent);
    progress_->show();
    stop_->show();
    slowness_.start(100ms);
}

void FrameStatusBar::showFrame(const Frame& frame)
{
    watchForSlowness(slowness_.isActive());
    const DeviceInfo& device = frame.reply.device;
    if (device.id.isEmpty()) {
        device_->setText(tr("No device"));
        return;
    }
    device_->setText(tr("%1 on %2").arg(backendName(device.backend), device.name));
    path_->setText(displayPathName(frame.path));
    path_->setToolTip(literalToolTip(frame.pathReason));
    const QString milliseconds = QString::number(frame.milliseconds, 'f', frame.milliseconds < 1000 ? 1 : 0);
    time_->setText(frame.isStale ? tr("stale")
                                 : (frame.isDraft ? tr("%1 ms, draft") : tr("%1 ms")).arg(milliseconds));
    if (hovered_ && frame.isDraft)
        showPixel(*hovered_, {});
    else if (hovered_)
        viewport_.renderer().probe(*hovered_);
}

void FrameStatusBar::showPixel(QPoint pixel, const ProbeResult& probe)
{
    if (!hovered_)
        return;
    const PixelText text(probe);
    const QString place = tr("%1, %2").arg(pixel.x()).arg(pixel.y());
    pixel_->setText((QStringList(place) + text.brief).join("    "));
    // It stays, since the cursor has left the pixel by the time that it gets here.
    if (!probe.pixel.empty())
        pixel_->setToolTip(text.whole.isEmpty() ? QString() : place + '\n' + text.whole);
}

void FrameStatusBar::showPosition()
{
    if (hovered_) {
        viewport_.renderer().probe(*hovered_);
        return;
    }
    const auto spell = [](QSize size) { return tr("%1 × %2").arg(size.width()).arg(size.height()); };
    const QSize result = viewport_.transform().imageSize();
    pixel_->setText(tr("%1, %2").arg(
        result == format_.size ? spell(result) : tr("%1 from %2").arg(spell(result), spell(format_.size)),
        formatText(format_)));
}

} // namespace lw
