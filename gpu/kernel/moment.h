#pragma once

#include "gpu/base/host_image.h"

#include <QString>

#include <optional>
#include <tuple>
#include <vector>

namespace lw {

/// What a picture's value starts with where it is another frame: `frame:-1` is the step's input at the frame
/// before, and `frame:result` its own result there.
inline const QString framePrefix = "frame:";
inline const QString previousResult = framePrefix + "result";

inline bool isOtherFrame(const QString& value)
{
    return value.startsWith(framePrefix);
}

/// The source at another frame. Beyond the ends of a clip, that is its first or last.
struct NearFrame {
    int offset = 0;
    double seconds = 0;
    HostImage image;

    static auto members(auto& v) { return std::tie(v.offset, v.seconds, v.image); }
    bool operator==(const NearFrame&) const = default;
};

/// The frame that a step runs for. The default is that of a still.
struct Moment {
    /// Names one run through the frames, along which a session carries the steps' state; 0 for none.
    quint64 take = 0;
    /// Each channel of a stack is a series of frames, with a state of its own.
    int series = 0;
    /// How many of that series the take has had before this one.
    int frame = 0;
    double seconds = 0;
    /// Those of TimeNeeds::offsets. One step of a stack has them for all.
    std::vector<NearFrame> near;

    static auto members(auto& v) { return std::tie(v.take, v.series, v.frame, v.seconds, v.near); }
    bool operator==(const Moment&) const = default;
};

/// Of a value such as `frame:-1`; nothing for `frame:result`. Throws an Error that says what is wrong.
std::optional<int> frameOffsetIn(const QString& value);

} // namespace lw
