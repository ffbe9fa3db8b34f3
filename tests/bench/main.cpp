// Usage: lampwork_bench [filters] [overlap] [window] [translation]. Without a name it runs them all.

#include "gpu/device/backends.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/translation_bench.h"

#include <QApplication>
#include <QSurfaceFormat>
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
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    const QApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);

    int failures = 0;
    const auto runIfWanted = [&](const char* name, const std::function<void()>& benchmark) {
        try {
            if (argc == 1 || QApplication::arguments().contains(name))
                benchmark();
        } catch (const Error& error) {
            std::printf("\n  %s failed: %s\n", name, error.what());
            ++failures;
        }
    };
    for (const Backend backend : {Backend::Cuda, Backend::OpenCl}) {
        const BackendStatus status = surveyBackend(backend);
        if (status.devices.empty()) {
            std::printf("%s is skipped: %s\n", qPrintable(backendName(backend)), qPrintable(status.problem));
            continue;
        }
        const DeviceInfo& device = status.devices.front();
        std::printf("%s on %s, %s\n", qPrintable(backendName(backend)), qPrintable(device.name),
                    qPrintable(device.driver));
        runIfWanted("filters", [&] { benchFilters(device); });
        runIfWanted("overlap", [&] { benchOverlap(device); });
        runIfWanted("window", [&] {
            hasDisplay ? benchWindow(device)
                       : void(std::puts("  The window is skipped: there is no display."));
        });
        if (backend == Backend::Cuda)
            runIfWanted("translation", [&] { benchTranslation(*openDevice(device)); });
    }
    return failures == 0 ? 0 : 1;
}
