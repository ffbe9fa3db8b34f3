#include "gpu/backends/backends.h"

#include "gpu/backends/trial.h"
#include "gpu/base/spelling.h"
#include "gpu/device/guest_device.h"
#include "gpu/device/jpeg_codec.h"
#include "gpu/opencl/opencl_backend.h"
#ifdef LAMPWORK_HAS_CUDA
#include "gpu/cuda/cuda_backend.h"
#endif

#include <QRegularExpression>

#include <algorithm>

namespace lw {
namespace {

struct BackendEntryPoints {
    BackendStatus (*list)();
    std::unique_ptr<Device> (*open)(const DeviceInfo&, Sharing);
};

#ifndef LAMPWORK_HAS_CUDA
Error builtWithoutCuda()
{
    return Error(Tr::tr("This copy of Lampwork was built without the CUDA headers."));
}
#endif

BackendEntryPoints entryPointsOf(Backend backend)
{
    if (backend == Backend::OpenCl)
        return {opencl::listDevices, opencl::openDevice};
#ifdef LAMPWORK_HAS_CUDA
    return {cuda::listDevices, cuda::openDevice};
#else
    throw builtWithoutCuda();
#endif
}

/// In the driver's order and with the unusable ones, so that mending one renames no other.
void assignIds(BackendStatus& status)
{
    static const QRegularExpression marks(R"(\((r|tm)\))");
    static const QRegularExpression gaps("[^a-z0-9]+");
    QMap<int, DeviceInfo*> byIndex;
    for (DeviceInfo& device : status.devices)
        byIndex[device.index] = &device;
    for (UnusableDevice& each : status.unusable)
        byIndex[each.device.index] = &each.device;
    QMap<QString, int> seen;
    for (DeviceInfo* device : std::as_const(byIndex)) {
        const QString words = device->name.toLower().remove(marks).split(gaps, Qt::SkipEmptyParts).join('-');
        const int count = ++seen[words];
        device->id = backendId(device->backend) + ':' + words + (count > 1 ? QString(":%1").arg(count) : "");
    }
}

/// An integrated GPU counts the machine's memory as its own, and so often has more than a better card.
bool isBetter(const DeviceInfo& first, const DeviceInfo& second)
{
    const auto rank = [](const DeviceInfo& each) {
        return std::tuple(each.isGpu, each.isGpu && !each.isIntegrated, each.memory);
    };
    return rank(first) > rank(second);
}

void runTrials(BackendStatus& status, Trials trials)
{
    std::vector<DeviceInfo>& devices = status.devices;
    for (auto each = devices.begin(); trials != Trials::None && each != devices.end();) {
        const bool isLastResort = status.backend == Backend::OpenCl && each + 1 == devices.end();
        if (trials == Trials::UntilOnePasses && isLastResort)
            return;
        const std::optional<QString> known = trials == Trials::All ? std::nullopt : rememberedTrial(*each);
        if (const QString failure = known ? *known : failureOfTrial(*each); !failure.isEmpty()) {
            status.unusable.push_back({*each, failure});
            each = devices.erase(each);
        } else {
            each = trials == Trials::All ? each + 1 : devices.end();
        }
    }
}

bool admits(const DeviceChoice& choice, Backend backend)
{
    const auto names = [&](Backend named) { return choice.id.startsWith(backendId(named) + ':'); };
    if (choice.backend)
        return *choice.backend == backend;
    return names(backend) || !(names(Backend::Cuda) || names(Backend::OpenCl));
}

} // namespace

BackendStatus surveyBackend(Backend backend, Trials trials)
{
    BackendStatus status{backend};
    try {
        status = entryPointsOf(backend).list();
    } catch (const Error& error) {
        status.problem = error.message();
    }
    assignIds(status);
    std::ranges::stable_sort(status.devices, isBetter);
    runTrials(status, trials);
    if (status.devices.empty() && !status.unusable.empty())
        status.problem =
            Tr::tr("%1: %2").arg(status.unusable.front().device.name, status.unusable.front().reason);
    return status;
}

DeviceInfo chooseDevice(const DeviceChoice& choice, const std::vector<BackendStatus>& backends)
{
    QStringList ids;
    QStringList problems;
    for (const BackendStatus& status : backends) {
        if (!admits(choice, status.backend))
            continue;
        if (status.devices.empty())
            problems << Tr::tr("%1 is unavailable: %2").arg(backendName(status.backend), status.problem);
        for (const UnusableDevice& each : status.unusable) {
            if (choice.id == each.device.id)
                throw Error(whyNot(each));
        }
        for (const DeviceInfo& device : status.devices) {
            if (choice.id.isEmpty() || choice.id == device.id)
                return device;
            ids << device.id;
        }
    }
    if (ids.isEmpty())
        throw Error(problems.join('\n'));
    throw Error(Tr::tr("Unknown device '%1'.").arg(choice.id) + suggestion(choice.id, ids) + ' ' +
                Tr::tr("There are: %1.").arg(ids.join(", ")));
}

std::vector<BackendStatus> surveyFor(const DeviceChoice& choice)
{
    std::vector<BackendStatus> backends;
    for (const Backend backend : {Backend::Cuda, Backend::OpenCl}) {
        const bool settled = choice.id.isEmpty() && !backends.empty() && !backends.back().devices.empty();
        if (admits(choice, backend) && !settled)
            backends.push_back(
                surveyBackend(backend, choice.id.isEmpty() ? Trials::UntilOnePasses : Trials::None));
    }
    return backends;
}

QString whyNot(const UnusableDevice& each)
{
    return Tr::tr("%1 cannot be used through %2. %3")
        .arg(each.device.name, backendName(each.device.backend), each.reason);
}

QStringList passedOverFor(const DeviceChoice& choice, const DeviceInfo& chosen,
                          const std::vector<BackendStatus>& backends)
{
    QStringList sentences;
    for (const BackendStatus& status : backends) {
        for (const UnusableDevice& each : status.unusable) {
            const bool comesFirst = status.backend == chosen.backend ? isBetter(each.device, chosen)
                                                                     : status.backend == Backend::Cuda;
            if (choice.id.isEmpty() && admits(choice, status.backend) && comesFirst)
                sentences << whyNot(each);
        }
    }
    if (sentences.isEmpty() && !chosen.isGpu && choice == DeviceChoice()) {
        for (const PciGpu& gpu : pciGpus())
            sentences << Tr::tr("No driver offers %1; 'lampwork doctor' says what to install.").arg(gpu.name);
    }
    return sentences;
}

std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing)
{
    return entryPointsOf(info.backend).open(info, sharing);
}

std::unique_ptr<GuestDevice> openCudaAsGuest(int index)
{
    const BackendStatus status = surveyBackend(Backend::Cuda, Trials::None);
#ifdef LAMPWORK_HAS_CUDA
    if (const auto found = std::ranges::find(status.devices, index, &DeviceInfo::index);
        found != status.devices.end())
        return cuda::openAsGuest(*found);
#endif
    for (const UnusableDevice& each : status.unusable) {
        if (each.device.index == index)
            throw Error(whyNot(each));
    }
    throw Error(status.problem.isEmpty() ? Tr::tr("There is no CUDA device %1.").arg(index) : status.problem);
}

std::unique_ptr<JpegCodec> openJpegCodec([[maybe_unused]] const DeviceInfo& info)
{
#ifdef LAMPWORK_HAS_CUDA
    if (info.backend == Backend::Cuda)
        return cuda::openJpegCodec(info);
#endif
    return nullptr;
}

QString nvJpegVersion()
{
#ifdef LAMPWORK_HAS_CUDA
    return cuda::nvJpegVersion();
#else
    return {};
#endif
}

bool mayHaveJpegCodec(const DeviceChoice& choice)
{
    return admits(choice, Backend::Cuda) && !nvJpegVersion().isEmpty();
}

std::unique_ptr<Compiler> openOfflineCudaCompiler()
{
#ifdef LAMPWORK_HAS_CUDA
    return cuda::openOfflineCompiler();
#else
    throw builtWithoutCuda();
#endif
}

} // namespace lw
