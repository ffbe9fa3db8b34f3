#include "app/files/decoder_process.h"

#include "app/files/decoder_messages.h"
#include "gpu/base/translation.h"

#include <QDir>
#include <QScopeGuard>

#include <csignal>
#include <fcntl.h>
#include <mutex>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace lw {
namespace {

HostImage allocateDecodedImage(const ImageFormat& format, const LoadOptions& options)
{
    try {
        return {format, options.allocate(format.bytesWithBands())};
    } catch (const Error& error) {
        throw Error(Tr::tr("it is too large at %1 x %2 pixels. %3")
                        .arg(format.size.width())
                        .arg(format.size.height())
                        .arg(error.message()));
    }
}

CodedJpeg sharedJpeg(const JpegForDevice& jpeg, JpegForm form)
{
    const auto size = size_t(jpeg.bytes.size());
    CodedJpeg shared{SharedMemory::create(size), size, jpeg.chromaStep, jpeg.orientation,
                     form == JpegForm::Coded};
    std::memcpy(shared.bytes().data(), jpeg.bytes.constData(), size);
    return shared;
}

class DecoderProcess {
public:
    DecoderProcess()
    {
        QByteArray program = QFile::encodeName(
            QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../libexec/lampwork-decoder"));
        const auto cannotStart = [&](int code) {
            return Error(
                Tr::tr("%1 did not start (%2)").arg(QFile::decodeName(program), qt_error_string(code)));
        };
        std::array<int, 2> ends = {};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
            throw cannotStart(errno);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, ends[1], decoderSocket);
        // Libraries print what their errors say again.
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        std::array<char*, 2> arguments = {program.data(), nullptr};
        const int code = posix_spawn(&id_, program.data(), &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
        close(ends[1]);
        if (code != 0) {
            close(ends[0]);
            throw cannotStart(code);
        }
        socket_ = ends[0];
    }
    Q_DISABLE_COPY_MOVE(DecoderProcess)
    ~DecoderProcess()
    {
        end();
        close(socket_);
    }

    LoadedImage decode(const DecodeRequest& request, FileProgress& progress, const LoadOptions& options)
    {
        ask(request);
        for (HostImage image;;) {
            constexpr int cancelMilliseconds = 20;
            progress.throwIfCancelled();
            if (pollfd news = {socket_, POLLIN, 0}; poll(&news, 1, cancelMilliseconds) <= 0)
                continue;
            auto news = receiveValue<DecoderNews>(socket_);
            if (const auto* format = std::get_if<ImageFormat>(&news)) {
                image = allocateDecodedImage(*format, options);
                sendValue(socket_, image.pixels);
            } else if (const auto* fraction = std::get_if<double>(&news)) {
                progress.setFraction(*fraction);
            } else if (const auto* jpeg = std::get_if<JpegForDevice>(&news)) {
                image.jpeg = sharedJpeg(*jpeg, request.jpegForm);
            } else if (auto* file = std::get_if<DecodedFile>(&news)) {
                isFitForMore_ = true;
                image.format.hasAlpha = file->hasAlpha;
                return {image, std::make_shared<ImageMetadata>(std::move(file->metadata)), file->warnings};
            } else {
                throw Error(std::get<QString>(news));
            }
        }
    }

    bool recognize(const QString& path)
    {
        constexpr int patienceMilliseconds = 10'000;
        ask(RecognizeRequest{path});
        if (pollfd answer = {socket_, POLLIN, 0}; poll(&answer, 1, patienceMilliseconds) == 0)
            throw Error(qt_error_string(ETIMEDOUT));
        const bool isKnown = receiveValue<bool>(socket_);
        isFitForMore_ = true;
        return isKnown;
    }

    /// Not while it is at work, nor after a failure, since damage may have harmed a library.
    bool isFitForMore() const { return isFitForMore_; }

    /// Gives its wait status. One that has died already keeps the status that it died with.
    int end()
    {
        int status = 0;
        if (const pid_t id = std::exchange(id_, 0); id > 0) {
            kill(id, SIGKILL);
            while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
            }
        }
        return status;
    }

private:
    void ask(const DecoderRequest& request)
    {
        isFitForMore_ = false;
        sendValue(socket_, request);
    }

    pid_t id_ = 0;
    int socket_ = -1;
    bool isFitForMore_ = true;
};

/// Starting one takes longer than reading a small file.
class IdleDecoders {
public:
    std::unique_ptr<DecoderProcess> take()
    {
        const std::lock_guard lock(mutex_);
        if (processes_.empty())
            return nullptr;
        std::unique_ptr<DecoderProcess> process = std::move(processes_.back());
        processes_.pop_back();
        return process;
    }

    void keep(std::unique_ptr<DecoderProcess> process)
    {
        const std::lock_guard lock(mutex_);
        if (process->isFitForMore())
            processes_.push_back(std::move(process));
    }

private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<DecoderProcess>> processes_;
};

Error decoderEnded(int status)
{
    return Error(WIFSIGNALED(status) ? Tr::tr("its decoder crashed (%1)").arg(strsignal(WTERMSIG(status)))
                                     : Tr::tr("its decoder ended with status %1").arg(WEXITSTATUS(status)));
}

void withDecoder(const std::function<void(DecoderProcess&)>& use)
{
    // Never destroyed, since a thread may be reading while the program ends. They end with their sockets.
    static auto& idle = *new IdleDecoders;
    for (std::unique_ptr<DecoderProcess> used = idle.take();;) {
        const bool isFresh = !used;
        auto process = isFresh ? std::make_unique<DecoderProcess>() : std::exchange(used, nullptr);
        const auto giveBack = qScopeGuard([&] { idle.keep(std::move(process)); });
        try {
            return use(*process);
        } catch (const BrokenConnection&) {
            // The end of one that has read other files need not be this file's doing.
            if (isFresh)
                throw decoderEnded(process->end());
        }
    }
}

} // namespace

LoadedImage decodeApart(const QString& path, FileProgress& progress, const LoadOptions& options)
{
    LoadedImage loaded;
    withDecoder([&](DecoderProcess& process) {
        loaded = process.decode({path, installedLanguage(), options.jpegForm}, progress, options);
    });
    return loaded;
}

bool recognizeApart(const QString& path)
{
    bool isKnown = false;
    withDecoder([&](DecoderProcess& process) { isKnown = process.recognize(path); });
    return isKnown;
}

} // namespace lw
