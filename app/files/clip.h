#pragma once

#include "app/files/image_file.h"

namespace lw {

/// When a source's frames are shown, and how they are ordered.
struct ClipInfo {
    enum class Kind { Still, Video, Sequence, Stack, Animation };

    struct Axis {
        /// C, Z or T, or I for pages of which nothing more is known.
        char name = 'I';
        int length = 1;

        bool operator==(const Axis&) const = default;
    };

    /// A length of time, as a fraction of a second.
    struct Tick {
        int numerator = 1;
        int denominator = 25;

        bool operator==(const Tick&) const = default;
    };

    Kind kind = Kind::Still;
    Tick tick;
    /// In ticks: when each frame starts, and then when the last one ends. They never fall.
    std::vector<qint64> times = {0, 1};
    /// Otherwise the source says nothing of time, and each frame takes one tick.
    bool hasOwnTimes = false;
    /// How often an animation is played; 0 for without end.
    int plays = 0;
    /// Of a stack, with the one that changes from page to page first.
    std::vector<Axis> axes;
    /// The number in the name of a sequence's first file.
    int firstNumber = 0;
    /// Of frames from a pipe, which take one tick each and have no `times`: the longest until its end is
    /// seen.
    int streamLength = 0;
    static constexpr int longestStream = 2'000'000'000;

    bool isStream() const { return streamLength > 0; }
    int frameCount() const { return isStream() ? streamLength : int(times.size()) - 1; }
    /// Since the start of the first frame. Takes frameCount() for the end.
    double secondsAt(int frame) const
    {
        return double(isStream() ? frame : times[size_t(frame)] - times.front()) * tick.numerator /
               tick.denominator;
    }

    static auto members(auto& v)
    {
        return std::tie(v.kind, v.tick, v.times, v.hasOwnTimes, v.plays, v.axes, v.firstNumber,
                        v.streamLength);
    }
    bool operator==(const ClipInfo&) const = default;
};

/// Gives a source's frames in any order, and quickest one after the other. Only one thread may use it at a
/// time, except that threads take turns at a video's. Its errors name the file, the frame and the cause.
class ClipReader {
public:
    virtual ~ClipReader() = default;

    virtual const ClipInfo& info() const = 0;
    /// Upright, and counted from 0.
    virtual LoadedImage frame(int index, FileProgress* progress = nullptr,
                              const LoadOptions& options = {}) = 0;

    /// Whether it has that frame. A stream waits for it, forgets those before it, and may learn its length.
    virtual bool reaches(int index) { return index < info().frameCount(); }
    /// Nothing of a stream's next frame has come yet.
    virtual bool isWaiting() const { return false; }
};

/// Whether it is a name such as `shot_%04d.exr`, and no file has that very name.
bool namesSequence(const QString& path);
/// The files that such a name stands for and that exist, in their order.
QStringList filesOfSequence(const QString& pattern);

/// The name of the sequence that a file would be part of, by the last number in its own; empty without one.
QString sequenceAround(const QString& file);

/// Whether it is a sequence or a video, either of which is a clip even with one frame.
bool namesClip(const QString& path);

/// Takes whatever loadImage() does, which gives the first frame of the same sources. Throws like that, but
/// decodes no pixels, so damage among them shows only in frame().
std::unique_ptr<ClipReader> openClip(const QString& path, FileProgress* progress = nullptr,
                                     const RawFormat& raw = {});
/// Gives a pipe's frames once, in their order. `name` is for messages.
std::unique_ptr<ClipReader> openRawStream(int descriptor, const QString& name, const RawFormat& format);

/// What is to be written.
struct ClipPlan {
    /// Of the frames that will come. A part of a video keeps the source's own times, which cut its sound.
    ClipInfo info;
    /// The path that the frames were read from, for a video's sound and settings; empty without one.
    QString source;
    /// The frames of that source that they stand for, from this one on.
    int firstSourceFrame = 0;
    /// Some of the source's frames are not among them, so it may not be replaced.
    bool leavesFramesOut = false;
    SaveOptions options;
};

/// Unless finish() succeeds, no file is replaced and nothing is left behind. Its errors name the file, the
/// frame and the cause.
class ClipWriter {
public:
    virtual ~ClipWriter() = default;

    /// The planes that add() takes in place of the pixels of an opaque image with that format; unused where
    /// it takes none. They spare the host a conversion.
    virtual YuvFormat planesFor(const ImageFormat&, const ImageMetadata* = nullptr) const { return {}; }
    /// Each frame once and in order. `metadata` is that frame's, and may be null. It is done with the image's
    /// memory when it returns.
    virtual void add(const HostImage& image, const ImageMetadata* metadata, FileProgress& progress) = 0;
    /// It writes to a pipe that has been closed, and may be finished early. Any thread may ask.
    virtual bool hasLostReader() const { return false; }
    /// Returns a warning for each thing that the format could not hold, once and not for every frame.
    virtual QStringList finish(FileProgress& progress) = 0;
};

/// Whether one file of that name takes all the frames of such a source. Otherwise saveImage() takes one.
bool holdsFrames(const QString& path, ClipInfo::Kind source);
/// Whether it takes nothing but frames, as a video does, so that even a still is written as a clip.
bool holdsOnlyFrames(const QString& path);

/// For a path of which one of those holds.
std::unique_ptr<ClipWriter> openClipWriter(const QString& path, const ClipPlan& plan);

} // namespace lw
