#include "app/files/video/ffmpeg/frame_index.h"

#include "app/files/video/ffmpeg/animated_png.h"
#include "app/files/video/ffmpeg/complaints.h"

#include <numeric>

namespace lw {
namespace {

class Indexer {
public:
    explicit Indexer(const std::function<void(double)>& report) : report_(report) {}

    FrameIndex run(int firstShown)
    {
        readPackets();
        const bool isTimed = packetsAreFrames();
        listFrames(isTimed ? orderByTime() : orderByDecoding(), firstShown);
        if (index_.frames.empty())
            throw Error(Tr::tr("it holds no whole frame"));
        if (demuxer_.name() == "apng") {
            delays_.resize(index_.frames.size());
            timeAnimation(*demuxer_.video().codecpar, delays_, index_.timing);
        } else {
            timeFrames();
        }
        if (firstDamaged_) {
            const auto before = std::ranges::count_if(
                index_.frames, [&](const FrameIndex::Frame& frame) { return frame.packet < *firstDamaged_; });
            index_.timing.warnings
                << Tr::tr("It is cut short or damaged at frame %1, so frames may be missing.").arg(before);
        }
        return std::move(index_);
    }

private:
    void readPackets()
    {
        std::vector<PacketFacts>& packets = index_.packets;
        const av::Owned<AVPacket> packet = av::own(av_packet_alloc());
        const auto noteDamage = [&](bool isDamaged) {
            if ((av::takeContainerComplaint() || isDamaged) && !firstDamaged_)
                firstDamaged_ = int(packets.size());
        };
        while (demuxer_.read(*packet)) {
            noteDamage((packet->flags & AV_PKT_FLAG_CORRUPT) != 0);
            packets.push_back(PacketFacts::of(*packet));
            if (demuxer_.video().codecpar->codec_id == AV_CODEC_ID_APNG)
                delays_.push_back(delayOf(*packet));
            report_(demuxer_.fractionRead());
        }
        const QString name = demuxer_.name();
        const qint64 promised = name == "mov"    ? avformat_index_get_entries_count(&demuxer_.video())
                                : name == "apng" ? framesOfAnimation(*demuxer_.video().codecpar)
                                                 : 0;
        noteDamage(demuxer_.hasEndedEarly() || qint64(packets.size()) < promised);
        // A complaint may also have come while the file was opened and read ahead.
        if (firstDamaged_ == 0 && !packets.empty() && (packets.front().flags & AV_PKT_FLAG_CORRUPT) == 0)
            firstDamaged_ = int(packets.size());
        if (!packets.empty() && (packets.back().flags & AV_PKT_FLAG_CORRUPT) != 0) {
            packets.pop_back();
            firstDamaged_ = std::min(firstDamaged_.value_or(0), int(packets.size()));
        }
    }

    /// Otherwise only decoding tells which frames there are, and their order.
    bool packetsAreFrames() const
    {
        const AVCodecParameters& video = *demuxer_.video().codecpar;
        const AVCodecDescriptor* codec = avcodec_descriptor_get(video.codec_id);
        const bool isPlain =
            (codec && (codec->props & AV_CODEC_PROP_INTRA_ONLY) != 0) ||
            QList{AV_CODEC_ID_FFV1, AV_CODEC_ID_PNG, AV_CODEC_ID_VP9, AV_CODEC_ID_AV1}.contains(
                video.codec_id);
        // Each field may have a packet, and AVI knows nothing of reordering.
        const bool isOrdered =
            QList{AV_CODEC_ID_H264, AV_CODEC_ID_HEVC, AV_CODEC_ID_MPEG2VIDEO}.contains(video.codec_id) &&
            video.field_order <= AV_FIELD_PROGRESSIVE && demuxer_.name() != "avi";
        const auto stepsBack = [](const PacketFacts& one, const PacketFacts& next) {
            return next.dts != AV_NOPTS_VALUE && next.dts < one.dts;
        };
        return video.codec_id == AV_CODEC_ID_APNG ||
               ((isPlain || isOrdered) &&
                std::ranges::count(index_.packets, AV_NOPTS_VALUE, &PacketFacts::pts) == 0 &&
                ((demuxer_.format().iformat->flags & AVFMT_TS_DISCONT) == 0 ||
                 std::ranges::adjacent_find(index_.packets, stepsBack) == index_.packets.end()));
    }

    std::vector<int> orderByTime() const
    {
        std::vector<int> order(index_.packets.size());
        std::iota(order.begin(), order.end(), 0);
        if (delays_.empty())
            std::ranges::stable_sort(order, {}, [&](int packet) { return index_.packets[packet].pts; });
        return order;
    }

    std::vector<int> orderByDecoding()
    {
        std::vector<int> order;
        FrameStream stream;
        for (;;) {
            const av::Owned<AVFrame> frame = stream.next();
            if (stream.hasSkipped() && !order.empty())
                firstDamaged_ = std::min(firstDamaged_.value_or(INT_MAX), order.back() + 1);
            if (!frame)
                return order;
            if (frame->pts >= 0 && frame->pts < qint64(index_.packets.size()))
                order.push_back(int(frame->pts));
            report_(stream.demuxer().fractionRead());
        }
    }

    /// The start of a frame is the last key frame that is shown before it, since one that is only stored
    /// before it may lack its references.
    void listFrames(const std::vector<int>& order, int firstShown)
    {
        int start = 0;
        int undecodable = 0;
        for (const int packet : order) {
            const PacketFacts& facts = index_.packets[packet];
            // An animation's frames are drawn over each other.
            if ((facts.flags & AV_PKT_FLAG_KEY) != 0 && delays_.empty())
                start = packet;
            // An edit list hides it.
            if ((facts.flags & AV_PKT_FLAG_DISCARD) != 0 || facts.size == 0)
                continue;
            if (index_.frames.empty() && packet != firstShown)
                ++undecodable;
            else
                index_.frames.push_back({packet, start <= packet ? start : 0});
        }
        if (undecodable > 0) {
            index_.timing.warnings << Tr::tr("%n frame(s) at its start cannot be decoded, and are left out.",
                                             "", undecodable);
        }
    }

    std::vector<qint64> statedTimes() const
    {
        const auto timesBy = [&](qint64 PacketFacts::*member) {
            std::vector<qint64> times;
            times.reserve(index_.frames.size());
            for (const FrameIndex::Frame& frame : index_.frames)
                times.push_back(index_.packets[frame.packet].*member);
            return times;
        };
        std::vector<qint64> shown = timesBy(&PacketFacts::pts);
        std::vector<qint64> decoded = timesBy(&PacketFacts::dts);
        std::ranges::sort(decoded);
        return demuxer_.name() == "avi" && decoded.front() != AV_NOPTS_VALUE ? decoded : shown;
    }

    void timeFrames()
    {
        AVStream& video = demuxer_.video();
        const AVRational rate = av_guess_frame_rate(&demuxer_.format(), &video, nullptr);
        const qint64 usual = std::max<qint64>(
            av_rescale_q(1, rate.num > 0 ? av_inv_q(rate) : AVRational{1, 25}, video.time_base), 1);
        std::vector<qint64>& times = index_.timing.times;
        // Where the clock is set back, as between joined recordings, the frames go on without a gap.
        for (qint64 shift = 0; const qint64 stated : statedTimes()) {
            const qint64 next = times.empty() ? 0 : times.back() + usual;
            if (stated != AV_NOPTS_VALUE && !times.empty() && stated + shift < times.back())
                shift = next - stated;
            times.push_back(stated == AV_NOPTS_VALUE ? next : stated + shift);
        }

        const qint64 stated = index_.packets[index_.frames.back().packet].duration;
        qint64 end = times.back() + (stated > 0 ? stated : usual);
        // There a packet's duration is that of decoding, and the track's may be rounded to a millisecond.
        if (demuxer_.name() == "mov" && !firstDamaged_ && video.duration > 0) {
            const qint64 trackEnd = times.front() + video.duration;
            if (trackEnd > times.back() &&
                std::abs(trackEnd - end) > av_rescale_q(2, {1, 1000}, video.time_base))
                end = trackEnd;
        }
        times.push_back(end);
        index_.timing.tick = {video.time_base.num, video.time_base.den};
    }

    const std::function<void(double)>& report_;
    Demuxer demuxer_{Demuxer::Streams::Video};
    FrameIndex index_;
    std::vector<AVRational> delays_;
    std::optional<int> firstDamaged_;
};

} // namespace

FrameIndex indexFrames(int firstShown, const std::function<void(double)>& report)
{
    av::takeContainerComplaint();
    return Indexer(report).run(firstShown);
}

} // namespace lw
