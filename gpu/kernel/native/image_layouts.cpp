#include "gpu/kernel/native/image_layouts.h"

#include "gpu/kernel/native/argument_names.h"
#include "gpu/kernel/native/chroma_planes.h"
#include "gpu/kernel/native/colour_order.h"
#include "gpu/kernel/native/computed_alpha.h"
#include "gpu/kernel/native/image_annotations.h"
#include "gpu/kernel/native/layout_inference.h"
#include "gpu/kernel/native/sample_range.h"

#include <cmath>

namespace lw {
namespace {

/// With coordinates from 0 to 1, as a rotation does. A parameter that only shifts them may well be small.
bool samplesFarOutside(KernelProbe& probe, const ProbeScene& scene)
{
    const auto outsideAt = [&](double x, double y) -> std::optional<unsigned> {
        const Trace trace =
            probe.trace(scene, QPoint(int(x * scene.items.width()), int(y * scene.items.height())));
        for (const MemoryAccess& each : trace.accesses) {
            if (each.isReached && !each.isWrite && trace.normalized.contains(each.memory) &&
                !each.texel.isNull() && (each.origins & FromData) == 0)
                return each.origins;
        }
        return std::nullopt;
    };
    const std::optional<unsigned> middle = outsideAt(0.5, 0.5);
    return middle ? (*middle & FromSetting) == 0 : outsideAt(0.05, 0.05) || outsideAt(0.95, 0.95);
}

class LayoutBinder {
public:
    LayoutBinder(Binding& binding, KernelProbe& probe, const Geometry& geometry)
        : binding_(binding), geometry_(geometry), language_(binding.kernel.language),
          trace_(probe.trace(geometry.scene)), givenChannels_(probe.channels()),
          leavesImage_(!trace_.normalized.isEmpty() && samplesFarOutside(probe, geometry.scene))
    {
        WorkItem deeper = geometry.scene.workItem(geometry.scene.inner());
        deeper.layers = givenChannels_;
        for (deeper.layer = 1; deeper.layer < givenChannels_; ++deeper.layer) {
            const Trace layer = probe.trace(geometry.scene, deeper);
            trace_.accesses.insert(trace_.accesses.end(), layer.accesses.begin(), layer.accesses.end());
        }
    }

    void bind()
    {
        const QList<int> images = binding_.images();
        inferred_ = inferLayouts(binding_, trace_, geometry_, givenChannels_);
        SampleUse use{binding_, trace_, SampleTrial(binding_, geometry_.scene)};
        for (const int image : images) {
            settle(image);
            use.elements[image] = &elementOf(image);
            if (const Annotation* format = formatOf(image))
                use.stated[image] = readFormat(*format);
        }
        askAboutPalette(use);
        narrowImagesToPlanes(use);
        nameTwoChannels(use);

        const bool hasInput = binding_.has(Role::Input) || binding_.has(Role::InPlace);
        const bool allArePlanes = std::ranges::all_of(images, [&](int image) {
            return argument(image).layout.isPlane() || argument(image).role == Role::Scratch;
        });
        for (const int image : binding_.images()) {
            if (argument(image).layout.isPlane() && !(allArePlanes && hasInput))
                argument(image).layout.order[0] = 'y';
        }
        matchScales(use);
        orderChroma(use);
        orderColours(use);
        for (const int image : binding_.images()) {
            leaveUnwritten(image);
            describe(image);
        }
        if (!binding_.entry.annotations.has("alpha") && !binding_.kernel.writesAlpha)
            binding_.kernel.writesAlpha = computesAlpha(use);
        for (const int image : binding_.those(&Argument::isWritten)) {
            const Variable& variable = argument(image).variable;
            if (argument(image).layout.order.contains('a') && !binding_.kernel.writesAlpha)
                binding_.note(variable.at,
                              Tr::tr("An opaque image stays opaque, whatever alpha is written to "
                                     "'%1'. '// @alpha write' changes that.")
                                  .arg(variable.name));
        }
        for (const int index : binding_.those([](const Argument& each) {
                 return each.role == Role::Sampler || each.type().kind == Type::Kind::TextureObject;
             }))
            bindSampler(binding_, index, trace_.normalized.contains(index), leavesImage_);
    }

private:
    Argument& argument(int index) const { return binding_.arguments[index]; }

    const Type& elementOf(int image) const { return elementUsedFor(binding_, trace_, image); }

    const Annotation* formatOf(int image) const
    {
        const Annotation* own = argument(image).variable.annotations.find("format");
        const Annotation* common = binding_.entry.annotations.find("format");
        if (own || !common || !inferred_[image])
            return own ? own : common;
        // The file's `bgr8` is not meant for its grey result.
        const PixelLayout given = readFormat(*common);
        const auto likenessOf = [&](const std::optional<PixelLayout>& each) {
            const auto isColour = [](const PixelLayout& layout) { return layout.channels() > 1; };
            const auto isSpecial = [](const PixelLayout& layout) {
                return layout.hasChroma() || layout.channels() == 2;
            };
            return !each || isColour(*each) != isColour(given) ? 0
                   : isSpecial(*each) != isSpecial(given)      ? 1
                                                               : 2;
        };
        const auto isMoreAlike = [&](const std::optional<PixelLayout>& each) {
            return likenessOf(each) > likenessOf(inferred_[image]);
        };
        return std::ranges::none_of(inferred_, isMoreAlike) ? common : nullptr;
    }

    /// Scratch that is no picture needs only the right number of bytes for each pixel.
    PixelLayout plainBytesFor(int image) const
    {
        const Type& element = elementOf(image);
        if (isTexture(argument(image)) || element.sizeIn(language_) == 0)
            return PixelLayout::of("rgba", Scalar::Float);
        const auto bytes = int(element.sizeIn(language_));
        constexpr double mostElements = 256;
        const bool followsGuide =
            geometry_.guide >= 0 && geometry_.pixelBytes > 0 && geometry_.strides[image].isEven();
        const double spaced = followsGuide ? geometry_.strides[image].smaller() / geometry_.itemBytes *
                                                 geometry_.pixelBytes / bytes
                                           : 1;
        return PixelLayout::of(
            QString(qsizetype(std::clamp(std::round(spaced), 1.0, mostElements)) * bytes, 'x'),
            Scalar::UChar);
    }

    void settle(int image)
    {
        Argument& own = argument(image);
        if (const Annotation* format = formatOf(image)) {
            own.layout = fitFormat(*format, own, elementOf(image), inferred_[image], language_);
        } else if (inferred_[image]) {
            own.layout = *inferred_[image];
        } else if (own.role == Role::Scratch) {
            own.layout = plainBytesFor(image);
        } else {
            throw SourceError(
                own.variable.at,
                Tr::tr("'%1' is not used like an image of the input's size with 1 to 4 channels. If it is "
                       "one, say how it holds a pixel with a line such as '// @arg %1 @format rgba8'.")
                    .arg(own.name()));
        }
    }

    void leaveUnwritten(int image)
    {
        Argument& own = argument(image);
        if (own.role == Role::Output && drawsOnInput(image)) {
            own.role = Role::InPlace;
            binding_.drawsOnInput = true;
        }
        const qsizetype alpha = own.layout.order.indexOf('a');
        if (own.role == Role::Output && alpha >= 0 && own.layout.channels() == 4 && !own.layout.isPlanar &&
            !isTexture(own) && skipsSample(image, alpha))
            own.layout.order[alpha] = 'x';
    }

    /// The only image, of which some pixels or colours are left as they are.
    bool drawsOnInput(int image) const
    {
        const Argument& own = argument(image);
        if (binding_.images().size() > 1 || binding_.bound.contains(image) || isTexture(own) ||
            directionNamedBy(own.name()) == Role::Output)
            return false;
        const auto isSkipped = [&](QChar colour) {
            return own.layout.order.contains(colour) && !own.layout.isPlanar &&
                   skipsSample(image, own.layout.order.indexOf(colour));
        };
        return std::ranges::none_of(accessesTo(trace_, image), &MemoryAccess::isReached) ||
               std::ranges::any_of(QStringView(u"rgb"), isSkipped);
    }

    bool skipsSample(int image, qsizetype sample) const
    {
        const PixelLayout& layout = argument(image).layout;
        const std::vector<MemoryAccess> accesses = accessesTo(trace_, image);
        const auto covers = [&](const MemoryAccess& each) {
            const double start = std::fmod(each.offset, layout.bytesPerPixel()) / scalarSize(layout.sample);
            return each.isWrite && start <= double(sample) &&
                   double(sample) < start + double(each.bytes) / scalarSize(layout.sample);
        };
        return trace_.isComplete && geometry_.strides[image].smaller() >= layout.bytesPerPixel() &&
               std::ranges::none_of(accesses, covers);
    }

    void describe(int image) const
    {
        const Argument& own = argument(image);
        const PixelLayout& layout = own.layout;
        const Location& at = own.variable.at;
        if (own.role == Role::Scratch || formatOf(image))
            return;
        QString text = !layout.followsImage ? Tr::tr("'%1' is taken as %2.").arg(own.name(), layout.id())
                       : layout.isPlane()
                           ? Tr::tr("'%1' has one channel, since only .x is used.").arg(own.name())
                           : Tr::tr("'%1' is RGBA.").arg(own.name());
        if (layout.white == 0)
            text += ' ' + Tr::tr("It holds the file's code values.");
        else if (isFloating(layout.sample) || layout.white != highestValue(layout.sample))
            text += ' ' + Tr::tr("Its values run from 0 to %1.").arg(layout.white);
        if (layout.isPlane() && own.isWritten())
            text += ' ' + Tr::tr("The kernel runs once for each colour channel.");
        binding_.note(at, text + ' ' + Tr::tr("@format changes that."));
    }

    Binding& binding_;
    const Geometry& geometry_;
    Language language_;
    /// Of an inner work-item, in every layer of the third dimension.
    Trace trace_;
    int givenChannels_;
    bool leavesImage_;
    InferredLayouts inferred_;
};

} // namespace

void bindLayouts(Binding& binding, KernelProbe& probe, const Geometry& geometry)
{
    LayoutBinder(binding, probe, geometry).bind();
}

} // namespace lw
