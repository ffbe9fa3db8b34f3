#include "app/batch/batch.h"

#include "app/batch/file_record.h"
#include "app/batch/memory_shelf.h"
#include "app/files/write/row_packer.h"
#include "gpu/base/samples.h"
#include "gpu/graph/graph.h"
#include "gpu/graph/movement.h"
#include <QDir>
#include <QSemaphore>
#include <QThread>

#include <deque>
#include <future>

namespace lw {
namespace {

QStringList warningsOfClamping(const Job& job)
{
    if (!job.depth || !graphOf(job.image, job.stack, job.depth).clampsCounts)
        return {};
    const auto [least, greatest] = sampleRangeOf(job.image, {});
    if (least >= 0 && greatest <= fullScaleOf(*job.depth))
        return {};
    return {Tr::tr("The input's numbers reach %1, and this depth holds 0 to %2. Scale them with levels or "
                   "auto-levels.")
                .arg(qint64(least < 0 ? least : greatest))
                .arg(fullScaleOf(*job.depth))};
}

template <typename Result>
bool isReady(const std::future<Result>& future)
{
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

class BatchRun {
public:
    BatchRun(const Batch& batch, const Interruption& interruption,
             const std::function<void(const FileOutcome&)>& finished)
        : batch_(batch), interruption_(interruption), finished_(finished)
    {
    }

    void run()
    {
        prepareRecords();
        if (!batch_.plan.files.empty())
            worker_.open(batch_.job.device);
        while (nextToDecode_ < batch_.plan.files.size() || !decoding_.empty() || !underway_.empty()) {
            finishReady();
            decodeAhead();
            postDecoded();
            if (underway_.empty())
                news_.acquire(std::max(news_.available(), 1));
            else if (!collectOldest())
                break;
        }
        // All of these take a while, which the last files' encoding hides.
        decodingAhead_.cancel();
        worker_.stop();
        memory_.clear();
        for (; !encoding_.empty(); encoding_.pop_front())
            finished_(encoding_.front().get());
        for (const PlannedFile& file : batch_.plan.files) {
            for (const QString& path : file.isRecorded ? QStringList(file.output) : file.recordedTables)
                FileRecord::tidyBeside(path);
        }
    }

private:
    /// A file between its decoding and its encoding.
    struct Underway {
        FileOutcome outcome;
        LoadedImage result;
    };

    FileRecord recordOf(const QString& path) const { return {path, batch_.plan.stackKey}; }

    /// Ahead of all work, or resuming this batch would skip the files that an earlier one did.
    void prepareRecords() const
    {
        for (const PlannedFile& file : batch_.plan.files) {
            if (file.isRecorded && !batch_.plan.resumes)
                recordOf(file.output).forget();
        }
        for (const QString& path : batch_.plan.unsettled)
            recordOf(path).settle();
    }

    /// The worker writes them, before the result is saved.
    void prepareTables(const PlannedFile& file, Stack& stack) const
    {
        for (qsizetype index = 0; index < file.tables.size(); ++index) {
            const QString pattern = std::exchange(stack[index].csvPath, file.tables[index]);
            if (!pattern.isEmpty() && (batch_.plan.makesFolders || pattern.contains("{name}")))
                QDir().mkpath(QFileInfo(file.tables[index]).absolutePath());
        }
        for (const QString& table : file.recordedTables)
            recordOf(table).announceSave();
    }

    template <typename Work>
    auto inThread(Work work)
    {
        std::packaged_task<decltype(work())()> task(std::move(work));
        auto result = task.get_future();
        std::erase_if(threads_, isReady<void>);
        threads_.push_back(std::async(std::launch::async, [this, task = std::move(task)]() mutable {
            task();
            news_.release();
        }));
        return result;
    }

    std::shared_ptr<SharedMemory> takeMemory(size_t size)
    {
        for (size_t seen = largestImage_; seen < size && !largestImage_.compare_exchange_weak(seen, size);) {
        }
        news_.release();
        return memory_.take(size);
    }

    /// In all stages together: two for each core, but for images so large that they would crowd the memory.
    size_t filesAtOnce() const
    {
        constexpr quint64 usualBytes = quint64(1) << 30;
        const quint64 bytes = batch_.job.memory > 0 ? std::min(batch_.job.memory, usualBytes) : usualBytes;
        const size_t largest = largestImage_;
        return largest == 0 ? 1
                            : 2 * std::clamp<size_t>(bytes / largest, 1, QThread::idealThreadCount() + 2) - 1;
    }

    LoadedImage load(const PlannedFile& file)
    {
        if (!batch_.plan.makesFolders)
            checkOutputPath(file.output);
        if (file.input.isEmpty())
            return {batch_.job.image};
        return loadImage(file.input, &decodingAhead_, {[this](size_t size) { return takeMemory(size); }});
    }

    void decodeAhead()
    {
        while (nextToDecode_ < batch_.plan.files.size() &&
               decoding_.size() + underway_.size() + encoding_.size() < filesAtOnce())
            decoding_.push_back(
                inThread([this, index = nextToDecode_++] { return load(batch_.plan.files[index]); }));
    }

    /// One image more than the device's ring holds means that the next is always at hand.
    void postDecoded()
    {
        constexpr size_t mostUnderway = 4;
        for (; !decoding_.empty() && isReady(decoding_.front()) && underway_.size() < mostUnderway &&
               underway_.size() + encoding_.size() < filesAtOnce();
             decoding_.pop_front()) {
            auto& [outcome, result] =
                underway_.emplace_back(Underway{{batch_.plan.files[nextToDecode_ - decoding_.size()]}});
            try {
                const LoadedImage input = decoding_.front().get();
                outcome.warnings = input.warnings;
                Job job = batch_.job;
                job.image = input.image;
                outcome.warnings += warningsOfClamping(job);
                prepareTables(outcome.file, job.stack);
                // The format comes with the answer.
                result = {{.pixels = takeMemory(bytesForResult(job))},
                          moved(input.metadata.get(), movementOf(job.stack, input.image.format.size))};
                worker_.post(job, {result.image.pixels, batch_.plan.files.size() > 1});
            } catch (const Error& error) {
                outcome.problem = error.message();
            }
        }
    }

    /// False where the batch is to end.
    bool collectOldest()
    {
        FileOutcome outcome = std::move(underway_.front().outcome);
        LoadedImage result = std::move(underway_.front().result);
        underway_.pop_front();
        if (outcome.problem.isEmpty()) {
            outcome.reply = worker_.collect(&interruption_, batch_.timeoutSeconds);
            result.image.format = outcome.reply.format;
        }
        if (interruption_.level() != Interruption::Level::None)
            return false;
        outcome.endsBatch = outcome.reply.status == Outcome::Status::Refused &&
                            (outcome.reply.device.id.isEmpty() || outcome.reply.failsForAnyImage);
        encoding_.push_back(inThread([this, outcome, result]() mutable {
            try {
                if (outcome.succeeded())
                    outcome.warnings += save(std::exchange(result, {}), outcome.file);
            } catch (const Error& error) {
                outcome.problem = error.message();
            }
            closeTableRecords(outcome);
            return outcome;
        }));
        return !outcome.endsBatch;
    }

    QStringList save(const LoadedImage& result, const PlannedFile& file) const
    {
        const auto write = [&] {
            return saveImage(file.output, result.image, result.metadata.get(), batch_.saving);
        };
        if (batch_.plan.makesFolders)
            QDir().mkpath(QFileInfo(file.output).absolutePath());
        if (!file.isRecorded)
            return write();
        FileRecord record = recordOf(file.output);
        record.announceSave();
        QStringList warnings;
        try {
            warnings = write();
        } catch (const Error&) {
            record.withdrawSave();
            throw;
        }
        try {
            record.confirmSave();
        } catch (const Error& error) {
            // The file is done, and the announcement is enough to tell.
            warnings << error.message();
        }
        return warnings;
    }

    void closeTableRecords(FileOutcome& outcome) const
    {
        try {
            for (const QString& table : std::as_const(outcome.file.recordedTables)) {
                if (outcome.succeeded())
                    recordOf(table).forget();
                else
                    recordOf(table).settle();
            }
        } catch (const Error& error) {
            outcome.warnings << error.message();
        }
    }

    void finishReady()
    {
        for (; !encoding_.empty() && isReady(encoding_.front()); encoding_.pop_front())
            finished_(encoding_.front().get());
    }

    const Batch& batch_;
    const Interruption& interruption_;
    const std::function<void(const FileOutcome&)>& finished_;
    Worker worker_;
    FileProgress decodingAhead_;
    size_t nextToDecode_ = 0;
    MemoryShelf memory_;
    std::atomic<size_t> largestImage_ = 0;
    /// A thread has ended, or has learnt an image's size.
    QSemaphore news_;
    std::deque<std::future<LoadedImage>> decoding_;
    std::deque<Underway> underway_;
    std::deque<std::future<FileOutcome>> encoding_;
    /// Last, so that they end before anything that they use.
    std::vector<std::future<void>> threads_;
};

} // namespace

void runBatch(const Batch& batch, const Interruption& interruption,
              const std::function<void(const FileOutcome&)>& finished)
{
    BatchRun(batch, interruption, finished).run();
}

} // namespace lw
