#include "widgets/gallery/thumbnail_maker.h"

#include "gpu/display/held_kernels.h"
#include "gpu/graph/sizes.h"
#include "widgets/gallery/miniature.h"
#include "widgets/viewport/color_table.h"

namespace lw {

/// All that belongs to the thread.
class ThumbnailMaker::Studio {
public:
    Thumbnail make(const ThumbnailSubject& subject, QSize bounds, const Kernel& filter,
                   const Interruption& interruption, double timeoutSeconds)
    {
        for (const Parameter& parameter : filter.parameters) {
            if (isOtherFrame(parameter.defaultValue) && parameter.defaultValue != previousResult)
                return {.caption = tr("Needs other frames")};
            if (filter.isRunnable() && parameter.defaultValue.isEmpty())
                return {.caption = parameter.isPicture() ? tr("Needs a second image") : tr("Needs a table")};
        }
        try {
            backend_.reset();
            refuseIfHeld({.path = filter.source.path,
                          .text = filter.source.text,
                          .includeTexts = filter.preprocessed.files});
            prepare(subject, bounds);
            const Stack stack = {
                {filter.source, miniatureValues(filter, subject.image.format.size, small_.format.size)}};
            return {render({subject.device, small_, stack}, subject.range, bounds, colors_, interruption,
                           timeoutSeconds)};
        } catch (const Error& error) {
            const bool lacksCuda = filter.language == Language::CudaCpp && backend_ == Backend::OpenCl;
            return {{}, lacksCuda ? tr("Needs CUDA") : tr("Does not run"), error.message()};
        }
    }

    Thumbnail make(const Job& job, QSize bounds, const Interruption& interruption, double timeoutSeconds)
    {
        try {
            for (const Step& step : job.stack)
                refuseIfHeld(step.source);
            return {render(job, {}, bounds, colorTableFor(job.image.format.encoding), interruption,
                           timeoutSeconds)};
        } catch (const Error& error) {
            return {{}, tr("Does not run"), error.message()};
        }
    }

    void rest()
    {
        worker_.stop();
        subject_ = {};
        small_ = {};
    }

private:
    static void refuseIfHeld(const KernelSource& source)
    {
        if (const QString reason = whyHeld(fingerprintOf(source), source.path); !reason.isEmpty())
            throw Error(reason);
    }

    QImage render(const Job& job, const ViewRange& range, QSize bounds, const ColorTable& colors,
                  const Interruption& interruption, double timeoutSeconds)
    {
        const QSize size = resultSize(job.stack, job.image.format.size);
        const double zoom =
            std::min({1.0, double(bounds.width()) / size.width(), double(bounds.height()) / size.height()});
        const View view{(size * zoom).expandedTo({1, 1}), {}, zoom, 0, range};
        const std::shared_ptr<SharedMemory> frame = SharedMemory::create(view.frameBytes());
        const RenderResult result =
            worker_.run(job, RenderRequest{view, false, {frame}}, &interruption, timeoutSeconds);
        if (!result.device.id.isEmpty())
            backend_ = result.device.backend;
        if (!result.isDone())
            throw Error(result.failure());
        QImage picture = QImage(reinterpret_cast<const uchar*>(frame->bytes().data()), view.frameSize.width(),
                                view.frameSize.height(), QImage::Format_RGBA8888)
                             .copy();
        if (result.range.keepsColors())
            colors.applyTo(picture);
        return picture;
    }

    void prepare(const ThumbnailSubject& subject, QSize bounds)
    {
        if (subject == subject_ && bounds == bounds_)
            return;
        small_ = miniatureOf(
            subject.image.part(std::min(subject.range.band, subject.image.format.furtherBands)), bounds);
        colors_ = colorTableFor(small_.format.encoding);
        std::tie(subject_, bounds_) = std::tie(subject, bounds);
    }

    ThumbnailSubject subject_;
    QSize bounds_;
    HostImage small_;
    ColorTable colors_;
    /// Of the last run, since the choice of a device may leave it open.
    std::optional<Backend> backend_;
    Worker worker_;
};

ThumbnailMaker::ThumbnailMaker() : studio_(std::make_unique<Studio>())
{
    thread_.setMaxThreadCount(1);
}

ThumbnailMaker::~ThumbnailMaker()
{
    interruption_.raise(Interruption::Level::Kill);
    thread_.waitForDone();
}

void ThumbnailMaker::make(const ThumbnailSubject& subject, QSize bounds, const CatalogEntry& entry)
{
    start(entry.filter, [this, subject, bounds, filter = entry.filter,
                         timeout = entry.file.isPreset ? 0 : timeoutSeconds_] {
        if (!exampleImages_ || !isExamplePath(filter->source.path))
            return studio_->make(subject, bounds, *filter, interruption_, timeout);
        try {
            return studio_->make({subject.device, exampleImages_(filter->source.path)}, bounds, *filter,
                                 interruption_, timeout);
        } catch (const Error& error) {
            return Thumbnail{{}, tr("Does not run"), error.message()};
        }
    });
}

void ThumbnailMaker::make(const Job& job, QSize bounds)
{
    start(nullptr, [this, job, bounds, timeout = timeoutSeconds_] {
        return studio_->make(job, bounds, interruption_, timeout);
    });
}

void ThumbnailMaker::start(const KernelPtr& filter, const std::function<Thumbnail()>& work)
{
    isBusy_ = true;
    interruption_.reset();
    thread_.start([this, filter, work] {
        QMetaObject::invokeMethod(this, [this, filter, thumbnail = work()] {
            isBusy_ = false;
            if (interruption_.level() == Interruption::Level::None)
                emit made(filter, thumbnail);
            emit ready();
        });
    });
}

void ThumbnailMaker::stop()
{
    interruption_.raise(Interruption::Level::Kill);
    thread_.start([this] { studio_->rest(); });
}

} // namespace lw
