#pragma once

#include "gpu/device/device.h"

namespace lw {

/// Passes on to another device whatever it does not override.
class ForwardingDevice : public Device {
public:
    explicit ForwardingDevice(Device& inner) : inner_(inner) {}

    const DeviceInfo& info() const override { return inner_.info(); }
    Compiler& compiler() override { return inner_.compiler(); }
    std::unique_ptr<Program> load(const Binary& binary) override { return inner_.load(binary); }
    std::optional<quint64> freeMemory() const override { return inner_.freeMemory(); }
    std::unique_ptr<Buffer> allocate(size_t size) override { return inner_.allocate(size); }
    std::unique_ptr<Texture> createTexture(const TextureFormat& format) override
    {
        return inner_.createTexture(format);
    }
    void write(Buffer& target, size_t offset, std::span<const std::byte> bytes) override
    {
        inner_.write(target, offset, bytes);
    }
    void read(const Buffer& source, size_t offset, std::span<std::byte> bytes) override
    {
        inner_.read(source, offset, bytes);
    }
    void copy(const Buffer& source, Buffer& target, size_t size) override
    {
        inner_.copy(source, target, size);
    }
    void fill(Buffer& target, size_t offset, size_t size, quint8 value) override
    {
        inner_.fill(target, offset, size, value);
    }
    void useSchedule(Schedule schedule) override { inner_.useSchedule(schedule); }
    std::unique_ptr<Resource> pin(std::span<std::byte> memory) override { return inner_.pin(memory); }
    Interval upload(Buffer& target, std::span<const std::byte> bytes) override
    {
        return inner_.upload(target, bytes);
    }
    Interval download(const Buffer& source, std::span<std::byte> bytes) override
    {
        return inner_.download(source, bytes);
    }
    void order(Lane lane, const Event& after) override { inner_.order(lane, after); }
    std::unique_ptr<Event> mark() override { return inner_.mark(); }
    Interval time(const std::function<void()>& enqueue) override { return inner_.time(enqueue); }
    void finish() override { inner_.finish(); }
    QByteArray exportBuffer(const Buffer& buffer) override { return inner_.exportBuffer(buffer); }
    std::unique_ptr<Buffer> importBuffer(const QByteArray& handle, size_t size) override
    {
        return inner_.importBuffer(handle, size);
    }
    std::unique_ptr<SharedTexture> share(unsigned glTexture) override { return inner_.share(glTexture); }

protected:
    Device& inner_;
};

} // namespace lw
