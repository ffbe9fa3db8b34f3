#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/doctor/display_probe.h"
#include "app/settings/language.h"
#include "gpu/base/translation.h"

#include <QCoreApplication>

#include <clocale>
#include <cstdio>
#include <span>
#include <sys/resource.h>

namespace lw {
namespace {

bool runWithoutDisplay(const Options& options)
{
    switch (options.command) {
    case Command::Apply:
        return runApply(options);
    case Command::Check:
        return runCheck(options);
    case Command::Compare:
        return runCompare(options);
    case Command::Test:
        return runTest(options);
    case Command::Debug:
        return runDebug(options);
    case Command::Bench:
        return runBench(options);
    case Command::Tune:
        return runTune(options);
    case Command::Export:
        return runExport(options);
    case Command::Devices:
        return listDevices(options);
    case Command::Doctor:
        return runDoctor();
    case Command::Filters:
        return listFilters(options);
    case Command::Cache:
        return runCacheCommand(options);
    default:
        printLine(options.command == Command::Version ? "lampwork " LAMPWORK_VERSION : usageText());
        return true;
    }
}

int runProgram(int& argc, char** argv)
{
    QCoreApplication::setOrganizationName("lampwork");
    QCoreApplication::setApplicationName("lampwork");
    QCoreApplication::setApplicationVersion(LAMPWORK_VERSION);
    // A batch holds several descriptors for each core, and the usual limit is 1024.
    if (rlimit files = {}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 1 << 14));
        setrlimit(RLIMIT_NOFILE, &files);
    }
    Options options;
    {
        const QCoreApplication application(argc, argv);
        std::setlocale(LC_NUMERIC, "C");
        installTranslations(wantedLanguage());
        for (const char* argument : std::span(argv, size_t(argc)).subspan(1)) {
            if (!isUtf8Name(argument))
                throw UsageError(Tr::tr("'%1' is not UTF-8, which every name on the command line has to be.")
                                     .arg(QString::fromUtf8(argument)));
        }
        options = parseOptions(QCoreApplication::arguments().mid(1));
        // JSON is for programs, down to the messages in it.
        if (options.json)
            installTranslations("en");
        // Whoever limits the device's memory cannot spare much of the host's either.
        constexpr size_t aFrame = 64 << 20;
        if (options.memory > 0)
            SharedMemory::spillAbove(std::max<size_t>(options.memory / 2, aFrame));
        if (options.command != Command::Workbench && options.command != Command::Flashlight &&
            !(options.command == Command::Doctor && isDisplayProbe()))
            return runWithoutDisplay(options) ? 0 : 1;
    }
    return runWindow(options, argv);
}

} // namespace
} // namespace lw

int main(int argc, char** argv)
{
    try {
        return lw::runProgram(argc, argv);
    } catch (const lw::UsageError& error) {
        lw::complain(error.message());
        return 2;
    } catch (const lw::Error& error) {
        lw::complain(error.message());
        return 1;
    }
}
