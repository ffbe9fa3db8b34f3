#pragma once

#include "app/files/write/encoders.h"

namespace lw {

/// What a page has as one of several.
struct PlaceInStack {
    /// They take the place of the page's own.
    std::vector<TiffTag> tags;
    bool isOfImageJ = false;
    /// 0 where pages are not numbered.
    int pageCount = 0;
};

class TiffWriter;

/// A TIFF file that takes its pages one after the other.
class TiffPages {
public:
    /// It gets the byte order of the first page's EXIF.
    TiffPages(const EncoderJob& first, bool isBig);
    Q_DISABLE_COPY_MOVE(TiffPages)
    ~TiffPages();

    bool isBigEndian() const;
    void add(const EncoderJob& job, const PlaceInStack& place = {});

private:
    std::unique_ptr<TiffWriter> writer_;
    int count_ = 0;
};

} // namespace lw
