#include "gpu/device/backends.h"

#include "gpu/base/spelling.h"
#include "gpu/opencl/opencl_backend.h"
#ifdef LAMPWORK_HAS_CUDA
#include "gpu/cuda/cuda_backend.h"
#endif

#include <QRegularExpression>

#include <algorithm>

namespace lw {
namespace {

struct BackendEntryPoints {
    std::vector<DeviceInfo> (*list)();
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

void assignIds(std::vector<DeviceInfo>& devices)
{
    static const QRegularExpression marks(R"(\((r|tm)\))");
    static const QRegularExpression gaps("[^a-z0-9]+");
    QMap<QString, int> seen;
    for (DeviceInfo& device : devices) {
        const QString words = device.name.toLower().remove(marks).split(gaps, Qt::SkipEmptyParts).join('-');
        const int count = ++seen[words];
        device.id = backendId(device.backend) + ':' + words + (count > 1 ? QString(":%1").arg(count) : "");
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

BackendStatus surveyBackend(Backend backend)
{
    BackendStatus status{backend};
    try {
        status.devices = entryPointsOf(backend).list();
    } catch (const Error& error) {
        status.problem = error.message();
    }
    assignIds(status.devices);
    std::stable_sort(status.devices.begin(), status.devices.end(), [](const auto& first, const auto& second) {
        return std::tie(first.isGpu, first.memory) > std::tie(second.isGpu, second.memory);
    });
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

DeviceInfo chooseDevice(const DeviceChoice& choice)
{
    // Starting a driver takes a good part of a second, so none is started in vain.
    std::vector<BackendStatus> backends;
    for (const Backend backend : {Backend::Cuda, Backend::OpenCl}) {
        const bool settled = choice.id.isEmpty() && !backends.empty() && !backends.back().devices.empty();
        if (admits(choice, backend) && !settled)
            backends.push_back(surveyBackend(backend));
    }
    return chooseDevice(choice, backends);
}

std::unique_ptr<Device> openDevice(const DeviceInfo& info, Sharing sharing)
{
    return entryPointsOf(info.backend).open(info, sharing);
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
