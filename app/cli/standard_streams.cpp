#include "app/cli/standard_streams.h"

#include "app/cli/console.h"
#include "app/files/descriptor_io.h"
#include "app/files/file_words.h"
#include "gpu/base/installation.h"
#include "gpu/library/step_options.h"

#include <QTemporaryFile>

#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace lw {
namespace {

constexpr int pipeBytes = 1 << 20;

/// Also for the helpers that decode.
QString pathOfDescriptor(int descriptor)
{
    return QFileInfo("/proc/self").canonicalFilePath() + "/fd/" + QString::number(descriptor);
}

QString shownAsDash(const QString& path)
{
    showPathAs(path, "-");
    return path;
}

QString spoolPattern()
{
    QStringList folders = scratchFolders();
    if (folders.size() > 1 && !QFileInfo(folders.front()).isWritable())
        folders.removeFirst();
    return folders.front() + "/lampwork-XXXXXX";
}

void copyToEnd(int from, int to)
{
    std::vector<std::byte> piece(pipeBytes);
    for (size_t count = piece.size(); count == piece.size();) {
        count = readFully(from, piece);
        if (!writeFully(to, std::span(piece).first(count)))
            return;
    }
}

} // namespace

QString standardInputPath()
{
    if (isatty(STDIN_FILENO) != 0)
        throw UsageError(Tr::tr("Standard input is a terminal. Pipe an image into it, or name a file."));
    // The usual 64 KB would make two programs take turns many times for each frame.
    fcntl(STDIN_FILENO, F_SETPIPE_SZ, pipeBytes);
    return shownAsDash(pathOfDescriptor(STDIN_FILENO));
}

bool isStandardInputAFile()
{
    struct stat input = {};
    return fstat(STDIN_FILENO, &input) == 0 && S_ISREG(input.st_mode) &&
           lseek(STDIN_FILENO, 0, SEEK_CUR) == 0;
}

QString standardInputAsFile()
{
    if (QString path = standardInputPath(); isStandardInputAFile() && QFileInfo(path).isReadable())
        return path;
    // It has no name until it is asked for one.
    static QTemporaryFile spool(spoolPattern());
    try {
        if (!spool.isOpen() && !spool.open())
            throw Error(spool.errorString());
        copyToEnd(STDIN_FILENO, spool.handle());
    } catch (const Error& error) {
        throw cannotRead("-", error.message());
    }
    return shownAsDash(pathOfDescriptor(spool.handle()));
}

StandardOutput::StandardOutput()
{
    if (isatty(STDOUT_FILENO) != 0)
        throw UsageError(
            Tr::tr("Standard output is a terminal. Pipe it into a program, or name a file with -o."));
    std::fflush(stdout);
    descriptor_ = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    if (descriptor_ < 0 || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        throw cannotWrite("-", qt_error_string(errno));
    fcntl(descriptor_, F_SETPIPE_SZ, pipeBytes);
    std::signal(SIGPIPE, SIG_IGN);
}

StandardOutput::~StandardOutput()
{
    close(descriptor_);
}

QString StandardOutput::rawName() const
{
    return shownAsDash(pathOfDescriptor(descriptor_) + ".raw");
}

QString StandardOutput::stage(const QString& suffix)
{
    if (!folder_.emplace(spoolPattern()).isValid())
        throw cannotWrite("-", folder_->errorString());
    staged_.setFileName(folder_->filePath("result." + suffix));
    return shownAsDash(staged_.fileName());
}

void StandardOutput::unlinkStaged()
{
    if (folder_ && staged_.exists() && !staged_.open(QIODevice::ReadOnly))
        throw cannotWrite("-", staged_.errorString());
    folder_.reset();
}

void StandardOutput::send()
{
    unlinkStaged();
    try {
        if (staged_.isOpen())
            copyToEnd(staged_.handle(), descriptor_);
    } catch (const Error& error) {
        throw cannotWrite("-", error.message());
    }
}

} // namespace lw
