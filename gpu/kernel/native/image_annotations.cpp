#include "gpu/kernel/native/image_annotations.h"

#include "gpu/kernel/native/host_settings.h"

namespace lw {
namespace {

Sampler readSampler(const Annotation& annotation)
{
    Sampler sampler;
    for (const QString& word : annotation.words()) {
        using Address = Sampler::Address;
        static const QMap<QString, Address> addresses = {
            {"clamp", Address::ClampToEdge}, {"edge", Address::ClampToEdge}, {"border", Address::Border},
            {"zero", Address::Border},       {"repeat", Address::Repeat},    {"wrap", Address::Repeat},
            {"mirror", Address::Mirror},     {"none", Address::None}};
        Annotation{"sampler", word, annotation.at}.oneOf(
            QStringList{"nearest", "linear", "normalized", "unnormalized"} + addresses.keys());
        sampler.address = addresses.value(word, sampler.address);
        sampler.linear = sampler.linear || word == "linear";
        sampler.normalized = sampler.normalized || word == "normalized";
    }
    if (!sampler.normalized && sampler.address >= Sampler::Address::Repeat)
        throw SourceError(
            annotation.at,
            Tr::tr("A sampler can only repeat or mirror with coordinates from 0 to 1: add 'normalized'."));
    return sampler;
}

/// What the host leaves open stays as it is.
void takeSamplerFromHost(Binding& binding, Argument& texture, const QMap<QString, int>& fields)
{
    Sampler& sampler = texture.sampler;
    sampler.normalized = fields.value("normalizedCoords", sampler.normalized ? 1 : 0) != 0;
    sampler.linear = fields.value("filterMode") != 0 && isFloating(texture.layout.sample);
    const auto wordsFor = [&](const QString& field) {
        // CUDA clamps where coordinates in pixels are meant to repeat or mirror.
        const int mode = fields.value(field, 1);
        return QString(sampler.linear ? "linear " : "nearest ") + (sampler.normalized ? "normalized " : "") +
               QStringList{"repeat", "clamp", "mirror", "border"}[sampler.normalized || mode == 3 ? mode : 1];
    };
    QString words = wordsFor("addressMode0");
    if (const QString down = wordsFor("addressMode1"); down != words) {
        const QString line = "// @arg " + texture.name() + " @sampler ";
        if (down.endsWith("clamp"))
            words = down;
        binding.ask(
            {texture.variable.at,
             Tr::tr("The host code gives '%1' one kind of edge at its sides and another above and below, "
                    "and Lampwork has one for all four.")
                 .arg(texture.name()),
             {{Tr::tr("As at the sides"), line + wordsFor("addressMode0")},
              {Tr::tr("As above and below"), line + down}}});
    }
    sampler = readSampler({"sampler", words, texture.variable.at});
    binding.note(texture.variable.at,
                 Tr::tr("'%1' is sampled as the host code says: %2. @sampler changes that.")
                     .arg(texture.name(), words));
}

} // namespace

PixelLayout readFormat(const Annotation& format)
{
    const QStringList words = format.words();
    std::optional<PixelLayout> layout = PixelLayout::fromId(words.value(0));
    const double white = words.size() > 1 ? words[1].toDouble() : layout ? layout->white : 0;
    if (!layout || words.size() > 2 ||
        (words.size() == 2 && !(white > 0 && white <= highestValue(layout->sample)))) {
        throw SourceError(format.at,
                          Tr::tr("@format takes a layout such as rgba8, bgr8, gray16 or rgb32f, and after it "
                                 "perhaps the value of white, not '%1'.")
                              .arg(format.text));
    }
    layout->white = white;
    return *layout;
}

PixelLayout fitFormat(const Annotation& format, const Argument& own, const Type& element,
                      const std::optional<PixelLayout>& inferred, Language language)
{
    PixelLayout layout = readFormat(format);
    const bool isGivenForIt = own.variable.annotations.has("format");
    if (own.type().kind == Type::Kind::Image2d && !layout.hasChroma()) {
        PixelLayout texture = *inferred;
        texture.order = layout.order.leftJustified(4, 'x');
        if (texture.sample == Scalar::Float && layout.white != 1 && isFloating(layout.sample))
            texture = {texture.order, Scalar::Float, layout.white};
        else if (texture.sample == Scalar::UInt && layout.sample <= Scalar::UShort)
            texture = PixelLayout::of(texture.order, layout.sample);
        return texture;
    }
    if (layout.channels() == 3 && element.kind == Type::Kind::Number && element.lanes > 2 &&
        element.sizeIn(language) == 4 * scalarSize(element.scalar))
        layout.order += 'x';
    if (layout.hasChroma()) {
        if (isTexture(own) || (element.kind == Type::Kind::Number && isFloating(element.scalar)))
            throw SourceError(
                format.at,
                Tr::tr("'%1' holds '%2', which cannot be %3.").arg(own.name(), element.name, layout.id()));
        return layout;
    }
    const bool isRaw = element.kind != Type::Kind::Number || element.sizeIn(language) == 1 ||
                       (!isFloating(element.scalar) && element.sizeIn(language) == layout.bytesPerPixel());
    const Scalar held = PixelLayout::of({}, element.scalar).sample;
    const bool differs =
        held != layout.sample &&
        (isTexture(own) ? element.kind == Type::Kind::Number
                        : !isRaw || (!isGivenForIt && inferred && element.sizeIn(language) == 1));
    if (differs && isGivenForIt && !isTexture(own))
        throw SourceError(
            format.at,
            Tr::tr("'%1' holds '%2', which cannot be %3.").arg(own.name(), element.name, layout.id()));
    if (differs)
        std::tie(layout.sample, layout.white) = std::pair(held, PixelLayout::of({}, element.scalar).white);
    if (isTexture(own) && (layout.channels() == 3 || scalarSize(layout.sample) > 4 ||
                           layout.sample == Scalar::Half || layout.isPlanar))
        throw SourceError(format.at, Tr::tr("A CUDA texture or surface cannot hold %1.").arg(layout.id()));
    return layout;
}

void bindSampler(Binding& binding, int index, bool looksNormalized, bool leavesImage)
{
    Argument& own = binding.arguments[index];
    const Annotation* given = own.variable.annotations.find("sampler");
    given = given ? given : binding.entry.annotations.find("sampler");
    if (given) {
        own.sampler = readSampler(*given);
        if (own.sampler.linear && own.isImage() && !isFloating(own.layout.sample))
            throw SourceError(
                given->at,
                Tr::tr("'%1' gives integers, and only floats can be sampled 'linear'.").arg(own.name()));
    } else if (!own.isLinearTexture) {
        own.sampler.normalized = looksNormalized;
        if (const QMap<QString, int> fields = hostTextureFieldsOf(binding, index); !fields.isEmpty())
            return takeSamplerFromHost(binding, own, fields);
        if (looksNormalized && leavesImage) {
            const QString line = "// @arg " + own.name() + " @sampler normalized ";
            binding.ask(
                {own.variable.at,
                 Tr::tr("'%1' reads far outside the image, and the code does not say what lies there.")
                     .arg(own.name()),
                 {{Tr::tr("Its edge"), line + "clamp"},
                  {Tr::tr("The image again"), line + "repeat"},
                  {Tr::tr("Zeros"), line + "border"}}});
        }
        binding.note(
            own.variable.at,
            (own.sampler.normalized
                 ? Tr::tr("'%1' is given coordinates from 0 to 1, so it is normalized, nearest and "
                          "clamped to the edge. @sampler changes that.")
                 : Tr::tr("'%1' is unnormalized, nearest and clamped to the edge. @sampler changes that."))
                .arg(own.name()));
    }
}

} // namespace lw
