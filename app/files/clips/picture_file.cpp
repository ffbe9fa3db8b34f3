#include "app/files/clips/readers.h"
#include "app/files/decoder_process.h"
#include "app/files/file_words.h"
#include "gpu/base/file_name.h"

#include <QDir>

namespace lw {
namespace {

/// Not tidied, since `..` after a link is not the link's own folder.
QString absolutePathOf(const QString& path)
{
    return QDir::current().filePath(asPath(path));
}

class PagesReader : public ClipReader {
public:
    PagesReader(const QString& path, FileProgress& progress)
        : file_(path), frames_(absolutePathOf(path), progress)
    {
    }

    const ClipInfo& info() const override { return frames_.opened().info; }
    bool isAnimatedPng() const { return frames_.opened().isAnimatedPng; }

    LoadedImage frame(int index, FileProgress* watched, const LoadOptions& options) override
    {
        checkFrameIndex(file_.path(), info(), index);
        FileProgress unwatched;
        FileProgress& progress = watched ? *watched : unwatched;
        try {
            LoadedImage loaded = frames_.decode(index, progress, options);
            ImageMetadata& metadata = file_.sign(loaded);
            metadata.otherFrames = info().frameCount() - 1;
            metadata.stack = frames_.opened().stack;
            metadata.stack.depth = loaded.image.format.depth;
            progress.setFraction(1);
            return loaded;
        } catch (const Error& error) {
            throw cannotReadFrame(file_.path(), index, error.message());
        }
    }

private:
    SourceFile file_;
    FramesApart frames_;
};

} // namespace

LoadedImage readFirstPicture(const QString& path, FileProgress& progress, const LoadOptions& options)
{
    try {
        const SourceFile file(path);
        LoadedImage loaded = decodeApart(absolutePathOf(path), progress, options);
        file.sign(loaded);
        progress.setFraction(1);
        return loaded;
    } catch (const Error& error) {
        throw cannotRead(path, error.message());
    }
}

bool isPictureFile(const QString& path)
{
    try {
        const QFileInfo file(asPath(path));
        return file.isFile() && file.size() > 0 && recognizeApart(absolutePathOf(path));
    } catch (const Error&) {
        return true;
    }
}

OpenedFile openPictureFile(const QString& path, FileProgress& progress)
{
    try {
        auto reader = std::make_unique<PagesReader>(path, progress);
        if (reader->info().frameCount() > 1)
            return {std::move(reader)};
        return {.isAnimatedPng = reader->isAnimatedPng()};
    } catch (const Error& error) {
        throw cannotRead(path, error.message());
    }
}

} // namespace lw
