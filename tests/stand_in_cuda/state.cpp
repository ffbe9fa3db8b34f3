// The driver's start, its contexts, and what all its calls have in common.

#include "tests/stand_in_cuda/state.h"

#include <fcntl.h>
#include <mutex>
#include <sys/mman.h>
#include <unistd.h>

namespace lw::stand_in {
namespace {

Holding* ownHolding = nullptr;
thread_local Context* currentContext = nullptr;

Context& contextOf(CUdevice device)
{
    // Never destroyed, since a program may well call the driver as it exits.
    static auto& contexts = *new std::array<Context, mostCards>;
    cardAt(device);
    contexts[device].device = device;
    return contexts[device];
}

CUresult attempt(const char* name, const std::function<void()>& body)
{
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    const QByteArray plainName = QByteArray(name).split('_').front();
    try {
        Failure& failure = machine().failure;
        if (failure.call.view() == plainName.constData() && failure.spared-- <= 0 && failure.times-- > 0)
            return CUresult(failure.code);
        body();
        return CUDA_SUCCESS;
    } catch (const Refusal& refusal) {
        if (refusal.reason)
            appendLine(misuseFile, plainName + ": " + refusal.reason);
        return refusal.result;
    }
}

} // namespace

Machine& machine()
{
    static void* const address = [] {
        const int file = open(qgetenv(folderVariable) + machineFile, O_RDWR | O_CLOEXEC);
        void* mapped = mmap(nullptr, sizeof(Machine), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        close(file);
        return mapped;
    }();
    require(address != MAP_FAILED, nullptr, CUDA_ERROR_NO_DEVICE);
    return *static_cast<Machine*>(address);
}

Holding& holding()
{
    return *ownHolding;
}

const Card& cardAt(CUdevice device)
{
    require(device >= 0 && device < machine().cardCount, "no such card", CUDA_ERROR_INVALID_DEVICE);
    return machine().cards[device];
}

void appendLine(const char* file, const QByteArray& line)
{
    const int log = open(qgetenv(folderVariable) + file, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    // In one piece, since several processes write.
    const QByteArray whole = line + '\n';
    if (write(log, whole.constData(), size_t(whole.size())) != whole.size())
        std::abort();
    close(log);
}

void Context::wait()
{
    while (neverEnds)
        pause();
    isSpoilt = outcome != CUDA_SUCCESS;
    require(!isSpoilt, nullptr, outcome);
}

void Context::requireStream(CUstream stream) const
{
    if (stream)
        find<Stream>(stream);
}

CUresult call(const char* name, const std::function<void()>& body)
{
    return attempt(name, [&] {
        require(ownHolding, "called before cuInit", CUDA_ERROR_NOT_INITIALIZED);
        body();
    });
}

CUresult callInContext(const char* name, const std::function<void(Context&)>& body)
{
    return call(name, [&] {
        require(currentContext && currentContext->retains > 0, "no context is current",
                CUDA_ERROR_INVALID_CONTEXT);
        require(!currentContext->isSpoilt, nullptr, currentContext->outcome);
        body(*currentContext);
    });
}

extern "C" {

CUresult cuInit(unsigned flags)
{
    return attempt(__func__, [&] {
        require(flags == 0, "unknown flags");
        require(machine().cardCount > 0, nullptr, CUDA_ERROR_NO_DEVICE);
        if (!ownHolding) {
            ownHolding = &machine().holdings.at(machine().processCount++);
            ownHolding->process = getpid();
        }
    });
}

CUresult cuDriverGetVersion(int* version)
{
    return attempt(__func__, [&] { *version = machine().driverVersion; });
}

CUresult cuDevicePrimaryCtxRetain(CUcontext* handle, CUdevice device)
{
    return call(__func__, [&] {
        Context& context = contextOf(device);
        ++context.retains;
        ++holding().handles;
        *handle = reinterpret_cast<CUcontext>(&context);
    });
}

CUresult cuDevicePrimaryCtxRelease(CUdevice device)
{
    return call(__func__, [&] {
        Context& context = contextOf(device);
        require(context.retains > 0, "the context is not retained", CUDA_ERROR_INVALID_CONTEXT);
        --holding().handles;
        if (--context.retains > 0)
            return;
        // A spoilt context lets go of nothing.
        if (!context.objects.empty() && !context.isSpoilt)
            appendLine(misuseFile, "cuDevicePrimaryCtxRelease: handles were leaked");
        context = {};
    });
}

CUresult cuCtxGetCurrent(CUcontext* handle)
{
    return call(__func__, [&] { *handle = reinterpret_cast<CUcontext>(currentContext); });
}

CUresult cuCtxSynchronize()
{
    return callInContext(__func__, [](Context& context) { context.wait(); });
}

CUresult cuCtxSetCurrent(CUcontext handle)
{
    return call(__func__, [&] { currentContext = reinterpret_cast<Context*>(handle); });
}

} // extern "C"

} // namespace lw::stand_in
