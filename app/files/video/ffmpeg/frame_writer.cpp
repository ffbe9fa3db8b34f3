#include "app/files/video/ffmpeg/frame_writer.h"

#include "app/files/video/ffmpeg/animated_png.h"
#include "app/files/video/ffmpeg/tags.h"

#include <numeric>

namespace lw {
namespace {

/// The mean rate where the frames' lengths differ only by rounding, and otherwise the commonest.
AVRational usualRateOf(const FrameTimes& frames)
{
    std::vector<qint64> lengths(frames.times.size());
    std::adjacent_difference(frames.times.begin(), frames.times.end(), lengths.begin());
    lengths.erase(lengths.begin());
    std::ranges::sort(lengths);
    const bool isSteady = lengths.back() - lengths.front() <= 1;
    const qint64 ticks = isSteady ? frames.times.back() - frames.times.front() : lengths[lengths.size() / 2];
    AVRational rate = {25, 1};
    if (constexpr int largestTerm = 1 << 20; ticks > 0) {
        av_reduce(&rate.num, &rate.den, qint64(isSteady ? lengths.size() : 1) * frames.tick.denominator,
                  ticks * frames.tick.numerator, largestTerm);
    }
    return rate;
}

} // namespace

FrameWriter::FrameWriter(const StartOutput& output, const SourceVideo* source, const AVFrame* firstFrame)
    : output_(output), muxer_(output.muxer, videoOutput)
{
    if (source)
        input_.emplace(Demuxer::Streams::Others);
    timeFrames();
    settings_ = settingsFor(source, firstFrame);
    encoder_ = std::make_unique<Encoder>(output, settings_);

    stream_ = &muxer_.addStream();
    av::check(avcodec_parameters_from_context(stream_->codecpar, &encoder_->context()));
    stream_->time_base = timeBase_;
    stream_->avg_frame_rate = settings_.frameRate;
    stream_->sample_aspect_ratio = settings_.sampleAspect;
    if (muxer_.isMov()) {
        // Apple's players know H.265 only by this tag.
        if (stream_->codecpar->codec_id == AV_CODEC_ID_HEVC)
            stream_->codecpar->codec_tag = MKTAG('h', 'v', 'c', '1');
        // Otherwise a matrix is stated only beside primaries and a transfer.
        if (output.stored.colors.matrix != VideoColors::unspecified)
            muxer_.setOption("movflags", "+write_colr");
        // Edit lists count in this, and would otherwise round the start and the end to milliseconds.
        muxer_.setOption("movie_timescale",
                         QByteArray::number(timeBase_.den * std::max(10'000 / timeBase_.den, 1)));
    }
    if (muxer_.isAnimation())
        muxer_.setOption("plays", QByteArray::number(std::min(output.frames.plays, int(UINT16_MAX))));
    if (source)
        carryOver(*source, *firstFrame);
    muxer_.writeHeader();
}

qint64 FrameWriter::origin() const
{
    const qint64 first = output_.frames.times.front();
    if (!input_ || !output_.copied.hasSameTimes || output_.copied.cutsStart)
        return first;
    // A broadcast's clock starts anywhere.
    const AVFormatContext& format = input_->format();
    const bool isBroadcast =
        (format.iformat->flags & AVFMT_TS_DISCONT) != 0 && format.start_time != AV_NOPTS_VALUE;
    return std::min<qint64>(
        first,
        isBroadcast ? av_rescale_q(format.start_time, {1, AV_TIME_BASE}, input_->video().time_base) : 0);
}

void FrameWriter::timeFrames()
{
    const std::vector<qint64>& given = output_.frames.times;
    const AVRational tick = av::rationalOf(output_.frames.tick);
    const bool hasInstants = std::ranges::adjacent_find(given) != given.end();
    timeBase_ = muxer_.isMatroska() ? AVRational{1, 1000}
                : hasInstants       ? AVRational{1, 90'000}
                                    : AVRational{1, tick.den};
    const qint64 zero = origin();
    for (const qint64 time : given) {
        const qint64 exact = av_rescale_q(time - zero, tick, timeBase_);
        times_.push_back(times_.empty() ? exact : std::max(exact, times_.back() + 1));
    }
}

Encoder::Settings FrameWriter::settingsFor(const SourceVideo* source, const AVFrame* firstFrame) const
{
    Encoder::Settings settings = {.timeBase = timeBase_,
                                  .frameRate = usualRateOf(output_.frames),
                                  .hasGlobalHeader =
                                      (muxer_.format().oformat->flags & AVFMT_GLOBALHEADER) != 0};
    if (!input_)
        return settings;
    const AVStream& video = input_->video();
    // Matroska states its rate exactly, though it rounds the times.
    if (const double stated = av_q2d(video.avg_frame_rate);
        output_.copied.hasSameTimes && std::abs(stated / av_q2d(settings.frameRate) - 1) < 0.01 &&
        source->demuxer == "matroska")
        settings.frameRate = video.avg_frame_rate;
    const AVRational aspect =
        video.sample_aspect_ratio.num > 0 ? video.sample_aspect_ratio : firstFrame->sample_aspect_ratio;
    if (aspect.num > 0 && aspect.den > 0)
        settings.sampleAspect =
            source->turn.transposes == output_.stored.turn.transposes ? aspect : av_inv_q(aspect);
    if (source->codec == output_.stored.codec)
        settings.sourceProfile = video.codecpar->profile;
    return settings;
}

void FrameWriter::carryOver(const SourceVideo& source, const AVFrame& firstFrame)
{
    Demuxer& input = input_.value(); // NOLINT(bugprone-unchecked-optional-access): it comes with the source.
    const AVStream& video = input.video();
    const auto carry = [&](AVPacketSideDataType type, std::optional<AVFrameSideDataType> ofFrame = {}) {
        QByteArray data = av::sideDataOf(video, type);
        if (const AVFrameSideData* own = ofFrame ? av_frame_get_side_data(&firstFrame, *ofFrame) : nullptr)
            data = QByteArray(reinterpret_cast<const char*>(own->data), qsizetype(own->size));
        if (!data.isEmpty())
            av::addSideData(*stream_, type, data);
    };
    if (muxer_.isMov() && output_.stored.turn == source.turn)
        carry(AV_PKT_DATA_DISPLAYMATRIX);
    if (output_.stored.colors.transfer == source.colors.transfer) {
        carry(AV_PKT_DATA_MASTERING_DISPLAY_METADATA, AV_FRAME_DATA_MASTERING_DISPLAY_METADATA);
        carry(AV_PKT_DATA_CONTENT_LIGHT_LEVEL, AV_FRAME_DATA_CONTENT_LIGHT_LEVEL);
    }
    carry(AV_PKT_DATA_SPHERICAL);
    carry(AV_PKT_DATA_STEREO3D);

    stream_->disposition = video.disposition;
    copyTags(video.metadata, stream_->metadata, output_.copied);
    copyTags(input.format().metadata, muxer_.format().metadata, output_.copied);
    makeRoomForTags(muxer_);
    copier_.emplace(input, muxer_, output_.copied,
                    StreamCopier::Span{output_.frames.times.front(), output_.frames.times.back(), origin()});
    // MP4 holds the last two only so. It comes last, since it would also let in streams that few can play.
    muxer_.format().strict_std_compliance = FF_COMPLIANCE_UNOFFICIAL;
}

/// FFmpeg would blend frames of 16 bits over each other, which its own decoder cannot undo.
bool FrameWriter::encodesFramesApart() const
{
    const ImageFormat& format = output_.stored.format;
    return muxer_.isAnimation() && format.hasAlpha && format.depth == Depth::UInt16;
}

void FrameWriter::add(std::span<std::byte> frame)
{
    if (encodesFramesApart() && added_ > 0) {
        encoder_->sendEnd();
        writeReadyPackets();
        encoder_ = std::make_unique<Encoder>(output_, settings_);
    }
    encoder_->send(frame, times_.at(added_++));
    writeReadyPackets();
}

void FrameWriter::finish()
{
    encoder_->sendEnd();
    writeReadyPackets();
    if (copier_)
        copier_->copyRest();
    muxer_.finish();
}

void FrameWriter::writeReadyPackets()
{
    const av::Owned<AVPacket> packet = av::own(av_packet_alloc());
    for (; encoder_->receive(*packet); ++written_) {
        if (encodesFramesApart())
            renumberFrame(*packet, pngSequence_);
        if (muxer_.isAnimation()) {
            const std::vector<qint64>& given = output_.frames.times;
            const ClipInfo::Tick tick = output_.frames.tick;
            setDelay(*packet, (given.at(written_ + 1) - given[written_]) * tick.numerator, tick.denominator);
            packet->pts = packet->dts = times_[written_];
        }
        if (const auto next = std::ranges::upper_bound(times_, packet->pts); next != times_.end())
            packet->duration = *next - packet->pts;
        if (copier_)
            copier_->copyUpTo(av_rescale_q(packet->dts, timeBase_, {1, AV_TIME_BASE}));
        muxer_.write(*packet, timeBase_, *stream_);
    }
}

} // namespace lw
