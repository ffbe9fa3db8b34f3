#include "gpu/kernel/native/work_items.h"

#include "gpu/kernel/native/fixed_size.h"
#include "gpu/kernel/native/surplus_items.h"

#include <cmath>
#include <numeric>

namespace lw {
namespace {

class ItemBinder {
public:
    using Kind = Geometry::Kind;

    ItemBinder(Binding& binding, KernelProbe& probe, const Geometry& geometry)
        : binding_(binding), probe_(probe), geometry_(geometry), launch_(binding.launch),
          scene_(geometry.scene), at_(binding.function().at)
    {
        if (geometry.guide < 0)
            return;
        const Argument& guide = binding.arguments[geometry.guide];
        pixelBytes_ = isTexture(guide)        ? 1
                      : guide.layout.isPlanar ? scalarSize(guide.layout.sample)
                                              : guide.layout.bytesPerPixel();
        itemBytes_ = geometry.kind == Kind::Rows ? pixelBytes_ : geometry.itemBytes;
    }

    void bind()
    {
        bindPaces();
        if (const Annotation* items = binding_.entry.annotations.find("items")) {
            binding_.workItems = Expression::parseList(tokensAt(items->text, items->at), items->at);
            launch_.mostItems = 0;
            if (binding_.workItems.size() > 3)
                throw SourceError(items->at,
                                  Tr::tr("@items takes an expression for each of at most three dimensions."));
            return;
        }
        if (binding_.isSerial()) {
            binding_.workItems = {Expression::parse("1", at_)};
            return;
        }
        checkCoverage();
        const QString inset =
            binding_.inset.isEmpty() ? QString::number(2 * startOfInterior()) : binding_.inset;
        if (inset != "0")
            binding_.note(at_,
                          Tr::tr("'%1' starts inside the image, so it gets no work-items for the border.")
                              .arg(binding_.function().name));
        const auto [width, height] = coveredSides();
        const QString across = QString("max(%1 - (%2), 1) * %3 / %4")
                                   .arg(width, inset, formatNumber(pixelBytes_), formatNumber(itemBytes_));
        const QString down = QString("max(%1 - (%2), 1) / %3").arg(height, inset).arg(geometry_.rowsPerItem);
        QStringList items = {across, down};
        if (geometry_.kind == Kind::Run)
            items = {(takesOnePlane() ? "lw_channels * " : "") + height + " * " + across};
        else if (geometry_.kind != Kind::Grid)
            items = {geometry_.kind == Kind::Rows ? down : across};
        else if (geometry_.isTransposed)
            items = {down, across};
        if (hasLayers())
            items = {items[0], items.value(1, "1"), "lw_channels"};
        binding_.workItems = Expression::parseList(tokensAt(items.join(','), at_), at_);

        describe();
        bindFixedSize(binding_, probe_, geometry_, pixelBytes_);
        pad();
    }

private:
    /// Of the image that the work-items lie over.
    std::array<QString, 2> coveredSides() const
    {
        const bool runsOverSharedRows = launch_.sharesRows && (geometry_.kind == Kind::Run ||
                                                               binding_.uses({"get_global_size", "gridDim"}));
        const bool followsInput = geometry_.guide >= 0 && !binding_.arguments[geometry_.guide].isWritten();
        if (!binding_.resizes() || runsOverSharedRows || followsInput)
            return {"lw_width", "lw_height"};
        return {"round(" + binding_.resultSides[0] + ')', "round(" + binding_.resultSides[1] + ')'};
    }

    void bindPaces()
    {
        launch_.isOneRun = geometry_.kind == Kind::Run;
        launch_.across = {geometry_.columns(), itemBytes_, pixelBytes_};
        launch_.down = {geometry_.rows(), double(geometry_.rowsPerItem)};
    }

    void checkCoverage() const
    {
        const bool usesOneDimensionOfTwo =
            geometry_.kind == Kind::Grid && geometry_.guide >= 0 &&
            geometry_.strides[geometry_.guide].smaller() == geometry_.strides[geometry_.guide].larger();
        constexpr double mostPixelsPerItem = 256;
        if (usesOneDimensionOfTwo || itemBytes_ > mostPixelsPerItem * pixelBytes_ ||
            itemBytes_ * mostPixelsPerItem < pixelBytes_) {
            throw SourceError(
                at_,
                Tr::tr("It is not clear which pixels a work-item of '%1' is for. Give their number in each "
                       "dimension with a line such as '// @items width, height'.")
                    .arg(binding_.function().name));
        }
    }

    /// The k of a kernel whose item x, y writes the pixel x + k, y + k without asking whether there is one.
    int startOfInterior() const
    {
        if (geometry_.kind != Kind::Grid || geometry_.guide < 0 || itemBytes_ != pixelBytes_ ||
            geometry_.isScaled || launch_.surplus != NativeLaunch::Surplus::Masked ||
            binding_.uses({"get_global_size", "gridDim"}) || probe_.limit(scene_, geometry_.columns()))
            return 0;
        double first = INFINITY;
        for (const MemoryAccess& each : probe_.trace(scene_, QPoint(0, 0)).accesses) {
            if (each.memory == geometry_.guide && each.isWrite && (each.origins & FromSetting) == 0)
                first = std::min(first, each.offset);
        }
        constexpr int widest = 8;
        const double start = first / (geometry_.rowBytes + pixelBytes_);
        return start > 0 && start <= widest && start == std::floor(start) ? int(start) : 0;
    }

    bool takesOnePlane() const
    {
        if (geometry_.guide < 0 || !binding_.arguments[geometry_.guide].layout.isPlanar || hasLayers())
            return false;
        return std::ranges::none_of(probe_.trace(scene_).accesses, [&](const MemoryAccess& each) {
            return each.memory == geometry_.guide &&
                   each.offset >= double(pixelCount(scene_.image)) * pixelBytes_;
        });
    }

    bool hasLayers() const
    {
        const Trace front = probe_.trace(scene_);
        const auto movesWith = [&](int WorkItem::*layer) {
            WorkItem item = scene_.workItem(scene_.inner());
            item.*layer = 1;
            const Trace behind = probe_.trace(scene_, item);
            for (const MemoryAccess& each : front.accesses) {
                const MemoryAccess* other = each.isWrite && each.memory == geometry_.guide
                                                ? counterpart(front, each, behind)
                                                : nullptr;
                if (other)
                    return other->offset != each.offset;
            }
            return false;
        };
        if (movesWith(&WorkItem::layer))
            return binding_.arguments[geometry_.guide].layout.channels() > 1;
        if (movesWith(&WorkItem::localLayer))
            throw SourceError(
                at_,
                Tr::tr(
                    "Groups are one work-item deep. Take the channel from blockIdx.z or get_global_id(2)."));
        return false;
    }

    void describe() const
    {
        const QString& name = binding_.function().name;
        if (geometry_.kind == Kind::Run && itemBytes_ == pixelBytes_)
            binding_.note(at_,
                          Tr::tr("'%1' uses one dimension, so it gets width x height work-items.").arg(name));
        else if (geometry_.kind == Kind::Rows || geometry_.kind == Kind::Columns)
            binding_.note(at_,
                          (geometry_.kind == Kind::Rows ? Tr::tr("'%1' gets a work-item for each row.")
                                                        : Tr::tr("'%1' gets a work-item for each column."))
                              .arg(name));
        else if (itemBytes_ < pixelBytes_)
            binding_.note(at_, Tr::tr("'%1' gets %2 work-items for each pixel.")
                                   .arg(name, formatNumber(pixelBytes_ / itemBytes_)));
        else if (itemBytes_ > pixelBytes_ || geometry_.rowsPerItem > 1)
            binding_.note(at_, Tr::tr("Each work-item of '%1' covers %2x%3 pixels.")
                                   .arg(name, formatNumber(itemBytes_ / pixelBytes_))
                                   .arg(geometry_.rowsPerItem));
    }

    void pad()
    {
        const double pixels = itemBytes_ / pixelBytes_;
        if (geometry_.kind == Kind::Run) {
            // The surplus of one long run falls into the buffer's margin.
            const bool leavesBarriers = launch_.surplus == NativeLaunch::Surplus::Run && pixels == 1 &&
                                        probe_.trace(scene_, QPoint(scene_.items.width() + 1, 0)).barriers <
                                            probe_.trace(scene_).barriers;
            if (leavesBarriers)
                launch_.padding.setWidth(scene_.itemsPerGroup.width());
            else if (pixels > 1 && !binding_.has(Role::Count))
                launch_.padding.setWidth(int(std::ceil(pixels)));
            return;
        }
        std::array<double, 2> pixelsPerItem = {};
        if (geometry_.columns() >= 0) {
            pixelsPerItem[geometry_.columns()] = pixels;
            along(scene_.items, geometry_.columns()) = int(std::ceil(scene_.image.width() / pixels));
        }
        if (geometry_.rows() >= 0) {
            pixelsPerItem[geometry_.rows()] = geometry_.rowsPerItem;
            along(scene_.items, geometry_.rows()) =
                std::max(scene_.image.height() / geometry_.rowsPerItem, 2);
        }
        allowForSurplus(binding_, probe_, geometry_, scene_, pixelsPerItem);
        if (binding_.kernel.traits.needsSquare || geometry_.isSquare) {
            const int both = std::lcm(launch_.padding.width(), launch_.padding.height());
            launch_.padding = {both, both};
        }
        if (launch_.padding != QSize(1, 1)) {
            markMirroredInputs();
            binding_.note(at_, Tr::tr("'%1' runs past the image's edge or skips a barrier there, so the "
                                      "image's sides are extended to multiples of %2x%3.")
                                   .arg(binding_.function().name)
                                   .arg(launch_.padding.width())
                                   .arg(launch_.padding.height()));
        }
    }

    void markMirroredInputs()
    {
        if (geometry_.kind != Kind::Grid || binding_.kernel.traits.needsSquare ||
            !binding_.kernel.traits.makesImage)
            return;
        const Trace near = probe_.trace(scene_);
        for (const int dimension : {0, 1}) {
            const QPoint step = movedTo({}, dimension, along(scene_.itemsPerGroup, dimension));
            const Trace far = probe_.trace(scene_, scene_.inner() + step);
            const auto runsBackwards = [&](int image) {
                const auto own = std::ranges::find(near.accesses, image, &MemoryAccess::memory);
                const MemoryAccess* other =
                    own == near.accesses.end() ? nullptr : counterpart(near, *own, far);
                return other && other->offset < own->offset;
            };
            const bool isResultBackwards = runsBackwards(binding_.those(&Argument::isWritten).front());
            for (const int image : binding_.buffers()) {
                if (!binding_.arguments[image].isWritten() && runsBackwards(image) != isResultBackwards)
                    binding_.arguments[image].mirrored |=
                        (dimension == geometry_.columns()) != (geometry_.isSquare && geometry_.guide != image)
                            ? Qt::Horizontal
                            : Qt::Vertical;
            }
        }
    }

    Binding& binding_;
    KernelProbe& probe_;
    const Geometry& geometry_;
    NativeLaunch& launch_;
    ProbeScene scene_;
    Location at_;
    double pixelBytes_ = 1;
    double itemBytes_ = 1;
};

} // namespace

void bindWorkItems(Binding& binding, KernelProbe& probe, const Geometry& geometry)
{
    ItemBinder(binding, probe, geometry).bind();
}

} // namespace lw
