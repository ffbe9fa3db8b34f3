#include "gpu/kernel/native/native_survey.h"

#include "gpu/kernel/native/image_pointers.h"
#include "gpu/kernel/native/real_launch.h"

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

/// By how many lines `touched` passes `own`.
qint64 distanceBeyond(LineSpan touched, LineSpan own)
{
    return std::max<qint64>({own.first - touched.first, touched.end - own.end, 0});
}

struct TileVerdict {
    Tileable tileable = Tileable::InRows;
    std::optional<Diagnostic> obstacle;
};

class TileSurvey {
public:
    explicit TileSurvey(const NativeCut& cut)
        : cut_(cut), setup_(cut.setup()), launch_(setup_, DryRun::Care::Wary),
          cutsColumns_(cut.columns().has_value())
    {
        for (const NativeShape& image : setup_.images) {
            isLong_ = isLong_ || (image.isBuffer() &&
                                  image.byteCount(image.storedSize).value() > highestValue(Scalar::Int));
        }
    }

    /// All that the verdict depends on, beside the filter.
    std::vector<double> circumstances() const
    {
        std::vector<double> numbers = launch_.circumstances(true);
        numbers.insert(numbers.end(), {double(cut_.reach()), double(isLong_)});
        return numbers;
    }

    Tileable run()
    {
        // The corners, and places that are unlikely to be special.
        constexpr std::array<QPointF, 8> places = {
            {{0, 0}, {1, 1}, {1, 0}, {0, 1}, {0.13, 0.71}, {0.83, 0.29}, {0.37, 0.09}, {0.61, 0.94}}};
        for (const QPointF place : places) {
            if (!follow(launch_.itemAt(place)))
                refuseAsUnclear();
        }
        if (setup_.pass.group) {
            WorkItem item = launch_.itemAt({0.5, 0.5});
            for (const QPoint local : {QPoint(), QRect({}, setup_.group.value()).center(),
                                       QRect({}, setup_.group.value()).bottomRight()}) {
                item.local = local;
                follow(item);
            }
        }
        // One item goes to the ends of its loops, where it goes farthest.
        constexpr int manyRounds = 130;
        launch_.dryRun.loopRounds = manyRounds;
        follow(launch_.itemAt({0.43, 0.47}));

        if (!sawWrite_)
            refuseAsUnclear();
        // Throws where a tile could not check the work-items that were not followed.
        imageAccessesOf(setup_.kernel);
        return cutsColumns_ ? Tileable::InRectangles : Tileable::InRows;
    }

private:
    static LineSpan ownLines(const WorkItem& item, const NativeAxis& axis)
    {
        const auto pick = [&](QPoint point) { return qint64(axis.dimension == 0 ? point.x() : point.y()); };
        const bool isAlone = axis.itemsPerTeam < axis.itemsPerGroup;
        return axis.linesOf(pick(item.group) * axis.itemsPerGroup + (isAlone ? pick(item.local) : 0),
                            axis.itemsPerTeam);
    }

    /// False where the dry run lost track.
    bool follow(const WorkItem& item)
    {
        const Trace trace = launch_.follow(item);
        if (trace.overflowsInt && isLong_) {
            throw SourceError(
                setup_.pass.function.at,
                Tr::tr("In an image of this size its index overflows an 'int'. Work it out as a "
                       "'size_t', as in '(size_t)y * width + x'."));
        }
        for (const MemoryAccess& access : trace.accesses)
            check(access, item);
        return trace.isComplete;
    }

    void check(const MemoryAccess& access, const WorkItem& item)
    {
        const Argument& argument = *launch_.arguments[access.memory];
        const NativeShape* image = argument.isImage() ? &setup_.imageNamed(argument.name()) : nullptr;
        const bool isChanged = argument.isChanged();
        if (access.isWrite) {
            sawWrite_ = true;
            const bool isFree = (access.origins & (FromData | FromRounding)) != 0;
            if (!isChanged || isFree || (access.origins & FromPosition) == 0)
                refuseAsScattering(argument);
        }
        if (!image || !image->followsInput || !access.isReached)
            return;
        if ((access.origins & (FromData | FromPosition)) == FromData) {
            throw SourceError(
                argument.variable.at,
                Tr::tr("Where '%1' is read does not follow from a work-item's place, so no reach "
                       "holds for it. To run it in tiles, read near the pixel that is written.")
                    .arg(argument.name()));
        }

        const qint64 down = distanceBeyond(rowsOf(access, *image), ownLines(item, cut_.rows()));
        if (down > 0 && access.isWrite)
            refuseAsScattering(argument);
        if (down > 0 && isChanged) {
            throw SourceError(
                argument.variable.at,
                Tr::tr("A work-item reads rows of '%1' that others write. To run it in tiles, read "
                       "one image and write another.")
                    .arg(argument.name()));
        }
        if (cutsColumns_) {
            const LineSpan column = lineWithin(access.texel.x(), image->size.value().width());
            cutsColumns_ = distanceBeyond(column, clipped(ownLines(item, *cut_.columns()),
                                                          image->size.value().width())) <=
                           (isChanged ? 0 : cut_.reach());
        }
    }

    static LineSpan lineWithin(double line, int side)
    {
        const auto nearest = qint64(std::clamp<double>(line, 0, side - 1));
        return {nearest, nearest + 1};
    }

    static LineSpan clipped(LineSpan lines, int side)
    {
        return {std::min<qint64>(lines.first, side - 1), lines.end};
    }

    static LineSpan rowsOf(const MemoryAccess& access, const NativeShape& image)
    {
        if (!image.isBuffer())
            return lineWithin(access.texel.y(), image.size.value().height());
        const auto rowAt = [&](double byte) {
            return qint64(std::floor(byte / double(image.rowBytes().value()))) -
                   image.origin.value().height();
        };
        return {rowAt(access.offset), rowAt(access.offset + std::max(access.bytes, 1) - 1) + 1};
    }

    [[noreturn]] static void refuseAsScattering(const Argument& argument)
    {
        throw SourceError(
            argument.variable.at,
            Tr::tr("A work-item may write '%1' away from its own place. To run it in tiles, let "
                   "each write its own pixel, and read from within its reach.")
                .arg(argument.name()));
    }

    [[noreturn]] void refuseAsUnclear() const
    {
        throw SourceError(setup_.pass.function.at,
                          Tr::tr("It is not clear where '%1' reads and writes. To run it in tiles, index its "
                                 "images in plain functions, or write it as a pixel filter.")
                              .arg(setup_.pass.function.name));
    }

    const NativeCut& cut_;
    const NativeSetup& setup_;
    RealLaunch launch_;
    /// A buffer has more bytes than an `int` counts.
    bool isLong_ = false;
    bool cutsColumns_;
    bool sawWrite_ = false;
};

} // namespace

Tileable surveyForTiles(const NativeCut& cut)
{
    // Every tile asks, and every frame.
    thread_local RememberedVerdicts<TileVerdict> verdicts;
    TileSurvey survey(cut);
    const KernelPtr& kernel = cut.setup().call.kernel;
    const TileVerdict* found = verdicts.find(kernel, survey.circumstances());
    if (!found) {
        TileVerdict verdict;
        try {
            verdict.tileable = survey.run();
        } catch (const SourceError& error) {
            verdict.obstacle = error.diagnostic;
        }
        found = verdicts.add(kernel, survey.circumstances(), verdict);
    }
    if (const std::optional<Diagnostic>& obstacle = found->obstacle)
        throw SourceError(obstacle->at, obstacle->message);
    return found->tileable;
}

} // namespace lw
