#include "app/files/write/stack_descriptions.h"

#include <QtEndian>

#include <map>
#include <tiff.h>

namespace lw {
namespace {

/// Of the lines that are neither about the axes' lengths nor about the plane.
bool staysTrue(const QByteArray& name, const StackChange& change)
{
    static const QByteArrayList ofValues = {"min", "max", "cf", "c0",    "c1",
                                            "c2",  "c3",  "c4", "vunit", "zeroclip"};
    if (name == "spacing" || name == "zunit")
        return change.keepsAxis('Z');
    if (name == "zorigin")
        return change.keepsAxis('Z') && change.firstPage == 0;
    if (name == "finterval" || name == "tunit")
        return change.keepsAxis('T');
    if (name == "mode")
        return change.keepsAxis('C');
    return !(ofValues.contains(name) && change.changesDepth);
}

QByteArray imageJText(const ImageMetadata& metadata, const StackChange& change)
{
    static const QByteArrayList ofAxes = {"ImageJ", "images",     "channels", "slices",
                                          "frames", "hyperstack", ""};
    static const QByteArrayList ofSpace = {"unit",    "yunit",   "zunit",  "xorigin",
                                           "yorigin", "zorigin", "spacing"};
    const QByteArray& source = metadata.stack.description;
    const QByteArray version = imageJValue(source, "ImageJ");
    QByteArrayList lines = {"ImageJ=" + (version.isEmpty() ? "1.11a" : version),
                            "images=" + QByteArray::number(pageCountOf(change.after))};
    for (const auto& [axis, name] : {std::pair('C', "channels="), {'Z', "slices="}, {'T', "frames="}}) {
        if (const int length = lengthOf(change.after, axis); length > 1)
            lines << name + QByteArray::number(length);
    }
    if (change.after.size() > 1 || (imageJValue(source, "hyperstack") == "true" && !change.after.empty() &&
                                    change.after.front().name != 'I'))
        lines << "hyperstack=true";
    // Those of space have followed the filters.
    for (const bool isOfSpace : {true, false}) {
        for (const QByteArray& line : isOfSpace ? metadata.placement.imageJ : source.split('\n')) {
            const QByteArray name = line.left(line.indexOf('='));
            if (ofSpace.contains(name) == isOfSpace && !ofAxes.contains(name) && staysTrue(name, change))
                lines << line;
        }
    }
    return lines.join('\n') + '\n';
}

/// By their kind, such as "luts", with numbers and text in big-endian order.
using ImageJBlocks = std::map<QByteArray, QByteArrayList>;

/// Between that order and a file's.
QByteArray reordered(QByteArray bytes, const QByteArray& kind, bool isBigEndian)
{
    static const QHash<QByteArray, int> widths = {
        {"IJIJ", 4}, {"info", 2}, {"labl", 2}, {"prop", 2}, {"rang", 8}};
    const int width = isBigEndian ? 1 : widths.value(kind, 1);
    for (qsizetype at = 0; width > 1 && at + width <= bytes.size(); at += width)
        std::reverse(bytes.begin() + at, bytes.begin() + at + width);
    return bytes;
}

/// The first block lists the kinds of the others, and how many there are of each.
std::optional<ImageJBlocks> parsedImageJBlocks(const StackNotes& notes)
{
    QByteArrayList pieces;
    for (qsizetype at = 0, start = 0; at + 4 <= notes.imageJLengths.size(); at += 4) {
        const auto length = qFromUnaligned<quint32>(notes.imageJLengths.data() + at);
        if (start + length > notes.imageJBlocks.size())
            return {};
        pieces << notes.imageJBlocks.mid(std::exchange(start, start + length), length);
    }
    const bool isBigEndian = notes.imageJBlocks.startsWith("IJIJ");
    const QByteArray header = reordered(pieces.value(0), "IJIJ", isBigEndian);
    if (!notes.imageJBlocks.isEmpty() && !header.startsWith("IJIJ"))
        return {};
    ImageJBlocks blocks;
    for (qsizetype at = 4, next = 1; at + 8 <= header.size(); at += 8) {
        const QByteArray kind = header.mid(at, 4);
        for (auto left = qFromBigEndian<quint32>(header.data() + at + 4); left > 0; --left) {
            if (next == pieces.size())
                return {};
            blocks[kind] << reordered(pieces[next++], kind, isBigEndian);
        }
    }
    return blocks;
}

std::vector<TiffTag> tagsOfImageJBlocks(const ImageJBlocks& blocks, bool isBigEndian)
{
    QByteArray header = "IJIJ";
    QByteArrayList pieces;
    for (const auto& [kind, ofKind] : blocks) {
        header += kind + QByteArray(4, 0);
        qToBigEndian(quint32(ofKind.size()), header.data() + header.size() - 4);
        for (const QByteArray& block : ofKind)
            pieces << reordered(block, kind, isBigEndian);
    }
    if (pieces.isEmpty())
        return {};
    pieces.prepend(reordered(header, "IJIJ", isBigEndian));
    QByteArray lengths(4 * pieces.size(), 0);
    for (qsizetype index = 0; index < pieces.size(); ++index)
        qToUnaligned(quint32(pieces[index].size()), lengths.data() + 4 * index);
    return {{StackNotes::imageJLengthsTag, TIFF_LONG, lengths},
            {StackNotes::imageJBlocksTag, TIFF_BYTE, pieces.join()}};
}

void keepTrueBlocks(ImageJBlocks& blocks, const StackChange& change, const EncoderJob& first,
                    QStringList& lost)
{
    const KeptMetadata kept = first.options.metadata;
    const bool keepsChannels = change.keepsAxis('C') && first.rows.packed().isGray;
    const auto stays = [&](const QByteArray& kind) {
        if (kind == "luts" || kind == "rang")
            return keepsChannels && (kind == "luts" || !change.changesDepth);
        if (kind == "labl")
            return change.followsPages && kept != KeptMetadata::None;
        if (kind == "roi " || kind == "over") {
            const bool liesRight = change.keepsPages() && !change.movesPixels;
            if (!liesRight && kept != KeptMetadata::None)
                lost << Tr::tr("its regions of interest");
            return liesRight && kept != KeptMetadata::None;
        }
        // A microscope's own notes may hold serial numbers.
        return kept == KeptMetadata::All;
    };
    std::erase_if(blocks, [&](const auto& each) { return !stays(each.first); });
    if (const auto labels = blocks.find("labl"); labels != blocks.end())
        labels->second = labels->second.mid(change.firstPage, pageCountOf(change.after));
}

} // namespace

std::vector<TiffTag> imageJTags(const EncoderJob& first, const ClipPlan& plan, bool isBigEndian,
                                QStringList& lost)
{
    const StackNotes& notes = first.metadata.stack;
    const StackChange change(imageJAxes(notes.description), plan, first);
    std::vector<TiffTag> tags;
    if (std::optional<ImageJBlocks> blocks = parsedImageJBlocks(notes)) {
        keepTrueBlocks(*blocks, change, first, lost);
        tags = tagsOfImageJBlocks(*blocks, isBigEndian);
    } else if (first.options.metadata != KeptMetadata::None) {
        lost << Tr::tr("ImageJ's labels, colour tables and overlays");
    }
    tags.push_back({TIFFTAG_IMAGEDESCRIPTION, TIFF_ASCII, imageJText(first.metadata, change)});
    return tags;
}

} // namespace lw
