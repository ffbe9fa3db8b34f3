#include "app/window/table_link.h"

#include "gpu/kernel/handles.h"
#include "widgets/panels/table_panel.h"
#include "widgets/viewport/viewport.h"

#include <QTemporaryDir>

namespace lw {

TableLink::TableLink(TablePanel& panel, Document& document, SceneLink& sceneLink, Viewport& viewport)
    : QObject(&panel), panel_(panel), document_(document), sceneLink_(sceneLink), viewport_(viewport)
{
    using namespace std::chrono_literals;
    thread_.setMaxThreadCount(1);
    pause_.setSingleShot(true);
    pause_.setInterval(250ms);
    pause_.callOnTimeout(this, &TableLink::list);
    connect(&document, &Document::changed, this, &TableLink::followDocument);
    connect(&viewport.renderer(), &Renderer::frameReady, this, [this](const Frame& frame) {
        hasGoodFrame_ = !frame.isStale && !frame.isDraft && !sceneLink_.hasStandIn();
        if (frame.isStale)
            interruption_.raise(Interruption::Level::Kill);
        pause_.start();
    });
    connect(&panel, &TablePanel::placeChosen, this, [this](const QRect& pixels) {
        viewport_.showFound(pixels.isEmpty() ? QRectF() : sceneLink_.inputToShown().mapRect(QRectF(pixels)));
    });
    connect(&viewport, &Viewport::clicked, this, &TableLink::findRow);
}

TableLink::~TableLink()
{
    interruption_.raise(Interruption::Level::Kill);
    thread_.waitForDone();
}

void TableLink::setInView(bool isInView)
{
    if (std::exchange(isInView_, isInView) && !isInView) {
        viewport_.showFound({});
        interruption_.raise(Interruption::Level::Kill);
        thread_.start([this] { worker_.stop(); });
    }
    followDocument();
    list();
}

void TableLink::findRow(QPoint shownPixel)
{
    constexpr double reachOnScreen = 6;
    if (!isInView_)
        return;
    const QTransform& toShown = sceneLink_.inputToShown();
    const QPointF half(0.5, 0.5);
    const QPoint pixel = (toShown.inverted().map(shownPixel + half) - half).toPoint();
    const QRect place = panel_.selectRowAt(pixel, qRound(reachOnScreen / viewport_.transform().zoom()));
    viewport_.markFound(place.isEmpty() ? QRectF() : toShown.mapRect(QRectF(place)));
}

bool TableLink::hasFindings() const
{
    const StackEntry* selected = document_.selected();
    return selected && selected->runs() &&
           (selected->filter->hasCsv() ||
            std::ranges::any_of(allArguments(*selected->filter), [](const Argument* each) {
                return each->variable.annotations.has("output");
            }));
}

bool TableLink::isListed() const
{
    const Job job = sceneLink_.jobUpToSelection();
    return job.image == listed_.image && job.stack == listed_.stack && job.device == listed_.device;
}

void TableLink::followDocument()
{
    if (!isInView_ || isListed())
        return;
    interruption_.raise(Interruption::Level::Replace);
    listed_ = {};
    if (hasFindings())
        panel_.markOutdated();
    else if (document_.selected() && !document_.selected()->runs())
        panel_.showNote(tr("Switch the step on first."));
    else
        panel_.showNote(
            tr("This step has no outputs and lists no rows. Label Objects and Harris Corners do."));
}

void TableLink::list()
{
    if (!isInView_ || isListing_ || !hasGoodFrame_ || !viewport_.renderer().hasRunCurrentScene() ||
        !hasFindings() || isListed())
        return;
    isListing_ = true;
    listed_ = sceneLink_.jobUpToSelection();
    interruption_.reset();
    const ResultText text{reportedIntensities(*document_.filter()), listed_.image.format.depth};
    thread_.start([this, text, listed = sceneLink_.atFrame(listed_), timeout = viewport_.renderer().timeout(),
                   hasRows = document_.filter()->hasCsv()] {
        Findings findings{.text = text};
        QString problem;
        try {
            const QTemporaryDir folder;
            if (!folder.isValid())
                throw Error(folder.errorString());
            Job job = listed.readyOn(worker_, interruption_, timeout);
            job.stack.back().csvPath = hasRows ? folder.filePath("rows.csv") : QString();
            const ExportResult result =
                worker_.run(job, ExportRequest{roomForResult(job)}, &interruption_, timeout);
            if (!result.isDone() || result.steps.empty())
                throw Error(result.failure());
            findings.outputs = result.steps.back().outputs;
            if (hasRows)
                findings.readRows(job.stack.back().csvPath);
        } catch (const Error& error) {
            problem = error.message().left(1000);
        }
        QMetaObject::invokeMethod(this, [this, findings, problem] {
            isListing_ = false;
            if (interruption_.level() != Interruption::Level::None) {
                listed_ = {};
                return pause_.start();
            }
            problem.isEmpty() ? panel_.showFindings(findings) : panel_.showNote(problem);
        });
    });
}

} // namespace lw
