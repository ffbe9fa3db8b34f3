#pragma once

#include "app/files/clip.h"
#include "app/files/read/picture.h"

namespace lw {

/// A file of several pictures, which stays open between them.
class Frames {
public:
    virtual ~Frames() = default;

    /// As if it were the file's only one. Its pixels last until the next is read.
    virtual Picture read(int index) = 0;

    ClipInfo info;
    StackNotes stack;
};

/// `delays` are in ticks.
inline ClipInfo animationOf(const std::vector<qint64>& delays, ClipInfo::Tick tick, int plays)
{
    // Browsers show a frame without a delay for a tenth of a second.
    const qint64 usual = std::max<qint64>(tick.denominator / (qint64(10) * tick.numerator), 1);
    ClipInfo info{
        .kind = ClipInfo::Kind::Animation, .tick = tick, .times = {0}, .hasOwnTimes = true, .plays = plays};
    for (const qint64 delay : delays)
        info.times.push_back(info.times.back() + (delay > 0 ? delay : usual));
    return info;
}

} // namespace lw
