#include "app/files/clips/writers.h"
#include "app/files/write/output_file.h"
#include "app/files/write/save_image.h"

#include <QDir>
#include <QTemporaryDir>

#include <map>
#include <unistd.h>

namespace lw {
namespace {

/// Is written to one place, with the format and attributes that it is to have at another.
class StagedFile : public StrictSaveFile {
public:
    StagedFile(const QString& place, QString target) : StrictSaveFile(place), target_(std::move(target)) {}

    QString fileName() const override { return target_; }

private:
    QString target_;
};

/// The way of a finished frame to its name.
struct Move {
    QByteArray staged;
    QByteArray target;

    /// What had the name stays beside the staged file, until all the frames have theirs.
    bool perform() const
    {
        const bool isTaken = access(target, F_OK) == 0;
        // Not every file system has links, and without one the name is free for a moment.
        if (isTaken && link(target, kept()) != 0 &&
            (!QFileInfo(target).isFile() || rename(target, kept()) != 0))
            return false;
        return rename(staged, target) == 0;
    }

    /// Also where it failed half way.
    void undo() const
    {
        if (rename(kept(), target) != 0 && errno == ENOENT && access(staged, F_OK) != 0)
            unlink(target);
    }

    QByteArray kept() const { return staged + ".old"; }
};

class SequenceWriter : public FramesWriter {
public:
    SequenceWriter(const QString& pattern, SequenceName name, const ClipPlan& wanted)
        : FramesWriter(pattern, wanted), name_(std::move(name))
    {
        const std::optional<SequenceName> source = SequenceName::of(wanted.source);
        const int first = wanted.info.firstNumber;
        if (source && isOriginalOf(name_.fileAt(first),
                                   {.source = QFileInfo(source->fileAt(first)).canonicalFilePath()}))
            refuseToLeaveFramesOut();
        warnOfAxes();
    }

private:
    QStringList write(int index, const HostImage& image, ImageMetadata metadata,
                      FileProgress& progress) override
    {
        const QString target = name_.fileAt(plan().info.firstNumber + index);
        const QFileInfo named(target);
        const QString place = !named.isSymLink() ? target
                              : named.exists()   ? named.canonicalFilePath()
                                                 : named.symLinkTarget();
        const QString staged = stageBeside(place).filePath(QString::number(index));
        StagedFile file(staged, target);
        QStringList warnings = hasRawSuffix(target)
                                   ? encodeRawFile(file, image, metadata, plan().options, progress)
                                   : encodeFile(file, withPixels(image), metadata, plan().options, progress);
        moves_.push_back({QFile::encodeName(staged), QFile::encodeName(place)});
        return warnings;
    }

    /// In the same folder, since a link may lead to another disk.
    const QTemporaryDir& stageBeside(const QString& place)
    {
        const QDir folder = QFileInfo(place).dir();
        const QTemporaryDir& stage =
            stages_.try_emplace(folder.path(), QDir::current().filePath(folder.filePath(".lampwork-XXXXXX")))
                .first->second;
        if (!stage.isValid())
            throw Error(stage.errorString());
        return stage;
    }

    QStringList commit(FileProgress&) override
    {
        const int first = plan().info.firstNumber;
        for (size_t index = 0; index < moves_.size(); ++index) {
            if (moves_[index].perform())
                continue;
            const QString cause = qt_error_string(errno);
            for (size_t done = index + 1; done-- > 0;)
                moves_[done].undo();
            throw Error(Tr::tr("'%1' could not be put in its place (%2)")
                            .arg(name_.fileAt(first + int(index)), cause));
        }
        stages_.clear();
        if (name_.numbers().size() <= moves_.size())
            return {};
        return {Tr::tr("Only the numbers %1 to %2 were written, and files with others were there before.")
                    .arg(first)
                    .arg(first + int(moves_.size()) - 1)};
    }

    SequenceName name_;
    std::map<QString, QTemporaryDir> stages_;
    std::vector<Move> moves_;
};

} // namespace

std::unique_ptr<ClipWriter> openSequenceWriter(const QString& pattern, const SequenceName& name,
                                               const ClipPlan& plan)
{
    return std::make_unique<SequenceWriter>(pattern, name, plan);
}

} // namespace lw
