#include "app/files/clips/writers.h"
#include "app/files/file_words.h"
#include "app/files/write/output_file.h"
#include "gpu/base/file_name.h"
#include "gpu/base/strict_save_file.h"

#include <QFileInfo>

namespace lw {
namespace {

class OneFileWriter : public FramesWriter {
public:
    OneFileWriter(const QString& target, const ClipPlan& wanted, FrameEncoderFactory encoder)
        : FramesWriter(target, wanted), file_(target), encoder_(encoder(file_, plan()))
    {
        if (!file_.open(QIODevice::WriteOnly))
            throw Error(file_.errorString());
        if (isOriginalOf(target, {.source = QFileInfo(asPath(wanted.source)).canonicalFilePath()}))
            takeAsOriginal();
        if (!encoder_->keepsEachFramesMetadata())
            warnOfAxes();
    }

private:
    void takeAsOriginal()
    {
        isOriginal_ = true;
        refuseToLeaveFramesOut();
        refuseToLose(file_.lostAttributes());
    }

    void checkOriginal(const ImageMetadata& metadata, const OutputFormat& format) const
    {
        if (const int leftOut = metadata.otherFrames + 1 - plan().info.frameCount(); leftOut > 0)
            refuseToLose({furtherPagesInWords(leftOut)});
        refuseToLoseUnkept(metadata, plan().options.metadata);
        if (metadata.format != format.name)
            throw Error(Tr::tr("it is not in the format that its name says. Save the result as a new file"));
    }

    QStringList write(int index, const HostImage& frame, ImageMetadata metadata,
                      FileProgress& progress) override
    {
        HostImage image = withPixels(frame);
        const OutputFormat format = encoder_->format();
        if (isOriginalOf(path(), metadata)) {
            takeAsOriginal();
            if (index == 0)
                metadata = presentMetadata(metadata);
            checkOriginal(metadata, format);
        }
        if (!encoder_->keepsEachFramesMetadata()) {
            metadata = index == 0 ? metadata : ImageMetadata();
            giveUpStackNotes(metadata);
        }
        SaveOptions options = plan().options;
        if (isOriginal_ && options.metadata == KeptMetadata::Usual)
            options.metadata = KeptMetadata::All;
        QStringList warnings;
        ImageFormat stored = storableFormat(format, image, options, warnings, progress);
        if (isOriginal_ && stored.depth < image.format.depth)
            refuseToLose({Tr::tr("its depth")});
        encoder_->match(image, stored);
        FittedImage fitted = fitImage(format, image, stored, metadata, options);
        encoder_->add({fitted.rows, fitted.metadata, profileFor(format, fitted.rows.packed()), file_, options,
                       progress},
                      index, fitted.lost);
        fitted.lost.removeDuplicates();
        reportLosses(fitted.lost, isOriginal_, warnings);
        return warnings;
    }

    QStringList commit(FileProgress&) override
    {
        QStringList warnings = encoder_->finish();
        if (!file_.commit())
            throw Error(file_.errorString());
        return warnings;
    }

    StrictSaveFile file_;
    std::unique_ptr<FrameEncoder> encoder_;
    bool isOriginal_ = false;
};

} // namespace

std::unique_ptr<ClipWriter> openOneFileWriter(const QString& path, const ClipPlan& plan,
                                              FrameEncoderFactory encoder)
{
    return std::make_unique<OneFileWriter>(path, plan, encoder);
}

} // namespace lw
