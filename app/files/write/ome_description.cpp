#include "app/files/write/stack_descriptions.h"

#include <QXmlStreamReader>

namespace lw {
namespace {

void removeAttributes(QXmlStreamAttributes& attributes, const QStringList& names)
{
    attributes.removeIf(
        [&](const QXmlStreamAttribute& each) { return names.contains(each.qualifiedName()); });
}

void setAttribute(QXmlStreamAttributes& attributes, const QString& name, const QVariant& value)
{
    removeAttributes(attributes, {name});
    attributes.append(name, value.toString());
}

QString omeTypeOf(Depth depth)
{
    static const QMap<Depth, QString> names = {
        {Depth::UInt8, "uint8"}, {Depth::UInt16, "uint16"}, {Depth::Float32, "float"}, {Depth::Int8, "int8"},
        {Depth::Int16, "int16"}, {Depth::Int32, "int32"},   {Depth::UInt32, "uint32"}};
    return names[depth];
}

/// Copies the XML, less what is no longer true.
class OmeRewriter {
public:
    OmeRewriter(const EncoderJob& first, const StackChange& change, QStringList& lost)
        : job_(first), change_(change), lost_(lost), reader_(first.metadata.stack.description), writer_(&xml_)
    {
        // Names and the declarations of their prefixes then pass through as they are.
        reader_.setNamespaceProcessing(false);
    }

    QByteArray rewrite()
    {
        writer_.writeStartDocument();
        if (reader_.readNextStartElement())
            copyElement();
        return xml_;
    }

private:
    QString nameOfElement() const { return reader_.qualifiedName().toString().section(':', -1); }

    void copyElement(int depth = 0)
    {
        constexpr int deepest = 100;
        const QString name = nameOfElement();
        QXmlStreamAttributes attributes = reader_.attributes();
        if (depth > deepest || !update(name, attributes))
            return reader_.skipCurrentElement();
        const QString prefix = reader_.qualifiedName().chopped(name.size()).toString();
        writer_.writeStartElement(prefix + name);
        for (const QXmlStreamAttribute& each : attributes)
            writer_.writeAttribute(each.qualifiedName().toString(), each.value().toString());
        bool owesPages = name == "Pixels";
        while (!reader_.atEnd() && reader_.readNext() != QXmlStreamReader::EndElement) {
            if (reader_.isCharacters())
                writer_.writeCharacters(reader_.text().toString());
            if (!reader_.isStartElement())
                continue;
            if (owesPages && nameOfElement() != "Channel" && std::exchange(owesPages, false))
                describePages(prefix);
            copyElement(depth + 1);
        }
        if (owesPages)
            describePages(prefix);
        writer_.writeEndElement();
    }

    /// They follow the channels.
    void describePages(const QString& prefix)
    {
        if (!change_.keepsAxis('C')) {
            writer_.writeEmptyElement(prefix + "Channel");
            writer_.writeAttribute("ID", "Channel:0:0");
            writer_.writeAttribute("SamplesPerPixel", QString::number(job_.rows.channels()));
        }
        writer_.writeEmptyElement(prefix + "TiffData");
        writer_.writeAttribute("IFD", "0");
        writer_.writeAttribute("PlaneCount", QString::number(pageCountOf(change_.after)));
    }

    /// False for an element that is left out.
    bool update(const QString& name, QXmlStreamAttributes& attributes)
    {
        static const QStringList calibrating = {"OME", "Image", "Pixels", "Channel"};
        const KeptMetadata kept = job_.options.metadata;
        if (name == "TiffData" || name == "MetadataOnly" ||
            (kept == KeptMetadata::None && !calibrating.contains(name)))
            return false;
        if (kept != KeptMetadata::All)
            removeAttributes(attributes, {"SerialNumber"});
        if (name == "OME")
            removeAttributes(attributes, {"UUID"});
        if (name == "Pixels")
            updatePixels(attributes);
        if (name == "Channel") {
            setAttribute(attributes, "SamplesPerPixel", job_.rows.channels());
            return change_.keepsAxis('C');
        }
        if (name == "Plane")
            return updatePlane(attributes);
        if (name == "ROI" || name == "ROIRef")
            return keepsOrLoses(change_.keepsPages() && !change_.movesPixels,
                                Tr::tr("its regions of interest"));
        if (name == "StructuredAnnotations" || name == "AnnotationRef") {
            // They may hold serial numbers, but also further axes.
            const bool holdAxes = job_.metadata.stack.description.contains("omero/dimension/modulo");
            return holdAxes ? keepsOrLoses(change_.keepsPages(), Tr::tr("its annotations"))
                            : kept == KeptMetadata::All;
        }
        return true;
    }

    bool keepsOrLoses(bool isKept, const QString& thing)
    {
        if (!isKept)
            lost_ << thing;
        return isKept;
    }

    void updatePixels(QXmlStreamAttributes& pixels) const
    {
        const ImageFormat& format = job_.rows.packed();
        setAttribute(pixels, "SizeX", format.size.width());
        setAttribute(pixels, "SizeY", format.size.height());
        setAttribute(pixels, "SizeC", lengthOf(change_.after, 'C') * job_.rows.channels());
        setAttribute(pixels, "SizeZ", lengthOf(change_.after, 'Z'));
        setAttribute(pixels, "SizeT", lengthOf(change_.after, 'T'));
        setAttribute(pixels, "Type", omeTypeOf(format.depth));
        // The TIFF's own tags say these.
        removeAttributes(pixels, {"BigEndian", "Interleaved"});
        // A filter may use more of them.
        removeAttributes(pixels, {"SignificantBits"});
        if (!change_.keepsAxis('Z'))
            removeAttributes(pixels, {"PhysicalSizeZ", "PhysicalSizeZUnit"});
        if (!change_.keepsAxis('T'))
            removeAttributes(pixels, {"TimeIncrement", "TimeIncrementUnit"});
        if (!change_.movesPixels || !pixels.hasAttribute("PhysicalSizeX"))
            return;
        removeAttributes(pixels,
                         {"PhysicalSizeX", "PhysicalSizeXUnit", "PhysicalSizeY", "PhysicalSizeYUnit"});
        // In micrometres, which need no unit.
        if (const QSizeF density = job_.metadata.placement.pixelsPerMillimetre(); !density.isEmpty()) {
            setAttribute(pixels, "PhysicalSizeX", QString::number(1000 / density.width(), 'g', 12));
            setAttribute(pixels, "PhysicalSizeY", QString::number(1000 / density.height(), 'g', 12));
        }
    }

    bool updatePlane(QXmlStreamAttributes& plane) const
    {
        if (change_.movesPixels)
            removeAttributes(plane, {"PositionX", "PositionXUnit", "PositionY", "PositionYUnit"});
        if (change_.keepsPages() || !change_.followsPages)
            return change_.keepsPages();
        const ClipInfo::Axis axis = change_.after.front();
        const QString name = QString("The") + axis.name;
        const int step = plane.value(name).toInt() - change_.firstPage;
        setAttribute(plane, name, step);
        return step >= 0 && step < axis.length;
    }

    const EncoderJob& job_;
    const StackChange& change_;
    QStringList& lost_;
    QByteArray xml_;
    QXmlStreamReader reader_;
    QXmlStreamWriter writer_;
};

} // namespace

QByteArray omeDescription(const EncoderJob& first, const ClipPlan& plan, QStringList& lost)
{
    const StackChange change(omeAxes(first.metadata.stack.description).value_or(StackAxes()), plan, first);
    if (lengthOf(change.after, 'I') == 1)
        return OmeRewriter(first, change, lost).rewrite();
    if (first.options.metadata != KeptMetadata::None)
        lost << Tr::tr("its OME-XML");
    return {};
}

} // namespace lw
