#pragma once

#include "gpu/session/evaluation.h"

namespace lw {

/// Turns results into JPEGs without their pixels leaving the device.
class JpegExport {
public:
    /// `codec` may be null.
    explicit JpegExport(JpegCodec* codec) : codec_(codec) {}

    /// Runs the graph, and gives the length of the file in `target`. With 0 the result is left to the CPU's
    /// encoder, as any is that needs a conversion.
    size_t run(Evaluation& evaluation, int quality, std::span<std::byte> target);

private:
    bool makeRoom(Device& device, size_t size);

    JpegCodec* codec_;
    /// Not the pool's, since a limit on memory must not change how a picture is encoded.
    std::unique_ptr<Buffer> rgb_;
};

} // namespace lw
