// Chooses the writer for an output.
#include "app/files/clips/writers.h"
#include "app/files/file_words.h"
#include "app/files/video/video_clip.h"
#include "app/files/write/output_file.h"

#include <QFileInfo>
#include <QMap>

namespace lw {
namespace {

const QMap<QString, FrameEncoderFactory>& frameEncoders()
{
    static const QMap<QString, FrameEncoderFactory> bySuffix = {{"gif", gifEncoder},
                                                                {"npy", npyStackEncoder},
                                                                {"tif", tiffStackEncoder},
                                                                {"tiff", tiffStackEncoder},
                                                                {"webp", webpAnimationEncoder}};
    return bySuffix;
}

QString lowerSuffixOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace

QStringList writableClipSuffixes()
{
    return frameEncoders().keys() + QStringList("apng") + writableVideoSuffixes();
}

bool holdsFrames(const QString& path, ClipInfo::Kind source)
{
    const QString suffix = lowerSuffixOf(path);
    return writableClipSuffixes().contains(suffix) || hasRawSuffix(path) ||
           (suffix == "png" && source == ClipInfo::Kind::Animation && hasVideoSupport());
}

bool holdsOnlyFrames(const QString& path)
{
    const QString suffix = lowerSuffixOf(path);
    return writableClipSuffixes().contains(suffix) && !writableSuffixes().contains(suffix);
}

void checkOutputPath(const QString& path, const SaveOptions& options)
{
    if (options.descriptor >= 0)
        return;
    try {
        checkWritable(path);
        if (hasRawSuffix(path))
            return;
        // A sequence is of stills.
        if (namesSequence(path) && !options.namesOneFile)
            outputFormatFor(path);
        else if (!holdsOnlyFrames(path))
            outputFormatFor(path, writableClipSuffixes());
    } catch (const Error& error) {
        throw cannotWrite(path, error.message());
    }
}

std::unique_ptr<ClipWriter> openClipWriter(const QString& path, const ClipPlan& plan)
{
    checkOutputPath(path, plan.options);
    try {
        if (const std::optional<SequenceName> name = SequenceName::of(path);
            name && !plan.options.namesOneFile)
            return openSequenceWriter(path, *name, plan);
        if (hasRawSuffix(path))
            return openRawWriter(path, plan);
        if (const FrameEncoderFactory encoder = frameEncoders().value(lowerSuffixOf(path)))
            return openOneFileWriter(path, plan, encoder);
        if (!holdsFrames(path, ClipInfo::Kind::Animation))
            throw Error(Tr::tr("its format holds only one frame"));
    } catch (const Error& error) {
        throw cannotWrite(path, error.message());
    }
    return openVideoWriter(path, plan);
}

} // namespace lw
