#pragma once

#include "app/files/clip.h"
#include "app/files/helper_process.h"
#include "app/files/video/turn.h"
#include "app/files/video/video_colors.h"

#include <variant>

// What is said to and by lampwork-video. It knows no file's name, and gets its two files as descriptors.
// Every request has one answer, or the cause of its failure as a text. Before that may come fractions done.
namespace lw {

constexpr int videoInput = helperSocket + 1;
constexpr int videoOutput = helperSocket + 2;

inline void checkSameSize(QSize frame, QSize first)
{
    if (frame != first) {
        throw Error(Tr::tr("it has %1 x %2 pixels, but the first frame has %3 x %4")
                        .arg(frame.width())
                        .arg(frame.height())
                        .arg(first.width())
                        .arg(first.height()));
    }
}

struct Done {};

/// Answered by a Survey.
struct AskSurvey {};

struct Survey {
    QString version;
    QStringList codecs;
    bool hasNvdec = false;

    static auto members(auto& v) { return std::tie(v.version, v.codecs, v.hasNvdec); }
};

/// Answered by a SourceVideo.
struct DescribeInput {
    QString language;

    static auto members(auto& v) { return std::tie(v.language); }
};

struct SourceVideo {
    /// As VideoContainer::demuxer and SaveOptions::codec name them.
    QString demuxer;
    QString codec;
    ClipInfo::Tick tick;
    /// Of the first frame, upright.
    ImageFormat format;
    /// What makes the stored frames upright.
    Turn turn;
    /// As it is stored, or the nearest to that. Unused for RGB and grey.
    YuvFormat yuv;
    /// Its frames are just such planes.
    bool isPlainYuv = false;
    VideoColors colors;
    /// What no output keeps, in words such as "its interlacing".
    QStringList unkept;
    QStringList unkeptMetadata;

    static auto members(auto& v)
    {
        return std::tie(v.demuxer, v.codec, v.tick, v.format, v.turn, v.yuv, v.isPlainYuv, v.colors, v.unkept,
                        v.unkeptMetadata);
    }
};

/// Answered by FrameTimes. Reads the whole file.
struct ListFrames {};

struct FrameTimes {
    ClipInfo::Tick tick;
    std::vector<qint64> times;
    int plays = 1;
    /// Each tells of frames that are missing.
    QStringList warnings;

    static auto members(auto& v) { return std::tie(v.tick, v.times, v.plays, v.warnings); }
};

/// Answered by a DecodedFrame. A further request makes it fail early.
struct DecodeFrame {
    int index = 0;
    bool mayUseNvdec = false;

    static auto members(auto& v) { return std::tie(v.index, v.mayUseNvdec); }
};

struct DecodedFrame {
    /// Both upright. Without planes it is pixels.
    ImageFormat format;
    YuvFormat yuv;
    /// The decoder has made up a part of it.
    bool isPatched = false;
    /// An earlier frame that it builds on, and whose damage has not been told. Otherwise -1.
    int earlierDamage = -1;
    bool isByNvdec = false;

    static auto members(auto& v)
    {
        return std::tie(v.format, v.yuv, v.isPatched, v.earlierDamage, v.isByNvdec);
    }
};

/// For the frame that was last decoded. Answered by Done.
struct CopyFrame {
    std::shared_ptr<SharedMemory> target;

    static auto members(auto& v) { return std::tie(v.target); }
};

/// How a new video holds its frames.
struct StoredVideo {
    QString codec;
    /// Upright. Without planes, frames come as a RowPacker gives them.
    ImageFormat format;
    /// As stored. Frames come as such planes, turned upright, and then any alpha.
    YuvFormat yuv;
    Turn turn;
    VideoColors colors;

    static auto members(auto& v) { return std::tie(v.codec, v.format, v.yuv, v.turn, v.colors); }
};

/// What is taken over from the input, besides its frames.
struct Copied {
    /// Its settings and tags.
    bool isAny = false;
    /// Its other streams and chapters, which fit only frames that keep their times.
    bool hasSameTimes = false;
    bool cutsStart = false;
    bool cutsEnd = false;
    KeptMetadata metadata = KeptMetadata::Usual;
};

/// Answered, as FinishOutput is, by a QStringList of what is left out, in words.
struct StartOutput {
    QString language;
    QString muxer;
    StoredVideo stored;
    /// Of an animated PNG.
    QByteArray profile;
    std::optional<int> quality;
    std::optional<int> compression;
    FrameTimes frames;
    Copied copied;

    static auto members(auto& v)
    {
        return std::tie(v.language, v.muxer, v.stored, v.profile, v.quality, v.compression, v.frames,
                        v.copied);
    }
};

/// Answered by Done, after which the memory is free again.
struct EncodeFrame {
    std::shared_ptr<SharedMemory> source;

    static auto members(auto& v) { return std::tie(v.source); }
};

struct FinishOutput {};

using VideoRequest = std::variant<AskSurvey, DescribeInput, ListFrames, DecodeFrame, CopyFrame, StartOutput,
                                  EncodeFrame, FinishOutput>;
using VideoAnswer =
    std::variant<double, QString, Done, Survey, SourceVideo, FrameTimes, DecodedFrame, QStringList>;

} // namespace lw
