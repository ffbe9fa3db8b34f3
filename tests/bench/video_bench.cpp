#include "app/window/main_window.h"
#include "app/window/player.h"
#include "app/window/scene_link.h"
#include "gpu/library/library.h"
#include "tests/bench/benchmarks.h"
#include "widgets/viewport/viewport.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstdio>

namespace lw {
namespace {

constexpr int framesASecond = 60;

class Studio {
public:
    explicit Studio(const DeviceInfo& device)
        : device_(device), size_(device.isGpu ? "3840x2160" : "1920x1080"), frames_(device.isGpu ? 900 : 120)
    {
        ffmpeg(QString("-f lavfi -i testsrc2=s=%1:r=%2 -frames %3 -preset veryfast in.mp4")
                   .arg(size_)
                   .arg(framesASecond)
                   .arg(frames_));
        // Compiling is no part of the time.
        lampwork("--range 0-1");
    }

    void timeFiles() const
    {
        const double plain = ffmpeg("-i in.mp4 -c:v libx264 -crf 18 plain.mp4");
        printRate("FFmpeg, unfiltered", plain, plain);
        if (!device_.isGpu)
            printRate("FFmpeg with gblur", ffmpeg("-i in.mp4 -vf gblur=2 -c:v libx264 -crf 18 soft.mp4"),
                      plain);
        printRate("Lampwork", lampwork({}), plain);
        if (const int count = openClip(folder_.filePath("out.mp4"))->info().frameCount(); count != frames_)
            throw Error(QString("The result has %1 frames.").arg(count));
    }

    void timePlaying() const
    {
        const QString path = folder_.filePath("in.mp4");
        MainWindow window(
            loadImage(path), path,
            {{loadKernelSource("gaussian"), {{"sigma", "2"}}}, {loadKernelSource("flashlight")}},
            {device_.backend, device_.id});
        Player& player = window.sceneLink().player();
        QEventLoop loop;
        QElapsedTimer clock;
        std::set<quint64> drawn;
        QObject::connect(
            &window.viewport().renderer(), &Renderer::frameReady, &loop, [&](const Frame& frame) {
                if (clock.isValid() && frame.reply.isDone())
                    drawn.insert(frame.ticket);
                if (!clock.isValid() && player.shown() && frame.ticket == player.shown()->ticket) {
                    clock.start();
                    player.setPlaying(true);
                }
                // Before the loop starts again, or where a failure has paused it.
                if (clock.isValid() && (player.position() > frames_ * 9 / 10 || !player.isPlaying()))
                    loop.quit();
            });
        window.resize(1920, 1080);
        window.show();
        loop.exec();
        std::printf("  In the window          %6.1f frames a second, %zu of %d drawn\n",
                    double(drawn.size()) * 1000 / double(clock.elapsed()), drawn.size(), player.position());
    }

private:
    /// Gives the seconds from start to exit.
    double run(const QString& program, const QString& arguments) const
    {
        QElapsedTimer clock;
        clock.start();
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(program, arguments.split(' ', Qt::SkipEmptyParts));
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0)
            throw Error(program + " failed: " + process.readAllStandardError());
        return double(clock.elapsed()) / 1000;
    }

    double ffmpeg(const QString& arguments) const { return run("ffmpeg", "-nostdin -v error " + arguments); }

    double lampwork(const QString& options) const
    {
        // On a CPU it stands beside FFmpeg's blur.
        const QString light = device_.isGpu ? " -f flashlight" : "";
        return run(QCoreApplication::applicationDirPath() + "/lampwork",
                   "apply in.mp4 -o out.mp4 -f gaussian -p sigma=2" + light + " --device " + device_.id +
                       ' ' + options);
    }

    void printRate(const char* who, double seconds, double plainSeconds) const
    {
        std::printf("  %-22s %6.1f frames a second at %s, %.0f%%\n", who, frames_ / seconds,
                    qPrintable(size_), 100 * plainSeconds / seconds);
    }

    DeviceInfo device_;
    QString size_;
    int frames_;
    QTemporaryDir folder_;
};

} // namespace

void benchVideo(const DeviceInfo& device, bool hasDisplay)
{
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
        return void(std::puts("  Video is skipped: the ffmpeg program is not installed."));
    const Studio studio(device);
    studio.timeFiles();
    if (hasDisplay && device.isGpu)
        studio.timePlaying();
}

} // namespace lw
