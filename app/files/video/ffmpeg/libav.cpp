#include "app/files/video/ffmpeg/libav.h"

#include "app/files/video/ffmpeg/complaints.h"

#include <sys/stat.h>

#define HAS_SIDE_DATA_IN_PARAMETERS (LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100))

namespace lw::av {
namespace {

struct FilePosition {
    int descriptor = -1;
    int64_t offset = 0;
};

using WrittenBytes = std::conditional_t<LIBAVFORMAT_VERSION_MAJOR >= 61, const uint8_t*, uint8_t*>;

int readFile(void* opaque, uint8_t* bytes, int size)
{
    auto& file = *static_cast<FilePosition*>(opaque);
    const ssize_t count = pread(file.descriptor, bytes, size, file.offset);
    if (count <= 0)
        return count == 0 ? AVERROR_EOF : AVERROR(errno);
    file.offset += count;
    return int(count);
}

int writeFile(void* opaque, WrittenBytes bytes, int size)
{
    auto& file = *static_cast<FilePosition*>(opaque);
    for (int done = 0; done < size;) {
        const ssize_t count = pwrite(file.descriptor, bytes + done, size - done, file.offset);
        if (count < 0)
            return AVERROR(errno);
        done += int(count);
        file.offset += count;
    }
    return size;
}

int64_t seekFile(void* opaque, int64_t offset, int whence)
{
    auto& file = *static_cast<FilePosition*>(opaque);
    struct stat status = {};
    if (whence == AVSEEK_SIZE)
        return fstat(file.descriptor, &status) == 0 ? status.st_size : AVERROR(errno);
    if (whence != SEEK_SET || offset < 0)
        return AVERROR(EINVAL);
    return file.offset = offset;
}

} // namespace

void Free::operator()(AVIOContext* io) const
{
    delete static_cast<FilePosition*>(io->opaque);
    av_freep(&io->buffer);
    avio_context_free(&io);
}

void Free::operator()(AVFormatContext* format) const
{
    if (format->iformat)
        avformat_close_input(&format);
    else
        avformat_free_context(format);
}

int check(int code)
{
    if (code >= 0)
        return code;
    const QString complaint = takeLastComplaint();
    if (code == AVERROR(ENOSPC) || code == AVERROR(EFBIG) || code == AVERROR(EDQUOT) || code == AVERROR(EIO))
        throw Error(qt_error_string(AVUNERROR(code)));
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text = {};
    av_strerror(code, text.data(), text.size());
    throw Error(Tr::tr("FFmpeg says \"%1\"").arg(complaint.isEmpty() ? QString(text.data()) : complaint));
}

Owned<AVIOContext> ioOn(int descriptor, bool writes)
{
    constexpr int bufferSize = 1 << 16;
    Owned<AVIOContext> io =
        own(avio_alloc_context(static_cast<uint8_t*>(av_malloc(bufferSize)), bufferSize, writes ? 1 : 0,
                               nullptr, readFile, writes ? writeFile : nullptr, seekFile));
    io->opaque = new FilePosition{descriptor};
    return io;
}

void confine(AVFormatContext& format, AVIOContext& io)
{
    format.pb = &io;
    format.flags |= AVFMT_FLAG_CUSTOM_IO;
    format.io_open = [](AVFormatContext*, AVIOContext**, const char*, int, AVDictionary**) {
        return AVERROR(EPERM);
    };
    check(av_opt_set(&format, "protocol_whitelist", "none", 0));
}

Owned<AVFrame> frameOf(AVPixelFormat format, QSize size)
{
    Owned<AVFrame> frame = own(av_frame_alloc());
    frame->format = format;
    frame->width = size.width();
    frame->height = size.height();
    check(av_frame_get_buffer(frame.get(), 0));
    return frame;
}

Plane planeOf(const AVFrame& frame, int index, QSize size, int pixelSize)
{
    return {reinterpret_cast<std::byte*>(frame.data[index]), size, pixelSize, frame.linesize[index]};
}

void Converter::convert(const AVFrame& source, const YuvFormat& yuv, int matrix, AVFrame& target)
{
    if (const std::tuple wanted(source.format, target.format, yuv); !scaler_ || wanted != madeFor_) {
        Owned<SwsContext> scaler = own(sws_alloc_context());
        const auto set = [&](const char* name, int value) {
            check(av_opt_set_int(scaler.get(), name, value, 0));
        };
        set("srcw", source.width);
        set("srch", source.height);
        set("dstw", source.width);
        set("dsth", source.height);
        set("src_format", source.format);
        set("dst_format", target.format);
        set("sws_flags", SWS_BILINEAR | SWS_FULL_CHR_H_INT | SWS_ACCURATE_RND | SWS_BITEXACT);
        if (yuv.isUsed() && yuv.isChromaLeft)
            set("src_h_chr_pos", 0);
        if (yuv.isUsed() && yuv.isChromaTop)
            set("src_v_chr_pos", 0);
        check(sws_init_context(scaler.get(), nullptr, nullptr));
        if (constexpr int one = 1 << 16; yuv.isUsed()) {
            const int* factors = sws_getCoefficients(matrix);
            sws_setColorspaceDetails(scaler.get(), factors, yuv.isFullRange ? 1 : 0, factors, 1, 0, one, one);
        }
        scaler_ = std::move(scaler);
        madeFor_ = wanted;
    }
    check(sws_scale(scaler_.get(), source.data, source.linesize, 0, source.height, target.data,
                    target.linesize));
}

QByteArray sideDataOf(const AVStream& stream, AVPacketSideDataType type)
{
#if HAS_SIDE_DATA_IN_PARAMETERS
    const std::span all(stream.codecpar->coded_side_data, size_t(stream.codecpar->nb_coded_side_data));
#else
    const std::span all(stream.side_data, size_t(stream.nb_side_data));
#endif
    const auto found = std::ranges::find(all, type, &AVPacketSideData::type);
    return found == all.end()
               ? QByteArray()
               : QByteArray(reinterpret_cast<const char*>(found->data), qsizetype(found->size));
}

void addSideData(AVStream& stream, AVPacketSideDataType type, const QByteArray& data)
{
#if HAS_SIDE_DATA_IN_PARAMETERS
    const AVPacketSideData* added = av_packet_side_data_new(
        &stream.codecpar->coded_side_data, &stream.codecpar->nb_coded_side_data, type, data.size(), 0);
    uint8_t* room = added ? added->data : nullptr;
#else
    uint8_t* room = av_stream_new_side_data(&stream, type, data.size());
#endif
    if (!room)
        throw std::bad_alloc();
    std::ranges::copy(data, room);
}

QByteArray tagOf(const AVDictionary* tags, const char* key)
{
    const AVDictionaryEntry* entry = av_dict_get(tags, key, nullptr, 0);
    return entry ? entry->value : "";
}

} // namespace lw::av
