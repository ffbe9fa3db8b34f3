// libvips 8.14 gives the last frame of a JPEG XL file, and none of its tags.
#include "app/files/read/decoders.h"
#include "gpu/color/profiles.h"

#include <QMap>

#include <jxl/decode_cxx.h>
#include <jxl/thread_parallel_runner_cxx.h>

namespace lw {
namespace {

/// Versions before 0.9 take a pixel format after the decoder, and make no use of it.
template <typename... Arguments>
bool askForColors(const auto& function, const JxlDecoder* decoder, Arguments... arguments)
{
    if constexpr (requires { function(decoder, JXL_COLOR_PROFILE_TARGET_DATA, arguments...); })
        return function(decoder, JXL_COLOR_PROFILE_TARGET_DATA, arguments...) == JXL_DEC_SUCCESS;
    else
        return function(decoder, nullptr, JXL_COLOR_PROFILE_TARGET_DATA, arguments...) == JXL_DEC_SUCCESS;
}

class JpegXlReader {
public:
    explicit JpegXlReader(QFile& file) : bytes_(file.map(0, file.size())), size_(file.size())
    {
        if (!bytes_)
            throw Error(file.errorString());
    }

    /// Goes through the whole file for its tags and frames.
    Picture survey(bool decodesFirst)
    {
        decodesFirst_ = decodesFirst;
        start(JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING | JXL_DEC_FRAME | JXL_DEC_BOX |
              (decodesFirst ? JXL_DEC_FULL_IMAGE : 0));
        while (follow(JxlDecoderProcessInput(decoder()))) {
        }
        endBox();
        // The first four bytes give an offset within the rest.
        picture_.readTagsOfBlocks(boxes_["Exif"].mid(4), boxes_["xml "]);
        Picture first = picture_;
        first.pages = int(delays_.size());
        first.pagesAreFrames = true;
        return first;
    }

    /// After the survey, like frame().
    ClipInfo animation() const
    {
        const auto asInt = [](quint32 number) { return int(std::min<quint32>(number, INT_MAX)); };
        const JxlAnimationHeader& header = info_.animation;
        return animationOf(
            delays_, {std::max(asInt(header.tps_denominator), 1), std::max(asInt(header.tps_numerator), 1)},
            asInt(header.num_loops));
    }

    Picture frame(int index)
    {
        if (index < next_) {
            start(JXL_DEC_FULL_IMAGE);
            next_ = 0;
        }
        JxlDecoderSkipFrames(decoder(), index - next_);
        next_ = index + 1;
        for (JxlDecoderStatus event; (event = JxlDecoderProcessInput(decoder())) != JXL_DEC_FULL_IMAGE;) {
            if (event != JXL_DEC_NEED_IMAGE_OUT_BUFFER)
                throw event == JXL_DEC_ERROR ? damagedFile({}) : endsBeforeLastPixel();
            providePixels();
        }
        return picture_;
    }

private:
    JxlDecoder* decoder() const { return decoder_.get(); }

    void start(int events)
    {
        decoder_ = JxlDecoderMake(nullptr);
        JxlDecoderSetParallelRunner(decoder(), JxlThreadParallelRunner, threads_.get());
        JxlDecoderSubscribeEvents(decoder(), events);
        JxlDecoderSetUnpremultiplyAlpha(decoder(), JXL_TRUE);
        JxlDecoderSetDecompressBoxes(decoder(), JXL_TRUE);
        JxlDecoderSetInput(decoder(), bytes_, size_);
    }

    /// False at the end.
    bool follow(JxlDecoderStatus event)
    {
        switch (event) {
        case JXL_DEC_BASIC_INFO:
            JxlDecoderGetBasicInfo(decoder(), &info_);
            return true;
        case JXL_DEC_COLOR_ENCODING:
            readColors();
            return true;
        case JXL_DEC_FRAME:
            JxlDecoderGetFrameHeader(decoder(), &frame_);
            delays_.push_back(frame_.duration);
            return true;
        case JXL_DEC_NEED_IMAGE_OUT_BUFFER:
            delays_.size() == 1 ? providePixels() : void(JxlDecoderSkipCurrentFrame(decoder()));
            return true;
        case JXL_DEC_BOX:
            beginBox();
            return true;
        case JXL_DEC_BOX_NEED_MORE_OUTPUT:
            growBox();
            return true;
        case JXL_DEC_FULL_IMAGE:
            hasFirstFrame_ = true;
            return true;
        case JXL_DEC_SUCCESS:
            return false;
        case JXL_DEC_NEED_MORE_INPUT:
            // It cannot know that no box follows.
            if ((decodesFirst_ && !hasFirstFrame_) || frame_.is_last == JXL_FALSE)
                throw delays_.size() > 1 ? endsWithinFrame(int(delays_.size()) - 1) : endsBeforeLastPixel();
            return false;
        default:
            throw unsupportedVariant(Tr::tr("libjxl cannot decode it, and gives no reason"));
        }
    }

    void readColors()
    {
        // It numbers these as H.273 does.
        if (JxlColorEncoding colors = {};
            askForColors(JxlDecoderGetColorAsEncodedProfile, decoder(), &colors) &&
            colors.white_point == JXL_WHITE_POINT_D65 && colors.primaries != JXL_PRIMARIES_CUSTOM &&
            colors.transfer_function != JXL_TRANSFER_FUNCTION_GAMMA) {
            constexpr int p3WithD65 = 12;
            const int primaries = colors.color_space == JXL_COLOR_SPACE_GRAY ? int(JXL_PRIMARIES_SRGB)
                                  : colors.primaries == JXL_PRIMARIES_P3     ? p3WithD65
                                                                             : int(colors.primaries);
            picture_.encoding = encodingOf(Cicp{primaries, colors.transfer_function});
        } else if (size_t size = 0; askForColors(JxlDecoderGetICCProfileSize, decoder(), &size)) {
            picture_.profile.resize(qsizetype(size));
            askForColors(JxlDecoderGetColorAsICCProfile, decoder(),
                         reinterpret_cast<uint8_t*>(picture_.profile.data()), size);
        }
    }

    void providePixels()
    {
        const QSize size = checkedImageSize(info_.xsize, info_.ysize);
        const quint32 alpha = info_.alpha_bits > 0 ? 1 : 0;
        std::vector<JxlExtraChannelInfo> extras(info_.num_extra_channels);
        quint32 bits = info_.bits_per_sample;
        bool isFloat = info_.exponent_bits_per_sample > 0;
        for (size_t index = 0; index < extras.size(); ++index) {
            JxlDecoderGetExtraChannelInfo(decoder(), index, &extras[index]);
            if (extras[index].type == JXL_CHANNEL_BLACK)
                throw unsupportedVariant("CMYK");
            if (extras[index].type == JXL_CHANNEL_ALPHA)
                continue;
            bits = std::max(bits, extras[index].bits_per_sample);
            isFloat |= extras[index].exponent_bits_per_sample > 0;
        }
        isFloat |= bits > 16;
        const bool isDeep = bits > 8;
        const VipsBandFormat type = isFloat  ? VIPS_FORMAT_FLOAT
                                    : isDeep ? VIPS_FORMAT_USHORT
                                             : VIPS_FORMAT_UCHAR;
        const JxlPixelFormat format = {info_.num_color_channels + alpha,
                                       isFloat  ? JXL_TYPE_FLOAT
                                       : isDeep ? JXL_TYPE_UINT16
                                                : JXL_TYPE_UINT8,
                                       JXL_NATIVE_ENDIAN, 0};
        picture_.pixels = provideRoom(size, int(format.num_channels), type, [&](void* room, size_t bytes) {
            return JxlDecoderSetImageOutBuffer(decoder(), &format, room, bytes);
        });
        picture_.takeLastBandAsAlpha();
        picture_.colors = info_.num_color_channels;
        bool isAlphaAhead = alpha > 0;
        for (quint32 index = 0; index < extras.size(); ++index) {
            if (extras[index].type == JXL_CHANNEL_ALPHA && std::exchange(isAlphaAhead, false))
                continue;
            picture_.pixels =
                picture_.pixels.bandjoin(provideRoom(size, 1, type, [&](void* room, size_t bytes) {
                    return JxlDecoderSetExtraChannelBuffer(decoder(), &format, room, bytes, index);
                }));
        }
    }

    /// An image of the memory that `offer` hands to the library.
    static vips::VImage provideRoom(QSize size, int bands, VipsBandFormat type,
                                    const std::function<JxlDecoderStatus(void*, size_t)>& offer)
    {
        const size_t rowBytes = vips_format_sizeof(type) * bands * size.width();
        // Left as it is, so that a header that claims too much touches no memory.
        const std::shared_ptr<char[]> pixels(new char[rowBytes * size.height()]);
        if (offer(pixels.get(), rowBytes * size.height()) != JXL_DEC_SUCCESS)
            throw damagedFile({});
        return imageOfMemory(size, bands, type, pixels.get(), rowBytes, pixels);
    }

    void beginBox()
    {
        endBox();
        QByteArray type(4, 0);
        JxlDecoderGetBoxType(decoder(), type.data(), JXL_TRUE);
        if (type == "Exif" || type == "xml ") {
            box_ = &(boxes_[type] = {});
            growBox();
        }
    }

    void growBox()
    {
        constexpr qsizetype growth = 1 << 16;
        constexpr qsizetype longestBox = 64 << 20;
        const qsizetype filled = box_->size() - qsizetype(JxlDecoderReleaseBoxBuffer(decoder()));
        if (filled > longestBox)
            throw damagedFile({});
        box_->resize(filled + growth);
        JxlDecoderSetBoxBuffer(decoder(), reinterpret_cast<uint8_t*>(box_->data()) + filled, growth);
    }

    void endBox()
    {
        if (QByteArray* box = std::exchange(box_, nullptr))
            box->chop(qsizetype(JxlDecoderReleaseBoxBuffer(decoder())));
    }

    const uchar* bytes_;
    size_t size_;
    JxlThreadParallelRunnerPtr threads_ = JxlThreadParallelRunnerMake(nullptr, vips_concurrency_get());
    JxlDecoderPtr decoder_;
    JxlBasicInfo info_ = {};
    JxlFrameHeader frame_ = {};
    std::vector<qint64> delays_;
    bool decodesFirst_ = true;
    bool hasFirstFrame_ = false;
    /// The frame that the decoder stands before.
    int next_ = INT_MAX;
    Picture picture_{.orientation = 1};
    QMap<QByteArray, QByteArray> boxes_;
    QByteArray* box_ = nullptr;
};

class JpegXlFrames : public Frames {
public:
    explicit JpegXlFrames(QFile& file) : reader_(file)
    {
        reader_.survey(false);
        info = reader_.animation();
    }

    Picture read(int index) override { return reader_.frame(index); }

private:
    JpegXlReader reader_;
};

std::unique_ptr<Frames> openJpegXlFrames(const InputFile& input)
{
    return std::make_unique<JpegXlFrames>(input.file);
}

bool isJpegXl(const InputFile& input)
{
    const JxlSignature found =
        JxlSignatureCheck(reinterpret_cast<const uint8_t*>(input.start.data()), input.start.size());
    return found == JXL_SIG_CODESTREAM || found == JXL_SIG_CONTAINER;
}

} // namespace

const Decoder jpegXlDecoder = {
    .recognizes = isJpegXl,
    .open = [](const InputFile& input) { return JpegXlReader(input.file).survey(true); },
    .openFrames = openJpegXlFrames};

} // namespace lw
