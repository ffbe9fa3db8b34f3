#pragma once

#include "gpu/graph/timing.h"
#include "tests/support/reference.h"

namespace lw {

inline std::vector<HostImage> noiseFrames(const ImageFormat& format, int count)
{
    std::vector<HostImage> frames;
    frames.reserve(size_t(count));
    for (int index = 0; index < count; ++index)
        frames.push_back(reference::noise(format, quint32(index) + 1));
    return frames;
}

inline quint64 newTestTake()
{
    static quint64 count = quint64(1) << 40;
    return ++count;
}

/// The stack as it runs for one of these frames, at ten a second.
inline Stack stackAtFrame(const Stack& stack, const std::vector<HostImage>& frames, int index, quint64 take)
{
    Moment moment{.take = take, .frame = index, .seconds = index / 10.0};
    for (const int offset : timeNeedsOf(stack).offsets) {
        const int near = std::clamp(index + offset, 0, int(frames.size()) - 1);
        moment.near.push_back({offset, near / 10.0, frames[size_t(near)]});
    }
    return stackAt(stack, moment);
}

} // namespace lw
