// libwebp's own animation encoder holds every frame until the last, and merges those that are alike. So it
// compresses each frame alone, and the chunks go straight to the file.
#include "app/files/write/frame_encoders.h"

#include <QtEndian>

#include <webp/mux_types.h>

namespace lw {
namespace {

QByteArray riffNumber(qint64 value, int bytes)
{
    QByteArray number(8, 0);
    qToLittleEndian(value, number.data());
    return number.left(bytes);
}

/// Empty without content.
QByteArray riffChunk(const QByteArray& name, const QByteArray& content)
{
    return content.isEmpty()
               ? content
               : name + riffNumber(content.size(), 4) + content + QByteArray(content.size() % 2, 0);
}

class WebpAnimationEncoder : public AnimationEncoder {
public:
    WebpAnimationEncoder(QFileDevice& file, const ClipInfo& info)
        : AnimationEncoder(
              file, info,
              {.ticksPerSecond = 1000, .longestDelay = 0xffffff, .shortestShown = 11, .mostPlays = 0xffff})
    {
    }

    OutputFormat format() const override { return outputFormatOf(encodeWebp); }

    void add(const EncoderJob& job, int index, QStringList&) override
    {
        constexpr char replacesCanvas = 2;
        if (index == 0)
            start(job);
        flags_ |= job.rows.packed().hasAlpha ? ALPHA_FLAG : 0;
        const QByteArray still = compressedWebp(job);
        const QByteArray picture =
            still.mid(still.mid(riffBytes, 4) == "VP8X" ? header(0).size() : riffBytes);
        write(riffChunk("ANMF", QByteArray(6, 0) + size_ + riffNumber(takeDelay(index), 3) + replacesCanvas +
                                    picture));
    }

    QStringList finish() override
    {
        write(tail_);
        const QByteArray whole = header(file().pos());
        if (!file().seek(0))
            throw Error(file().errorString());
        write(whole);
        return timingWarnings();
    }

private:
    static constexpr int riffBytes = 12;

    QByteArray header(qint64 fileSize) const
    {
        return "RIFF" + riffNumber(fileSize - 8, 4) + "WEBP" +
               riffChunk("VP8X", riffNumber(flags_, 4) + size_);
    }

    void start(const EncoderJob& job)
    {
        const QSize size = job.rows.packed().size;
        const ImageMetadata& metadata = job.metadata;
        size_ = riffNumber(size.width() - 1, 3) + riffNumber(size.height() - 1, 3);
        flags_ = ANIMATION_FLAG | (job.profile.isEmpty() ? 0 : ICCP_FLAG) |
                 (metadata.exif.isEmpty() ? 0 : EXIF_FLAG) | (metadata.xmp.isEmpty() ? 0 : XMP_FLAG);
        tail_ = riffChunk("EXIF", metadata.exif) + riffChunk("XMP ", metadata.xmp);
        for (const FileBlock& block : metadata.blocks)
            tail_ += riffChunk(block.name, block.content);
        // The background is transparent.
        write(header(0) + riffChunk("ICCP", job.profile) +
              riffChunk("ANIM", QByteArray(4, 0) + riffNumber(plays(), 2)));
    }

    void write(const QByteArray& bytes) const
    {
        constexpr qint64 largestFile = 0xfffffffe;
        if (file().pos() + bytes.size() > largestFile)
            throw Error(Tr::tr("a WebP file is limited to 4 GB"));
        if (file().write(bytes) != bytes.size())
            throw Error(file().errorString());
    }

    QByteArray size_;
    int flags_ = 0;
    /// What follows the frames.
    QByteArray tail_;
};

} // namespace

std::unique_ptr<FrameEncoder> webpAnimationEncoder(QFileDevice& file, const ClipPlan& plan)
{
    return std::make_unique<WebpAnimationEncoder>(file, plan.info);
}

} // namespace lw
