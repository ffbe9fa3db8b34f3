#include "app/files/write/frame_encoders.h"

namespace lw {

Error differsFromFirstFrame(QSize size, QSize first)
{
    return Error(Tr::tr("it has %1 x %2 pixels and the first frame %3 x %4, but this file needs one size. A "
                        "numbered sequence takes any")
                     .arg(size.width())
                     .arg(size.height())
                     .arg(first.width())
                     .arg(first.height()));
}

bool matchFirstFrame(HostImage& image, ImageFormat& stored, const ImageFormat& first)
{
    if (stored.size != first.size)
        throw differsFromFirstFrame(stored.size, first.size);
    if (first.hasAlpha && image.format.channels == 4)
        stored.hasAlpha = image.format.hasAlpha = true;
    const auto kindOf = [](const ImageFormat& v) { return std::tie(v.depth, v.isGray, v.furtherBands); };
    return kindOf(stored) == kindOf(first);
}

void AnimationEncoder::match(HostImage&, ImageFormat& stored)
{
    if (!first_)
        first_ = stored;
    if (stored.size != first_->size)
        throw differsFromFirstFrame(stored.size, first_->size);
    stored.encoding = first_->encoding;
}

int AnimationEncoder::takeDelay(int index)
{
    if (info_.kind == ClipInfo::Kind::Animation && info_.times[index + 1] == info_.times[index])
        return 0;
    const qint64 wanted = std::llround(info_.secondsAt(index + 1) * limits_.ticksPerSecond) - elapsed_;
    // Rounding must not give none, which browsers take for a tenth of a second.
    const auto delay = int(std::clamp<qint64>(wanted, 1, limits_.longestDelay));
    hasClampedDelay_ |= delay != wanted;
    hasBriefFrame_ |= delay < limits_.shortestShown;
    // What one frame was too short for, the next make up. What it was too long for is gone.
    elapsed_ += std::max<qint64>(delay, wanted);
    return delay;
}

QStringList AnimationEncoder::timingWarnings() const
{
    const int milliseconds = 1000 / limits_.ticksPerSecond;
    QStringList warnings;
    if (hasClampedDelay_)
        warnings << Tr::tr("Some delays were changed, since %1 holds only those from %2 to %3 ms.")
                        .arg(format().name)
                        .arg(milliseconds)
                        .arg(milliseconds * limits_.longestDelay);
    if (hasBriefFrame_)
        warnings << Tr::tr("Some frames last less than %1 ms, and browsers show those for longer.")
                        .arg(milliseconds * limits_.shortestShown);
    return warnings;
}

} // namespace lw
