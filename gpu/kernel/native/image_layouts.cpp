#include "gpu/kernel/native/image_layouts.h"

#include "gpu/kernel/native/argument_names.h"
#include "gpu/kernel/native/image_annotations.h"
#include "gpu/kernel/native/sample_use.h"

#include <cmath>

namespace lw {
namespace {

bool has255OutsideIndices(const Tokens& tokens)
{
    int depth = 0;
    return std::ranges::any_of(tokens, [&](const Token& token) {
        depth += int(token.is("[")) - int(token.is("]"));
        return depth == 0 && token.text == u"255";
    });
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
        for (const int image : std::as_const(images))
            inferred_[image] = isTexture(argument(image)) ? inferTexture(image) : inferBuffer(image);
        orderColours();
        if (std::ranges::none_of(images, [&](int image) { return formatOf(image) != nullptr; })) {
            narrowImagesToPlanes(binding_, trace_, inferred_);
            matchScales(binding_, trace_, inferred_);
        }
        for (const int image : std::as_const(images))
            settle(image);

        const bool hasInput = binding_.has(Role::Input) || binding_.has(Role::InPlace);
        const bool allArePlanes = std::ranges::all_of(images, [&](int image) {
            return argument(image).layout.isPlane() || argument(image).role == Role::Scratch;
        });
        for (const int image : binding_.images()) {
            if (argument(image).layout.isPlane() && !(allArePlanes && hasInput))
                argument(image).layout.order[0] = 'y';
            describe(image);
        }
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
        if (!isKnown || (element.lanes != 1 && element.lanes != 4) || scalarSize(element.scalar) > 4 ||
            element.scalar == Scalar::Half)
            return std::nullopt;
        if (element.isInteger() && scalarSize(element.scalar) == 4 &&
            argument(image).type().kind == Type::Kind::SurfaceObject)
            return PixelLayout::of("rgba", Scalar::UChar);
        return PixelLayout::of(element.lanes == 4 ? "rgba" : "p", element.scalar);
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
        const auto isPalette = [](const Argument& each) {
            return each.type().isPointerOrArray() && !each.isImage() && namesPalette(each.name());
        };
        if (copies && argument(image).role == Role::Output && !binding_.those(isPalette).isEmpty())
            return true;
        if (argument(image).role == Role::InPlace || copies)
            return trace_.packs || trace_.unpacks;
        return argument(image).role == Role::Output ? trace_.packs : trace_.unpacks;
    }

    static bool isChannelCount(double samples) { return samples == 1 || samples == 3 || samples == 4; }

    /// `own` is the number of samples in one element.
    double samplesPerPixel(int image, double sampleBytes, int own) const
    {
        const int guide = geometry_.guide;
        if (image == guide) {
            const double samples = geometry_.pixelBytes / sampleBytes;
            const bool isRun = geometry_.kind == Geometry::Kind::Run;
            if (isRun && samples == 1 && trace_.constantModuli.size() == 1)
                return *trace_.constantModuli.begin();
            if (isRun && samples == 1 && binding_.has(Role::Channels) && planesOf(image, sampleBytes) == 1)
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
            if (isChannelCount(samples))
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
        if (element.kind != Type::Kind::Number ||
            (!isFloating(element.scalar) && scalarSize(element.scalar) == 8))
            return std::nullopt;
        const Scalar sample = holdsPackedPixels(image, element) ? Scalar::UChar : element.scalar;
        const int sampleBytes = scalarSize(sample);
        const double samples =
            samplesPerPixel(image, sampleBytes, int(element.sizeIn(language_)) / sampleBytes);
        if (!isChannelCount(samples))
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

    void orderColours()
    {
        QMap<int, QString> hinted;
        const auto isOpenToHints = [&](int image) {
            const std::optional<PixelLayout>& layout = inferred_[image];
            return layout && layout->channels() > 2 && !layout->isPlanar && !isTexture(argument(image)) &&
                   elementOf(image).kind == Type::Kind::Number;
        };
        for (const int image : binding_.images()) {
            if (const QString order = isOpenToHints(image)
                                          ? hintedOrder(binding_, trace_, image, *inferred_[image])
                                          : QString();
                !order.isEmpty())
                hinted[image] = order;
        }
        for (const int image : hinted.isEmpty() ? QList<int>() : binding_.images()) {
            if (!isOpenToHints(image))
                continue;
            QString& order = inferred_[image]->order;
            const QString likely = hinted.value(image, hinted.first());
            if (elementOf(image).lanes == 4 && hinted.value(image, order) != order && !formatOf(image)) {
                binding_.note(
                    argument(image).variable.at,
                    Tr::tr("'%1' is taken as RGBA, though the code suggests otherwise. If so, add '// "
                           "@format %2'.")
                        .arg(argument(image).name(), PixelLayout::of(likely, inferred_[image]->sample).id()),
                    Severity::Warning);
            }
            if (elementOf(image).lanes != 4)
                order = order.size() == likely.size() && !order.contains('x')
                            ? likely
                            : QString(likely).remove('a') + order.mid(3);
        }
    }

    const Annotation* formatOf(int image) const
    {
        const Annotation* own = argument(image).variable.annotations.find("format");
        const Annotation* common = binding_.entry.annotations.find("format");
        if (own || !common || !inferred_[image])
            return own ? own : common;
        // The file's `bgr8` is not meant for its grey result.
        const bool isColour = readFormat(*common).channels() > 1;
        const auto isThatKind = [&](const std::optional<PixelLayout>& each) {
            return each && (each->channels() > 1) == isColour;
        };
        return isThatKind(inferred_[image]) || std::ranges::none_of(inferred_, isThatKind) ? common : nullptr;
    }

    void settle(int image)
    {
        Argument& own = argument(image);
        if (const Annotation* format = formatOf(image)) {
            own.layout = fitFormat(*format, own, elementOf(image), inferred_[image], language_);
        } else if (inferred_[image]) {
            own.layout = *inferred_[image];
        } else if (own.role == Role::Scratch) {
            own.layout = PixelLayout::of("rgba", Scalar::Float);
        } else {
            throw SourceError(
                own.variable.at,
                Tr::tr("'%1' is not used like an image of the input's size with 1, 3 or 4 channels. If it is "
                       "one, say how it holds a pixel with a line such as '// @arg %1 @format rgba8'.")
                    .arg(own.name()));
        }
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

        const auto isFloatBuffer = [&](int each) {
            return !isTexture(argument(each)) && isFloating(argument(each).layout.sample);
        };
        if (own.isWritten() && layout.white == 1 && std::ranges::all_of(binding_.images(), isFloatBuffer) &&
            (binding_.uses({"255.0", "255.f", "255.0f"}) ||
             (binding_.uses({"255"}) && has255OutsideIndices(binding_.kernel.tokens())))) {
            binding_.note(at,
                          Tr::tr("The code mentions 255, but floats run from 0 to 1. If it expects 0 to 255, "
                                 "add '// @format %1 255'.")
                              .arg(layout.id()),
                          Severity::Warning);
        }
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
