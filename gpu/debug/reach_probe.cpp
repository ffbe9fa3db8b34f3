#include "gpu/debug/reach_probe.h"

#include "gpu/base/samples.h"
#include "gpu/debug/time_left.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <random>

namespace lw {
namespace {

/// The picture in four channels, each of which a patch can change.
HostImage coloredCopyOf(const HostImage& image, Depth depth)
{
    return copyAs(image, {image.format.size, depth, image.format.hasAlpha, false, image.format.encoding});
}

/// In floats, so that rounding hides no faint weight.
HostImage floatCopyOf(const HostImage& image)
{
    return coloredCopyOf(image, Depth::Float32);
}

/// Paints the area, or all but that, with what `next` gives from 0 to 1.
template <typename Next>
HostImage repainted(const HostImage& image, const QRect& area, bool isInverted, Next next)
{
    HostImage copy = HostImage::allocate(image.format);
    std::ranges::copy(image.bytes(), copy.bytes().begin());
    withSampleType(image.format.depth, [&]<typename Sample>(Sample) {
        Sample* pixel = copy.samples<Sample>().data();
        for (int y = 0; y < image.format.size.height(); ++y) {
            for (int x = 0; x < image.format.size.width(); ++x, pixel += 4) {
                if (area.contains(x, y) != isInverted)
                    std::generate_n(pixel, image.format.hasAlpha ? 4 : 3,
                                    [&] { return Sample(next() * float(fullScale<Sample>)); });
            }
        }
    });
    return copy;
}

HostImage withNoise(const HostImage& image, const QRect& area, bool isInverted, quint32 seed)
{
    return repainted(image, area, isInverted, [random = std::minstd_rand(seed)]() mutable {
        return float(random() & 0xFFFF) / 0x10000;
    });
}

} // namespace

void ReachProbe::measureQuarters(const Job& job, const QDeadlineTimer& deadline)
{
    const HostImage picture = floatCopyOf(job.image);
    int shift = 0;
    for (const HostImage& input : {picture, withNoise(picture, {}, true, ++seed_),
                                   repainted(picture, {}, true, [] { return 0.5F; })}) {
        begin(job, input, deadline);
        for (int corner = 0; corner < 4; ++corner)
            tryPatch(quarter(corner, shift++));
        // So that each corner is cut at odd and at even places.
        ++shift;
    }
}

void ReachProbe::measureCells(const Job& job, const QDeadlineTimer& deadline)
{
    constexpr int largestCell = 16;
    begin(job, withNoise(floatCopyOf(job.image), {}, true, ++seed_), deadline);
    for (int shift = 0; shift < largestCell; ++shift) {
        tryPatch(quarter(0, 1 + shift));
        tryPatch(quarter(3, -1 - shift));
    }
}

void ReachProbe::measureEdges(const Job& job, const QDeadlineTimer& deadline)
{
    begin(job, coloredCopyOf(job.image, job.image.format.depth), deadline);
    const auto tryFrame = [&](QPoint inset) {
        const QRect inner(onGroupCorner(inset),
                          onGroupCorner(QPoint(size_.width(), size_.height()) - inset) - QPoint(1, 1));
        if (inner.isValid()) {
            tryPatch({inner, false});
            tryPatch({inner, true});
        }
    };
    tryFrame({size_.width() / 16, size_.height() / 16});
    // A frame shows no more than its thickness, and one just thicker than the reach shows the most.
    if (const int seen = reachAt(size_); seen > 0)
        tryFrame(QPoint(1, 1) * (seen + seen / 8 + 1));
    tryPatch(quarter(0, 1));
    tryPatch(quarter(3, -1));
}

void ReachProbe::begin(const Job& job, const HostImage& input, const QDeadlineTimer& deadline)
{
    job_ = job;
    deadline_ = deadline;
    size_ = input.format.size;
    input_ = input;
    before_ = resultOf(input);
}

void ReachProbe::tryPatch(const Patch& patch)
{
    const int seen =
        farthestChange(resultOf(withNoise(input_, patch.area, patch.isInverted, ++seed_)), patch);
    reaches_.insert({size_.width(), size_.height()}, std::max(seen, reachAt(size_)));
}

HostImage ReachProbe::resultOf(const HostImage& input)
{
    if (deadline_.hasExpired())
        throw Error(Tr::tr("The time ran out."));
    job_.image = input;
    // A little longer, so that a timeout is never taken for a crash.
    const ExportedImage result = worker_.exportImage(job_, &interruption_, secondsUntil(deadline_) + 0.05);
    if (result.isDone())
        return result.image;
    if (deadline_.hasExpired())
        throw Error(Tr::tr("The time ran out."));
    if (result.status == Outcome::Status::Faulted && !result.suspects.isEmpty()) {
        throw ProbedKernelCrashed(Tr::tr("%1 This was on the ordinary device, while the reach was measured "
                                         "at %2x%3. The checked runs did not meet the fault, so its line is "
                                         "unknown; another image or 'lampwork debug --timeout' may find it.")
                                      .arg(result.failure())
                                      .arg(size_.width())
                                      .arg(size_.height()));
    }
    throw Error(result.failure());
}

/// A tile never cuts a group, so nor does a patch.
QPoint ReachProbe::onGroupCorner(QPoint point) const
{
    QSize unit(1, 1);
    for (const Pass& pass : kernel_.passes) {
        if (pass.group && pass.workItems.empty() && pass.block.empty())
            unit = {std::lcm(unit.width(), pass.group->width() * pass.pixelsPerItem.width()),
                    std::lcm(unit.height(), pass.group->height() * pass.pixelsPerItem.height())};
    }
    // Keeping groups this large whole would leave no cut inside the image.
    const auto aligned = [](int at, int step, int side) {
        return std::clamp(step > side / 2 ? at : at / step * step, 0, side);
    };
    return {aligned(point.x(), unit.width(), size_.width()),
            aligned(point.y(), unit.height(), size_.height())};
}

ReachProbe::Patch ReachProbe::quarter(int corner, int shift) const
{
    const QPoint cut = onGroupCorner({size_.width() / 2 + shift, size_.height() / 2 + shift});
    const bool isRight = corner % 2 == 1;
    const bool isBelow = corner >= 2;
    return {{isRight ? cut.x() : 0, isBelow ? cut.y() : 0, isRight ? size_.width() - cut.x() : cut.x(),
             isBelow ? size_.height() - cut.y() : cut.y()}};
}

int ReachProbe::farthestChange(const HostImage& after, const Patch& patch) const
{
    const auto gap = [&](int at, int first, int last, int length) {
        if (patch.isInverted)
            return std::max(std::min(at - first, last - at) + 1, 0);
        const int straight = std::max({first - at, at - last, 0});
        return kernel_.edge == Edge::Wrap ? std::min({straight, first + length - at, at + length - last})
                                          : straight;
    };
    const auto bytes = size_t(before_.format.bytesPerPixel());
    const std::byte* one = before_.bytes().data();
    const std::byte* other = after.bytes().data();
    int farthest = 0;
    for (int y = 0; y < size_.height(); ++y) {
        const int down = gap(y, patch.area.top(), patch.area.bottom(), size_.height());
        for (int x = 0; x < size_.width(); ++x, one += bytes, other += bytes) {
            const int across = gap(x, patch.area.left(), patch.area.right(), size_.width());
            const int distance = patch.isInverted ? std::min(across, down) : std::max(across, down);
            if (distance > farthest && std::memcmp(one, other, bytes) != 0)
                farthest = distance;
        }
    }
    return farthest;
}

} // namespace lw
