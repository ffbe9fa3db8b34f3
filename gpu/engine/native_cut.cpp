#include "gpu/engine/native_cut.h"

#include "gpu/kernel/native/kernel_probe.h"
#include "gpu/language/token_ranges.h"

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

/// A reach that is a little too small then does no harm to the device.
constexpr int spareLinesOfTile = 4;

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

NativeCut::NativeCut(const NativePlan& plan) : plan_(plan)
{
    const StepRun& run = plan.run;
    const NativeLaunch& native = plan.native;
    if (const std::optional<Diagnostic>& obstacle = native.tileObstacle)
        throw SourceError(obstacle->at, obstacle->message);
    if (!plan.kernel.reach && !run.reach) {
        throw SourceError(plan.pass.function.at,
                          Tr::tr("To run it in tiles, say how many pixels from its own a work-item reads: "
                                 "add '// @reach N', or give --reach N."));
    }
    const QSize size = run.input.format.size;
    // The plan has told the run's variables a padded size.
    Variables variables = run.variables;
    variables.setImageSize(size);
    reach_ = marginFor(plan.kernel.reach ? variables.evaluate(*plan.kernel.reach) : run.reach.value_or(0),
                       size + QSize(NativeImage::spareRows, NativeImage::spareRows));

    const NativeLaunch::Pace alongRun{0, native.across.pixels, native.across.items * plan.size.width()};
    rows_ = axisFor(native.isOneRun ? alongRun : native.down, plan.size.height());
    const bool hasBuffer = std::ranges::any_of(
        plan.images, [](const NativeShape& each) { return each.followsInput && each.isBuffer(); });
    if (!hasBuffer && !native.isOneRun && native.across.dimension >= 0 && !plan.hasGroupPerLine() &&
        plan.kernel.language == Language::OpenClC)
        columns_ = axisFor(native.across, plan.size.width());
}

NativeAxis NativeCut::axisFor(const NativeLaunch::Pace& pace, int side) const
{
    NativeAxis axis{0, pace.pixels, pace.items};
    if (!plan_.hasGroupPerLine()) {
        axis.dimension = pace.dimension;
        axis.itemsPerGroup = along(plan_.itemsPerGroup, pace.dimension);
        axis.itemsPerTeam = plan_.pass.group ? axis.itemsPerGroup : 1;
    }
    axis.groupCount = along(plan_.groupCount, axis.dimension);
    const qint64 leftOut = side - axis.linesOf(0, along(plan_.items, pace.dimension)).end;

    if (leftOut > widestInset) {
        throw SourceError(plan_.pass.function.at,
                          Tr::tr("Its work-items do not lie over the whole image. To run it in tiles, give "
                                 "each pixel or row its own: change or remove @items."));
    }
    axis.inset = int(std::max<qint64>(leftOut, 0));
    return axis;
}

int NativeCut::reachInRows(const NativeShape& image) const
{
    return reach_ + (image.isBuffer() ? divideRoundingUp(reach_, image.storedSize.width()) : 0);
}

int NativeCut::readMargin() const
{
    bool blends = mentions(plan_.kernel.tokens(), {"CLK_FILTER_LINEAR"});
    for (const Argument* argument : allArguments(plan_.kernel))
        blends = blends || argument->sampler.linear;
    int margin = reach_ + (blends ? 1 : 0);
    for (const NativeShape& image : plan_.images)
        margin = std::max(margin, image.followsInput ? reachInRows(image) : 0);
    return margin;
}

int NativeCut::surround(const NativeAxis& axis) const
{
    return axis.overhang(axis.itemsPerGroup) + readMargin() + spareLinesOfTile;
}

void NativeCut::describe(StepNeeds& needs, bool takesWholeRows, const DeviceInfo& device) const
{
    const QSize size = plan_.run.input.format.size;
    takesWholeRows = takesWholeRows || !columns_;
    const int overhang = std::max(rows_.overhang(rows_.itemsPerTeam),
                                  takesWholeRows ? 0 : columns_->overhang(columns_->itemsPerTeam));
    const QSize around(takesWholeRows ? 0 : 2 * surround(*columns_), 2 * surround(rows_));
    needs.margin = marginFor(readMargin() + overhang, size);
    needs.wraps = false;
    needs.takesWholeRows = takesWholeRows;
    needs.surround = around;
    // The conversions are launched in groups of four rows, and CUDA has at most 65535 groups down.
    if (constexpr int mostRows = 4 * 65535; device.backend == Backend::Cuda)
        needs.largestWindow.setHeight(mostRows - std::max(around.height(), 2 * NativeImage::spareRows));

    for (const NativeShape& image : plan_.images) {
        const QSize limit = image.isBuffer() ? image.size : device.largestTexture;
        if (!image.followsInput) {
            if (!image.isBuffer() && plan_.kernel.language == Language::CudaCpp) {
                throw SourceError(
                    image.argument.variable.at,
                    Tr::tr("To run it in tiles, make '%1' a pointer among the kernel's arguments.")
                        .arg(image.argument.name()));
            }
            if (image.size.boundedTo(limit) != image.size) {
                throw SourceError(image.argument.variable.at,
                                  Tr::tr("'%1' is not cut into tiles, since its size is not the input's.")
                                      .arg(image.argument.name()));
            }
            continue;
        }
        const int pixelBytes = image.layout.bytesPerPixel();
        // A texture is filled from a buffer.
        needs.ownImages.insert(needs.ownImages.end(), image.isBuffer() ? 1 : 2, pixelBytes);
        if (takesWholeRows) {
            const int width = divideRoundingUp(qint64(image.rowBytes()), pixelBytes);
            needs.surround.rwidth() = std::max(needs.surround.width(), width - size.width());
        }
        if (image.size.width() > limit.width() && takesWholeRows) {
            throw SourceError(
                image.argument.variable.at,
                Tr::tr("This kernel's tiles are whole rows, which are too long for '%1'. Make it "
                       "a pointer, or let the kernel use only image2d_t, within its reach.")
                    .arg(image.argument.name()));
        }
        for (const int side : {0, 1}) {
            if (along(image.size, side) > along(limit, side)) {
                along(needs.largestWindow, side) =
                    std::min(along(needs.largestWindow, side), along(limit - around, side));
            }
        }
    }
}

quint64 NativeCut::fixedBytes() const
{
    constexpr int pages = 20;
    quint64 bytes = 0;
    for (const NativeShape& image : plan_.images) {
        if (image.followsInput)
            bytes += image.isBuffer() ? 3 * bandGuardBytes : 0;
        else if (image.isBuffer())
            bytes += image.byteCount(image.storedSize + QSize(0, 2 * NativeImage::spareRows)) +
                     pages * BufferPart::alignment;
        else
            bytes += 2 * image.byteCount(image.storedSize);
    }
    for (const Argument& argument : plan_.pass.arguments) {
        if (argument.type().isPointerOrArray() && !argument.isImage() && argument.role != Role::Local)
            bytes += leastTableBytes;
    }
    return bytes;
}

/// A kernel that is given whole rows may write anywhere along them.
bool NativeCut::cutsColumns() const
{
    return columns_ && plan_.run.input.window.width() < plan_.run.input.format.size.width();
}

LineSpan NativeCut::groupsDown() const
{
    return rows_.groupsFor({plan_.run.window.top(), plan_.run.window.bottom() + 1});
}

LineSpan NativeCut::groupsAcross() const
{
    if (cutsColumns())
        return columns_->groupsFor({plan_.run.window.left(), plan_.run.window.right() + 1});
    return {0, along(plan_.groupCount, 1 - rows_.dimension)};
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
    const int margin = readMargin() + spareLinesOfTile;
    const LineSpan down = rows_.linesOf(groupsDown());
    const LineSpan across =
        cutsColumns() ? columns_->linesOf(groupsAcross()) : LineSpan{0, image.storedSize.width()};
    const int marginAcross = cutsColumns() ? margin : 0;
    const QRect area =
        QRect(int(across.first), int(down.first) + image.origin.y(), across.length(), down.length())
            .adjusted(-marginAcross, -margin, marginAcross, margin);
    // A texture ends where the image does, so that its sampler finds the edge there.
    return NativePart{image.isBuffer() ? area : area & QRect({}, image.storedSize),
                      std::max(area.height(), plan_.run.window.height() + 2 * surround(rows_))};
}

int NativeCut::topOfTextures() const
{
    return int(std::max<qint64>(rows_.linesOf(groupsDown()).first - readMargin() - spareLinesOfTile, 0));
}

} // namespace lw
