#include "gpu/kernel/native/native_cut.h"

#include "gpu/kernel/native/kernel_probe.h"
#include "gpu/language/token_ranges.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lw {
namespace {

/// As an lw_Axis.
std::vector<Formula> numbersOf(const NativeAxis* axis, int first, int last)
{
    if (!axis)
        return {0, 0, 0, 0, 0, 0, first, last + 1};
    // Makes a whole number of any fraction down to sixteenths.
    constexpr double fineness = 720'720;
    const qint64 lines = qRound64(axis->lines * fineness);
    const qint64 items = qRound64(axis->items * fineness);
    const qint64 common = std::gcd(lines, items);
    return {axis->dimension,    lines / common, items / common, axis->itemsPerGroup,
            axis->itemsPerTeam, axis->inset,    first,          last + 1};
}

} // namespace

LineSpan NativeAxis::linesOf(qint64 firstItem, qint64 itemCount) const
{
    return {qint64(std::floor(double(firstItem) * lines / items)),
            qint64(std::ceil(double(firstItem + itemCount) * lines / items)) + inset};
}

LineSpan NativeAxis::linesOf(LineSpan groups) const
{
    return linesOf(groups.first * itemsPerGroup, qint64(groups.length()) * itemsPerGroup);
}

LineSpan NativeAxis::groupsFor(LineSpan wanted) const
{
    const auto groupAt = [&](qint64 line) { return double(line) * items / (lines * itemsPerGroup); };
    const auto first =
        qint64(std::clamp<double>(std::floor(groupAt(wanted.first - inset)), 0, groupCount - 1));
    return {first, std::clamp<qint64>(qint64(std::ceil(groupAt(wanted.end))), first + 1, groupCount)};
}

int NativeAxis::overhang(int itemCount) const
{
    const double covered = lines * itemCount;
    const bool isAligned = std::fmod(covered, items) == 0 || std::fmod(items, covered) == 0;
    return int(std::ceil(covered / items)) - (isAligned ? 1 : 0) + inset;
}

NativeCut::NativeCut(const NativeSetup& setup) : setup_(setup)
{
    const NativeLaunch& native = setup.native;
    if (const std::optional<Diagnostic>& obstacle = native.tileObstacle)
        throw SourceError(obstacle->at, obstacle->message);
    if (setup.call.result.size.value() != setup.call.input.size.value()) {
        throw SourceError(setup.pass.function.at,
                          Tr::tr("Its result has another size than its input. To run it in tiles, write it "
                                 "as a pixel filter with @result and @from."));
    }
    const std::optional<double> reach = setup.call.reach();
    if (!reach) {
        throw SourceError(setup.pass.function.at,
                          Tr::tr("To run it in tiles, say how many pixels from its own a work-item reads: "
                                 "add '// @reach N', or give --reach N."));
    }
    reach_ = marginFor(*reach,
                       setup.call.input.size.value() + QSize(NativeImage::spareRows, NativeImage::spareRows));

    const NativeLaunch::Pace alongRun{0, native.across.pixels,
                                      native.across.items * setup.size.value().width()};
    rows_ = axisFor(native.isOneRun ? alongRun : native.down, setup.size.value().height());
    const bool hasBuffer = std::ranges::any_of(
        setup.images, [](const NativeShape& each) { return each.followsInput && each.isBuffer(); });
    if (!hasBuffer && !native.isOneRun && native.across.dimension >= 0 && !setup.hasGroupPerLine() &&
        setup.kernel.language == Language::OpenClC)
        columns_ = axisFor(native.across, setup.size.value().width());
}

NativeAxis NativeCut::axisFor(const NativeLaunch::Pace& pace, int side) const
{
    NativeAxis axis{0, pace.pixels, pace.items};
    if (!setup_.hasGroupPerLine()) {
        axis.dimension = pace.dimension;
        axis.itemsPerGroup = along(setup_.itemsPerGroup.value(), pace.dimension);
        axis.itemsPerTeam = setup_.pass.group ? axis.itemsPerGroup : 1;
    }
    axis.groupCount = along(setup_.groupCount.value(), axis.dimension);
    const qint64 leftOut = side - axis.linesOf(0, along(setup_.items.value(), pace.dimension)).end;

    if (leftOut > widestInset) {
        throw SourceError(setup_.pass.function.at,
                          Tr::tr("Its work-items do not lie over the whole image. To run it in tiles, give "
                                 "each pixel or row its own: change or remove @items."));
    }
    axis.inset = int(std::max<qint64>(leftOut, 0));
    return axis;
}

bool NativeCut::blends() const
{
    return mentions(setup_.kernel.tokens(), {"CLK_FILTER_LINEAR"}) ||
           std::ranges::any_of(allArguments(setup_.kernel),
                               [](const Argument* each) { return each->sampler.linear; });
}

QSize NativeCut::readMargin() const
{
    int margin = reach_ + (blends() ? 1 : 0);
    // In a buffer, a step past the end of a row leads into the next.
    for (const NativeShape& image : setup_.images) {
        if (image.followsInput && image.isBuffer())
            margin = std::max(margin, reach_ + divideRoundingUp(reach_, image.storedSize.value().width()));
    }
    return QSize(margin, margin) + setup_.call.extraMargin;
}

Footprint NativeCut::footprint(bool takesWholeRows) const
{
    takesWholeRows = takesWholeRows || !columns_;
    for (const NativeShape& image : setup_.images) {
        if (image.isBuffer())
            continue;
        const QSize size = image.size.value();
        const QSize limit = setup_.call.platform.largestTexture;
        const Variable& variable = image.argument.variable;
        if (!image.followsInput && setup_.kernel.language == Language::CudaCpp) {
            throw SourceError(variable.at,
                              Tr::tr("To run it in tiles, make '%1' a pointer among the kernel's arguments.")
                                  .arg(variable.name));
        }
        if (!image.followsInput && size.boundedTo(limit) != size) {
            throw SourceError(
                variable.at,
                Tr::tr("'%1' is not cut into tiles, since its size is not the input's.").arg(variable.name));
        }
        if (size.width() > limit.width() && takesWholeRows) {
            throw SourceError(
                variable.at,
                Tr::tr("This kernel's tiles are whole rows, which are too long for '%1'. Make it "
                       "a pointer, or let the kernel use only image2d_t, within its reach.")
                    .arg(variable.name));
        }
    }
    const int overhang = std::max(rows_.overhang(rows_.itemsPerTeam),
                                  takesWholeRows ? 0 : columns_->overhang(columns_->itemsPerTeam));
    return {.margin = (readMargin() + QSize(overhang, overhang)).boundedTo(setup_.call.input.size.value()),
            .takesWholeRows = takesWholeRows};
}

/// A kernel that is given whole rows may write anywhere along them.
bool NativeCut::cutsColumns() const
{
    return columns_ && setup_.call.input.window().value().width() < setup_.call.input.size.value().width();
}

LineSpan NativeCut::groupsDown() const
{
    return rows_.groupsFor(
        {setup_.call.result.window().value().top(), setup_.call.result.window().value().bottom() + 1});
}

LineSpan NativeCut::groupsAcross() const
{
    if (cutsColumns())
        return columns_->groupsFor(
            {setup_.call.result.window().value().left(), setup_.call.result.window().value().right() + 1});
    return {0, along(setup_.groupCount.value(), 1 - rows_.dimension)};
}

QRect NativeCut::groups() const
{
    const LineSpan first = rows_.dimension == 0 ? groupsDown() : groupsAcross();
    const LineSpan second = rows_.dimension == 0 ? groupsAcross() : groupsDown();
    return {int(first.first), int(second.first), first.length(), second.length()};
}

std::optional<NativePart> NativeCut::partOf(const NativeShape& image) const
{
    if (!image.followsInput)
        return std::nullopt;
    const QSize margin = readMargin();
    const LineSpan down = rows_.linesOf(groupsDown());
    const LineSpan across =
        cutsColumns() ? columns_->linesOf(groupsAcross()) : LineSpan{0, image.storedSize.value().width()};
    const int marginAcross = cutsColumns() ? margin.width() : 0;
    const QRect area = QRect(int(across.first), int(down.first) + image.origin.value().height(),
                             across.length(), down.length())
                           .adjusted(-marginAcross, -margin.height(), marginAcross, margin.height());
    // A texture ends where the image does, so that its sampler finds the edge there.
    const QRect held = image.isBuffer() ? area : area & QRect({}, image.storedSize.value());

    // Past the picture's edge it is filled as the whole is.
    const PlannedImage& picture = setup_.call.imageFor(image.argument);
    const QRect window = picture.window().value();
    const QSize size = picture.size.value();
    const QRect given = window.translated(image.origin.value().width(), image.origin.value().height());
    const QRect right(
        QPoint(window.left() > 0 ? given.left() : held.left(), window.top() > 0 ? given.top() : held.top()),
        QPoint(window.right() + 1 < size.width() ? given.right() : held.right(),
               window.bottom() + 1 < size.height() ? given.bottom() : held.bottom()));
    const int surround = rows_.overhang(rows_.itemsPerGroup) + margin.height();
    return NativePart{held,
                      std::max(area.height(), setup_.call.result.window().value().height() + 2 * surround),
                      right & held};
}

Scalars NativeCut::tileOperand() const
{
    const QRect wanted = setup_.call.result.window().value();
    Scalars tile{Scalar::Long,
                 numbersOf(columns_ && cutsColumns() ? &*columns_ : nullptr, wanted.left(), wanted.right())};
    std::ranges::copy(numbersOf(&rows_, wanted.top(), wanted.bottom()), std::back_inserter(tile.numbers));
    tile.numbers.insert(tile.numbers.end(), {setup_.call.node, blends()});
    return tile;
}

} // namespace lw
