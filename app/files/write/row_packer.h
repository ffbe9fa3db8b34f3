#pragma once

#include "app/files/file_progress.h"
#include "gpu/color/conversion.h"

namespace lw {

/// Gives an image's pixels in the depth, channels and colour encoding that a file is to have. A pixel is its
/// colours, then any alpha, and then its further bands.
class RowPacker {
public:
    /// `background` is in sRGB, and shows through where `packed` lacks the image's alpha. With
    /// `noData`, a pixel that is mostly transparent gets that value instead.
    RowPacker(const HostImage& image, const ImageFormat& packed, const std::array<float, 3>& background,
              std::optional<double> noData);

    const ImageFormat& packed() const { return packed_; }
    /// Where the image has no pixels to pack; otherwise null.
    const CodedJpeg* jpeg() const { return image_.jpeg.isAlone ? &image_.jpeg : nullptr; }
    int colors() const { return packed_.isGray ? 1 : 3; }
    int channels() const { return colors() + (packed_.hasAlpha ? 1 : 0) + packed_.furtherBands; }
    size_t rowBytes() const
    {
        return size_t(packed_.size.width()) * channels() * bytesPerSample(packed_.depth);
    }
    /// In the file's own numbers.
    std::optional<double> noDataSample() const { return noDataSample_; }

    void pack(int y, void* target) const;

private:
    /// A row of one part of the image in the packed depth, which lies in `room` if it had to be converted.
    template <typename Sample>
    const Sample* samplesOf(const HostImage& part, int y, std::vector<Sample>& room) const;
    template <typename Sample>
    void packPicture(const Sample* source, Sample* target) const;
    template <typename Sample>
    void markNoData(const Sample* picture, Sample* target) const;
    void layOverBackground(std::span<Rgba> row) const;

    HostImage image_;
    ImageFormat packed_;
    ColorConversion conversion_;
    Rgba background_;
    std::optional<double> noDataSample_;
    bool showsBackground_;
    /// The samples need only be picked out.
    bool isCopy_;
};

/// Whether R, G and B are equal in every pixel.
bool hasOnlyGrays(const HostImage& image, const FileProgress& progress);

/// The least and the greatest sample of all colours and bands, and of zero. Transparent pixels do not count.
std::pair<double, double> sampleRangeOf(const HostImage& image, const FileProgress& progress);

} // namespace lw
