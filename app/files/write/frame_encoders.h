#pragma once

#include "app/files/clip.h"
#include "app/files/write/output_formats.h"

// The formats that hold all frames in one file, and are not FFmpeg's. Errors give the cause alone.
namespace lw {

class FrameEncoder {
public:
    virtual ~FrameEncoder() = default;

    /// What the file can hold of the next frame, which may depend on those before it.
    virtual OutputFormat format() const = 0;
    /// Changes what storableFormat() gave to fit those, and the image where it must say the same.
    virtual void match(HostImage& image, ImageFormat& stored) = 0;
    /// Otherwise only the first frame's metadata is written.
    virtual bool keepsEachFramesMetadata() const { return false; }
    /// Adds to `lost` like savedMetadata().
    virtual void add(const EncoderJob& job, int index, QStringList& lost) = 0;
    /// Returns warnings.
    virtual QStringList finish() = 0;
};

/// The file and the plan outlast them.
std::unique_ptr<FrameEncoder> tiffStackEncoder(QFileDevice& file, const ClipPlan& plan);
std::unique_ptr<FrameEncoder> webpAnimationEncoder(QFileDevice& file, const ClipPlan& plan);
std::unique_ptr<FrameEncoder> gifEncoder(QFileDevice& file, const ClipPlan& plan);
std::unique_ptr<FrameEncoder> npyStackEncoder(QFileDevice& file, const ClipPlan& plan);

Error differsFromFirstFrame(QSize size, QSize first);
/// For a file whose frames are all of one kind. Throws for another size, gives an opaque frame the first
/// one's alpha, and says whether depth, colours and bands are the same.
bool matchFirstFrame(HostImage& image, ImageFormat& stored, const ImageFormat& first);

/// An animation has one size and one colour encoding, and whole numbers for its delays.
class AnimationEncoder : public FrameEncoder {
public:
    void match(HostImage& image, ImageFormat& stored) override;

protected:
    struct Limits {
        int ticksPerSecond = 0;
        int longestDelay = 0;
        /// Browsers slow down a frame that is shorter, in ticks.
        int shortestShown = 0;
        int mostPlays = 0;
    };

    AnimationEncoder(QFileDevice& file, const ClipInfo& info, const Limits& limits)
        : file_(file), info_(info), limits_(limits)
    {
    }

    QFileDevice& file() const { return file_; }
    /// Of each frame in turn. It is the frame's end that is rounded, so that no drift builds up.
    int takeDelay(int index);
    int plays() const { return std::min(info_.plays, limits_.mostPlays); }
    QStringList timingWarnings() const;

private:
    QFileDevice& file_;
    const ClipInfo& info_;
    Limits limits_;
    std::optional<ImageFormat> first_;
    qint64 elapsed_ = 0;
    bool hasClampedDelay_ = false;
    bool hasBriefFrame_ = false;
};

} // namespace lw
