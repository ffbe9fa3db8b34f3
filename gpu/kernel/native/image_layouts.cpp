#include "gpu/kernel/native/image_layouts.h"

#include "gpu/kernel/native/argument_names.h"
#include "gpu/kernel/native/chroma_planes.h"
#include "gpu/kernel/native/colour_order.h"
#include "gpu/kernel/native/computed_alpha.h"
#include "gpu/kernel/native/image_annotations.h"
#include "gpu/kernel/native/sample_range.h"

#include <cmath>

namespace lw {
namespace {

/// By argument; empty where the code does not tell.
using InferredLayouts = QMap<int, std::optional<PixelLayout>>;

/// `{ float x, y; }` and its like.
bool isPairOfNumbers(const Type& type)
{
    return type.fields.size() == 2 && type.fields[0].type->isScalar() &&
           type.fields[0].type->name == type.fields[1].type->name && type.fields[0].type->sizes[0] <= 4;
}

class LayoutBinder {
public:
    LayoutBinder(Binding& binding, KernelProbe& probe, const Geometry& geometry)
        : binding_(binding), geometry_(geometry), language_(binding.kernel.language),
          trace_(probe.trace(geometry.scene)), givenChannels_(probe.channels())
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
        QList<int> images = binding_.images();
        std::stable_partition(images.begin(), images.end(),
                              [&](int image) { return image == geometry_.guide; });
        for (const int image : std::as_const(images)) {
            const std::optional<PixelLayout> video = chromaPlanesOf(binding_, trace_, geometry_.scene, image);
            inferred_[image] = video                        ? video
                               : isTexture(argument(image)) ? inferTexture(image)
                                                            : inferBuffer(image);
        }
        SampleUse use{binding_, trace_, SampleTrial(binding_, geometry_.scene)};
        for (const int image : std::as_const(images)) {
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
        for (const int index : binding_.those([](const Argument& each) {
                 return each.role == Role::Sampler || each.type().kind == Type::Kind::TextureObject;
             }))
            bindSampler(binding_, index, trace_.normalized.contains(index));
    }

private:
    Argument& argument(int index) const { return binding_.arguments[index]; }

    std::vector<MemoryAccess> accessesOf(int image) const
    {
        std::vector<MemoryAccess> own;
        std::ranges::copy_if(trace_.accesses, std::back_inserter(own),
                             [&](const MemoryAccess& each) { return each.memory == image; });
        return own;
    }

    /// Kernels that take bytes cast them to what they really are.
    const Type& elementOf(int image) const
    {
        const Type& declared = argument(image).type().innermost();
        const Type* used = nullptr;
        for (const MemoryAccess& each : trace_.accesses) {
            if (each.memory != image || !each.element || each.element->kind == Type::Kind::Unknown)
                continue;
            if (each.element->name == declared.name)
                return declared;
            used = used ? used : each.element.get();
        }
        return used ? *used : declared;
    }

    std::optional<PixelLayout> inferTexture(int image) const
    {
        const Type& element = elementOf(image);
        argument(image).isLinearTexture = trace_.fetched.contains(image);
        const bool isKnown = element.kind == Type::Kind::Number;
        if (argument(image).type().kind == Type::Kind::Image2d) {
            const bool usesIntegers =
                binding_.uses({argument(image).isWritten() ? "write_imageui" : "read_imageui"});
            const Scalar sample = isKnown ? element.scalar : usesIntegers ? Scalar::UInt : Scalar::Float;
            return PixelLayout{"rgba", sample, sample == Scalar::Float ? 1.0 : 0.0, true};
        }
        if (!isKnown || element.lanes == 3 || element.lanes > 4 || scalarSize(element.scalar) > 4 ||
            element.scalar == Scalar::Half)
            return std::nullopt;
        if (element.isInteger() && scalarSize(element.scalar) == 4 &&
            argument(image).type().kind == Type::Kind::SurfaceObject)
            return PixelLayout::of("rgba", Scalar::UChar);
        return PixelLayout::of(element.lanes == 1 ? "p" : QString("rgba").left(element.lanes),
                               element.scalar);
    }

    bool holdsPackedPixels(int image, const Type& element) const
    {
        if (element.kind != Type::Kind::Number || isFloating(element.scalar) ||
            scalarSize(element.scalar) != 4)
            return false;
        if (argument(image).type().innermost().sizeIn(language_) == 1 && element.lanes == 1)
            return true;
        if (element.lanes != 1)
            return false;
        // A colour map packs what it never took apart, and a grey conversion does the opposite.
        const bool copies = std::ranges::any_of(trace_.accesses, &MemoryAccess::storesCopy);
        if (argument(image).role == Role::InPlace || copies)
            return trace_.packs || trace_.unpacks;
        return argument(image).isChanged() ? trace_.packs : trace_.unpacks;
    }

    static bool isChannelCount(double samples) { return samples == 1 || samples == 3 || samples == 4; }

    /// Both samples of each pair are used, and not as the luma and chroma of YUYV.
    bool holdsPairs(int image, int sampleBytes) const
    {
        const std::vector<MemoryAccess> accesses = accessesOf(image);
        std::array<bool, 2> isUsed = {};
        for (const MemoryAccess& each : accesses) {
            // A kernel that halves the image also steps by two, but finds the next row a width away.
            const double distance = (each.offset - accesses.front().offset) / sampleBytes;
            if (distance == geometry_.scene.image.width())
                return false;
            for (int byte = 0; byte < each.bytes; byte += sampleBytes)
                isUsed[size_t(qint64(each.offset + byte) / sampleBytes & 1)] = true;
        }
        return ((isUsed[0] && isUsed[1]) || elementOf(image).lanes == 2) &&
               !(sampleBytes == 1 && trace_.subtrahends.contains(128));
    }

    /// Another image moves on by all channels of a pixel where this one moves on by one sample.
    bool isGreyBesideColour(int image) const
    {
        const auto step = [&](int each) {
            return geometry_.strides[each].smaller() /
                   double(std::max<qint64>(elementOf(each).sizeIn(language_), 1));
        };
        return std::ranges::any_of(binding_.buffers(), [&](int other) {
            return givenChannels_ > 1 && step(other) == givenChannels_ * step(image);
        });
    }

    /// `own` is the number of samples in one element.
    double samplesPerPixel(int image, double sampleBytes, int own) const
    {
        const int guide = geometry_.guide;
        if (image == guide) {
            const double samples = geometry_.pixelBytes / sampleBytes;
            const bool isRun = geometry_.kind == Geometry::Kind::Run;
            if (isRun && samples == 1 && trace_.constantModuli.size() == 1)
                return *trace_.constantModuli.begin();
            if (isRun && samples == 1 && binding_.has(Role::Channels) && planesOf(image, sampleBytes) == 1 &&
                !isGreyBesideColour(image))
                return givenChannels_;
            if (isRun && samples == 1 && own == 1)
                return channelsBetweenNeighbours(trace_, image, int(sampleBytes),
                                                 geometry_.scene.image.width());
            return samples == 0 || (own > 1 && samples > own && std::fmod(samples, own) == 0 &&
                                    geometry_.itemBytes == geometry_.pixelBytes && isRun)
                       ? own
                       : samples;
        }
        const std::optional<PixelLayout> ofGuide =
            guide < 0 || isTexture(argument(guide)) ? std::nullopt : inferred_[guide];
        const bool isLikeGuide = ofGuide && elementOf(guide).name == elementOf(image).name;
        const int guideChannels = !ofGuide || ofGuide->isPlanar ? 1 : ofGuide->channels();
        if (own > 1)
            return isLikeGuide && scalarSize(ofGuide->sample) == sampleBytes ? guideChannels : own;

        const Strides& strides = geometry_.strides[image];
        const double spacing = double(strides.divisor) / sampleBytes;
        if (ofGuide && guideChannels > 1 && spacing == guideChannels)
            return spacing;
        const double guidePixel = ofGuide ? guideChannels * scalarSize(ofGuide->sample) : 1;
        if (guide >= 0 && strides.isEven()) {
            const double samples =
                strides.smaller() / geometry_.strides[guide].smaller() * guidePixel / sampleBytes;
            if (isChannelCount(samples) || (samples > 4 && argument(image).role == Role::Scratch) ||
                (samples == 2 && spacing == 2 && holdsPairs(image, int(sampleBytes)) &&
                 strides.larger() * guidePixel == 2 * sampleBytes * geometry_.strides[guide].larger()))
                return samples;
        }
        const bool hasItemPerPixel = !ofGuide || geometry_.itemBytes == guidePixel;
        return hasItemPerPixel && isChannelCount(spacing) ? spacing : ofGuide ? guideChannels : 0;
    }

    /// As in `channel = i / (width * height)`.
    bool takesPlaneFromIndex() const
    {
        const auto pixels = double(pixelCount(geometry_.scene.image));
        return geometry_.kind == Geometry::Kind::Run && trace_.divisorValues.intersects({pixels, pixels / 3});
    }

    int planesOf(int image, double sampleBytes) const
    {
        const double planeBytes = double(pixelCount(geometry_.scene.image)) * sampleBytes;
        const std::vector<MemoryAccess> accesses = accessesOf(image);
        const auto reaches = [&](int plane) {
            return std::ranges::any_of(accesses, [&](const MemoryAccess& each) {
                return each.offset == accesses.front().offset + plane * planeBytes;
            });
        };
        return !reaches(1) && !reaches(-1) ? 1 : reaches(3) ? 4 : 3;
    }

    std::optional<PixelLayout> inferBuffer(int image) const
    {
        const Type& element = elementOf(image);
        const QString fields = channelsOfStruct(element);
        if (!fields.isEmpty()) {
            const Scalar sample = element.fields.front().type->innermost().scalar;
            const auto samples = element.sizeIn(language_) / scalarSize(sample);
            return samples > 4 ? std::nullopt
                               : std::optional(PixelLayout::of(fields.leftJustified(samples, 'x'), sample));
        }
        if (isPairOfNumbers(element))
            return PixelLayout::of("rg", element.fields.front().type->scalar);
        if (element.kind != Type::Kind::Number ||
            (!isFloating(element.scalar) && scalarSize(element.scalar) == 8))
            return std::nullopt;
        const Scalar sample = holdsPackedPixels(image, element) ? Scalar::UChar : element.scalar;
        const int sampleBytes = scalarSize(sample);
        const double samples =
            samplesPerPixel(image, sampleBytes, int(element.sizeIn(language_)) / sampleBytes);
        if (!isChannelCount(samples) && !(samples == 2 && holdsPairs(image, sampleBytes)))
            return std::nullopt;

        const int planes = takesPlaneFromIndex() && element.lanes == 1 ? std::max(int(samples), 3)
                           : samples == 1                              ? planesOf(image, sampleBytes)
                                                                       : 1;
        const int channels = std::max(planes, int(samples));
        const QString named = argument(image).layout.order;
        PixelLayout layout = PixelLayout::of(
            channels == 1 ? (named.size() == 1 ? named : "p") : QString("rgba").left(channels), sample);
        layout.isPlanar = planes > 1;
        if (channels == 4 && element.lanes == 3)
            layout.order[3] = 'x';
        return layout;
    }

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
        return std::ranges::none_of(accessesOf(image), &MemoryAccess::isReached) ||
               std::ranges::any_of(QStringView(u"rgb"), isSkipped);
    }

    bool skipsSample(int image, qsizetype sample) const
    {
        const PixelLayout& layout = argument(image).layout;
        const std::vector<MemoryAccess> accesses = accessesOf(image);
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
    InferredLayouts inferred_;
};

} // namespace

void bindLayouts(Binding& binding, KernelProbe& probe, const Geometry& geometry)
{
    LayoutBinder(binding, probe, geometry).bind();
}

} // namespace lw
