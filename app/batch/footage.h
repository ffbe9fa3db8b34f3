#pragma once

#include "app/files/clip.h"
#include "gpu/base/memory_shelf.h"
#include "gpu/graph/timing.h"

namespace lw {

/// What the user says of a source's times.
struct Pacing {
    /// Makes a still a clip of so many seconds.
    std::optional<double> duration;
    /// The length of a frame, for any source but a video.
    std::optional<ClipInfo::Tick> tick;
    bool isOnlyForUntimed = false;

    bool operator==(const Pacing&) const = default;
};

/// Reads `25`, `29.97` or `30000/1001` frames a second. Nothing for what is none of these.
std::optional<ClipInfo::Tick> tickOfRate(const QString& rate);

/// Throws an Error where that does not suit the source, or makes too many frames.
ClipInfo paced(ClipInfo info, const Pacing& pacing);

/// The frames that follow each other in time. In a stack of several axes, other frames lie between them.
struct Series {
    /// A projection goes through the slices, and all else through time.
    Series(const ClipInfo& info, bool isForSummary);

    int positionOf(int frame) const { return frame / stride % length; }
    /// The frame of the same series at another position.
    int moved(int frame, int position) const { return frame + (position - positionOf(frame)) * stride; }

    int stride = 1;
    int length = 1;
    /// Its place among ClipInfo::axes; -1 where there are none.
    int axis = -1;
};

/// One run through a source's frames.
struct Take {
    /// Each is another.
    static Take begin(int first);

    quint64 id = 0;
    /// The position in each series at which it begins.
    int first = 0;
};

class Footage;

/// Where frames come from.
struct Reel {
    /// Where it has no more frames, it is all of them. It may be null for what namesClip().
    LoadedImage first;
    QString path;
    Pacing pacing;
    /// Where it is a video or a stream that is open already.
    std::shared_ptr<ClipReader> video = nullptr;
    /// Where there is no `first` to tell it.
    RawFormat raw;

    std::shared_ptr<Footage> open(FileProgress* progress = nullptr) const;
};

/// A source's frames, as the jobs of a stack need them, and as planes where they can be. Only one thread may
/// use it at a time.
class Footage {
public:
    /// Throws an Error that names the cause.
    explicit Footage(const Reel& reel, FileProgress* progress = nullptr);

    /// Empty for a still.
    const QString& path() const { return path_; }
    const ClipInfo& info() const { return info_; }
    /// For another Reel of the same file. Null for any other source.
    std::shared_ptr<ClipReader> video() const
    {
        return info_.kind == ClipInfo::Kind::Video ? reader_ : nullptr;
    }

    struct Frame {
        LoadedImage source;
        Moment moment;
        /// Of all the frames that were read for it, but for those that were just given.
        QStringList warnings;
    };

    /// Quickest in rising order. Throws an Error that names the frame. Past a stream's end it has no image.
    Frame at(int index, const Take& take, const TimeNeeds& needs, FileProgress* progress = nullptr);
    bool isWaiting() const { return reader_ && reader_->isWaiting(); }
    /// For frames that are only shown, since damage to them may then go untold.
    void allowNvdec() { mayUseNvdec_ = true; }

private:
    std::shared_ptr<ClipReader> reader_;
    QString path_;
    LoadedImage still_;
    ClipInfo info_;
    MemoryShelf memory_;
    /// Those that the next frames will need again.
    std::map<int, LoadedImage> held_;
    QStringList lastWarnings_;
    bool mayUseNvdec_ = false;
};

} // namespace lw
