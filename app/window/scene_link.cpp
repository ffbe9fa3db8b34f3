#include "app/window/scene_link.h"

#include "app/compare/comparison.h"
#include "app/window/background.h"
#include "gpu/graph/movement.h"
#include "gpu/graph/sizes.h"
#include "gpu/library/preset_words.h"
#include "widgets/tools/line_tools.h"
#include "widgets/viewport/viewport.h"

#include <cmath>

namespace lw {
namespace {

/// Of points, whose whole numbers are the centres of pixels.
QPointF pointThrough(const QTransform& corners, QPointF at)
{
    const QPointF half(0.5, 0.5);
    return corners.map(at + half) - half;
}

/// From the corners of a result's pixels to those of the image's.
QTransform towardsImage(const PixelMapping& mapping)
{
    const QPointF corner = mapping.sourceOf({-0.5, -0.5}) + QPointF(0.5, 0.5);
    return {mapping.across.x(), mapping.across.y(), mapping.down.x(),
            mapping.down.y(),   corner.x(),         corner.y()};
}

Step inPlaceOf(const Step& replaced, Step step)
{
    step.from = replaced.from;
    return step;
}

int channelOf(const ClipInfo& info, int frame)
{
    for (const ClipInfo::Axis& axis : info.axes) {
        if (axis.name == 'C')
            return frame % axis.length;
        frame /= axis.length;
    }
    return 0;
}

} // namespace

SceneLink::SceneLink(Document& document, Viewport& viewport, DeviceChoice device)
    : document_(document), viewport_(viewport), player_(document), scene_{std::move(device)}
{
    connect(&document, &Document::changed, this, &SceneLink::update);
    connect(&document, &Document::imageChanged, this, &SceneLink::updateProfile);
    connect(&viewport, &Viewport::pointMoved, this, &SceneLink::movePoint);
    connect(&player_, &Player::frameShown, this, &SceneLink::update);
    connect(&viewport.renderer(), &Renderer::frameReady, this,
            [this](const Frame& frame) { player_.noteFrame(frame, scene_.lens.isOn()); });
}

void SceneLink::setDevice(const DeviceChoice& device)
{
    scene_.device = device;
    update();
    emit deviceChanged();
}

void SceneLink::setProtected(bool isProtected)
{
    scene_.isProtected = isProtected;
    update();
}

void SceneLink::setMemory(quint64 bytes)
{
    scene_.memory = bytes;
    update();
}

void SceneLink::setLens(const Lens& lens)
{
    if (std::exchange(scene_.lens, lens) != lens)
        update();
}

void SceneLink::setInspecting(bool isInspecting)
{
    if (std::exchange(isInspecting_, isInspecting) != isInspecting)
        update();
}

void SceneLink::setShowsInput(bool showsInput)
{
    if (std::exchange(showsInput_, showsInput) != showsInput)
        update();
}

void SceneLink::setStandIn(const std::optional<Step>& step)
{
    if (std::exchange(standIn_, step) != step)
        update();
}

Stack SceneLink::atMoment(const Stack& stack) const
{
    return player_.shown() ? stackAt(stack, player_.shown()->moment) : stack;
}

Job SceneLink::jobFor(const Stack& stack) const
{
    return {.device = scene_.device,
            .image = scene_.image,
            .stack = atMoment(stack),
            .memory = scene_.memory,
            .depth = document_.depth()};
}

Job SceneLink::jobForStills(std::optional<int> lastRow) const
{
    Job still = jobFor({});
    still.image = document_.image().image;
    still.stack = lastRow ? document_.stackUpTo(*lastRow) : document_.stack();
    return still;
}

FrameJob SceneLink::atFrame(const Job& job) const
{
    return {job, player_.reel(), player_.shown() ? player_.shown()->index : 0};
}

Job SceneLink::jobToPin() const
{
    Job job = jobFor(document_.stack(document_.endsAtSelection()));
    // As in the difference, a step follows, so that a wide blur is exact on both sides.
    if (!job.stack.empty())
        job.stack.push_back(conversionStep());
    // Whole numbers in their own units may hold tones, which only floats leave as the next step would get
    // them.
    if (isCounted(job.image.format.depth))
        job.depth = Depth::Float32;
    return job;
}

Job SceneLink::jobToCompare() const
{
    return withoutJpegs(jobFor(document_.stack(document_.endsAtSelection())));
}

ScopeSetting SceneLink::scopeOnInput(const ScopeRequest& request) const
{
    return {request, std::max<size_t>(document_.running(true).size(), 1) - 1};
}

std::shared_ptr<Tool> SceneLink::createPicker(QObject* owner,
                                              const std::function<void(const std::array<double, 4>&)>& take)
{
    const auto tool = std::make_shared<PickTool>();
    tool->size = document_.inputSize();
    tool->toShown = inputToShown_;
    tool->picked = [this, owner, take](QPoint pixel) {
        viewport_.renderer().setScope(owner, scopeOnInput({PixelGrid::of({pixel, pixel}), true}),
                                      [this, owner, take](const ScopeResult& result) {
                                          viewport_.renderer().setScope(owner, std::nullopt);
                                          if (result.pixels.count() == 1)
                                              take(result.pixels.at(0));
                                      });
    };
    return tool;
}

void SceneLink::update()
{
    const std::optional<Player::Shown>& shown = player_.shown();
    const HostImage& first = document_.image().image;
    scene_.image = shown ? shown->source.image : first;
    scene_.clipId = player_.hasOwnFrames() ? first.pixels->id() : 0;
    scene_.ticket = shown ? shown->ticket : 0;
    scene_.depth = document_.depth();
    scene_.stack = document_.shownStack(endsAtSelection());
    scene_.resultSize = document_.resultSize(endsAtSelection());
    scene_.range = document_.viewRange();
    scene_.range.band = std::min(scene_.range.band, scene_.image.format.furtherBands);
    putStandIn();
    inputToShown_ = findInputToShown();
    addPin();
    holdRange();
    scene_.stack = atMoment(scene_.stack);
    // Pages may differ in size, and a size may have keyframes.
    if (shown && scene_.resultSize.isValid())
        scene_.resultSize = resultSizeIfAny(scene_.stack, scene_.image.format.size);
    if (player_.isReady())
        viewport_.setScene(scene_);
    viewport_.setCaption(caption());

    const PresetWords words(document_.selected() ? document_.selected()->step.source.path : QString());
    std::vector<Viewport::Point> points;
    for (const Parameter& parameter : document_.parameters()) {
        if (parameter.kind != Parameter::Kind::Point)
            continue;
        const Numbers at = document_.step().numbersOf(parameter.name);
        points.push_back({parameter.name, pointThrough(inputToShown_, {double(at[0]), double(at[1])}),
                          words.labelOf(parameter)});
    }
    viewport_.setPoints(points);
    emit updated();
}

/// An automatic range starts anew from the frame in view at each change of anything but time.
void SceneLink::holdRange()
{
    static quint64 lastNumber = 0;
    Scene timeless = scene_;
    timeless.image = document_.image().image;
    timeless.ticket = timeless.rangeId = 0;
    const std::optional<Player::Shown>& shown = player_.shown();
    if (std::exchange(timeless_, timeless) != timeless || !shown)
        rangeNumber_ = 0;
    // The frames that only lead up to the wanted one, as for a summary, are no measure of it.
    if (rangeNumber_ == 0 && shown && shown->index == player_.position() && player_.isReady())
        rangeNumber_ = ++lastNumber;
    // Each channel of a stack has a brightness of its own.
    scene_.rangeId = rangeNumber_ == 0 || !shown
                         ? 0
                         : rangeNumber_ << 32 | quint64(channelOf(player_.info(), shown->index));
}

void SceneLink::putStandIn()
{
    if (!hasStandIn() || !document_.selected() || !document_.selected()->runs())
        return;
    scene_.stack.back() = inPlaceOf(scene_.stack.back(), standIn_.value_or(conversionStep()));
    scene_.resultSize = document_.inputSize();
    if (standIn_)
        scene_.range = {.mode = ViewRange::Mode::Full, .band = scene_.range.band};
}

/// A difference is one more step, so that the scopes and the status bar tell of it too.
void SceneLink::addPin()
{
    const PinnedResult& pin = document_.pin();
    scene_.pinned = pin.image;
    if (!showsDifference())
        return;
    const Depth own = jobToPin().depth.value_or(scene_.image.format.depth);
    const Depth compared = comparedDepth(pin.image.format.depth, own);
    // Beside counted samples, each side counts in its own numbers.
    const auto unit = [&](Depth side) { return formatNumber(unitOf(isCounted(compared) ? side : compared)); };
    scene_.stack.push_back({.source = ownSource("compare.cl"),
                            .values = {{"unit", unit(own)},
                                       {"pinned_unit", unit(pin.image.format.depth)},
                                       {"counted", isCounted(compared) ? "true" : "false"}},
                            .images = {{"pinned", pin.image}}});
    scene_.depth = Depth::Float32;
    scene_.range = {
        .mode = ViewRange::Mode::Fitted, .map = ViewRange::Map::Diverging, .band = scene_.range.band};
}

bool SceneLink::showsDifference() const
{
    const PinnedResult& pin = document_.pin();
    return pin.look == PinnedResult::Look::Difference && pin.image.format.size == scene_.resultSize &&
           !isInspecting_ && !hasStandIn();
}

bool SceneLink::showsHeatMap() const
{
    const PinnedResult& pin = document_.pin();
    return pin.look == PinnedResult::Look::HeatMap && pin.image.format.size == scene_.resultSize &&
           showsComparedResult() && document_.shownBuffer().isEmpty() && !scene_.lens.isOn();
}

bool SceneLink::showsComparedResult() const
{
    return !hasStandIn() &&
           document_.running(endsAtSelection()) == document_.running(document_.endsAtSelection());
}

QTransform SceneLink::findInputToShown() const
{
    const QSizeF input = document_.inputSize();
    const QSizeF shown = scene_.resultSize.isValid() ? scene_.resultSize : viewport_.transform().imageSize();
    const QTransform stretch =
        QTransform::fromScale(shown.width() / input.width(), shown.height() / input.height());
    const std::vector<const StackEntry*> running = document_.running(endsAtSelection());
    const auto own = std::ranges::find(running, document_.selected());
    const auto moves = [](const StackEntry* each) {
        return !each->filter->from.empty() || !each->filter->parts.empty();
    };
    if (hasStandIn() || std::none_of(own, running.end(), moves))
        return stretch;
    Stack before(scene_.stack.begin(), scene_.stack.begin() + (own - running.begin()));
    before.push_back(inPlaceOf((*own)->step, conversionStep()));
    const Movement all = movementOf(scene_.stack, scene_.image.format.size);
    const QTransform fromShown = towardsImage(all.mapping);
    return all.losesScale || !fromShown.isInvertible()
               ? stretch
               : towardsImage(movementOf(before, scene_.image.format.size).mapping) * fromShown.inverted();
}

QString SceneLink::caption() const
{
    const QString step = QString::number(document_.selectedIndex() + 1);
    if (hasStandIn())
        return standIn_ ? tr("The mask of step %1").arg(step) : tr("Before step %1").arg(step);
    if (document_.pin().look == PinnedResult::Look::Difference && !isInspecting_)
        return showsDifference() ? tr("Now minus the reference")
                                 : tr("No difference is shown: the sizes differ");
    if (const QString buffer = document_.shownBuffer(); !buffer.isEmpty())
        return tr("'%1' after step %2").arg(buffer, step);
    return scene_.stack.size() != document_.running().size()
               ? tr("Up to step %1 of %2").arg(step).arg(document_.entries().size())
               : QString();
}

void SceneLink::updateProfile()
{
    const ColorEncoding encoding = document_.image().image.format.encoding;
    viewport_.setColorTable(encoding.profile.isEmpty() ? std::optional(ColorTable()) : std::nullopt);
    if (encoding.profile.isEmpty())
        return;
    inBackground(
        this, [encoding] { return colorTableFor(encoding); },
        [this, encoding](const ColorTable& table) {
            if (encoding == document_.image().image.format.encoding)
                viewport_.setColorTable(table);
        },
        [](const QString&) {});
}

void SceneLink::movePoint(const QString& name, QPointF at)
{
    if (!inputToShown_.isIdentity()) {
        // No more decimals than it takes for a nudge to move it.
        const double steps = std::abs(inputToShown_.determinant()) <= 1 ? 1 : 100;
        at = pointThrough(inputToShown_.inverted(), at) * steps;
        at = QPointF(std::round(at.x()), std::round(at.y())) / steps;
    }
    document_.step().setValue(name, document_.step().valueOf(name, {at.x(), at.y()}));
}

} // namespace lw
