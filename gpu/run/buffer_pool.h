#pragma once

#include "gpu/device/device.h"

#include <QHash>
#include <QRect>

#include <functional>

namespace lw {

struct DeviceImage {
    /// Of the whole image.
    ImageFormat format;
    std::shared_ptr<Buffer> buffer;
    /// The part that the buffer holds, as gpu/plan/windows.h describes it.
    QRect window;

    size_t storedBytes() const { return pixelCount(window.size()) * size_t(format.bytesPerPixel()); }
};

/// As a vector of floats.
inline KernelArgument floatsArgument(std::initializer_list<double> numbers)
{
    const std::vector<float> lanes(numbers.begin(), numbers.end());
    return QByteArray(reinterpret_cast<const char*>(lanes.data()), qsizetype(lanes.size() * sizeof(float)));
}

/// As an int2.
inline KernelArgument sizeArgument(QSize size)
{
    return byValue(std::array{size.width(), size.height()});
}

/// As an int4 of left, top, width and height.
inline KernelArgument windowArgument(const QRect& window)
{
    return byValue(std::array{window.left(), window.top(), window.width(), window.height()});
}

/// The device is unharmed, and smaller buffers may still be had.
class OutOfDeviceMemory : public Error {
public:
    using Error::Error;
};

/// Reuses device memory, since allocating and freeing it takes longer than most filters run. A lane
/// is in order, so a buffer can be handed out again for the same lane while work on it is still queued.
class BufferPool {
public:
    explicit BufferPool(Device& device) : device_(device) {}

    /// Asks the device how much memory other programs have left.
    void measureRoom();
    /// For all buffers together. 0 stands for most of that room.
    void setLimit(quint64 bytes);
    quint64 limit() const { return limit_; }

    /// At least `size` bytes, rounded up to whole 16-byte vectors, with whatever they last held. Throws
    /// OutOfDeviceMemory. `lane` is the first to use it; whoever has another use it holds it until that is
    /// done.
    std::shared_ptr<Buffer> take(size_t size, Lane lane = Lane::Kernels);
    DeviceImage takeImage(const ImageFormat& format, const QRect& window, Lane lane = Lane::Kernels);
    DeviceImage takeImage(const ImageFormat& format) { return takeImage(format, {{}, format.size}); }
    /// A buffer with these bytes, uploaded only if they are new. Valid until endJob().
    const Buffer* holding(const QByteArray& bytes);

    /// Frees what the last few jobs have not needed, and gives the most that was held during this one.
    quint64 endJob();

    /// Called when memory is short, to wait for work that holds some. False if there is none.
    std::function<bool()> awaitRelease = [] { return false; };

private:
    struct Entry {
        std::shared_ptr<Buffer> buffer;
        Lane lane = Lane::Kernels;
        int idleJobs = 0;

        bool isIdle() const { return buffer.use_count() == 1; }
    };

    size_t sizeToTakeFor(size_t imageBytes, Lane lane) const;
    quint64 heldBytes() const;
    /// False if there was none.
    bool freeIdle();

    Device& device_;
    quint64 limit_ = std::numeric_limits<quint64>::max();
    quint64 room_ = 0;
    quint64 peak_ = 0;
    std::vector<Entry> entries_;
    QHash<QByteArray, std::shared_ptr<Buffer>> tables_;
};

} // namespace lw
