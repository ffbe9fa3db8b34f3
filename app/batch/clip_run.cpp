#include "app/batch/clip_run.h"

#include "app/batch/clamping.h"
#include "app/batch/frame_tables.h"
#include "gpu/graph/movement.h"
#include "gpu/graph/sizes.h"
#include "gpu/run/pipeline.h"

#include <QScopeGuard>

#include <deque>
#include <future>

namespace lw {
namespace {

void checkRange(const FrameRange& range, int count)
{
    if (range.first >= count || (range.last >= count && range.last != FrameRange().last))
        throw Error(Tr::tr("The range goes past the last frame, which is %1.").arg(count - 1));
}

/// Which frames run, and which of their results go where.
class Selection {
public:
    Selection(const ClipInfo& source, const ClipJob& clip, const TimeNeeds& needs)
        : source_(source), series_(source, needs.isSummary), range_(clip.range), isSummary_(needs.isSummary)
    {
        const int count = source.frameCount();
        checkRange(range_, count);
        range_.last = std::min(range_.last, count - 1);
        if (isSummary_ && series_.length < count && !isWhole())
            throw Error(Tr::tr("A stack of several axes is projected whole, so it takes no --range."));
        results = isSummary_ ? summaries() : part();
        const bool isNumbered = namesSequence(clip.output) && !clip.saving.namesOneFile;
        isClip = holdsOnlyFrames(clip.output) || source.isStream() ||
                 (source.kind != ClipInfo::Kind::Still && isNumbered) ||
                 (results.frameCount() > 1 && (isNumbered || holdsFrames(clip.output, source.kind)));
        // What a range gives is that part of what the whole gives, but a projection is of the range alone.
        first = needs.carriesState && !isSummary_ ? 0 : range_.first;
        last = isClip ? range_.last : isSummary_ ? series_.moved(range_.first, lastPosition()) : range_.first;
    }

    bool isSaved(int frame) const
    {
        return isSummary_ ? series_.positionOf(frame) == lastPosition() : frame >= range_.first;
    }
    bool leavesFramesOut() const { return (isClip ? results.frameCount() : 1) < source_.frameCount(); }
    int firstSaved() const { return range_.first; }
    Take newTake() const { return Take::begin(isSummary_ ? range_.first : 0); }

    ClipInfo results;
    /// Otherwise the output is one image.
    bool isClip = false;
    /// Of the frames that run.
    int first = 0;
    int last = 0;

private:
    bool isWhole() const { return range_.first == 0 && range_.last == source_.frameCount() - 1; }
    int lastPosition() const { return series_.positionOf(range_.last); }

    ClipInfo part() const
    {
        ClipInfo info = source_;
        if (info.isStream())
            return info;
        info.times = {source_.times.begin() + range_.first, source_.times.begin() + range_.last + 2};
        info.firstNumber += range_.first;
        // Part of one axis is still that axis.
        if (!isWhole() && series_.axis >= 0)
            info.axes = {{series_.length == source_.frameCount() ? info.axes[series_.axis].name : 'I',
                          info.frameCount()}};
        return info;
    }

    ClipInfo summaries() const
    {
        ClipInfo info = source_;
        info.times.resize(size_t(source_.frameCount() / series_.length) + 1);
        if (series_.axis >= 0)
            info.axes.erase(info.axes.begin() + series_.axis);
        return info;
    }

    const ClipInfo& source_;
    Series series_;
    FrameRange range_;
    bool isSummary_;
};

class ClipRun {
public:
    ClipRun(const ClipJob& clip, Footage& footage, Worker& worker, const Interruption& interruption)
        : clip_(clip), footage_(footage), worker_(worker), interruption_(interruption),
          needs_(timeNeedsOf(clip.job.stack)), selection_(footage.info(), clip, needs_),
          take_(selection_.newTake()), tables_(clip.job.stack)
    {
    }

    ClipOutcome run()
    {
        const auto abandon = qScopeGuard([this] {
            progress_.cancel();
            if (!underway_.empty())
                worker_.abandon();
        });
        if (selection_.isClip) {
            writer_ =
                openClipWriter(clip_.output, {selection_.results, footage_.path(), selection_.firstSaved(),
                                              selection_.leavesFramesOut(), clip_.saving});
        }
        for (int next = selection_.first; hasFrame(next) || !underway_.empty();) {
            if (hasFrame(next) && hasRoom())
                postOrEndStream(next++);
            else if (!collectOldest())
                return outcome_;
        }
        awaitWriter();
        if (streamFailure_)
            std::rethrow_exception(streamFailure_);
        const auto replace = [this] { return writer_ ? writer_->finish(progress_) : saveSingleFrame(); };
        outcome_.warnings += clip_.aroundReplacing ? clip_.aroundReplacing(replace) : replace();
        tables_.finish();
        outcome_.warnings.removeDuplicates();
        return outcome_;
    }

private:
    struct Underway {
        int frame = 0;
        std::shared_ptr<const ImageMetadata> metadata;
        /// It holds the frames that the worker reads.
        Job job;
        ExportRequest request;
    };

    bool hasFrame(int index) const
    {
        return index <= selection_.last && !hasStreamEnded_ && !(writer_ && writer_->hasLostReader());
    }

    /// With one frame more than the device's ring holds, the next is always at hand. But no result is held
    /// back for a frame that a pipe has yet to bring.
    bool hasRoom() const
    {
        return underway_.empty() || (underway_.size() <= Pipeline::ringSize && !footage_.isWaiting());
    }

    /// The whole frames of a stream that breaks off still come out.
    void postOrEndStream(int index)
    {
        try {
            post(index);
        } catch (const Error&) {
            if (!footage_.info().isStream())
                throw;
            hasStreamEnded_ = true;
            streamFailure_ = std::current_exception();
        }
    }

    void post(int index)
    {
        const auto [source, moment, warnings] = footage_.at(index, take_, needs_, &progress_);
        hasStreamEnded_ = source.image.isNull();
        if (hasStreamEnded_)
            return checkRange(clip_.range, footage_.info().frameCount());
        Job job = clip_.job;
        job.image = source.image;
        job.stack = stackAt(job.stack, moment);
        warn(warnings + warningsOfClamping(job));
        tables_.redirect(job.stack, index);
        const QSize size = resultSizeIfAny(job.stack, job.image.format.size).expandedTo({1, 1});
        ExportRequest request{.isOneOfMany = true, .planes = planesFor(job, size, source.metadata.get())};
        request.target = memory_.take(std::max(bytesForResult(job), request.planes.byteCount(size)));
        underway_.push_back({index,
                             moved(source.metadata.get(), movementOf(job.stack, job.image.format.size)), job,
                             request});
        worker_.post(job, request);
    }

    /// Each of many thousand files may have its own.
    void warn(const QStringList& warnings)
    {
        constexpr int most = 20;
        for (const QString& each : warnings) {
            const QString said =
                outcome_.warnings.size() < most ? each : Tr::tr("Later frames gave more warnings.");
            if (!outcome_.warnings.contains(each) && !outcome_.warnings.contains(said))
                outcome_.warnings << said;
        }
    }

    /// Asked once, before the writer has a thread of its own.
    YuvFormat planesFor(const Job& job, QSize size, const ImageMetadata* metadata)
    {
        if (!planes_) {
            ImageFormat expected = job.image.format;
            expected.size = size;
            expected.depth = job.depth.value_or(expected.depth);
            planes_ = writer_ ? writer_->planesFor(expected, metadata) : YuvFormat();
        }
        return *planes_;
    }

    /// False where the clip is to end.
    bool collectOldest()
    {
        ExportResult& reply = outcome_.reply = worker_.collect(&interruption_, clip_.timeoutSeconds);
        const Underway done = std::move(underway_.front());
        underway_.pop_front();
        if (interruption_.level() != Interruption::Level::None)
            reply.status = Outcome::Status::Cancelled;
        if (!reply.isDone()) {
            outcome_.failedFrame = done.frame;
            return false;
        }
        requireState(done.frame, reply);
        const bool isSaved = selection_.isSaved(done.frame);
        if (isSaved) {
            LoadedImage result{reply.imageIn(done.request.target), done.metadata};
            result.image.yuv = reply.holdsPlanes ? done.request.planes : YuvFormat();
            tables_.takeRowsOf(done.frame);
            write(std::move(result));
        } else {
            tables_.dropRowsOf(done.frame);
        }
        if (clip_.listener)
            clip_.listener({done.frame, done.frame - selection_.first + 1,
                            footage_.info().isStream() ? 0 : selection_.last - selection_.first + 1, isSaved,
                            reply});
        return true;
    }

    void write(LoadedImage result)
    {
        awaitWriter();
        if (!writer_) {
            singleFrame_ = std::move(result);
            return;
        }
        writing_ = std::async(std::launch::async, [this, result = std::move(result)] {
            writer_->add(result.image, result.metadata.get(), progress_);
        });
    }

    void awaitWriter()
    {
        if (writing_.valid())
            writing_.get();
    }

    QStringList saveSingleFrame()
    {
        // Their presence keeps the source from being replaced.
        ImageMetadata metadata = *singleFrame_.metadata;
        if (!footage_.path().isEmpty() && selection_.leavesFramesOut() && metadata.unkeptPixels.isEmpty() &&
            metadata.otherFrames == 0 && footage_.info().kind != ClipInfo::Kind::Sequence)
            metadata.unkeptPixels << Tr::tr("its other frames");
        QStringList warnings =
            saveImage(clip_.output, singleFrame_.image, &metadata, clip_.saving, &progress_);
        if (const int count = selection_.results.frameCount(); count > 1)
            warnings << Tr::tr(
                            "'%1' holds one image, and so only the first of %2 frames. A video, a TIFF file "
                            "or a name such as %3 takes them all.")
                            .arg(clip_.output, QString::number(count), "frame_%04d.png");
        return warnings;
    }

    const ClipJob& clip_;
    Footage& footage_;
    Worker& worker_;
    const Interruption& interruption_;
    const TimeNeeds needs_;
    const Selection selection_;
    const Take take_;
    FrameTables tables_;
    FileProgress& progress_ = *clip_.files;
    MemoryShelf memory_;
    std::unique_ptr<ClipWriter> writer_;
    std::optional<YuvFormat> planes_;
    LoadedImage singleFrame_;
    std::deque<Underway> underway_;
    bool hasStreamEnded_ = false;
    std::exception_ptr streamFailure_;
    ClipOutcome outcome_;
    /// Last, so that it ends before anything that it uses.
    std::future<void> writing_;
};

} // namespace

ClipOutcome runClip(const ClipJob& clip, Footage& footage, Worker& worker, const Interruption& interruption)
{
    return ClipRun(clip, footage, worker, interruption).run();
}

void requireState(int frame, const RunOutcome& reply)
{
    if (reply.hasLostState)
        throw Error(Tr::tr("At frame %1, a step's state of the frame before no longer fits. Frames that "
                           "build on each other need one size.")
                        .arg(frame));
}

Error failureOfFrame(int frame, const Outcome& reply)
{
    return Error(Tr::tr("Frame %1 failed.").arg(frame) + "\n\n" + reply.failure().left(1000));
}

} // namespace lw
