#include "gpu/kernel/native/coverage_check.h"

#include "gpu/base/number_text.h"
#include "gpu/kernel/native/allocation_check.h"
#include "gpu/kernel/native/kernel_probe.h"

#include <cmath>

namespace lw {
namespace {

class CoverageChecker {
public:
    CoverageChecker(RealLaunch& launch, int result)
        : launch_(launch), setup_(launch.setup), result_(result), image_(*launch.imageOf(result)),
          size_(image_.storedSize.value())
    {
    }

    /// False unless the place of every write is known.
    bool measure(const std::vector<Trace>& traces)
    {
        for (const Trace& trace : traces) {
            if (!trace.isComplete || trace.cutsLoop)
                return false;
            for (const MemoryAccess& each : trace.accesses) {
                if (!isWriteOfResult(each))
                    continue;
                if ((each.origins & (FromData | FromRounding)) != 0 || each.bytes == 0)
                    return false;
                const QPointF pixel = pixelOf(each);
                least_ = {std::min(least_.x(), pixel.x()), std::min(least_.y(), pixel.y())};
                most_ = {std::max(most_.x(), pixel.x()), std::max(most_.y(), pixel.y())};
                lastOffset_ = std::max(lastOffset_, each.offset);
                firstOffset_ = std::min(firstOffset_, each.offset);
                someWrite_ = &each;
            }
        }
        return someWrite_ != nullptr;
    }

    /// A shift or a surplus work-item may write outside, but spans little more than the texture does.
    void checkSpanOfTexture() const
    {
        const QPointF span = most_ - least_ + QPointF(1, 1);
        const int surplus = setup_.isMasked() ? 16 : 128;
        const auto passes = [&](double length, int side) { return length > 1.25 * side + surplus; };
        if (image_.isBuffer() || (!passes(span.x(), size_.width()) && !passes(span.y(), size_.height())))
            return;
        throw SourceError(launch_.dryRun.locationOf(*someWrite_),
                          Tr::tr("'%1' is %2, and the kernel writes %3x%4 pixels of it. Give the size of the "
                                 "result with a line such as '// @result %3, %4'.")
                              .arg(image_.argument.name(), speltSize(size_), formatNumber(span.x()),
                                   formatNumber(span.y())));
    }

    /// Whether the work-item after the last would go on where that one stops.
    void checkBeyond(int dimension)
    {
        const int step = setup_.isMasked() ? 1 : along(setup_.group.value(), dimension);
        const int count = along(launch_.extent(), dimension) / step;
        if (qint64(count) * step > INT_MAX / 16)
            return;
        const auto writeAt = [&](int place) -> std::optional<MemoryAccess> {
            const QPoint middle(launch_.extent().width() / 2, launch_.extent().height() / 2);
            const Trace trace =
                launch_.follow(launch_.itemWithId(movedTo(middle, dimension, place * step + step / 2)));
            const auto found = std::ranges::find_if(trace.accesses, [&](const MemoryAccess& each) {
                return isWriteOfResult(each) && (each.origins & FromData) == 0;
            });
            return found == trace.accesses.end() ? std::nullopt : std::optional(*found);
        };
        const std::optional<MemoryAccess> next = writeAt(count);
        // More may be stored than the result shows.
        const QRectF shown({}, setup_.call.result.size.value() - QSize(1, 1));
        if (!next || !shown.contains(pixelOf(*next)) || isAmongWritten(*next))
            return;
        const std::optional<MemoryAccess> last = writeAt(count - 1);
        const std::optional<MemoryAccess> other = writeAt(count > 1 ? count - 2 : 2);
        if (!last || !other || last->site != next->site || other->site != next->site)
            return;
        const double stride = next->offset - last->offset;
        const QPointF move = pixelOf(*next) - pixelOf(*last);
        const bool isEven =
            stride == (count > 1 ? last->offset - other->offset : other->offset - next->offset);
        if (!isEven || (move.x() != 0 && move.y() != 0 && !setup_.native.isOneRun))
            return;
        // Without a guard, the code cannot tell of a border that the launch leaves out.
        const bool isGuarded = !writeAt(8 * count + (1 << 20) / step);
        if (!isGuarded && linesLeftAfter(*next, stride, move) <= widestInset)
            return;
        throw SourceError(
            launch_.dryRun.locationOf(*next),
            Tr::tr("The launch has %1 work-items, and those after them would write more of '%2', from pixel "
                   "%3, %4 on. Give their number with a line such as '// @items %5'.")
                .arg(speltSize(setup_.items.value()), image_.argument.name(),
                     formatNumber(pixelOf(*next).x()), formatNumber(pixelOf(*next).y()),
                     itemsForAll(dimension, std::abs(stride) / step)));
    }

private:
    bool isWriteOfResult(const MemoryAccess& access) const
    {
        return access.memory == result_ && access.isWrite && access.isReached;
    }

    double bytesOfPixel() const { return image_.isBuffer() ? image_.layout.bytesPerPixel() : 1; }
    double bytesOfRow() const
    {
        return image_.isBuffer() ? double(image_.rowBytes().value()) : size_.width();
    }

    QPointF pixelOf(const MemoryAccess& access) const
    {
        if (!image_.isBuffer())
            return access.texel;
        const double row = std::floor(access.offset / bytesOfRow());
        return {std::floor((access.offset - row * bytesOfRow()) / bytesOfPixel()), row};
    }

    bool isAmongWritten(const MemoryAccess& access) const
    {
        if (setup_.native.isOneRun)
            return access.offset >= firstOffset_ && access.offset <= lastOffset_;
        const QPointF pixel = pixelOf(access);
        return pixel.x() >= least_.x() && pixel.x() <= most_.x() && pixel.y() >= least_.y() &&
               pixel.y() <= most_.y();
    }

    /// Rows, or the pixels of a row.
    double linesLeftAfter(const MemoryAccess& next, double stride, QPointF move) const
    {
        const QPointF pixel = pixelOf(next);
        const bool runsDown = move.y() != 0 || setup_.native.isOneRun;
        const double place = runsDown ? pixel.y() : pixel.x();
        return stride < 0 ? place + 1 : (runsDown ? size_.height() : size_.width()) - place;
    }

    /// `stride` is the bytes from one work-item to the next along that dimension.
    QString itemsForAll(int dimension, double stride) const
    {
        const auto scaled = [](const QString& length, double factor) {
            return factor == 1  ? length
                   : factor > 1 ? length + " * " + formatNumber(factor)
                                : length + " / " + formatNumber(1 / factor);
        };
        if (setup_.native.isOneRun && dimension == 0)
            return scaled("width * height", bytesOfPixel() / stride);
        const bool runsDown = stride >= bytesOfRow();
        QStringList items = {runsDown ? "width" : "height"};
        items.insert(dimension, runsDown ? scaled("height", bytesOfRow() / stride)
                                         : scaled("width", bytesOfPixel() / stride));
        return dimension == 0 && setup_.pass.workItems.size() == 1 ? items.front() : items.join(", ");
    }

    RealLaunch& launch_;
    const NativeSetup& setup_;
    int result_;
    const NativeShape& image_;
    QSize size_;
    /// The bounds of the writes that were seen.
    QPointF least_{INFINITY, INFINITY};
    QPointF most_{-INFINITY, -INFINITY};
    double firstOffset_ = INFINITY;
    double lastOffset_ = -INFINITY;
    const MemoryAccess* someWrite_ = nullptr;
};

} // namespace

void checkCoverage(RealLaunch& launch, const std::vector<Trace>& traces)
{
    for (int index = 0; index < int(launch.arguments.size()); ++index) {
        const Argument& argument = *launch.arguments[index];
        // The rows of one plane lead on into the next.
        if (!argument.isWritten() || argument.layout.isPlanar || argument.layout.hasChroma())
            continue;
        CoverageChecker checker(launch, index);
        if (!checker.measure(traces))
            continue;
        checker.checkSpanOfTexture();
        // An author who gives the work-items may mean to cover a part.
        if (!launch.setup.kernel.outline.annotations.has("items")) {
            checker.checkBeyond(0);
            checker.checkBeyond(1);
        }
    }
}

} // namespace lw
