#include "gpu/base/median.h"
#include "gpu/base/noise_image.h"
#include "gpu/library/library.h"
#include "tests/bench/benchmarks.h"
#include "widgets/viewport/viewport.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QRandomGenerator>

#include <cstdio>

namespace lw {
namespace {

class TimedViewport : public Viewport {
public:
    TimedViewport()
    {
        connect(&renderer(), &Renderer::frameReady, this, [this](const Frame& each) {
            milliseconds_ = double(timer_.nsecsElapsed()) / 1e6;
            frame = each;
        });
        connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
            if (milliseconds_ > 0)
                loop_.quit();
        });
    }

    /// From the request until the UI thread has the texture. The next starts once that has been drawn.
    double timeFrame(const Scene& scene)
    {
        milliseconds_ = 0;
        timer_.start();
        setScene(scene);
        show();
        loop_.exec();
        if (frame.isStale)
            throw Error(frame.reply.failure());
        return milliseconds_;
    }

    Frame frame;

private:
    QElapsedTimer timer_;
    QEventLoop loop_;
    double milliseconds_ = 0;
};

/// Prints the times of `count` frames after a few that warm up, and gives their median.
double timeFrames(const char* what, QSize viewportSize, Scene scene, int count,
                  const std::function<void(Step&, int)>& change)
{
    constexpr int warmUps = 3;
    TimedViewport viewport;
    viewport.resize(viewportSize);
    std::vector<double> times;
    for (int index = -warmUps; index < count; ++index) {
        change(scene.stack.back(), index);
        if (const double milliseconds = viewport.timeFrame(scene); index >= 0)
            times.push_back(milliseconds);
    }
    const Frame& frame = viewport.frame;
    std::printf("  %-22s %4dx%-4d by %-7s %8.2f ms, 95%% within %.2f%s\n", what, frame.view.frameSize.width(),
                frame.view.frameSize.height(), std::array{"CUDA-GL", "CL-GL", "copy"}[size_t(frame.path)],
                medianOf(times), quantile(times, 0.95), frame.isDraft ? " (drafts)" : "");
    if (frame.reply.compiled > 0)
        std::printf("    of which the last spent %.2f ms on its build\n", frame.reply.buildMilliseconds);
    return medianOf(times);
}

/// Each changes what its tool in the window does.
void timeHandles(QSize viewportSize, Scene scene)
{
    struct Handle {
        const char* title;
        QString preset;
        QString name;
        /// With a place for a number that rises from 20.
        QString value;
    };
    QString stroke = "draw: brush paint 5";
    for (int point = 0; point < 200; ++point)
        stroke += QString(" %1,%2").arg(10 + 0.4 * point).arg(50 + 30 * std::sin(point / 10.0));
    for (const Handle& handle :
         std::vector<Handle>{{"Circle", "flashlight", "radius", "%10"},
                             {"Rectangle", "crop", "width", "%10"},
                             {"Angle", "straighten", "angle", "1.%1"},
                             {"Direction", "motion-blur", "angle", "%1"},
                             {"Curve", "curves", "points", "0 0; 0.5 0.%1; 1 1"},
                             {"Gradient mask", "exposure", maskKey, "draw: gradient 10 10 %1 80 feather 100"},
                             {"Ellipse mask", "exposure", maskKey, "draw: ellipse %1 50 30 30 feather 50"},
                             {"Brush, 200 points", "exposure", maskKey, stroke + " 90,%1 feather 50"}}) {
        scene.stack = {{loadKernelSource(handle.preset)}};
        timeFrames(handle.title, viewportSize, scene, 40, [&](Step& step, int index) {
            step.values[handle.name] = QString(handle.value).replace("%1", QString::number(23 + index));
        });
    }
}

} // namespace

void benchWindow(const DeviceInfo& device)
{
    const auto moveLight = [](Step& step, int index) {
        step.values["pos"] = QString("%1,1000").arg(500 + 20 * index);
    };
    // A constant that no cache has seen.
    const KernelSource vignette = loadKernelSource("vignette");
    const auto edit = [&](Step& step, int) {
        const QString constant =
            QString("(%1f -").arg(QRandomGenerator::global()->generateDouble() + 1, 0, 'f', 7);
        step.source = vignette;
        step.source.text.replace("(1.0f -", constant);
    };
    const QSize fullHd(1920, 1080);
    Scene scene{{device.backend, device.id},
                true,
                noiseImage(device.isGpu ? 2 * fullHd : QSize(6000, 4000)),
                {{loadKernelSource("flashlight")}}};
    if (!device.isGpu) {
        timeFrames("Drag on 24 megapixels", {1200, 800}, scene, 40, moveLight);
        return;
    }
    timeFrames("Drag on 4K", fullHd, scene, 100, moveLight);
    const double shared = timeFrames("Drag on 4K", 2 * fullHd, scene, 40, moveLight);
    timeHandles(2 * fullHd, scene);
    scene.stack.back().source.text += '\n';
    if (device.backend == Backend::OpenCl) {
        const double copied = timeFrames("Drag on 4K, edited", 2 * fullHd, scene, 20, moveLight);
        std::printf("  Sharing is %.1fx as fast as the copy\n", copied / shared);
    }
    timeFrames("Rebuild of vignette", fullHd, scene, 11, edit);
}

} // namespace lw
