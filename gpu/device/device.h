#pragma once

#include "gpu/base/host_image.h"
#include "gpu/device/compiler.h"
#include "gpu/device/device_info.h"

#include <functional>
#include <variant>

namespace lw {

enum class Sharing { None, CurrentGlContext };

/// The driver refused something. After a fault in a kernel the device may refuse everything.
class DeviceError : public Error {
public:
    using Error::Error;
};

/// Something a device owns. It must not outlive that device.
class Resource {
public:
    Resource() = default;
    Resource(const Resource&) = delete;
    Resource& operator=(const Resource&) = delete;
    virtual ~Resource() = default;
};

class Buffer : public Resource, public std::enable_shared_from_this<Buffer> {
public:
    explicit Buffer(size_t byteCount) : size(byteCount) {}
    const size_t size;
};

struct Sampler {
    enum class Address { None, ClampToEdge, Border, Repeat, Mirror };

    bool normalized = false;
    bool linear = false;
    Address address = Address::ClampToEdge;
};

struct TextureFormat {
    /// The type of the kernel argument: `image2d_t`, or CUDA's texture or surface object.
    enum class Use { OpenClImage, CudaTexture, CudaLinearTexture, CudaSurface };
    /// What a kernel's reads and writes make of integer samples.
    enum class Values { Normalized, Unsigned, Signed };

    QSize size;
    Depth depth = Depth::UInt8;
    int channels = 4;
    Use use = Use::OpenClImage;
    Values values = Values::Normalized;
    /// A CUDA texture carries its own.
    Sampler sampler;

    size_t rowBytes() const { return size_t(size.width()) * size_t(channels * bytesPerSample(depth)); }
};

class Texture : public Resource {
public:
    virtual void copyFrom(const Buffer& source) = 0;
    virtual void copyTo(Buffer& target) const = 0;
};

/// An RGBA8 GL texture that the device can fill. Needs its GL context current, also to be destroyed.
class SharedTexture : public Resource {
public:
    /// Fills the top left `size` from rows with no gap between them, and waits for that.
    virtual void copyFrom(const Buffer& source, QSize size) = 0;
};

/// A moment in one of the device's lanes.
class Event : public Resource {
public:
    /// Waits for this event.
    virtual double millisecondsSince(const Event& earlier) const = 0;
    virtual void wait() const = 0;
};

struct Interval {
    std::shared_ptr<Event> start;
    std::shared_ptr<Event> end;
};

struct LocalMemory {
    size_t size = 0;
    /// False for CUDA's `extern __shared__`, which takes no place among the arguments.
    bool isArgument = true;
};

/// A pointer into a buffer, at a multiple of `alignment`.
struct BufferPart {
    static constexpr size_t alignment = 4096;

    const Buffer* buffer = nullptr;
    size_t offset = 0;
};

/// A QByteArray is a value, already laid out as the kernel expects it.
using KernelArgument =
    std::variant<QByteArray, const Buffer*, BufferPart, const Texture*, Sampler, LocalMemory>;

template <typename Value>
KernelArgument byValue(const Value& value)
{
    return QByteArray(reinterpret_cast<const char*>(&value), sizeof value);
}

struct Launch {
    QSize groupCount;
    QSize groupSize;
    std::vector<KernelArgument> arguments;
    /// Groups in the third dimension, each one work-item deep.
    int layers = 1;
};

/// What the backend tells of a compiled kernel; -1 where it does not.
struct KernelFacts {
    int largestGroup = -1;
    int registers = -1;
    int localBytes = -1;
    int spilledBytes = -1;
};

/// Kernels are numbered as in ProgramSource::kernels.
class Program : public Resource {
public:
    virtual void launch(int kernel, const Launch& launch) = 0;
    virtual KernelFacts facts(int kernel) const = 0;
    /// Fills a CUDA variable, which is listed among the kernels as `&NAME`.
    virtual void setVariable(int /*index*/, const KernelArgument& /*value*/) {}

    /// False only where its compiled code is known to have none.
    bool hasAtomics = true;
};

/// One device, used by the thread that opened it. Calls queue their work and return, except where they
/// say otherwise, and throw DeviceError. Each lane runs in order, and all but upload() and download() use
/// that of the kernels.
class Device : public Resource {
public:
    virtual const DeviceInfo& info() const = 0;
    /// A tool watches its every access. Its buffers must have no byte to spare, or a stray one would land
    /// there.
    virtual bool isChecked() const { return false; }
    virtual Compiler& compiler() = 0;
    virtual std::unique_ptr<Program> load(const Binary& binary) = 0;

    /// Nothing where the backend does not tell.
    virtual std::optional<quint64> freeMemory() const = 0;
    virtual std::unique_ptr<Buffer> allocate(size_t size) = 0;
    virtual std::unique_ptr<Texture> createTexture(const TextureFormat& format) = 0;
    /// Both have finished with the host's memory when they return.
    virtual void write(Buffer& target, size_t offset, std::span<const std::byte> bytes) = 0;
    virtual void read(const Buffer& source, size_t offset, std::span<std::byte> bytes) = 0;
    virtual void copy(const Buffer& source, Buffer& target, size_t size) = 0;
    virtual void fill(Buffer& target, size_t offset, size_t size, quint8 value) = 0;

    /// Waits for all work. Throws an Error for a schedule that the device lacks.
    virtual void useSchedule(Schedule schedule) = 0;
    /// Lets transfers reach this memory directly, and so run beside other work, while the result lives.
    virtual std::unique_ptr<Resource> pin(std::span<std::byte> memory) = 0;
    /// Both use the host's memory until their interval ends.
    virtual Interval upload(Buffer& target, std::span<const std::byte> bytes) = 0;
    virtual Interval download(const Buffer& source, std::span<std::byte> bytes) = 0;
    /// Holds back what the lane is given from now on until the event.
    virtual void order(Lane lane, const Event& after) = 0;

    /// The end of what the kernels' lane has been given so far.
    virtual std::unique_ptr<Event> mark() = 0;
    /// Of the work that `enqueue` gives it.
    virtual Interval time(const std::function<void()>& enqueue) = 0;
    /// Waits for all lanes.
    virtual void finish() = 0;

    /// A handle by which another process opens the same memory. CUDA only.
    virtual QByteArray exportBuffer(const Buffer& buffer) = 0;
    virtual std::unique_ptr<Buffer> importBuffer(const QByteArray& handle, size_t size) = 0;
    /// Needs a device opened with Sharing::CurrentGlContext.
    virtual std::unique_ptr<SharedTexture> share(unsigned glTexture) = 0;
};

} // namespace lw
