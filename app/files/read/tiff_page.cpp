#include "app/files/read/tiff_page.h"

#include "app/files/read/decoders.h"

namespace lw {
namespace {

/// Some of libtiff's messages start with the file's name.
QString withoutEmptyName(const QString& complaint)
{
    return complaint.mid(complaint.startsWith(": ") ? 2 : 0);
}

} // namespace

TiffPage::TiffPage(const TiffWindow& window) : window_(window)
{
    const TIFFErrorHandlerExtR keepFirst = [](TIFF*, void* kept, const char*, const char* format,
                                              va_list arguments) {
        if (auto* text = static_cast<QString*>(kept); text && text->isEmpty())
            *text = QString::vasprintf(format, arguments);
        return 1;
    };
    TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
    TIFFOpenOptionsSetErrorHandlerExtR(options, keepFirst, &complaint_);
    TIFFOpenOptionsSetWarningHandlerExtR(options, keepFirst, nullptr);
    const TIFFReadWriteProc read = [](thandle_t file, void* target, tmsize_t length) {
        return tmsize_t(static_cast<TiffWindow*>(file)->read(target, length));
    };
    const TIFFSeekProc seek = [](thandle_t file, toff_t offset, int whence) {
        return toff_t(static_cast<TiffWindow*>(file)->seek(qint64(offset), whence));
    };
    window_.seek(0, SEEK_SET);
    tiff_.reset(TIFFClientOpenExt(
        "", "rm", &window_, read, [](thandle_t, void*, tmsize_t) { return tmsize_t(0); }, seek,
        [](thandle_t) { return 0; },
        [](thandle_t file) { return toff_t(static_cast<TiffWindow*>(file)->size()); }, nullptr, nullptr,
        options));
    TIFFOpenOptionsFree(options);
    if (!tiff_)
        throw failureSaying(withoutEmptyName(complaint_));
    complaint_.clear();
}

bool TiffPage::isOfCamera() const
{
    const auto photometric = field<quint16>(TIFFTAG_PHOTOMETRIC);
    constexpr int linearRaw = 34892;
    return photometric == PHOTOMETRIC_CFA || photometric == linearRaw || tag(TIFFTAG_DNGVERSION) ||
           (isReduced() && hasSubdirectories());
}

bool TiffPage::hasSubdirectories() const
{
    quint16 count = 0;
    const quint64* offsets = nullptr;
    return TIFFGetField(handle(), TIFFTAG_SUBIFD, &count, &offsets) != 0;
}

bool TiffPage::isSparse() const
{
    for (quint32 index = 0; index < blockCount() && TIFFIsTiled(handle()); ++index) {
        if (TIFFGetStrileByteCount(handle(), index) == 0 && TIFFGetStrileOffset(handle(), index) == 0)
            return true;
    }
    return false;
}

std::vector<quint16> TiffPage::otherTagIds() const
{
    std::vector<quint16> ids(TIFFGetTagListCount(handle()));
    for (size_t index = 0; index < ids.size(); ++index)
        ids[index] = TIFFGetTagListEntry(handle(), int(index));
    return ids;
}

std::optional<TiffTag> TiffPage::tag(quint16 id) const
{
    const TIFFField* field = TIFFFindField(handle(), id, TIFF_ANY);
    if (!field || std::ranges::count(otherTagIds(), id) == 0)
        return {};
    const TIFFDataType type = TIFFFieldDataType(field);
    quint64 single = 0;
    const char* values = reinterpret_cast<const char*>(&single);
    quint32 count = std::max(TIFFFieldReadCount(field), 0);
    if (TIFFFieldSetGetCountSize(field) == 2) {
        quint16 shortCount = 0;
        TIFFGetField(handle(), id, &shortCount, &values);
        count = shortCount;
    } else if (TIFFFieldPassCount(field) != 0) {
        TIFFGetField(handle(), id, &count, &values);
    } else if (type == TIFF_ASCII) {
        TIFFGetField(handle(), id, &values);
        count = qstrlen(values) + 1;
    } else {
        TIFFGetField(handle(), id, count == 1 ? static_cast<void*>(&single) : &values);
    }
    const int width = TIFFFieldSetGetSize(field);
    const bool isRational = type == TIFF_RATIONAL || type == TIFF_SRATIONAL;
    return TiffTag{id,
                   quint16(!isRational  ? type
                           : width == 4 ? TIFF_FLOAT
                                        : TIFF_DOUBLE),
                   QByteArray(values, qsizetype(count) * width)};
}

bool TiffPage::liesWithin(quint64 fileSize) const
{
    for (quint32 index = 0; index < blockCount(); ++index) {
        const quint64 length = TIFFGetStrileByteCount(handle(), index);
        if ((length == 0 && !TIFFIsTiled(handle())) || length > fileSize ||
            TIFFGetStrileOffset(handle(), index) > fileSize - length)
            return false;
    }
    return true;
}

bool TiffPage::isBare() const
{
    if (TIFFIsTiled(handle()) || field<quint16>(TIFFTAG_COMPRESSION) != COMPRESSION_NONE)
        return false;
    for (quint32 index = 1; index < blockCount(); ++index) {
        if (TIFFGetStrileOffset(handle(), index) !=
            TIFFGetStrileOffset(handle(), index - 1) + TIFFGetStrileByteCount(handle(), index - 1))
            return false;
    }
    return true;
}

TiffDirectories::TiffDirectories(const TiffWindow& file)
{
    const TiffPage page(file);
    const quint64 first = TIFFCurrentDirOffset(page.handle());
    for (bool isRead = true; isRead;) {
        if (!page.isReduced())
            offsets.push_back(TIFFCurrentDirOffset(page.handle()));
        const bool isLast = TIFFLastDirectory(page.handle()) != 0;
        isRead = !isLast && TIFFReadDirectory(page.handle()) != 0;
        if (!isRead && !isLast)
            complaint = withoutEmptyName(page.complaint());
    }
    if (offsets.empty())
        offsets = {first};
}

} // namespace lw
