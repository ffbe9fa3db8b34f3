#include "gpu/kernel/native/layout_inference.h"

#include "gpu/kernel/native/chroma_planes.h"

#include <cmath>
#include <numeric>

namespace lw {
namespace {

/// `{ float x, y; }` and its like.
bool isPairOfNumbers(const Type& type)
{
    return type.fields.size() == 2 && type.fields[0].type->isScalar() &&
           type.fields[0].type->name == type.fields[1].type->name && type.fields[0].type->sizes[0] <= 4;
}

/// In one long run of samples: 3 or 4 if the row below is that many times the width away; otherwise 1.
int channelsBetweenNeighbours(const Trace& trace, int image, int sampleBytes, int width)
{
    const auto write = std::ranges::find_if(
        trace.accesses, [&](const MemoryAccess& each) { return each.isWrite && each.memory == image; });
    if (write == trace.accesses.end())
        return 1;
    qint64 divisor = 0;
    double nearestRow = INFINITY;
    for (const MemoryAccess& each : trace.accesses) {
        if (each.bytes != sampleBytes || (each.origins & FromPosition) == 0)
            continue;
        const double distance = std::abs(each.offset - write->offset) / sampleBytes;
        divisor = std::gcd(divisor, qint64(distance));
        if (const double rows = std::round(distance / width); rows > 0)
            nearestRow = std::min(nearestRow, rows);
    }
    return (nearestRow == 3 || nearestRow == 4) && divisor % int(nearestRow) == 0 ? int(nearestRow) : 1;
}

class LayoutInference {
public:
    LayoutInference(Binding& binding, const Trace& trace, const Geometry& geometry, int givenChannels)
        : binding_(binding), trace_(trace), geometry_(geometry), language_(binding.kernel.language),
          givenChannels_(givenChannels)
    {
    }

    InferredLayouts infer()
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
        return inferred_;
    }

private:
    Argument& argument(int index) const { return binding_.arguments[index]; }
    const Type& elementOf(int image) const { return elementUsedFor(binding_, trace_, image); }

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
        const std::vector<MemoryAccess> accesses = accessesTo(trace_, image);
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
        // It is as much in doubt as the guide that it moves with.
        if (guide >= 0 && !ofGuide && elementOf(guide).name == elementOf(image).name &&
            !isTexture(argument(guide)) && strides.steps == geometry_.strides[guide].steps)
            return 0;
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
        const std::vector<MemoryAccess> accesses = accessesTo(trace_, image);
        const auto reaches = [&](int plane) {
            return std::ranges::any_of(accesses, [&](const MemoryAccess& each) {
                return each.offset == accesses.front().offset + plane * planeBytes;
            });
        };
        return !reaches(1) && !reaches(-1) ? 1 : reaches(3) ? 4 : 3;
    }

    /// Bytes in rows of twice the width, from which chroma's 128 is taken.
    void refusePackedVideo(int image) const
    {
        const Argument& own = argument(image);
        const double rowBytes = geometry_.strides[image].larger() / geometry_.rowsPerItem;
        if (own.role == Role::Input && scalarSize(elementOf(image).scalar) == 1 &&
            trace_.subtrahends.contains(128) && rowBytes == 2 * geometry_.scene.image.width() &&
            geometry_.guide != image && !own.variable.annotations.has("format") &&
            !binding_.entry.annotations.has("format")) {
            throw SourceError(
                own.variable.at,
                Tr::tr(
                    "'%1' is used like packed YUV 4:2:2, which Lampwork cannot make. It has NV12 and I420.")
                    .arg(own.name()));
        }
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
        refusePackedVideo(image);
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

    Binding& binding_;
    const Trace& trace_;
    const Geometry& geometry_;
    Language language_;
    int givenChannels_;
    InferredLayouts inferred_;
};

} // namespace

InferredLayouts inferLayouts(Binding& binding, const Trace& trace, const Geometry& geometry,
                             int givenChannels)
{
    return LayoutInference(binding, trace, geometry, givenChannels).infer();
}

std::vector<MemoryAccess> accessesTo(const Trace& trace, int image)
{
    std::vector<MemoryAccess> own;
    std::ranges::copy_if(trace.accesses, std::back_inserter(own),
                         [&](const MemoryAccess& each) { return each.memory == image; });
    return own;
}

const Type& elementUsedFor(const Binding& binding, const Trace& trace, int image)
{
    const Type& declared = binding.arguments[image].type().innermost();
    const Type* used = nullptr;
    for (const MemoryAccess& each : trace.accesses) {
        if (each.memory != image || !each.element || each.element->kind == Type::Kind::Unknown)
            continue;
        if (each.element->name == declared.name)
            return declared;
        used = used ? used : each.element.get();
    }
    return used ? *used : declared;
}

} // namespace lw
