#include "gpu/backends/trial.h"

#include "gpu/backends/backends.h"
#include "gpu/base/installation.h"
#include "gpu/base/translation.h"
#include "gpu/device/binary_cache.h"
#include "gpu/language/lexer.h"

#include <QDateTime>
#include <QProcess>

#include <csignal>
#include <cstdio>
#include <sys/prctl.h>

namespace lw {
namespace {

constexpr int mostTrialSeconds = 30;
constexpr const char* trialOption = "--trial";
/// A driver may write to the same stream.
constexpr const char* failureMark = "\nlampwork trial: ";

/// With a built-in function, since some drivers lack only the library that has those.
constexpr const char* trialKernel = R"(
__kernel void lw_trial(__global float4* pixels) {
    pixels[get_global_id(0)] = pow(pixels[get_global_id(0)], (float4)(2.2f));
})";

QString lateTrial()
{
    return Tr::tr("It built no trial kernel in %1 s.").arg(mostTrialSeconds);
}

/// The code of an entry is empty for a pass, the time of a hang, or 0 for another failure.
BinaryCache trialRecords()
{
    return BinaryCache(BinaryCache::defaultFolder() + "/trials");
}

QByteArray keyOfTrial(const DeviceInfo& device)
{
    return BinaryCache::keyOf(QStringList{device.id, device.driver, device.compiler}.join('\n'), trialKernel,
                              {});
}

void buildTrialKernel(const DeviceInfo& info)
{
    const std::unique_ptr<Device> device = openDevice(info);
    const ProgramSource source{Language::OpenClC, tokensAt(trialKernel, {}), {"lw_trial"}};
    const Compilation built =
        device->compiler().compile(device->compiler().prepare(source).text, source.kernels);
    if (!built.binary)
        throw Error(built.log.simplified().left(300));
    device->load(*built.binary);
}

} // namespace

QString failureOfTrial(const DeviceInfo& device)
{
    // An earlier pass no longer counts, and this stays where the trial fails.
    trialRecords().store(keyOfTrial(device), {Binary{"0"}});
    QProcess trial;
    trial.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    trial.start(workerProgram(), {installedLanguage(), trialOption, backendId(device.backend), device.id});
    const bool hasEnded = trial.waitForFinished(1000 * mostTrialSeconds);
    if (trial.error() == QProcess::FailedToStart)
        return Tr::tr("Cannot start %1: %2").arg(workerProgram(), trial.errorString());
    if (!hasEnded) {
        trial.kill();
        trial.waitForFinished();
        trialRecords().store(keyOfTrial(device),
                             {Binary{QByteArray::number(QDateTime::currentSecsSinceEpoch())}});
        return lateTrial();
    }
    const QString output = QString::fromUtf8(trial.readAllStandardOutput());
    if (output.contains(failureMark))
        return Tr::tr("It cannot build a trial kernel: %1")
            .arg(output.section(failureMark, 1).section('\n', 0, 0));
    if (trial.exitStatus() != QProcess::NormalExit || trial.exitCode() != 0)
        return Tr::tr("Its driver crashed while building a trial kernel.");
    trialRecords().store(keyOfTrial(device), {Binary()});
    return {};
}

std::optional<QString> rememberedTrial(const DeviceInfo& device)
{
    // Long enough to spare a window's workers the same wait.
    constexpr int secondsToRememberHang = 600;
    const std::optional<Compilation> record = trialRecords().find(keyOfTrial(device));
    if (!record || record->binary->code.isEmpty())
        return record ? std::optional(QString()) : std::nullopt;
    const bool isRecent = std::abs(QDateTime::currentSecsSinceEpoch() - record->binary->code.toLongLong()) <
                          secondsToRememberHang;
    return isRecent ? std::optional(lateTrial()) : std::nullopt;
}

std::optional<int> runTrialIfAsked(const QStringList& arguments)
{
    if (arguments.value(0) != trialOption)
        return std::nullopt;
    try {
        const Backend backend =
            arguments.value(1) == backendId(Backend::Cuda) ? Backend::Cuda : Backend::OpenCl;
        buildTrialKernel(chooseDevice({backend, arguments.value(2)}, {surveyBackend(backend, Trials::None)}));
        return 0;
    } catch (const Error& error) {
        std::puts((failureMark + error.message().simplified()).toUtf8().constData());
        return 1;
    }
}

} // namespace lw
