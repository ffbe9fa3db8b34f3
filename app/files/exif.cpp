#include "app/files/exif.h"

#include "app/files/tiff_tags.h"
#include "gpu/base/error.h"

#include <algorithm>

namespace lw {
namespace {

enum ExifTagId : quint16 {
    ExifDescription = 270,
    ExifOrientation = 274,
    ExifSoftware = 305,
    ExifPhotoDirectory = 34665,
    ExifGpsDirectory = 34853,
    ExifPixelWidth = 40962,
    ExifPixelHeight = 40963,
    ExifInteropDirectory = 40965,
};

constexpr QByteArrayView exifPrefix("Exif\0\0", 6);

/// The tags of the first directory that say nothing of how the pixels are stored.
bool isDescriptiveTag(quint16 id)
{
    // Document name, description, make, model, software, date, artist, host, two ratings, copyright, and
    // Windows' title, comment, author, keywords and subject.
    constexpr quint16 ids[] = {269,   270,   271,   272,   305,   306,   315,   316,
                               18246, 18249, 33432, 40091, 40092, 40093, 40094, 40095};
    return std::find(std::begin(ids), std::end(ids), id) != std::end(ids);
}

/// Scientific programs describe a file's pages and channels there, which would be wrong for the result.
bool describesTiffLayout(const QByteArray& description)
{
    return description.startsWith("ImageJ=") || description.startsWith("{\"shape\"") ||
           description.startsWith("<?xml");
}

struct ExifTree {
    TiffDirectory main;
    TiffDirectory photo;
    TiffDirectory gps;
    TiffDirectory interop;

    explicit ExifTree(const TiffTagReader& reader)
        : main(reader.directoryAt(reader.firstOffset(), isDescriptiveTag))
    {
        const auto takeChild = [&](TiffDirectory& parent, quint16 id) {
            const auto pointer = parent.extract(id);
            return reader.directoryAt(pointer ? pointer.mapped().number() : 0, [](quint16) { return true; });
        };
        photo = takeChild(main, ExifPhotoDirectory);
        gps = takeChild(main, ExifGpsDirectory);
        interop = takeChild(photo, ExifInteropDirectory);
        std::erase_if(main, [](const auto& tag) { return !isDescriptiveTag(tag.first); });
        // Turning may have swapped them, and the file states its size anyway.
        photo.erase(ExifPixelWidth);
        photo.erase(ExifPixelHeight);
    }

    /// Appends the directories to `bytes`, which start at `origin` in the file. Returns the main one's
    /// offset.
    quint64 appendTo(QByteArray& bytes, quint64 origin, const TiffLayout& layout)
    {
        const auto append = [&](const TiffDirectory& directory) {
            const quint64 at = origin + bytes.size();
            bytes += layout.bytesOf(directory, at);
            return at;
        };
        if (!interop.empty())
            photo[ExifInteropDirectory] = layout.pointerTo(append(interop));
        if (!photo.empty())
            main[ExifPhotoDirectory] = layout.pointerTo(append(photo));
        if (!gps.empty())
            main[ExifGpsDirectory] = layout.pointerTo(append(gps));
        return append(main);
    }

    QByteArray uprightBlock(bool isBigEndian)
    {
        main[ExifOrientation] = TiffTag::ofShort(1);
        const TiffLayout layout{.isBigEndian = isBigEndian};
        // Some readers look for the main directory only right after the header, so it is written twice:
        // once to learn its length.
        QByteArray children;
        const quint64 start = layout.header(0).size();
        appendTo(children, 0, layout);
        const quint64 origin = start + layout.bytesOf(main, start).size();
        children.clear();
        const quint64 end = appendTo(children, origin, layout);
        return layout.header(start) + layout.bytesOf(main, start) + children.first(qsizetype(end - origin));
    }
};

std::optional<TiffTagReader> openExifBlock(const QByteArray& exif)
{
    return TiffTagReader::openBytes(exif.startsWith(exifPrefix) ? exif.mid(exifPrefix.size()) : exif);
}

} // namespace

QByteArray exifOfTiff(const QFileDevice& file)
{
    const std::optional<TiffTagReader> reader = TiffTagReader::openFile(file.handle());
    if (!reader)
        return {};
    ExifTree tree(*reader);
    if (tree.main.contains(ExifDescription) && describesTiffLayout(tree.main[ExifDescription].value))
        tree.main.erase(ExifDescription);
    // Nearly every TIFF names the program that wrote it.
    if (tree.main.size() == tree.main.count(ExifSoftware) && tree.photo.empty() && tree.gps.empty())
        return {};
    return withExifPrefix(tree.uprightBlock(reader->layout().isBigEndian));
}

void addExifToTiff(QFileDevice& file, const QByteArray& exif)
{
    const std::optional<TiffTagReader> block = openExifBlock(exif);
    if (!block)
        return;
    const std::optional<TiffTagReader> written = TiffTagReader::openFile(file.handle());
    if (!written)
        throw Error(Tr::tr("it cannot be read back to add its EXIF"));

    // A new first directory at the end of the file points to the old one's values.
    ExifTree tree(*block);
    for (const auto& [id, tag] : written->directoryAt(written->firstOffset(), [](quint16) { return false; }))
        tree.main[id] = tag;
    const qint64 end = file.size();
    QByteArray tail(end % 2, 0);
    const QByteArray header = written->layout().header(tree.appendTo(tail, end, written->layout()));
    if (!file.seek(end) || file.write(tail) != tail.size() || !file.seek(0) ||
        file.write(header) != header.size())
        throw Error(file.errorString());
}

QByteArray uprightExif(const QByteArray& exif)
{
    const std::optional<TiffTagReader> reader = openExifBlock(exif);
    return reader ? ExifTree(*reader).uprightBlock(reader->layout().isBigEndian) : QByteArray();
}

int exifOrientation(const QByteArray& exif)
{
    const std::optional<TiffTagReader> reader = openExifBlock(exif);
    if (!reader)
        return 1;
    const quint64 stated =
        reader->directoryAt(reader->firstOffset(), [](quint16) { return false; })[ExifOrientation].number();
    return stated >= 1 && stated <= 8 ? int(stated) : 1;
}

QByteArray withExifPrefix(const QByteArray& exif)
{
    return exif.isEmpty() || exif.startsWith(exifPrefix) ? exif : exifPrefix.toByteArray() + exif;
}

} // namespace lw
