#include "app/files/video/ffmpeg/frame_reader.h"

#include "app/files/video/ffmpeg/complaints.h"
#include "app/files/video/ffmpeg/source_video.h"

namespace lw {
namespace {

Error undecodable(const QString& what)
{
    const QString complaint = av::takeLastComplaint();
    return Error(complaint.isEmpty() ? what : Tr::tr("%1 (FFmpeg says \"%2\")").arg(what, complaint));
}

} // namespace

FrameReader::FrameReader() : first_(stream_->next())
{
    if (!first_)
        throw undecodable(Tr::tr("it holds no whole frame"));
    source_ = describeVideo(stream_->demuxer(), *first_);
    frame_ = av::own(av_frame_clone(first_.get()));
}

FrameTimes FrameReader::listFrames(const std::function<void(double)>& report)
{
    index_ = indexFrames(int(first_->pts), report);
    frameOfPacket_.assign(index_.packets.size(), -1);
    for (int frame = int(index_.frames.size()) - 1; frame >= 0; --frame)
        frameOfPacket_[index_.frames[frame].packet] = frame;
    return index_.timing;
}

DecodedFrame FrameReader::decode(DecodeFrame request, const std::function<bool()>& isWanted)
{
    if (request.mayUseNvdec && !std::exchange(hasTriedNvdec_, true) && index_.timing.warnings.isEmpty())
        nvdec_ = Nvdec::startFor(source_, *first_);
    useCard(request.mayUseNvdec && nvdec_);
    if (isOnCard_ && !decodeOnCard(request.index, isWanted)) {
        useCard(false);
        nvdec_.reset();
    }
    if (!isOnCard_)
        decodeOnCpu(request.index, isWanted);

    DecodedFrame decoded = describeFrame();
    const int damaged = std::exchange(damaged_, -1);
    if (damaged >= 0 && damaged < current_ && index_.frames[damaged].start == index_.frames[current_].start)
        decoded.earlierDamage = damaged;
    checkSameSize(decoded.format.size, source_.format.size);
    return decoded;
}

void FrameReader::useCard(bool isWanted)
{
    if (std::exchange(isOnCard_, isWanted) != isWanted)
        stream_.reset();
}

bool FrameReader::decodeOnCard(int index, const std::function<bool()>& isWanted)
{
    headFor(index);
    if (!decodeUpTo(index, isWanted) || stream_->hasSkipped())
        return false;
    return nvdec_->download(*frame_);
}

void FrameReader::decodeOnCpu(int index, const std::function<bool()>& isWanted)
{
    headFor(index);
    while (!decodeUpTo(index, isWanted)) {
        // After some key frames the picture is whole only many frames later.
        const int key = frameOfPacket_[startPacket_];
        if (firstGiven_ < index || key <= 0 || index_.frames[key - 1].start >= startPacket_)
            throw undecodable(Tr::tr("the frame is damaged"));
        restartAt(index_.frames[key - 1].start);
    }
}

void FrameReader::headFor(int index)
{
    const int start = index_.frames.at(index).start;
    if (!stream_ || index < current_ || start < startPacket_ || start > stream_->nextPacket())
        restartAt(start);
}

void FrameReader::restartAt(int packet)
{
    if (!stream_ || packet == 0 || !stream_->seek(index_.packets[packet], packet)) {
        stream_.reset();
        stream_ = std::make_unique<FrameStream>(isOnCard_ ? nvdec_.get() : nullptr);
        stream_->skipTo(packet);
    }
    startPacket_ = packet;
    firstGiven_ = INT_MAX;
    current_ = damaged_ = -1;
}

bool FrameReader::decodeUpTo(int index, const std::function<bool()>& isWanted)
{
    while (current_ < index) {
        if (!isWanted())
            throw Error(Tr::tr("it was cancelled"));
        if (!advance())
            return false;
    }
    return current_ == index;
}

bool FrameReader::advance()
{
    while (av::Owned<AVFrame> frame = stream_->next()) {
        if (frame->pts < 0 || frame->pts >= qint64(frameOfPacket_.size()) || frameOfPacket_[frame->pts] < 0)
            continue;
        // A packet may hold several.
        const bool isNext =
            current_ + 1 < int(index_.frames.size()) && index_.frames[current_ + 1].packet == frame->pts;
        const int before = std::exchange(current_, isNext ? current_ + 1 : frameOfPacket_[frame->pts]);
        firstGiven_ = std::min(firstGiven_, current_);
        frame_ = std::move(frame);
        if (before >= 0 && current_ > before + 1)
            damaged_ = current_ - 1;
        else if (isPatched())
            damaged_ = current_;
        return true;
    }
    return false;
}

void FrameReader::readAhead()
{
    if (advance() && isOnCard_)
        nvdec_->download(*frame_);
}

bool FrameReader::isPatched() const
{
    return av::wasPatched(frame_->pts) || (frame_->flags & AV_FRAME_FLAG_CORRUPT) != 0 ||
           frame_->decode_error_flags != 0;
}

DecodedFrame FrameReader::describeFrame() const
{
    DecodedFrame decoded = {pixelsOf(*frame_, source_.turn)};
    decoded.format.encoding = source_.format.encoding;
    if (isPlainYuv(*frame_))
        decoded.yuv = source_.turn.of(yuvOf(*frame_, *stream_->demuxer().video().codecpar));
    decoded.isByNvdec = isOnCard_;
    decoded.isPatched = isPatched();
    return decoded;
}

void FrameReader::copyTo(std::span<std::byte> target)
{
    const DecodedFrame decoded = describeFrame();
    const ImageFormat& format = decoded.format;
    const YuvFormat& yuv = decoded.yuv;
    const Turn turn = source_.turn;
    if (target.size() < (yuv.isUsed() ? yuv.byteCount(format.size) : format.byteCount()))
        throw std::length_error("too little room for a frame");
    if (yuv.isUsed()) {
        const std::array planes = planesAt(target.data(), format.size, yuv);
        for (int index = 0; index < 3; ++index) {
            const Plane& plane = planes[index];
            copyTurned(av::planeOf(*frame_, index, turn.of(plane.size), plane.pixelSize), plane, turn);
        }
        return;
    }
    const bool isDeep = format.depth == Depth::UInt16;
    const QSize stored = turn.of(format.size);
    const av::Owned<AVFrame> pixels =
        av::frameOf(format.channels == 1 ? (isDeep ? AV_PIX_FMT_GRAY16 : AV_PIX_FMT_GRAY8)
                                         : (isDeep ? AV_PIX_FMT_RGBA64 : AV_PIX_FMT_RGBA),
                    stored);
    const AVCodecParameters& video = *stream_->demuxer().video().codecpar;
    converter_.convert(*frame_, yuvOf(*frame_, video), colorsOf(*frame_, video).matrixFor(stored), *pixels);
    copyTurned(av::planeOf(*pixels, 0, stored, format.bytesPerPixel()),
               {target.data(), format.size, format.bytesPerPixel()}, turn);
}

} // namespace lw
