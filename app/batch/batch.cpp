#include "app/batch/batch.h"

#include "app/batch/batch_outputs.h"
#include "app/batch/clamping.h"
#include "app/files/write/row_packer.h"
#include "gpu/backends/backends.h"
#include "gpu/base/memory_shelf.h"
#include "gpu/graph/movement.h"
#include "gpu/run/pipeline.h"

#include <QSemaphore>
#include <QThread>

#include <deque>
#include <future>

namespace lw {
namespace {

bool failsForAnyFile(const Outcome& reply)
{
    return reply.status == Outcome::Status::Refused && (reply.device.id.isEmpty() || reply.failsForAnyImage);
}

template <typename Future>
bool isReady(const Future& future)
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
            if (underway_.empty() && isClipNext()) {
                if (!runNextClip())
                    break;
            } else if (underway_.empty()) {
                news_.acquire(std::max(news_.available(), 1));
            } else if (!collectOldest()) {
                break;
            }
        }
        // All of these take a while, which the last files' encoding hides.
        decodingAhead_.cancel();
        worker_.stop();
        memory_.clear();
        finishAll();
        outputs_.tidy();
    }

private:
    /// A picture file's first frame. Any others are read once its turn has come.
    struct Decoded {
        LoadedImage first;
        QString problem;
        bool isClip = false;
    };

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
        std::erase_if(threads_, isReady<std::future<void>>);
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
            checkOutputPath(file.output, batch_.saving);
        if (file.input.isEmpty())
            return {batch_.job.image};
        if (!batch_.loaded.image.isNull())
            return batch_.loaded;
        return loadImage(file.input, &decodingAhead_,
                         {.allocate = [this](size_t size) { return takeMemory(size); },
                          .jpegForm = form,
                          .raw = batch_.raw});
    }

    Decoded decode(const PlannedFile& file, JpegForm form)
    {
        // Opening one reads it all, which once is enough.
        if (batch_.stream || namesClip(file.input))
            return {.isClip = true};
        const bool wantsFrames =
            batch_.pacing.duration || batch_.range != FrameRange() || holdsOnlyFrames(file.output);
        try {
            const LoadedImage first = load(file, wantsFrames ? JpegForm::Pixels : form);
            return {first, {}, wantsFrames || first.hasMoreFrames};
        } catch (const Error& error) {
            return {.problem = error.message()};
        }
    }

    /// Files that stay JPEGs take little room once they are read, and a device's codec wants many at once.
    size_t mostInAllStages() const { return (lastStayedJpeg_ ? 2 : 1) * filesAtOnce(); }

    void decodeAhead()
    {
        while (nextToDecode_ < batch_.plan.files.size() && decoding_.size() < filesAtOnce() &&
               decoding_.size() + underway_.size() + encoding_.size() < mostInAllStages()) {
            decoding_.push_back(inThread([this, index = nextToDecode_++, form = jpegForm_] {
                                    return decode(batch_.plan.files[index], form);
                                }).share());
        }
    }

    /// With one image more than the device's ring holds, the next is always at hand. JPEGs take little room,
    /// and a device decodes several side by side.
    bool hasRoomOnDevice() const
    {
        const auto large = std::ranges::count_if(
            underway_, [](const Underway& each) { return !each.job.image.jpeg.isAlone; });
        return large <= Pipeline::ringSize && underway_.size() + encoding_.size() < filesAtOnce();
    }

    const PlannedFile& nextFile() const { return batch_.plan.files[nextToDecode_ - decoding_.size()]; }
    bool isNextDecoded() const { return !decoding_.empty() && isReady(decoding_.front()); }
    bool isClipNext() const { return isNextDecoded() && decoding_.front().get().isClip; }

    /// It has the worker to itself. False where the batch is to end.
    bool runNextClip()
    {
        FileOutcome outcome{.file = nextFile(), .isClip = true};
        const LoadedImage first = decoding_.front().get().first;
        decoding_.pop_front();
        finishAll();
        try {
            filterFrames(first, outcome);
        } catch (const Error& error) {
            const PlannedFile& file = outcome.file;
            const bool isNamed =
                error.message().contains(file.input) || error.message().contains(file.output);
            outcome.problem = isNamed ? error.message() : file.input + ": " + error.message();
        }
        if (interruption_.level() != Interruption::Level::None && !outcome.succeeded())
            return false;
        outcome.endsBatch = failsForAnyFile(outcome.reply);
        outputs_.closeTableRecords(outcome);
        finished_(outcome);
        return !outcome.endsBatch && interruption_.level() == Interruption::Level::None;
    }

    void filterFrames(const LoadedImage& first, FileOutcome& outcome)
    {
        const PlannedFile& file = outcome.file;
        ClipJob clip{file.output, batch_.job, batch_.range, batch_.saving, batch_.timeoutSeconds};
        clip.saving.namesOneFile = file.namesOneFile;
        if (batch_.frameListener)
            clip.listener = std::bind_front(batch_.frameListener, file);
        clip.aroundReplacing = std::bind_front(&BatchOutputs::replace, &outputs_, file);
        outputs_.makeFolderFor(file);
        outputs_.prepareTables(file, clip.job.stack);
        checkOutputPath(file.output, clip.saving);
        Footage footage({first, file.input, batch_.pacing, batch_.stream, batch_.raw});
        const ClipOutcome done = runClip(clip, footage, worker_, interruption_);
        std::tie(outcome.reply, outcome.failedFrame, outcome.warnings) =
            std::tie(done.reply, done.failedFrame, done.warnings);
    }

    void postDecoded()
    {
        for (; isNextDecoded() && !decoding_.front().get().isClip && hasRoomOnDevice();
             decoding_.pop_front()) {
            auto& [outcome, metadata, job, request, awaitsWorker] =
                underway_.emplace_back(Underway{{nextFile()}});
            outcome.problem = decoding_.front().get().problem;
            if (!outcome.problem.isEmpty())
                continue;
            try {
                const LoadedImage& input = decoding_.front().get().first;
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
        outcome.endsBatch = failsForAnyFile(outcome.reply);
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

    void finishAll()
    {
        for (; !encoding_.empty(); encoding_.pop_front())
            finished_(encoding_.front().get());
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
    std::deque<std::shared_future<Decoded>> decoding_;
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
