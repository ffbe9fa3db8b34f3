#include "gpu/run/tape.h"

#include <QScopeGuard>

namespace lw {

bool Tape::play() const
{
    return std::ranges::all_of(steps_, [](const std::function<bool()>& step) { return step(); });
}

quint64 Tape::bytesBeside(std::span<const std::shared_ptr<Buffer>> given) const
{
    quint64 bytes = 0;
    for (const std::shared_ptr<const Buffer>& buffer : buffers_)
        bytes += std::find(given.begin(), given.end(), buffer) == given.end() ? buffer->size : 0;
    return bytes;
}

class TapingDevice::TapedProgram final : public Program {
public:
    TapedProgram(TapingDevice& device, std::shared_ptr<Program> inner)
        : device_(device), inner_(std::move(inner))
    {
    }

    void launch(int kernel, const Launch& launch) override
    {
        inner_->launch(kernel, launch);
        device_.note(launch.arguments, [program = inner_, kernel, launch] {
            program->launch(kernel, launch);
            return true;
        });
    }

    KernelFacts facts(int kernel) const override { return inner_->facts(kernel); }

    void setVariable(int index, const KernelArgument& value) override
    {
        inner_->setVariable(index, value);
        device_.note({&value, 1}, [program = inner_, index, value] {
            program->setVariable(index, value);
            return true;
        });
    }

private:
    TapingDevice& device_;
    std::shared_ptr<Program> inner_;
};

std::optional<Tape> TapingDevice::record(const std::function<void()>& work)
{
    const auto stop = qScopeGuard([this] {
        tape_.reset();
        used_.clear();
    });
    tape_.emplace();
    work();
    if (!tape_)
        return std::nullopt;
    for (const std::weak_ptr<const Buffer>& each : used_) {
        const std::shared_ptr<const Buffer> buffer = each.lock();
        if (!buffer)
            return std::nullopt;
        if (std::ranges::find(tape_->buffers_, buffer) == tape_->buffers_.end())
            tape_->buffers_.push_back(buffer);
    }
    return std::move(tape_);
}

std::unique_ptr<Program> TapingDevice::load(const Binary& binary)
{
    return std::make_unique<TapedProgram>(*this, inner_.load(binary));
}

std::unique_ptr<Texture> TapingDevice::createTexture(const TextureFormat& format)
{
    tape_.reset();
    return inner_.createTexture(format);
}

void TapingDevice::write(Buffer& target, size_t offset, std::span<const std::byte> bytes)
{
    inner_.write(target, offset, bytes);
    note(std::array<KernelArgument, 1>{&target}, [&device = inner_, &target, offset, copy = kept(bytes)] {
        device.write(target, offset, std::as_bytes(std::span(copy.constData(), size_t(copy.size()))));
        return true;
    });
}

void TapingDevice::read(const Buffer& source, size_t offset, std::span<std::byte> bytes)
{
    inner_.read(source, offset, bytes);
    note(std::array<KernelArgument, 1>{&source}, [&device = inner_, &source, offset, before = kept(bytes)] {
        QByteArray now(before.size(), Qt::Uninitialized);
        device.read(source, offset, std::as_writable_bytes(std::span(now.data(), size_t(now.size()))));
        return now == before;
    });
}

void TapingDevice::copy(const Buffer& source, Buffer& target, size_t size)
{
    inner_.copy(source, target, size);
    note(std::array<KernelArgument, 2>{&source, &target}, [&device = inner_, &source, &target, size] {
        device.copy(source, target, size);
        return true;
    });
}

void TapingDevice::fill(Buffer& target, size_t offset, size_t size, quint8 value)
{
    inner_.fill(target, offset, size, value);
    note(std::array<KernelArgument, 1>{&target}, [&device = inner_, &target, offset, size, value] {
        device.fill(target, offset, size, value);
        return true;
    });
}

Interval TapingDevice::upload(Buffer& target, std::span<const std::byte> bytes)
{
    tape_.reset();
    return inner_.upload(target, bytes);
}

Interval TapingDevice::download(const Buffer& source, std::span<std::byte> bytes)
{
    tape_.reset();
    return inner_.download(source, bytes);
}

void TapingDevice::note(std::span<const KernelArgument> operands, std::function<bool()> step)
{
    constexpr size_t mostSteps = 4096;
    if (!tape_ || tape_->steps_.size() == mostSteps)
        return tape_.reset();
    tape_->steps_.push_back(std::move(step));
    for (const KernelArgument& operand : operands) {
        if (const auto* buffer = std::get_if<const Buffer*>(&operand); buffer && *buffer)
            used_.push_back((*buffer)->weak_from_this());
        else if (const auto* part = std::get_if<BufferPart>(&operand))
            used_.push_back(part->buffer->weak_from_this());
    }
}

QByteArray TapingDevice::kept(std::span<const std::byte> bytes)
{
    constexpr size_t mostBytes = 64 << 10;
    if (bytes.size() > mostBytes)
        tape_.reset();
    return tape_ ? QByteArray(reinterpret_cast<const char*>(bytes.data()), qsizetype(bytes.size()))
                 : QByteArray();
}

} // namespace lw
