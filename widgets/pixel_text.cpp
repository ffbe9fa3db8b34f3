#include "widgets/pixel_text.h"

#include "gpu/base/error.h"
#include "gpu/base/number_text.h"
#include "gpu/base/samples.h"

namespace lw {

QString depthText(Depth depth)
{
    const int bits = 8 * bytesPerSample(depth);
    if (depth == Depth::Float32)
        return Tr::tr("float");
    return (isCounted(depth) && depth != Depth::UInt32 ? Tr::tr("signed %1-bit") : Tr::tr("%1-bit"))
        .arg(bits);
}

QString sampleText(double value, Depth depth, bool isAlpha)
{
    return withSampleType(depth, [&]<typename Sample>(Sample) {
        QByteArray text;
        appendShortest(
            text, nearestSample<Sample>(value * double(isAlpha ? fullScale<Sample> : unitSample<Sample>)));
        return QString::fromLatin1(text);
    });
}

QString levelText(double value, Depth depth)
{
    return depth == Depth::Float32 ? QString::number(value, 'g', 4)
                                   : QString::number(std::llround(value * unitOf(depth)));
}

QString outputText(double value)
{
    const bool isWhole = std::abs(value) < 1e18 && value == std::round(value);
    return QString::number(value, isWhole ? 'f' : 'g', isWhole ? 0 : 7);
}

QString ResultText::of(const QString& name, double value) const
{
    if (unitOf(depth) == 1 || !intensities.contains(name) || !(std::abs(value) < 1e6))
        return outputText(value);
    return Tr::tr("%1 (%2)", "a value, and the file's number for it")
        .arg(QString::number(value, 'g', 4), levelText(value, depth));
}

QStringList ResultText::linesOf(const QMap<QString, double>& outputs) const
{
    QStringList lines;
    for (auto each = outputs.begin(); each != outputs.end(); ++each)
        lines << Tr::tr("%1: %2").arg(each.key(), of(each.key(), *each));
    return lines;
}

QString formatText(const ImageFormat& format)
{
    const QString channels = format.isGray ? (format.hasAlpha ? Tr::tr("gray and alpha") : Tr::tr("gray"))
                                           : (format.hasAlpha ? Tr::tr("RGBA") : Tr::tr("RGB"));
    const QString picture = Tr::tr("%1 %2").arg(depthText(format.depth), channels);
    return format.furtherBands > 0
               ? Tr::tr("%1 with %n further band(s)", nullptr, format.furtherBands).arg(picture)
               : picture;
}

PixelText::PixelText(const ProbeResult& probe)
{
    constexpr size_t briefBands = 6;
    constexpr qsizetype inALine = 8;
    const std::vector<double>& pixel = probe.pixel;
    if (pixel.empty())
        return;
    const ImageFormat& format = probe.format;
    const auto add = [&](const QString& name, double value, bool isAlpha = false) {
        brief << name + ' ' + sampleText(value, format.depth, isAlpha);
    };
    const bool isGray =
        format.channels == 1 || (format.isGray && pixel[0] == pixel[1] && pixel[1] == pixel[2]);
    if (isGray) {
        add(Tr::tr("Gray"), pixel[0]);
    } else {
        add(Tr::tr("R"), pixel[0]);
        add(Tr::tr("G"), pixel[1]);
        add(Tr::tr("B"), pixel[2]);
    }
    int band = int(brief.size());
    if (format.hasAlpha)
        add(Tr::tr("A"), pixel[3], true);
    for (const double value : probe.bands)
        add(Tr::tr("%1:", "the number of a band").arg(++band), value);
    if (probe.bands.size() <= briefBands)
        return;

    QStringList lines;
    for (qsizetype first = 0; first < brief.size(); first += inALine)
        lines << brief.mid(first, inALine).join("    ");
    whole = lines.join('\n');
    const auto leftOut = int(probe.bands.size() - briefBands);
    brief.resize(brief.size() - leftOut);
    brief << Tr::tr("and %n more", nullptr, leftOut);
}

} // namespace lw
