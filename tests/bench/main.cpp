// Usage: lampwork_bench [filters] [presets] [analyse] [overlap] [window] [video] [translation]
//                       [--photo FILE] [--chart FILE.svg] [--rehearse]
// Without a name it runs them all. `--rehearse` runs the GPU's `filters` and `presets` on a small image and
// any device, to try them.

#include "app/files/image_file.h"
#include "app/files/sample_picture.h"
#include "gpu/backends/backends.h"
#include "gpu/display/gl_support.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/translation_bench.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace lw;
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toLocal8Bit());
    const bool hasDisplay =
        !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    if (!hasDisplay)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    requestOpenGl(false);
    const QApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);

    QStringList wanted = QApplication::arguments().mid(1);
    const auto takeOption = [&](const char* flag) {
        const qsizetype at = wanted.indexOf(flag);
        QString value = at < 0 ? QString() : wanted.value(at + 1);
        if (at >= 0)
            wanted.remove(at, std::min<qsizetype>(2, wanted.size() - at));
        return value;
    };
    const QString photoPath = takeOption("--photo");
    const QString chartPath = takeOption("--chart");
    const bool isRehearsal = wanted.removeAll("--rehearse") > 0;
    const auto photo = [&] { return photoPath.isEmpty() ? samplePicture() : loadImage(photoPath).image; };

    int failures = 0;
    const auto runIfWanted = [&](const char* name, const std::function<void()>& benchmark) {
        try {
            if (wanted.isEmpty() || wanted.contains(name))
                benchmark();
        } catch (const Error& error) {
            std::printf("\n  %s failed: %s\n", name, error.what());
            ++failures;
        }
    };
    std::vector<DeviceInfo> compared;
    for (const Backend backend : {Backend::Cuda, Backend::OpenCl}) {
        const BackendStatus status = surveyBackend(backend);
        if (status.devices.empty()) {
            std::printf("%s is skipped: %s\n", qPrintable(backendName(backend)), qPrintable(status.problem));
            continue;
        }
        const DeviceInfo& device = status.devices.front();
        std::printf("%s on %s, %s\n", qPrintable(backendName(backend)), qPrintable(device.name),
                    qPrintable(device.driver));
        if (device.isGpu || isRehearsal)
            compared.push_back(device);
        else
            runIfWanted("filters", [&] { benchBesideVips(device, photo()); });
        runIfWanted("overlap", [&] { benchOverlap(device); });
        runIfWanted("window", [&] {
            hasDisplay ? benchWindow(device)
                       : void(std::puts("  The window is skipped: there is no display."));
        });
        runIfWanted("video", [&] { benchVideo(device, hasDisplay); });
        if (backend == Backend::Cuda) {
            runIfWanted("translation", [&] { benchTranslation(*openDevice(device)); });
            runIfWanted("analyse", [] {
                if (QProcess::execute("python3", {LAMPWORK_SOURCE_DIR "/tests/bench/analyse.py",
                                                  QApplication::applicationDirPath() + "/lampwork"}) != 0)
                    throw Error("Its script did not finish.");
            });
        }
    }
    if (!compared.empty()) {
        const QSize size = isRehearsal ? QSize(384, 216) : QSize(7680, 4320);
        runIfWanted("filters", [&] { benchFilters({compared, size, photo()}, chartPath); });
        runIfWanted("presets", [&] { benchPresets({compared, size, photo()}); });
    }
    return failures == 0 ? 0 : 1;
}
