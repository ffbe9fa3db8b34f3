#include "app/files/decoder_process.h"

#include "app/files/decoder_messages.h"
#include "gpu/base/translation.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <mutex>
#include <poll.h>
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

} // namespace

class DecoderProcess : public HelperProcess {
public:
    DecoderProcess() : HelperProcess("lampwork-decoder") {}

    LoadedImage decode(const DecoderRequest& request, FileProgress& progress, const LoadOptions& options)
    {
        ask(request);
        for (HostImage image;;) {
            awaitMessage(progress);
            auto news = receiveValue<DecoderNews>(socket());
            if (const auto* format = std::get_if<ImageFormat>(&news)) {
                image = allocateDecodedImage(*format, options);
                sendValue(socket(), image.pixels);
            } else if (const auto* fraction = std::get_if<double>(&news)) {
                progress.setFraction(*fraction);
            } else if (const auto* jpeg = std::get_if<JpegForDevice>(&news)) {
                image.jpeg = sharedJpeg(*jpeg, options.jpegForm);
            } else if (auto* file = std::get_if<DecodedFile>(&news)) {
                isFitForMore_ = true;
                image.format.hasAlpha = file->hasAlpha;
                return {image, std::make_shared<ImageMetadata>(std::move(file->metadata)), file->warnings};
            } else {
                throw Error(std::get<QString>(news));
            }
        }
    }

    OpenedFrames openFrames(const QString& path, const FileProgress& progress)
    {
        ask(OpenFramesRequest{path, installedLanguage()});
        awaitMessage(progress);
        auto news = receiveValue<DecoderNews>(socket());
        if (const auto* cause = std::get_if<QString>(&news))
            throw Error(*cause);
        isFitForMore_ = true;
        return std::get<OpenedFrames>(std::move(news));
    }

    bool askWhether(const DecoderRequest& request)
    {
        constexpr int patienceMilliseconds = 10'000;
        ask(request);
        if (pollfd answer = {socket(), POLLIN, 0}; poll(&answer, 1, patienceMilliseconds) == 0)
            throw Error(qt_error_string(ETIMEDOUT));
        const bool isSo = receiveValue<bool>(socket());
        isFitForMore_ = true;
        return isSo;
    }

    /// Not while it is at work, nor after a failure, since damage may have harmed a library.
    bool isFitForMore() const { return isFitForMore_; }

private:
    void ask(const DecoderRequest& request)
    {
        isFitForMore_ = false;
        sendValue(socket(), request);
    }

    bool isFitForMore_ = true;
};

namespace {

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
        if (process && process->isFitForMore())
            processes_.push_back(std::move(process));
    }

    void clear()
    {
        const std::lock_guard lock(mutex_);
        processes_.clear();
    }

private:
    std::mutex mutex_;
    std::vector<std::unique_ptr<DecoderProcess>> processes_;
};

IdleDecoders& idleDecoders()
{
    // Never destroyed, since a thread may be reading while the program ends. They end with their sockets.
    static auto& idle = *new IdleDecoders;
    return idle;
}

Error decoderEnded(int status)
{
    return Error(WIFSIGNALED(status) ? Tr::tr("its decoder crashed (%1)").arg(strsignal(WTERMSIG(status)))
                                     : Tr::tr("its decoder ended with status %1").arg(WEXITSTATUS(status)));
}

/// `use` may take the process for itself.
void withDecoder(const std::function<void(std::unique_ptr<DecoderProcess>&)>& use)
{
    IdleDecoders& idle = idleDecoders();
    for (std::unique_ptr<DecoderProcess> used = idle.take();;) {
        const bool isFresh = !used;
        auto process = isFresh ? std::make_unique<DecoderProcess>() : std::exchange(used, nullptr);
        const auto giveBack = qScopeGuard([&] { idle.keep(std::move(process)); });
        try {
            return use(process);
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
    withDecoder([&](const auto& process) {
        loaded =
            process->decode(DecodeRequest{path, installedLanguage(), options.jpegForm}, progress, options);
    });
    return loaded;
}

void endIdleDecoders()
{
    idleDecoders().clear();
}

bool recognizeApart(const QString& path)
{
    bool isKnown = false;
    withDecoder([&](const auto& process) { isKnown = process->askWhether(RecognizeRequest{path}); });
    return isKnown;
}

FramesApart::FramesApart(QString path, FileProgress& progress)
    : path_(std::move(path)), modified_(QFileInfo(path_).lastModified()), opened_(open(progress))
{
}

FramesApart::~FramesApart()
{
    try {
        if (process_ && process_->askWhether(CloseFramesRequest()))
            idleDecoders().keep(std::move(process_));
    } catch (const std::exception&) {
        process_.reset();
    }
}

OpenedFrames FramesApart::open(FileProgress& progress)
{
    OpenedFrames opened;
    withDecoder([&](std::unique_ptr<DecoderProcess>& process) {
        opened = process->openFrames(path_, progress);
        if (opened.info.frameCount() > 1)
            process_ = std::move(process);
    });
    return opened;
}

LoadedImage FramesApart::decode(int index, FileProgress& progress, const LoadOptions& options)
{
    progress.throwIfCancelled();
    const auto dropUnfit = qScopeGuard([&] {
        if (process_ && !process_->isFitForMore())
            process_.reset();
    });
    if (!process_ && (QFileInfo(path_).lastModified() != modified_ || open(progress).info != opened_.info)) {
        process_.reset();
        throw Error(Tr::tr("another program has changed it meanwhile"));
    }
    try {
        return process_->decode(DecodeFrameRequest{index}, progress, options);
    } catch (const BrokenConnection&) {
        throw decoderEnded(process_->end());
    }
}

} // namespace lw
