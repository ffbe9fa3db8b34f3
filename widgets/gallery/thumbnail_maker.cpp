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
            if (filter.isRunnable() && parameter.defaultValue.isEmpty())
                return {.caption = parameter.isPicture() ? tr("Needs a second image") : tr("Needs a table")};
        }
        try {
            const KernelSource whole{.path = filter.source.path,
                                     .text = filter.source.text,
                                     .includeTexts = filter.preprocessed.files};
            if (const QString reason = whyHeld(fingerprintOf(whole), whole.path); !reason.isEmpty())
                throw Error(reason);
            prepare(subject, bounds);
            const Stack stack = {
                {filter.source, miniatureValues(filter, subject.image.format.size, small_.format.size)}};
            const QSize size = resultSize(stack, small_.format.size);
            const double zoom = std::min(
                {1.0, double(bounds.width()) / size.width(), double(bounds.height()) / size.height()});
            const View view{(size * zoom).expandedTo({1, 1}), {}, zoom};
            const std::shared_ptr<SharedMemory> frame = SharedMemory::create(view.frameBytes());
            const RenderResult result =
                worker_.run({subject.device, small_, stack}, RenderRequest{view, false, {frame}},
                            &interruption, timeoutSeconds);
            if (!result.isDone())
                throw Error(result.failure());
            QImage picture = QImage(reinterpret_cast<const uchar*>(frame->bytes().data()),
                                    view.frameSize.width(), view.frameSize.height(), QImage::Format_RGBA8888)
                                 .copy();
            colors_.applyTo(picture);
            return {picture};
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
    void prepare(const ThumbnailSubject& subject, QSize bounds)
    {
        if (subject == subject_ && bounds == bounds_)
            return;
        small_ = miniatureOf(subject.image, bounds);
        colors_ = colorTableFor(small_.format.encoding);
        std::tie(subject_, bounds_) = std::tie(subject, bounds);
    }

    ThumbnailSubject subject_;
    QSize bounds_;
    HostImage small_;
    ColorTable colors_;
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
    isBusy_ = true;
    interruption_.reset();
    thread_.start(
        [this, subject, bounds, filter = entry.filter, timeout = entry.file.isPreset ? 0 : timeoutSeconds_] {
            const Thumbnail thumbnail = studio_->make(subject, bounds, *filter, interruption_, timeout);
            QMetaObject::invokeMethod(this, [this, filter, thumbnail] {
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
