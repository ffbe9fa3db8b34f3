#include "app/window/reference_link.h"

#include "app/compare/comparison.h"
#include "widgets/panels/reference_bar.h"
#include "widgets/viewport/viewport.h"

namespace lw {

bool ReferenceLink::Subject::operator==(const Subject& other) const
{
    const auto partsOf = [](const Subject& each) {
        return std::tie(each.job.device, each.job.image, each.job.stack, each.job.memory, each.job.depth,
                        each.reference, each.wantsHeatMap);
    };
    return partsOf(*this) == partsOf(other);
}

ReferenceLink::ReferenceLink(ReferenceBar& bar, Document& document, SceneLink& sceneLink, Viewport& viewport,
                             const WindowActions& actions)
    : bar_(bar), document_(document), sceneLink_(sceneLink), viewport_(viewport),
      worstPixel_(*actions.worstPixel)
{
    thread_.setMaxThreadCount(1);
    bar.setTolerance(usualTolerance);
    worstPixel_.setEnabled(false);
    connect(&sceneLink, &SceneLink::updated, this, &ReferenceLink::follow);
    connect(&sceneLink.player(), &Player::changed, this, &ReferenceLink::follow);
    connect(&viewport.renderer(), &Renderer::frameReady, this, [this](const Frame& frame) {
        hasGoodFrame_ = !frame.isStale && !frame.isDraft;
        hasFailed_ = frame.isStale;
        follow();
    });
    connect(&bar, &ReferenceBar::toleranceChanged, this, &ReferenceLink::follow);
    connect(&worstPixel_, &QAction::triggered, this, &ReferenceLink::goToWorstPixel);
}

ReferenceLink::~ReferenceLink()
{
    interruption_.raise(Interruption::Level::Kill);
    thread_.waitForDone();
}

double ReferenceLink::tolerance() const
{
    return reference_.isNull() ? usualTolerance : bar_.tolerance();
}

void ReferenceLink::follow()
{
    const PinnedResult& pin = document_.pin();
    if (std::exchange(reference_, pin.reference) != pin.reference) {
        forget();
        bar_.showReference(pin.path);
        bar_.showWaiting();
        bar_.setVisible(!reference_.isNull());
        if (reference_.isNull())
            thread_.start([this] { worker_.stop(); });
    }
    if (reference_.isNull())
        return;
    if (const QString reason = document_.whyIncomplete(); hasFailed_ || !reason.isEmpty()) {
        // As the picture does, the heat map stays while a half-typed line does not compile.
        forget(finding_.heatMap);
        return bar_.showProblem(hasFailed_ ? tr("There is no result. The log says why.") : reason);
    }
    const Subject wanted{sceneLink_.jobToCompare(), reference_, pin.look == PinnedResult::Look::HeatMap};
    if (running_ && running_ != wanted)
        interruption_.raise(Interruption::Level::Replace);
    if (measured_ == wanted)
        return showFinding();
    if (const QString reason = whyWaiting(); !reason.isEmpty()) {
        forget();
        return bar_.showWaiting(reason);
    }
    bar_.markOutdated();
    showMarks();
    if (!running_ && hasGoodFrame_ && sceneLink_.player().isReady() &&
        viewport_.renderer().hasRunCurrentScene())
        start(wanted);
}

void ReferenceLink::forget(const HeatCover& kept)
{
    if (running_)
        interruption_.raise(Interruption::Level::Kill);
    measured_.reset();
    finding_ = {.heatMap = kept};
    showMarks();
}

QString ReferenceLink::whyWaiting() const
{
    if (sceneLink_.player().isPlaying())
        return tr("Pause to compare the frame in view.");
    return sceneLink_.showsComparedResult() ? QString()
                                            : tr("The figures return when the result is in view.");
}

void ReferenceLink::start(const Subject& subject)
{
    running_ = subject;
    interruption_.reset();
    thread_.start(
        [this, subject, wanted = sceneLink_.atFrame(subject.job), timeout = viewport_.renderer().timeout()] {
            const Finding finding = measure(subject, wanted, timeout);
            QMetaObject::invokeMethod(this, [this, subject, finding] { take(subject, finding); });
        });
}

ReferenceLink::Finding ReferenceLink::measure(const Subject& subject, const FrameJob& wanted,
                                              double timeoutSeconds)
{
    try {
        const ExportedImage result = resultToCompare(
            worker_, wanted.readyOn(worker_, interruption_, timeoutSeconds), &interruption_, timeoutSeconds);
        if (!result.isDone())
            throw Error(result.failure());
        Finding finding{measureDifference(result.image, subject.reference)};
        if (subject.wantsHeatMap) {
            const HostImage map = drawHeatMap(result.image, subject.reference, finding.difference->largest);
            const QSize size = map.format.size;
            finding.heatMap = HeatCover(QImage(map.samples<const uchar>().data(), size.width(), size.height(),
                                               QImage::Format_RGBA8888));
        }
        return finding;
    } catch (const Error& error) {
        return {.problem = error.message().left(1000)};
    }
}

/// Figures that a drag has overtaken are shown for a moment, as its frames are.
void ReferenceLink::take(const Subject& subject, const Finding& finding)
{
    running_.reset();
    const Interruption::Level level = interruption_.level();
    if (level == Interruption::Level::None || (level != Interruption::Level::Kill && finding.difference)) {
        measured_ = subject;
        finding_ = finding;
        if (std::exchange(marksPixel_, false))
            viewport_.markFound({});
        showFinding();
    }
    follow();
}

void ReferenceLink::showFinding()
{
    using enum ReferenceBar::Verdict;
    showMarks();
    if (!finding_.difference)
        return bar_.showProblem(finding_.problem);
    const ImageDifference& difference = *finding_.difference;
    const ImageDifference::Texts texts = difference.texts();
    QStringList brief = {tr("Largest %1").arg(texts.largest), tr("Mean %1").arg(texts.mean),
                         tr("PSNR %1").arg(texts.psnr),
                         tr("Pixels that differ: %1").arg(texts.differingPixels)};
    if (difference.notFinitePixels > 0)
        brief.prepend(tr("NaN or infinity: %1").arg(difference.notFinitePixels));
    if (difference.sharedNanPixels > 0)
        brief << tr("NaN in both: %1").arg(difference.sharedNanPixels);
    QStringList details;
    for (const QStringList& figure : difference.figures())
        details << Tr::tr("%1: %2").arg(figure[0], figure[1]);
    const bool isIdentical = difference.differingPixels == 0 && difference.leftOutBands == 0;
    bar_.showFigures(isIdentical                             ? Identical
                     : difference.isWithin(bar_.tolerance()) ? Within
                                                             : Past,
                     brief.join(" · "), details.join('\n'));
}

void ReferenceLink::showMarks()
{
    viewport_.setHeatCover(sceneLink_.showsHeatMap() ? finding_.heatMap : HeatCover());
    worstPixel_.setEnabled(finding_.difference && finding_.difference->differingPixels > 0);
    if (!worstPixel_.isEnabled() && std::exchange(marksPixel_, false))
        viewport_.markFound({});
}

void ReferenceLink::goToWorstPixel()
{
    const QPoint pixel = finding_.difference->worstPixel();
    viewport_.showPixel(pixel);
    viewport_.markFound(QRect(pixel, pixel));
    marksPixel_ = true;
}

} // namespace lw
