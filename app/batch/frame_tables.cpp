#include "app/batch/frame_tables.h"

#include "app/files/file_words.h"

namespace lw {
namespace {

void require(bool holds, const QFileDevice& file)
{
    if (!holds)
        throw cannotWrite(file.fileName(), file.errorString());
}

} // namespace

FrameTables::FrameTables(const Stack& stack)
{
    for (size_t step = 0; step < stack.size(); ++step) {
        if (stack[step].csvPath.isEmpty())
            continue;
        StrictSaveFile& file = files_.try_emplace(step, stack[step].csvPath).first->second;
        require(file.open(QIODevice::WriteOnly), file);
    }
    if (!files_.empty() && !folder_.emplace().isValid())
        throw cannotWrite(QDir::tempPath(), folder_->errorString());
}

QString FrameTables::pathAside(size_t step, int frame) const
{
    return folder_ ? folder_->filePath(QString("%1-%2.csv").arg(step).arg(frame)) : QString();
}

void FrameTables::redirect(Stack& stack, int frame) const
{
    for (const auto& [step, file] : files_)
        stack[step].csvPath = pathAside(step, frame);
}

void FrameTables::takeRowsOf(int frame)
{
    for (auto& [step, file] : files_) {
        QFile rows(pathAside(step, frame));
        require(rows.open(QIODevice::ReadOnly), rows);
        const QByteArray heading = rows.readLine();
        if (file.pos() == 0)
            require(file.write("frame," + heading) >= 0, file);
        while (!rows.atEnd())
            require(file.write(QByteArray::number(frame) + ',' + rows.readLine()) >= 0, file);
    }
    dropRowsOf(frame);
}

void FrameTables::dropRowsOf(int frame) const
{
    for (const auto& [step, file] : files_)
        QFile::remove(pathAside(step, frame));
}

void FrameTables::finish()
{
    for (auto& [step, file] : files_)
        require(file.commit(), file);
}

} // namespace lw
