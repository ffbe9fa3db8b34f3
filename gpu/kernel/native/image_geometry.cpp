#include "gpu/kernel/native/image_geometry.h"

#include <cmath>
#include <numeric>

namespace lw {
namespace {

/// Guards often leave out a border.
double roundedIfNear(double bytes)
{
    return std::abs(bytes - std::round(bytes)) < 0.08 * bytes ? std::round(bytes) : bytes;
}

} // namespace

Geometry::Geometry(Binding& binding, KernelProbe& probe, ProbeScene numbered)
    : scene(std::move(numbered)), binding_(binding), probe_(probe)
{
    const auto firstWith = [&](Role role) {
        return binding
            .those([&](const Argument& each) { return each.role == role && binding.uses({each.name()}); })
            .value(0, -1);
    };
    input = firstWith(Role::Input);
    output = firstWith(Role::Output);
    measure();
}

void Geometry::follow(int image, double ratio)
{
    followed_ = image;
    ratio_ = ratio;
    measure();
}

void Geometry::makeSquare()
{
    isSquare = true;
    scene.image.setHeight(scene.image.width());
    scene.items = kind == Kind::Grid  ? scene.image
                  : kind == Kind::Run ? QSize(int(pixelCount(scene.image)), 1)
                                      : scene.items;
    measure();
}

bool Geometry::multipliesRows(int index, int image)
{
    const auto splitsIndex = [&](int each) {
        const Trace trace = probe_.trace(scene);
        return kind == Kind::Run && trace.divisors.contains(each) && trace.moduli.contains(each);
    };
    const auto doubles = [&](int each) {
        const double ratio = probe_.movesOf(image, scene.with(each, 2 * scene.image.width())).larger() /
                             probe_.movesOf(image, scene.with(each, scene.image.width())).larger();
        return ratio > 1.9 && ratio < 2.1;
    };
    if (isTexture(binding_.arguments[image]))
        return false;
    if (!splitsIndex(index))
        return doubles(index);
    return std::ranges::none_of(
        binding_.those([](const Argument& each) { return each.role == Role::Width || each.isPitch(); }),
        [&](int each) { return each != index && doubles(each); });
}

bool Geometry::scalesWidth(int image)
{
    const Moves moves = probe_.movesOf(image, scene);
    return isScaled && moves.larger() != moves.smaller() * scene.image.width();
}

bool Geometry::sharesRows()
{
    if (input < 0 || output < 0 || isTexture(binding_.arguments[input]) ||
        isTexture(binding_.arguments[output]))
        return false;
    const Moves read = probe_.movesOf(input, scene);
    const Moves written = probe_.movesOf(output, scene);
    const auto isOfOne = [&](int index) {
        return multipliesRows(index, input) != multipliesRows(index, output);
    };
    const auto mayBeRowLength = [](const Argument& each) {
        return each.role == Role::Width || each.role == Role::Size || each.isPitch();
    };
    const double ratio = read.larger() * written.smaller() / (written.larger() * read.smaller());
    // Rows may be skipped, but a few pixels more or less in each are another length.
    return std::ranges::none_of(binding_.those(mayBeRowLength), isOfOne) &&
           !(ratio != 1 && std::abs(ratio - 1) < 0.2);
}

bool Geometry::guards(int index)
{
    return probe_.writes(scene, lowItem()) > 0 && probe_.writes(scene.with(index, 1), lowItem()) == 0;
}

void Geometry::measureUnits()
{
    measurePitches();
    measurePixel();
}

void Geometry::measure()
{
    strides = probe_.strides(scene);
    int bestRank = 0;
    guide = -1;
    for (const int image : binding_.images()) {
        const Strides& own = strides[image];
        const bool isWritten = binding_.arguments[image].isWritten();
        const int rank = 1 + (isWritten ? 1 : 0) + (own.isPlain ? 2 : 0);
        if (own.isEven() && (own.isPlain || isWritten) && rank > bestRank)
            std::tie(guide, bestRank) = std::pair(image, rank);
    }
    if (followed_ >= 0 && strides[followed_].isEven()) {
        guide = followed_;
        Strides& other = strides[guide == input ? output : input];
        other.steps = {other.steps[0] * ratio_, other.steps[1] * ratio_};
        other.divisor = qint64(double(other.divisor) * std::min(ratio_, 1.0));
    }
    const bool isGrid = scene.items.height() > 1;
    kind = isGrid ? Kind::Grid : Kind::Run;
    if (guide < 0)
        return;

    const Strides own = strides[guide];
    if (isGrid && !isTransposed && own.steps[0] > own.steps[1]) {
        isTransposed = true;
        scene.items.transpose();
        return measure();
    }
    const double ownRows = distanceBetweenOwnRows();
    itemBytes = own.smaller();
    rowBytes = own.larger();
    if (!isGrid && own.larger() >= shortestRow)
        kind = Kind::Rows;
    else if (!isGrid && ownRows > 0)
        std::tie(kind, rowBytes) = std::pair(Kind::Columns, ownRows);
    const bool coversRows = !isScaled && ownRows > 0 && rows() >= 0 && ownRows < 0.75 * own.larger();
    rowsPerItem = coversRows ? int(std::lround(own.larger() / ownRows)) : 1;
    rowBytes /= rowsPerItem;
}

/// Between the nearest two rows that one work-item writes; 0 if it writes one row.
double Geometry::distanceBetweenOwnRows()
{
    std::vector<double> offsets;
    for (const MemoryAccess& each : probe_.trace(scene).accesses) {
        if (each.memory == guide && each.isWrite && each.isReached)
            offsets.push_back(each.offset);
    }
    std::ranges::sort(offsets);
    for (const double offset : offsets) {
        const double distance = offset - offsets.front();
        const auto isMultipleOf = [&](double length) { return std::fmod(distance * 4, length) == 0; };
        const bool isRow = scene.items.height() > 1 || isMultipleOf(scene.image.width()) ||
                           isMultipleOf(scene.pitch) || isMultipleOf(scene.unknown);
        if (distance >= shortestRow && distance < double(pixelCount(scene.image)) / 2 && isRow)
            return distance;
    }
    return 0;
}

QPoint Geometry::lowItem() const
{
    return scene.inner() + QPoint(kind == Kind::Run ? 80 * scene.image.width() : 0, 0);
}

bool Geometry::rowsFollow(int image, const ProbeScene& larger)
{
    return probe_.doubles(image, scene, larger, lowItem());
}

bool Geometry::rowsFollowWidth(int image)
{
    ProbeScene wider = scene;
    wider.image.rwidth() *= 2;
    if (kind == Kind::Grid)
        along(wider.items, columns()) *= 2;
    return rowsFollow(image, wider);
}

bool Geometry::rowsFollowHeight(int image)
{
    ProbeScene higher = scene;
    higher.image.rheight() *= 2;
    if (kind == Kind::Grid)
        along(higher.items, rows()) *= 2;
    return !rowsFollowWidth(image) && rowsFollow(image, higher);
}

QList<int> Geometry::imagesPitchedBy(int index)
{
    const double value = binding_.open.contains(index) ? scene.unknown : scene.pitch;
    QList<int> images = binding_.buffers();
    const ProbeScene doubled = scene.with(index, 2 * value);
    images.removeIf([&](int image) {
        // One that is added to the row moves the accesses too, but leaves the rows as far apart.
        return !rowsFollow(image, doubled) ||
               (strides[image].isEven() &&
                (rowsFollowWidth(image) || (kind == Kind::Grid && probe_.strides(doubled)[image].steps ==
                                                                      probe_.strides(scene)[image].steps)));
    });
    return images;
}

bool Geometry::bounds(int index, int dimension)
{
    const QPoint far = movedTo(scene.inner(), dimension, 20'000 + scene.inner().x());
    const ProbeScene small = scene.with(index, 2 * scene.unknown);
    return probe_.writes(small, scene.inner()) > 0 && probe_.writes(small, far) == 0 &&
           probe_.writes(scene.with(index, 1e7), far) > 0;
}

bool Geometry::boundsWholeGrid(int index)
{
    const ProbeScene whole = scene.with(index, double(pixelCount(scene.image)) * 4);
    return probe_.writes(scene.with(index, scene.unknown), scene.inner()) == 0 &&
           probe_.writes(whole, scene.inner()) > 0 &&
           probe_.writes(whole, movedTo(scene.inner(), rows(), 20'000)) == 0;
}

/// The bytes that a row grows by when the pitch grows by one; 0 where that cannot be told.
double Geometry::unitOfPitch(int index, int image)
{
    if (kind == Kind::Columns && image == guide)
        return rowBytes / scene.pitch;
    if (rows() >= 0 && strides[image].isEven() && strides[image].isPlain)
        return strides[image].larger() / rowsPerItem / scene.pitch;
    constexpr int growth = 48;
    qint64 divisor = 0;
    for (const int down : {0, 1, 7, 13, 50, 211}) {
        const QPoint item =
            lowItem() + (rows() >= 0 ? movedTo({}, rows(), down) : QPoint(down * scene.image.width(), 0));
        const Trace before = probe_.trace(scene, item);
        const Trace after = probe_.trace(scene.with(index, scene.pitch + growth), item);
        for (size_t each = 0; each < before.accesses.size() && each < after.accesses.size(); ++each) {
            if (before.accesses[each].memory == image)
                divisor =
                    std::gcd(divisor, qint64(after.accesses[each].offset - before.accesses[each].offset));
        }
    }
    return double(divisor) / growth;
}

void Geometry::measurePitches()
{
    for (const int index : binding_.those(&Argument::isPitch)) {
        Argument& pitch = binding_.arguments[index];
        const QList<int> images = imagesPitchedBy(index);
        if (images.isEmpty())
            continue;
        const int image = images.contains(guide) ? guide : images.front();
        const Argument& owner = binding_.arguments[image];
        pitch.image = owner.name();
        hasPitchedGuide_ = hasPitchedGuide_ || image == guide;
        if (pitch.role == Role::PitchInBytes)
            continue;
        const double unit = unitOfPitch(index, image);
        constexpr double largestPixel = 32;
        pitch.unit = unit <= largestPixel && unit == std::floor(unit) ? unit : 0;
        if (pitch.unit == 1 && !binding_.bound.contains(index))
            pitch.role = Role::PitchInBytes;
    }
}

void Geometry::measurePixel()
{
    if (guide < 0)
        return;
    const double width = scene.image.width();
    if (kind == Kind::Run) {
        measurePixelOfRun();
    } else if (isTexture(binding_.arguments[guide])) {
        pixelBytes = 1;
    } else if (isScaled) {
        pixelBytes = itemBytes;
    } else if (!hasPitchedGuide_ && (kind == Kind::Columns || isSquare ||
                                     binding_.kernel.traits.needsSquare || rowsFollowWidth(guide))) {
        pixelBytes = roundedIfNear(rowBytes / width);
    } else {
        hasFixedRows = !hasPitchedGuide_;
        const std::optional<int> limit = columns() >= 0 && binding_.hasSide(Role::Width) && hasPitchedGuide_
                                             ? probe_.limit(scene, columns())
                                             : std::nullopt;
        pixelBytes = kind == Kind::Rows ? bytesOfLoopRound()
                     : limit            ? roundedIfNear(*limit * itemBytes / width)
                                        : itemBytes;
    }
    for (const int index : binding_.those([](const Argument& each) { return each.role == Role::Count; })) {
        Argument& count = binding_.arguments[index];
        const bool boundsGrid = kind == Kind::Grid && boundsWholeGrid(index);
        const std::optional<int> written =
            boundsGrid ? probe_.limit(scene.with(index, 200 * width * 4), rows()) : std::nullopt;
        if (written) {
            count.image = binding_.arguments[guide].name();
            count.unit = roundedIfNear(*written * rowBytes / (200 * width * 4));
        }
    }
}

/// A dry run follows a loop for four rounds.
double Geometry::bytesOfLoopRound()
{
    double first = INFINITY;
    double last = 0;
    for (const MemoryAccess& each : probe_.trace(scene).accesses) {
        if (each.memory == guide && each.isWrite)
            std::tie(first, last) =
                std::pair(std::min(first, each.offset), std::max(last, each.offset + each.bytes));
    }
    return last > first ? std::ceil((last - first) / 4) : 0;
}

void Geometry::measurePixelOfRun()
{
    pixelBytes = itemBytes;
    const std::optional<int> limit = probe_.limit(scene, 0);
    if (!limit)
        return;
    const QList<int> counts = binding_.those([](const Argument& each) { return each.role == Role::Count; });
    const double unit = roundedIfNear(*limit * itemBytes / double(pixelCount(scene.image)));
    if (!counts.isEmpty() && bounds(counts.front(), 0)) {
        binding_.arguments[counts.front()].image = binding_.arguments[guide].name();
        binding_.arguments[counts.front()].unit = unit;
        // A vload16 takes more samples than any pixel has.
        const Type& element = binding_.arguments[guide].type().innermost();
        const bool isBatch = element.isScalar() && itemBytes > 4 * scalarSize(element.scalar) && unit >= 1;
        pixelBytes = isBatch ? unit : std::max(unit, itemBytes);
    } else if (binding_.hasSide(Role::Width) && binding_.hasSide(Role::Height) && unit == std::floor(unit) &&
               (unit >= itemBytes || 4 * unit <= itemBytes)) {
        pixelBytes = unit;
    } else if (counts.isEmpty() && !binding_.hasSide(Role::Width) && !binding_.hasSide(Role::Height) &&
               *limit != scene.items.width()) {
        binding_.launch.mostItems = *limit;
    }
}

} // namespace lw
