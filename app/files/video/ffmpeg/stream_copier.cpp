#include "app/files/video/ffmpeg/stream_copier.h"

#include "app/files/video/ffmpeg/tags.h"

namespace lw {
namespace {

constexpr AVRational microsecond = {1, AV_TIME_BASE};

QString inWords(const AVStream& stream)
{
    const QString codec = avcodec_get_name(stream.codecpar->codec_id);
    switch (stream.codecpar->codec_type) {
    case AVMEDIA_TYPE_AUDIO:
        return Tr::tr("its sound (%1)").arg(codec);
    case AVMEDIA_TYPE_SUBTITLE:
        return Tr::tr("its subtitles (%1)").arg(codec);
    case AVMEDIA_TYPE_ATTACHMENT:
        return Tr::tr("its attachments");
    case AVMEDIA_TYPE_VIDEO:
        return (stream.disposition & AV_DISPOSITION_ATTACHED_PIC) != 0 ? Tr::tr("its cover picture")
                                                                       : Tr::tr("its further video streams");
    default:
        return Tr::tr("its data streams");
    }
}

} // namespace

StreamCopier::StreamCopier(Demuxer& input, Muxer& output, const Copied& copied, Span span)
    : input_(input), output_(output), copied_(copied), span_(span)
{
    for (AVStream* stream : input.streams()) {
        if (stream != &input.video())
            addStream(*stream);
    }
    addChapters();
}

void StreamCopier::addStream(AVStream& stream)
{
    const AVMediaType type = stream.codecpar->codec_type;
    // Further pictures would show what the filters were to change, and data often holds positions.
    const bool isWanted =
        type == AVMEDIA_TYPE_AUDIO || type == AVMEDIA_TYPE_SUBTITLE || type == AVMEDIA_TYPE_ATTACHMENT;
    if (isWanted && copied_.hasSameTimes && output_.takes(stream)) {
        AVStream& copy = output_.addCopyOf(stream);
        copyTags(stream.metadata, copy.metadata, copied_);
        copies_[stream.index] = {&copy};
        return;
    }
    // The muxer makes these anew, from a tag and from the chapters.
    const bool isRemade =
        type == AVMEDIA_TYPE_DATA &&
        (stream.codecpar->codec_tag == MKTAG('t', 'm', 'c', 'd') ||
         (stream.codecpar->codec_id == AV_CODEC_ID_BIN_DATA && input_.format().nb_chapters > 0));
    if (!isRemade)
        losses_ << inWords(stream);
    stream.discard = AVDISCARD_ALL;
}

void StreamCopier::addChapters()
{
    AVFormatContext& target = output_.format();
    for (const AVChapter* chapter : std::span(input_.format().chapters, input_.format().nb_chapters)) {
        if (!copied_.hasSameTimes || output_.isAnimation()) {
            losses_ << Tr::tr("its chapters");
            return;
        }
        const auto own = [&](qint64 ticks) { return inTicksOf(chapter->time_base, ticks); };
        const qint64 start = std::max<qint64>(chapter->start, own(span_.origin));
        const qint64 end = copied_.cutsEnd ? std::min<qint64>(chapter->end, own(span_.end)) : chapter->end;
        if (end < start || (end == start && chapter->end > chapter->start))
            continue;
        auto* copy = static_cast<AVChapter*>(av_mallocz(sizeof(AVChapter)));
        int count = int(target.nb_chapters);
        if (!copy || av_dynarray_add_nofree(&target.chapters, &count, copy) < 0)
            throw std::bad_alloc();
        target.nb_chapters = count;
        *copy = {count, chapter->time_base, start - own(span_.origin), end - own(span_.origin)};
        copyTags(chapter->metadata, copy->metadata, copied_);
    }
}

qint64 StreamCopier::inTicksOf(AVRational timeBase, qint64 videoTicks) const
{
    return av_rescale_q(videoTicks, input_.video().time_base, timeBase);
}

void StreamCopier::copyUpTo(qint64 time)
{
    while (!copies_.empty() && (holdsPacket_ || input_.read(*packet_))) {
        const AVRational timeBase = input_.streams()[packet_->stream_index]->time_base;
        if (packet_->dts == AV_NOPTS_VALUE)
            packet_->dts = packet_->pts;
        const bool isCopied = copies_.contains(packet_->stream_index);
        holdsPacket_ =
            isCopied && packet_->dts != AV_NOPTS_VALUE &&
            av_rescale_q(packet_->dts - inTicksOf(timeBase, span_.origin), timeBase, microsecond) > time;
        if (holdsPacket_)
            return;
        if (isCopied)
            copyPacket();
    }
}

void StreamCopier::copyRest()
{
    // Streams are stored only roughly in step.
    constexpr qint64 margin = 10 * qint64(AV_TIME_BASE);
    copyUpTo(copied_.cutsEnd ? inTicksOf(microsecond, span_.end - span_.origin) + margin : INT64_MAX);
}

void StreamCopier::copyPacket()
{
    AVPacket& packet = *packet_;
    const AVStream& stream = *input_.streams()[packet.stream_index];
    const auto own = [&](qint64 ticks) { return inTicksOf(stream.time_base, ticks); };
    Copy& copy = copies_[packet.stream_index];
    const bool isSound = stream.codecpar->codec_type == AVMEDIA_TYPE_AUDIO;
    if (packet.dts == AV_NOPTS_VALUE || packet.dts < copy.lastDts + (output_.isMov() ? 1 : 0)) {
        losses_ << Tr::tr("a part of %1 whose times are out of order").arg(inWords(stream));
        losses_.removeDuplicates();
        return;
    }
    const qint64 start = packet.pts == AV_NOPTS_VALUE ? packet.dts : packet.pts;
    qint64 end = start + packet.duration;
    if ((copied_.cutsStart && start < own(span_.start) && end <= own(span_.start)) ||
        (copied_.cutsEnd && start >= own(span_.end)))
        return;
    // Only MP4 and QuickTime can hide the start of a packet.
    if (copied_.cutsStart && isSound && !output_.isMov() && start < own(span_.start))
        return;
    copy.lastDts = packet.dts;
    packet.pts = start;
    if (!isSound) {
        packet.pts = packet.dts = std::max(start, own(span_.origin));
        end = copied_.cutsEnd ? std::min(end, own(span_.end)) : end;
        packet.duration = std::max<qint64>(end - packet.pts, 0);
    }
    packet.pts -= own(span_.origin);
    packet.dts -= own(span_.origin);
    output_.write(packet, stream.time_base, *copy.stream);
}

} // namespace lw
