#include "app/files/write/frames_writer.h"

#include "app/files/file_words.h"
#include "app/files/write/output_file.h"

#include <QRegularExpression>

namespace lw {

void FramesWriter::add(const HostImage& image, const ImageMetadata* metadata, FileProgress& progress)
{
    try {
        if (std::exchange(isClosed_, true) || written_ == plan_.info.frameCount())
            throw Error(Tr::tr("it takes no more frames"));
        progress.throwIfCancelled();
        warn(write(written_, image, metadata ? *metadata : ImageMetadata(), progress));
        isClosed_ = false;
        ++written_;
    } catch (const std::exception& error) {
        throw cannotWriteFrame(path_, failedFrame().value_or(written_), QString::fromUtf8(error.what()));
    }
}

QStringList FramesWriter::finish(FileProgress& progress)
{
    try {
        const bool isWhole = written_ == plan_.info.frameCount() || plan_.info.isStream() || hasLostReader();
        if (std::exchange(isClosed_, true) || !isWhole || written_ == 0)
            throw Error(Tr::tr("frame %1 was not written").arg(written_));
        progress.throwIfCancelled();
        warn(commit(progress));
        progress.setFraction(1);
        return warnings_;
    } catch (const std::exception& error) {
        const QString cause = QString::fromUtf8(error.what());
        const std::optional<int> frame = failedFrame();
        throw frame ? cannotWriteFrame(path_, *frame, cause) : cannotWrite(path_, cause);
    }
}

void FramesWriter::refuseToLeaveFramesOut() const
{
    if (plan_.leavesFramesOut)
        refuseToLose({Tr::tr("the frames that were left out")});
}

void FramesWriter::warnOfAxes()
{
    QStringList warnings;
    if (plan_.info.axes.size() > 1)
        reportLosses({Tr::tr("its axes (only TIFF holds them)")}, false, warnings);
    warn(warnings);
}

void FramesWriter::warn(const QStringList& warnings)
{
    // Some tell a number that differs from frame to frame.
    static const QRegularExpression number("-?\\d+");
    for (const QString& warning : warnings) {
        if (const QString kind = QString(warning).remove(number); !kindsOfWarning_.contains(kind)) {
            kindsOfWarning_.insert(kind);
            warnings_ << warningAbout(path_, warning);
        }
    }
}

} // namespace lw
