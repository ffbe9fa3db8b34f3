// An image in the layout that a hand-written kernel wants. kernels/repack.* converts to it and from it.
#pragma once

#include "device.h"

#include <optional>
#include <string_view>

namespace filters {

extern const Program repackProgram;

/// Numbered as the repacking kernels know them.
enum class Sample { UChar = 2, UShort = 4, Int = 5, Half = 9, Float = 10, Double = 11 };

struct Layout {
    /// A letter for each sample: r, g, b, a, x for padding, y for luma, or p for each colour in turn.
    std::string_view order;
    Sample sample = Sample::UChar;
    /// The sample value of full intensity.
    float white = 255;
    /// The channels are whole planes, one after the other.
    bool isPlanar = false;
    /// The kernel sees linear light.
    bool isLinear = false;
    /// Rows start at multiples of these bytes.
    int rowAlignment = 1;
    /// More columns and rows than the kernel is told of, half of them on each side.
    Size border = {0, 0};
    /// The kernel flips the image, so any padding comes before it rather than after.
    bool flipsAcross = false;
    bool flipsDown = false;
    /// Unset for a buffer.
    std::optional<TextureFormat> texture;
};

/// A buffer has spare rows above and below, since many kernels read neighbours without asking if there are
/// any.
class NativeImage {
public:
    /// `told` is the size that the kernel is told. Where the picture is smaller, its edge is repeated.
    NativeImage(Device& device, Size picture, Size told, const Layout& layout)
        : size(told), device_(device),
          layout_(layout), stored_{told.width + layout.border.width, told.height + layout.border.height},
          origin_{layout.border.width / 2 + (layout.flipsAcross ? told.width - picture.width : 0),
                  layout.border.height / 2 + (layout.flipsDown ? told.height - picture.height : 0)},
          spareRows_(layout.texture ? 0 : 64),
          offset_(layout.texture ? 0 : (spareRows_ * rowBytes() / 4096 + 8) * 4096),
          whole_(device.allocate(byteCount() + 2 * offset_))
    {
        if (layout.texture) {
            TextureFormat format = *layout.texture;
            format.size = stored_;
            format.channels = channels();
            format.bytesPerSample = bytesPerSample();
            texture = device.texture(format);
        } else {
            buffer = device.tail(whole_, offset_);
        }
    }

    int channels() const { return int(layout_.order.size()); }
    std::size_t byteCount() const
    {
        return rowBytes() * stored_.height * (layout_.isPlanar ? channels() : 1);
    }

    std::size_t rowBytes() const
    {
        const std::size_t bytes =
            std::size_t(stored_.width) * bytesPerSample() * (layout_.isPlanar ? 1 : channels());
        return (bytes + layout_.rowAlignment - 1) / layout_.rowAlignment * layout_.rowAlignment;
    }

    void clear()
    {
        device_.clear(whole_);
        if (layout_.texture)
            device_.copy(whole_, texture);
    }

    /// A layout of one plane takes `channel`.
    void load(const Image& image, int channel)
    {
        device_.clear(whole_);
        device_.launch(repackProgram, "lw_pack", over({stored_.width, stored_.height + 2 * spareRows_}),
                       image.pixels, image.format.size, int(image.format.depth), hasCurve(image), whole_,
                       std::uint64_t(offset_), extent(), spareRows_, origin_, form(channel, true),
                       layout_.white);
        if (layout_.texture)
            device_.copy(whole_, texture);
    }

    /// Puts what the kernel wrote into `target`, and takes the other channels from `base`.
    void store(const Image& target, const Image& base, int channel)
    {
        if (layout_.texture)
            device_.copy(texture, whole_);
        device_.launch(repackProgram, "lw_unpack", over(target.format.size), whole_, std::uint64_t(offset_),
                       extent(), Size{0, 0}, form(channel, target.format.hasAlpha), layout_.white,
                       hasCurve(target), base.pixels, Int4{0, 0, base.format.size.width, 0},
                       int(base.format.depth), target.pixels, target.format.size, int(target.format.depth));
    }

    const Size size;
    /// The kernel takes one of these.
    Buffer buffer;
    Texture texture;

private:
    using Int4 = std::array<std::int32_t, 4>;

    static Grid over(Size area) { return {blocksIn(area, {32, 4}), {32, 4}}; }
    int hasCurve(const Image& image) const { return layout_.isLinear && !image.format.isLinear; }
    Int4 extent() const { return {stored_.width, stored_.height, int(rowBytes() / bytesPerSample()), 0}; }

    int bytesPerSample() const
    {
        const Sample sample = layout_.sample;
        if (sample == Sample::UShort || sample == Sample::Half)
            return 2;
        return sample == Sample::UChar ? 1 : sample == Sample::Double ? 8 : 4;
    }

    /// The sample type, the number of samples, a byte for the meaning of each, and whether they lie in
    /// planes.
    Int4 form(int channel, bool takesAlpha) const
    {
        int meanings = 0;
        for (int index = 0; index < channels(); ++index) {
            const char letter = layout_.order[index] == 'a' && !takesAlpha ? 'x' : layout_.order[index];
            meanings |= (letter == 'p' ? channel : int(std::string_view("rgbayx").find(letter)))
                        << (8 * index);
        }
        return {int(layout_.sample), channels(), meanings, layout_.isPlanar};
    }

    Device& device_;
    Layout layout_;
    Size stored_;
    /// Where the picture starts in that.
    Size origin_;
    int spareRows_;
    std::size_t offset_;
    Buffer whole_;
};

/// The largest group up to `usual` that leaves no surplus work-items.
inline Size groupDividing(Size items, Size usual)
{
    while (items.width % usual.width != 0)
        --usual.width;
    while (items.height % usual.height != 0)
        --usual.height;
    return usual;
}

inline Size paddedTo(Size size, Size step)
{
    const Size blocks = blocksIn(size, step);
    return {blocks.width * step.width, blocks.height * step.height};
}

} // namespace filters
