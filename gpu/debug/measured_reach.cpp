#include "gpu/debug/measured_reach.h"

#include "gpu/debug/sampled_job.h"
#include "gpu/debug/time_left.h"
#include "gpu/filter/variables.h"

#include <QRandomGenerator>
#include <QRect>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

namespace lw {
namespace {

/// In floats, so that rounding hides no faint weight.
HostImage floatCopyOf(const HostImage& image)
{
    ImageFormat format = image.format;
    format.depth = Depth::Float32;
    format.isGray = false;
    HostImage copy = HostImage::allocate(format);
    const auto convert = [&]<typename Sample>(Sample white) {
        std::ranges::transform(image.samples<Sample>(), copy.samples<float>().begin(),
                               [&](Sample sample) { return float(sample) / float(white); });
    };
    if (image.format.depth == Depth::UInt8)
        convert(quint8(255));
    else if (image.format.depth == Depth::UInt16)
        convert(quint16(65535));
    else
        convert(1.0F);
    return copy;
}

HostImage repainted(const HostImage& image, const QRect& area, const std::function<float()>& nextSample)
{
    HostImage copy = floatCopyOf(image);
    const std::span<float> samples = copy.samples<float>();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            std::generate_n(&samples[4 * size_t(y * image.format.size.width() + x)],
                            image.format.hasAlpha ? 4 : 3, nextSample);
    }
    return copy;
}

class ReachProbe {
public:
    ReachProbe(Job job, const Filter& filter, const Interruption& interruption,
               const QDeadlineTimer& deadline)
        : job_(std::move(job)), filter_(filter), interruption_(interruption), deadline_(deadline),
          size_(job_.image.format.size)
    {
    }

    /// Throws an Error that says why it could not be measured.
    int measure()
    {
        QRandomGenerator random(1);
        const auto noise = [&] { return float(random.generateDouble()); };
        const HostImage picture = floatCopyOf(job_.image);
        const QRect whole({}, size_);
        int reach = 0;
        int turn = 0;
        for (const HostImage& input :
             {picture, repainted(picture, whole, noise), repainted(picture, whole, [] { return 0.5F; })}) {
            const HostImage before = resultOf(input);
            for (int corner = 0; corner < 4; ++corner) {
                const QRect area = quarter(corner, turn++);
                reach =
                    std::max(reach, farthestChange(before, resultOf(repainted(input, area, noise)), area));
            }
        }
        return reach;
    }

private:
    /// The cut moves with each turn, for filters that work in cells. A tile never cuts a group, so nor does
    /// this.
    QRect quarter(int corner, int turn) const
    {
        QSize unit(1, 1);
        for (const Pass& pass : filter_.passes) {
            if (pass.group && !filter_.native && pass.block.empty())
                unit = {std::lcm(unit.width(), pass.group->width() * pass.pixelsPerItem.width()),
                        std::lcm(unit.height(), pass.group->height() * pass.pixelsPerItem.height())};
        }
        // Keeping groups this large whole would leave no cut inside the image.
        unit = {unit.width() > size_.width() / 2 ? 1 : unit.width(),
                unit.height() > size_.height() / 2 ? 1 : unit.height()};
        const int x = std::min(size_.width() / 2 + turn, size_.width()) / unit.width() * unit.width();
        const int y = std::min(size_.height() / 2 + turn, size_.height()) / unit.height() * unit.height();
        const bool isRight = corner % 2 == 1;
        const bool isBelow = corner >= 2;
        return {isRight ? x : 0, isBelow ? y : 0, isRight ? size_.width() - x : x,
                isBelow ? size_.height() - y : y};
    }

    HostImage resultOf(const HostImage& input)
    {
        job_.image = input;
        Reply reply;
        const auto run = [&](const Job& job) {
            return worker_.run(job, &interruption_, secondsUntil(deadline_));
        };
        HostImage result = exportImage(job_, run, reply);
        if (!reply.isDone())
            throw Error(deadline_.remainingTime() < 100 ? Tr::tr("The time ran out.") : reply.failure());
        return result;
    }

    int farthestChange(const HostImage& before, const HostImage& after, const QRect& area) const
    {
        const auto gap = [&](int at, int first, int last, int length) {
            const int straight = std::max({first - at, at - last, 0});
            return filter_.edge == Edge::Wrap ? std::min({straight, first + length - at, at + length - last})
                                              : straight;
        };
        const auto bytes = size_t(before.format.bytesPerPixel());
        int farthest = 0;
        size_t offset = 0;
        for (int y = 0; y < size_.height(); ++y) {
            for (int x = 0; x < size_.width(); ++x, offset += bytes) {
                if (std::memcmp(&before.pixels->bytes()[offset], &after.pixels->bytes()[offset], bytes) != 0)
                    farthest = std::max({farthest, gap(x, area.left(), area.right(), size_.width()),
                                         gap(y, area.top(), area.bottom(), size_.height())});
            }
        }
        return farthest;
    }

    Job job_;
    const Filter& filter_;
    const Interruption& interruption_;
    const QDeadlineTimer& deadline_;
    QSize size_;
    Worker worker_;
};

ReachVerdict compareReach(const Filter& filter, const Step& step, int measured, QSize size)
{
    const Location at = filter.reach ? filter.reach->location() : filter.passes.back().function.at;
    const QString line = QString("// @reach %1").arg(measured);
    const QString caveat = ' ' + Tr::tr("This holds for the values and the inputs tried, at %1x%2.")
                                     .arg(size.width())
                                     .arg(size.height());
    // Beyond this the image was too small to show the end of it.
    const bool isBounded = measured < std::min(size.width(), size.height()) * 3 / 8;
    const QString reach = isBounded ? QString::number(measured) : Tr::tr("at least %1").arg(measured);
    if (!filter.reach && !step.reach) {
        if (!isBounded)
            return {{Severity::Note, at,
                     Tr::tr("The measured reach is %1, much of the image.").arg(reach) + caveat}};
        return {{Severity::Note, at,
                 Tr::tr("The measured reach is %1. To permit tiles, add the line '%2'.").arg(reach, line) +
                     caveat},
                line};
    }
    const double declared = std::ceil(
        filter.reach ? Variables(filter, step.values, size, size, 1).evaluate(*filter.reach) : *step.reach);
    if (measured <= declared)
        return {
            {Severity::Note, at,
             Tr::tr("The measured reach is %1, within the declared %2.").arg(reach).arg(declared) + caveat}};
    return {{Severity::Warning, at,
             Tr::tr("The measured reach is %1, but the declared one is %2, so tiles would show seams.")
                     .arg(reach)
                     .arg(declared) +
                 ' ' + (isBounded ? Tr::tr("Write '%1'.").arg(line) : Tr::tr("Raise it, or leave it out.")) +
                 caveat}};
}

} // namespace

ReachVerdict judgeReach(const Job& job, size_t step, const Filter& filter, const Interruption& interruption,
                        const QDeadlineTimer& deadline)
{
    try {
        if (!filter.result.empty())
            throw Error(Tr::tr("The result has a size of its own."));
        if (!filter.native && std::ranges::any_of(filter.passes, &Pass::fillsBuffer))
            throw Error(Tr::tr("Through its buffers, any pixel may depend on all others."));
        const QSize own = job.image.format.size;
        const QSize size = needsItsOwnSize(filter) ? own : own.boundedTo({256, 256}).expandedTo({96, 96});
        const Job alone =
            sampledJob({.device = job.device, .image = job.image, .stack = {job.stack[step]}}, size);
        return compareReach(filter, job.stack[step],
                            ReachProbe(alone, filter, interruption, deadline).measure(), size);
    } catch (const Error& error) {
        return {{Severity::Note, filter.passes.back().function.at,
                 Tr::tr("The reach was not measured. %1").arg(error.message())}};
    }
}

} // namespace lw
