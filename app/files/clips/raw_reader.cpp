// Raw frames need no library, and so are read in this process.
#include "app/files/clips/raw_samples.h"
#include "app/files/clips/readers.h"
#include "app/files/descriptor_io.h"
#include "app/files/file_words.h"
#include "gpu/base/file_name.h"

#include <QFile>

#include <numeric>
#include <poll.h>
#include <unistd.h>

namespace lw {
namespace {

/// Takes frames from where a descriptor stands.
class RawFrames {
public:
    explicit RawFrames(const RawFormat& format) : format_(format.settled()) {}

    const RawFormat& format() const { return format_; }

    /// How many of its bytes there were.
    qint64 read(int descriptor)
    {
        if (!frame_)
            frame_ = SharedMemory::create(size_t(format_.frameBytes()));
        return qint64(readFully(descriptor, frame_->bytes()));
    }

    /// Of the frame that was last read.
    LoadedImage image(const LoadOptions& options) const
    {
        HostImage image{.format = imageFormatOf(format_), .yuv = planesOf(format_)};
        image.pixels = !image.yuv.isUsed()   ? options.allocate(image.format.byteCount())
                       : options.takesPlanes ? options.allocate(image.yuv.byteCount(format_.size))
                                             : SharedMemory::create(image.yuv.byteCount(format_.size));
        ImageMetadata metadata{.raw = format_};
        QStringList warnings;
        if (!unpackRawFrame(format_, frame_->bytes().data(), image)) {
            warnings << Tr::tr("Some samples have more bits than %1 has, and were clamped. The layout may be "
                               "another.")
                            .arg(format_.layout.name);
            metadata.unkeptPixels << Tr::tr("samples with more bits than its layout");
        }
        return {options.takesPlanes ? image : withPixels(image), std::make_shared<ImageMetadata>(metadata),
                warnings};
    }

private:
    RawFormat format_;
    std::shared_ptr<SharedMemory> frame_;
};

void checkRawSize(const RawFormat& format)
{
    // An image counts the samples of its planes in an int.
    constexpr qint64 mostYuvPixels = 1 << 29;
    if (format.layout.isYuv() && qint64(pixelCount(format.size)) > mostYuvPixels)
        throw Error(Tr::tr("a frame of YUV may have up to %1 pixels").arg(mostYuvPixels));
}

class RawFileReader : public ClipReader {
public:
    RawFileReader(const QString& path, const RawFormat& format)
        : source_(path), file_(asPath(path)), frames_(format)
    {
        constexpr qint64 mostFrames = 10'000'000;
        if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Error(file_.errorString());
        if (const QString misfit = format.misfitOf(file_.size()); !misfit.isEmpty())
            throw Error(misfit);
        checkRawSize(format);
        const qint64 count = file_.size() / format.frameBytes();
        if (count > mostFrames)
            throw Error(Tr::tr("it has %1 frames, and the limit is %2").arg(count).arg(mostFrames));
        info_.kind = count > 1 ? ClipInfo::Kind::Sequence : ClipInfo::Kind::Still;
        info_.times.resize(size_t(count) + 1);
        std::iota(info_.times.begin(), info_.times.end(), 0);
    }

    const ClipInfo& info() const override { return info_; }

    LoadedImage frame(int index, FileProgress* progress, const LoadOptions& options) override
    {
        checkFrameIndex(source_.path(), info_, index);
        try {
            if (progress)
                progress->throwIfCancelled();
            const qint64 bytes = frames_.format().frameBytes();
            if (lseek(file_.handle(), index * bytes, SEEK_SET) < 0 || frames_.read(file_.handle()) != bytes)
                throw Error(Tr::tr("another program has changed it meanwhile"));
            LoadedImage loaded = frames_.image(options);
            source_.sign(loaded).otherFrames = info_.frameCount() - 1;
            return loaded;
        } catch (const Error& error) {
            throw cannotReadFrame(source_.path(), index, error.message());
        }
    }

private:
    SourceFile source_;
    QFile file_;
    RawFrames frames_;
    ClipInfo info_;
};

class RawStreamReader : public ClipReader {
public:
    RawStreamReader(int descriptor, QString name, const RawFormat& format)
        : descriptor_(descriptor), name_(std::move(name)), frames_(format)
    {
        checkRawSize(format);
    }

    const ClipInfo& info() const override { return info_; }

    bool isWaiting() const override
    {
        pollfd input = {descriptor_, POLLIN, 0};
        return poll(&input, 1, 0) == 0;
    }

    bool reaches(int index) override
    {
        try {
            while (taken_ <= index && taken_ < info_.streamLength)
                takeFrame();
        } catch (const Error& error) {
            throw cannotRead(name_, error.message());
        }
        return index < taken_;
    }

    LoadedImage frame(int index, FileProgress*, const LoadOptions& options) override
    {
        if (!reaches(index) || index != taken_ - 1)
            throw cannotReadFrame(name_, index, Tr::tr("a pipe gives each of its frames once"));
        LoadedImage loaded = frames_.image(options);
        for (QString& warning : loaded.warnings)
            warning = warningAbout(name_, warning);
        return loaded;
    }

private:
    void takeFrame()
    {
        const qint64 wanted = frames_.format().frameBytes();
        const qint64 bytes = frames_.read(descriptor_);
        if (bytes == wanted)
            ++taken_;
        else if (bytes == 0 && taken_ > 0)
            info_.streamLength = taken_;
        else
            throw Error(frames_.format().misfitOf(taken_ * wanted + bytes));
    }

    int descriptor_;
    QString name_;
    RawFrames frames_;
    ClipInfo info_{.kind = ClipInfo::Kind::Sequence, .streamLength = ClipInfo::longestStream};
    int taken_ = 0;
};

} // namespace

std::unique_ptr<ClipReader> openRawFile(const QString& path, const RawFormat& format)
{
    try {
        return std::make_unique<RawFileReader>(path, format);
    } catch (const Error& error) {
        throw cannotRead(path, error.message());
    }
}

std::unique_ptr<ClipReader> openRawStream(int descriptor, const QString& name, const RawFormat& format)
{
    try {
        return std::make_unique<RawStreamReader>(descriptor, name, format);
    } catch (const Error& error) {
        throw cannotRead(name, error.message());
    }
}

} // namespace lw
