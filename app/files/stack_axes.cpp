#include "app/files/stack_axes.h"

#include <QXmlStreamReader>

namespace lw {
namespace {

StackAxes withoutSingleSteps(StackAxes axes)
{
    std::erase_if(axes, [](const ClipInfo::Axis& axis) { return axis.length <= 1; });
    return axes;
}

/// `samples` are those of one page, which OME counts among the channels.
StackAxes axesOfPixels(const QXmlStreamAttributes& pixels, int samples)
{
    StackAxes axes;
    for (const QChar name : pixels.value("DimensionOrder").toString()) {
        if (QString("CZT").contains(name))
            axes.push_back({name.toLatin1(), pixels.value(QString("Size") + name).toInt() /
                                                 (name == 'C' ? std::max(samples, 1) : 1)});
    }
    return withoutSingleSteps(axes);
}

bool liesInOrder(const QXmlStreamAttributes& tiffData, const StackAxes& axes)
{
    double page = 0;
    double stride = 1;
    for (const ClipInfo::Axis& axis : axes) {
        page += stride * tiffData.value(QString("First") + axis.name).toInt();
        stride *= axis.length;
    }
    return page == tiffData.value("IFD").toInt();
}

} // namespace

QByteArray imageJValue(const QByteArray& description, const QByteArray& name)
{
    for (const QByteArray& line : description.split('\n')) {
        if (line.startsWith(name + '='))
            return line.mid(name.size() + 1);
    }
    return {};
}

StackAxes imageJAxes(const QByteArray& description)
{
    const auto length = [&](const char* name) { return imageJValue(description, name).toInt(); };
    const StackAxes axes =
        withoutSingleSteps({{'C', length("channels")}, {'Z', length("slices")}, {'T', length("frames")}});
    return axes.empty() ? withoutSingleSteps({{'I', length("images")}}) : axes;
}

std::optional<StackAxes> omeAxes(const QByteArray& xml)
{
    QXmlStreamReader reader(xml);
    QXmlStreamAttributes pixels;
    StackAxes axes;
    int images = 0;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"Pixels") {
            ++images;
            pixels = reader.attributes();
            axes = axesOfPixels(pixels, 1);
        } else if (reader.name() == u"Channel") {
            axes = axesOfPixels(pixels, reader.attributes().value("SamplesPerPixel").toInt());
        } else if (reader.name() == u"TiffData" && !liesInOrder(reader.attributes(), axes)) {
            return {};
        }
    }
    return images == 1 && !reader.hasError() ? std::optional(axes) : std::nullopt;
}

int lengthOf(const StackAxes& axes, char name)
{
    const auto axis = std::ranges::find(axes, name, &ClipInfo::Axis::name);
    return axis == axes.end() ? 1 : axis->length;
}

bool hasNamedAxes(const StackAxes& axes)
{
    return std::ranges::any_of(axes, [](const ClipInfo::Axis& axis) { return axis.name != 'I'; });
}

qint64 pageCountOf(const StackAxes& axes)
{
    // More than any file has, and few enough for the next product.
    constexpr qint64 most = qint64(1) << 31;
    qint64 count = 1;
    for (const ClipInfo::Axis& axis : axes)
        count = std::min(count * axis.length, most);
    return count;
}

} // namespace lw
