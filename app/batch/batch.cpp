#include "app/batch/batch.h"

#include <QDir>
#include <QThread>

#include <deque>
#include <future>

namespace lw {
namespace {

class BatchRun {
public:
    BatchRun(const Batch& batch, const Interruption& interruption,
             const std::function<void(const FileOutcome&)>& finished)
        : batch_(batch), interruption_(interruption), finished_(finished)
    {
    }

    void run()
    {
        for (const PlannedFile& file : batch_.plan.files) {
            decodeAhead();
            std::future<LoadedImage> decoded = std::move(decoding_.front());
            decoding_.pop_front();
            const bool goesOn = filter(file, std::move(decoded));
            finishUntil(size_t(imagesAtOnce()) - 1);
            if (!goesOn)
                break;
        }
        finishUntil(0);
    }

private:
    /// As many as there are cores, but for images so large that they would crowd the memory.
    int imagesAtOnce() const
    {
        constexpr quint64 usualBytes = quint64(1) << 30;
        const quint64 bytes = batch_.job.memory > 0 ? std::min(batch_.job.memory, usualBytes) : usualBytes;
        return largestImage_ == 0
                   ? 1
                   : int(std::clamp<quint64>(bytes / largestImage_, 1, QThread::idealThreadCount() + 1));
    }

    void decodeAhead()
    {
        while (nextToDecode_ < batch_.plan.files.size() && int(decoding_.size()) < imagesAtOnce()) {
            decoding_.push_back(
                std::async(std::launch::async, [this, file = batch_.plan.files[nextToDecode_++]] {
                    if (!batch_.plan.makesFolders)
                        checkOutputPath(file.output);
                    return file.input.isEmpty() ? LoadedImage{batch_.job.image} : loadImage(file.input);
                }));
        }
    }

    /// False where the batch is to end.
    bool filter(const PlannedFile& file, std::future<LoadedImage> decoded)
    {
        FileOutcome outcome{file};
        LoadedImage result;
        try {
            const LoadedImage input = decoded.get();
            outcome.warnings = input.warnings;
            largestImage_ = std::max<quint64>(largestImage_, input.image.format.byteCount());
            Job job = batch_.job;
            job.image = input.image;
            const auto run = [&](const Job& task) {
                return worker_.run(task, &interruption_, batch_.timeoutSeconds);
            };
            result = {exportImage(job, run, outcome.reply), input.metadata};
        } catch (const Error& error) {
            outcome.problem = error.message();
        }
        if (interruption_.level() != Interruption::Level::None)
            return false;
        outcome.endsBatch = outcome.reply.status == Reply::Status::Refused &&
                            (outcome.reply.device.id.isEmpty() || outcome.reply.kernelIsBroken);
        encoding_.push_back(std::async(std::launch::async, [this, outcome, result]() mutable {
            if (outcome.succeeded())
                encode(std::exchange(result, {}), outcome);
            return outcome;
        }));
        return !outcome.endsBatch;
    }

    void encode(const LoadedImage& result, FileOutcome& outcome) const
    {
        try {
            if (batch_.plan.makesFolders)
                QDir().mkpath(QFileInfo(outcome.file.output).path());
            outcome.warnings +=
                saveImage(outcome.file.output, result.image, result.metadata.get(), batch_.saving);
        } catch (const Error& error) {
            outcome.problem = error.message();
        }
    }

    void finishUntil(size_t mostLeft)
    {
        const auto isReady = [&] {
            return encoding_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        };
        for (; !encoding_.empty() && (encoding_.size() > mostLeft || isReady()); encoding_.pop_front())
            finished_(encoding_.front().get());
    }

    const Batch& batch_;
    const Interruption& interruption_;
    const std::function<void(const FileOutcome&)>& finished_;
    Worker worker_;
    size_t nextToDecode_ = 0;
    quint64 largestImage_ = 0;
    std::deque<std::future<LoadedImage>> decoding_;
    std::deque<std::future<FileOutcome>> encoding_;
};

} // namespace

void runBatch(const Batch& batch, const Interruption& interruption,
              const std::function<void(const FileOutcome&)>& finished)
{
    BatchRun(batch, interruption, finished).run();
}

} // namespace lw
