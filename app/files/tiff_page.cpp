#include "app/files/tiff_page.h"

#include "app/files/decoders.h"

namespace lw {

TiffPage::TiffPage(const QByteArray& path)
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
    // Not mapped, since all of a huge file would then count as this process's memory.
    tiff_.reset(TIFFOpenExt(path.data(), "rm", options));
    TIFFOpenOptionsFree(options);
    if (!tiff_)
        throw damagedFile(complaint_.remove(path + ": "));
    complaint_.clear();
}

bool TiffPage::liesWithin(quint64 fileSize) const
{
    const quint32 count = TIFFIsTiled(handle()) ? TIFFNumberOfTiles(handle()) : TIFFNumberOfStrips(handle());
    for (quint32 index = 0; index < count; ++index) {
        const quint64 length = TIFFGetStrileByteCount(handle(), index);
        if (length == 0 || length > fileSize || TIFFGetStrileOffset(handle(), index) > fileSize - length)
            return false;
    }
    return true;
}

} // namespace lw
