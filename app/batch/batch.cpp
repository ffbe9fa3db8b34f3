#include "app/batch/batch.h"

#include "app/batch/batch_outputs.h"
#include "app/batch/memory_shelf.h"
#include "app/files/write/row_packer.h"
#include "gpu/backends/backends.h"
#include "gpu/base/samples.h"
#include "gpu/graph/graph.h"
#include "gpu/graph/movement.h"
#include "gpu/run/pipeline.h"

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
        outputs_.prepareRecords();
        if (!batch_.plan.files.empty())
            worker_.open(batch_.job.device);
        jpegForm_ = mayHaveJpegCodec(batch_.job.device) ? JpegForm::Coded : JpegForm::Pixels;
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
        outputs_.tidy();
    }

private:
    /// A file between its decoding and its encoding.
    struct Underway {
        FileOutcome outcome;
        std::shared_ptr<const ImageMetadata> metadata;
        Job job;
        ExportRequest request;
        bool awaitsWorker = false;
    };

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

    /// With pixels: two for each core, but for images so large that they would crowd the memory.
    size_t filesAtOnce() const
    {
        constexpr quint64 usualBytes = quint64(1) << 30;
        const quint64 bytes = batch_.job.memory > 0 ? std::min(batch_.job.memory, usualBytes) : usualBytes;
        const size_t largest = largestImage_;
        return largest == 0 ? 1
                            : 2 * std::clamp<size_t>(bytes / largest, 1, QThread::idealThreadCount() + 2) - 1;
    }

    LoadedImage load(const PlannedFile& file, JpegForm form)
    {
        if (!batch_.plan.makesFolders)
            checkOutputPath(file.output);
        if (file.input.isEmpty())
            return {batch_.job.image};
        return loadImage(file.input, &decodingAhead_,
                         {[this](size_t size) { return takeMemory(size); }, form});
    }

    /// Files that stay JPEGs take little room once they are read, and a device's codec wants many at once.
    size_t mostInAllStages() const { return (lastStayedJpeg_ ? 2 : 1) * filesAtOnce(); }

    void decodeAhead()
    {
        while (nextToDecode_ < batch_.plan.files.size() && decoding_.size() < filesAtOnce() &&
               decoding_.size() + underway_.size() + encoding_.size() < mostInAllStages()) {
            decoding_.push_back(inThread([this, index = nextToDecode_++, form = jpegForm_] {
                return load(batch_.plan.files[index], form);
            }));
        }
    }

    /// With one image more than the device's ring holds, the next is always at hand. JPEGs take little room,
    /// and a device decodes several side by side.
    bool hasRoomOnDevice() const
    {
        const auto withPixels = std::ranges::count_if(
            underway_, [](const Underway& each) { return !each.job.image.jpeg.isAlone; });
        return withPixels <= Pipeline::ringSize && underway_.size() + encoding_.size() < filesAtOnce();
    }

    void postDecoded()
    {
        for (; !decoding_.empty() && isReady(decoding_.front()) && hasRoomOnDevice(); decoding_.pop_front()) {
            auto& [outcome, metadata, job, request, awaitsWorker] =
                underway_.emplace_back(Underway{{batch_.plan.files[nextToDecode_ - decoding_.size()]}});
            try {
                const LoadedImage input = decoding_.front().get();
                outcome.warnings = input.warnings;
                job = batch_.job;
                job.image = input.image;
                outcome.warnings += warningsOfClamping(job);
                outputs_.prepareTables(outcome.file, job.stack);
                metadata = moved(input.metadata.get(), movementOf(job.stack, input.image.format.size));
                request = {takeMemory(bytesForResult(job)), batch_.plan.files.size() > 1,
                           jpegQualityFor(outcome.file.output, metadata.get(), batch_.saving)};
                worker_.post(job, request);
                awaitsWorker = true;
            } catch (const Error& error) {
                outcome.problem = error.message();
            }
        }
    }

    void collect(Underway& file)
    {
        if (std::exchange(file.awaitsWorker, false))
            file.outcome.reply = worker_.collect(&interruption_, batch_.timeoutSeconds);
    }

    /// For a JPEG that the device could not decode. Later ones come with pixels too, in case it decodes none.
    void repeatWithPixels(Underway& file)
    {
        jpegForm_ = JpegForm::Both;
        for (Underway& later : underway_)
            collect(later);
        try {
            file.job.image = load(file.outcome.file, JpegForm::Pixels).image;
            const QStringList passedOver = file.outcome.reply.passedOver;
            file.outcome.reply = worker_.run(file.job, file.request, &interruption_, batch_.timeoutSeconds);
            file.outcome.reply.passedOver += passedOver;
        } catch (const Error& error) {
            file.outcome.problem = error.message();
        }
    }

    /// False where the batch is to end.
    bool collectOldest()
    {
        Underway file = std::move(underway_.front());
        underway_.pop_front();
        collect(file);
        if (file.outcome.reply.needsPixels)
            repeatWithPixels(file);
        FileOutcome& outcome = file.outcome;
        lastStayedJpeg_ = file.job.image.jpeg.isAlone && outcome.reply.jpegBytes > 0;
        LoadedImage result{outcome.reply.imageIn(file.request.target), file.metadata};
        if (interruption_.level() != Interruption::Level::None)
            return false;
        outcome.endsBatch = outcome.reply.status == Outcome::Status::Refused &&
                            (outcome.reply.device.id.isEmpty() || outcome.reply.failsForAnyImage);
        encoding_.push_back(inThread([this, outcome, result]() mutable {
            try {
                if (outcome.succeeded())
                    outcome.warnings += outputs_.save(std::exchange(result, {}), outcome.file);
            } catch (const Error& error) {
                outcome.problem = error.message();
            }
            outputs_.closeTableRecords(outcome);
            return outcome;
        }));
        return !outcome.endsBatch;
    }

    void finishReady()
    {
        for (; !encoding_.empty() && isReady(encoding_.front()); encoding_.pop_front())
            finished_(encoding_.front().get());
    }

    const Batch& batch_;
    const Interruption& interruption_;
    const std::function<void(const FileOutcome&)>& finished_;
    const BatchOutputs outputs_{batch_};
    Worker worker_;
    FileProgress decodingAhead_;
    JpegForm jpegForm_ = JpegForm::Pixels;
    bool lastStayedJpeg_ = false;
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
