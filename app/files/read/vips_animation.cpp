#include "app/files/read/decoders.h"

namespace lw {
namespace {

/// libvips gives frames as one tall image, and builds each on those before it as its rows are fetched.
class VipsAnimation : public Frames {
public:
    VipsAnimation(const InputFile& input, Picture first) : input_(input), first_(std::move(first))
    {
        const vips::VImage& image = first_.pixels;
        std::vector<qint64> delays;
        if (image.get_typeof("delay") != 0)
            std::ranges::copy(image.get_array_int("delay"), std::back_inserter(delays));
        delays.resize(first_.pages);
        info = animationOf(delays, {1, 1000}, image.get_typeof("loop") != 0 ? image.get_int("loop") : 0);
        first_.pages = 1;
        first_.pagesAreFrames = false;
    }

    Picture read(int index) override
    {
        const int height = first_.pixels.height();
        if (index < next_ || index >= end_) {
            const int count = std::min(info.frameCount() - index, (VIPS_MAX_COORD - 1) / height);
            tall_ = openWithVips(input_, vips::VImage::option()->set("page", index)->set("n", count)).pixels;
            start_ = index;
            end_ = index + count;
        }
        next_ = index + 1;
        Picture picture = first_;
        picture.pixels = tall_.crop(0, (index - start_) * height, tall_.width(), height);
        return picture;
    }

private:
    const InputFile& input_;
    Picture first_;
    vips::VImage tall_;
    /// The frames of the tall image, and the first of them that has not been passed.
    int start_ = 0;
    int end_ = 0;
    int next_ = 0;
};

} // namespace

std::unique_ptr<Frames> openVipsAnimation(const InputFile& input, const Picture& first)
{
    return first.pages > 1 ? std::make_unique<VipsAnimation>(input, first) : nullptr;
}

} // namespace lw
