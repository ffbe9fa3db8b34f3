#pragma once

#include "gpu/device/forwarding_device.h"

namespace lw {

/// What a run gave a device. Giving it again takes a microsecond or two for each launch, and needs no plan.
class Tape {
public:
    /// False, with its work half done, where it reads other bytes from the device than the run did. They may
    /// have decided what the run did next.
    bool play() const;
    /// Of the other buffers that it uses, and so keeps from being reused.
    quint64 bytesBeside(std::span<const std::shared_ptr<Buffer>> given) const;

private:
    friend class TapingDevice;

    std::vector<std::function<bool()>> steps_;
    std::vector<std::shared_ptr<const Buffer>> buffers_;
};

/// Notes the work of the kernels' lane as it passes it on.
class TapingDevice final : public ForwardingDevice {
public:
    using ForwardingDevice::ForwardingDevice;

    /// Nothing where that work cannot be repeated, or would not be worth it.
    std::optional<Tape> record(const std::function<void()>& work);

    std::unique_ptr<Program> load(const Binary& binary) override;
    std::unique_ptr<Texture> createTexture(const TextureFormat& format) override;
    void write(Buffer& target, size_t offset, std::span<const std::byte> bytes) override;
    void read(const Buffer& source, size_t offset, std::span<std::byte> bytes) override;
    void copy(const Buffer& source, Buffer& target, size_t size) override;
    void fill(Buffer& target, size_t offset, size_t size, quint8 value) override;
    Interval upload(Buffer& target, std::span<const std::byte> bytes) override;
    Interval download(const Buffer& source, std::span<std::byte> bytes) override;

private:
    class TapedProgram;

    void note(std::span<const KernelArgument> operands, std::function<bool()> step);
    /// A copy, unless there are too many.
    QByteArray kept(std::span<const std::byte> bytes);

    /// Unset from the first thing that cannot be repeated.
    std::optional<Tape> tape_;
    /// Weak until the run is over, so that it can reuse them as it goes.
    std::vector<std::weak_ptr<const Buffer>> used_;
};

} // namespace lw
