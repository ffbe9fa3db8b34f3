#pragma once

#include "gpu/device/jpeg_codec.h"
#include "gpu/run/buffer_pool.h"

#include <list>

namespace lw {

/// The planes that a device's codec has made of JPEGs, each kept while anybody holds its image. They are not
/// the pool's, since a limit on memory must not change how a picture is decoded.
class DecodedJpegs {
public:
    struct Picture {
        JpegPlanes layout;
        std::unique_ptr<Buffer> planes;
        /// Whoever queues work on the planes sets it.
        std::unique_ptr<Event> lastUse;
    };

    /// `codec` may be null.
    DecodedJpegs(Device& device, JpegCodec* codec) : device_(device), codec_(codec) {}

    /// Begins on images that will be asked for in this order.
    void expect(std::span<const HostImage> images);
    /// Waits for it. Null for an image that has no JPEG, or one that the device cannot decode.
    Picture* find(const HostImage& image);

private:
    struct Entry {
        enum class State { Waiting, Underway, Decoded, Refused };

        std::weak_ptr<SharedMemory> memory;
        /// Without its memory.
        CodedJpeg jpeg;
        Picture picture;
        State state = State::Waiting;
    };

    Entry* entryFor(const HostImage& image);
    void dropUnheld();
    bool givePlanes(Picture& picture);
    /// While the codec is idle.
    void startMore(Entry* needed);
    void awaitCodec();

    Device& device_;
    JpegCodec* codec_;
    std::list<Entry> entries_;
    /// Freeing and allocating would make the whole device wait.
    std::vector<std::unique_ptr<Buffer>> spare_;
    std::vector<Entry*> underway_;
    /// Last, so that the codec is done before the planes go.
    std::future<std::vector<bool>> outcomes_;
};

} // namespace lw
