#include "app/window/handle_link.h"

#include "app/window/neutral_balance.h"
#include "gpu/color/tone_curve.h"
#include "gpu/run/resample.h"
#include "widgets/parameters/parameter_panel.h"
#include "widgets/parameters/slider_scale.h"
#include "widgets/tools/line_tools.h"
#include "widgets/tools/rectangle_bar.h"
#include "widgets/tools/rectangle_tool.h"
#include "widgets/tools/round_tools.h"
#include "widgets/viewport/viewport.h"

#include <cmath>

namespace lw {
namespace {

/// A histogram's luma, from black to white in equal steps.
std::vector<double> tonesIn(const Histogram& histogram, Depth depth)
{
    constexpr int steps = 128;
    const int bins = histogram.binCount();
    std::vector<double> counts(bins > 0 ? steps : 0);
    for (int bin = 0; bin < bins; ++bin) {
        const double value = histogram.edges.black + (bin + 0.5) * histogram.edges.span() / bins;
        const double step = std::clamp(value / shownWhiteOf(depth) * steps, 0.0, steps - 1.0);
        counts[size_t(step)] +=
            double(histogram.counts[size_t(Histogram::channelCount - 1) * size_t(bins) + size_t(bin)]);
    }
    return counts;
}

} // namespace

HandleLink::HandleLink(Document& document, SceneLink& sceneLink, Viewport& viewport,
                       ParameterPanel& parameters, RectangleBar& bar)
    : document_(document), sceneLink_(sceneLink), viewport_(viewport), parameters_(parameters), bar_(bar),
      rectangle_(std::make_shared<RectangleTool>()), line_(std::make_shared<LineTool>())
{
    connect(&document, &Document::filterChanged, this, [this] {
        viewport_.dropToolDrag();
        line_->line.reset();
        stopEyedropper();
        // Whoever edits a kernel wants to see its result.
        isAdjusting_ = false;
    });
    connect(&document, &Document::changed, this, &HandleLink::followSelection);
    connect(&sceneLink, &SceneLink::updated, this, &HandleLink::update);
    connect(&parameters, &ParameterPanel::pointingWanted, this, &HandleLink::startEyedropper);
    connect(&viewport, &Viewport::cancelled, this, &HandleLink::stopEyedropper);
    connect(&bar, &RectangleBar::adjustingSwitched, this, [this](bool isOn) {
        isAdjusting_ = isOn;
        followSelection();
    });
    connect(&bar, &RectangleBar::aspectChosen, this, [this] {
        update();
        if (rectangle_->aspect > 0)
            rectangle_->moved(rectangle_->withAspect());
    });
}

void HandleLink::followSelection()
{
    const StackEntry* selected = document_.selected();
    const std::pair step(selected ? selected->id : 0, selected && selected->isPreview);
    if (std::exchange(step_, step) != step)
        isAdjusting_ = step.second;
    const bool cuts =
        selected && selected->runs() && !selected->filter->result.empty() &&
        std::ranges::count(selected->parameters, Parameter::Handle::Rectangle, &Parameter::handle) > 0;
    bar_.showAdjusting(cuts ? std::optional(isAdjusting_) : std::nullopt);
    sceneLink_.setShowsInput(cuts && isAdjusting_);
}

void HandleLink::update()
{
    using enum Parameter::Handle;
    const StackEntry* selected = document_.selected();
    const std::vector<Parameter> all =
        selected && selected->runs() ? selected->parameters : std::vector<Parameter>();
    const auto firstWith = [&](Parameter::Handle handle) {
        const auto found = std::ranges::find(all, handle, &Parameter::handle);
        return found == all.end() ? nullptr : &*found;
    };
    Tools tools;
    for (const Parameter& parameter : all) {
        if (parameter.handle == Radius)
            tools.push_back(circleFor(parameter));
    }
    // These take a press anywhere, which a point needs too.
    const bool hasPoint = std::ranges::count(all, Parameter::Kind::Point, &Parameter::kind) > 0;
    if (const Parameter* rectangle = firstWith(Rectangle)) {
        const std::shared_ptr<Tool> tool = rectangleFor(*rectangle);
        if (sceneLink_.showsInput() || selected->filter->result.empty())
            tools.push_back(tool);
    } else if (const Parameter* angle = firstWith(Straighten) ? firstWith(Straighten) : firstWith(Direction);
               angle && !hasPoint) {
        tools.push_back(angleFor(*angle));
    }
    bar_.setVisible(firstWith(Rectangle) != nullptr);
    viewport_.setTools(Viewport::Rank::Handles, tools);
    watchTones(firstWith(Curve) != nullptr);
}

std::shared_ptr<Tool> HandleLink::rectangleFor(const Parameter& parameter)
{
    const QStringList names = parameter.partners.isEmpty() ? QStringList(parameter.name) : parameter.partners;
    std::vector<double> numbers;
    for (const QString& name : names)
        std::ranges::copy(document_.step().numbersOf(name), std::back_inserter(numbers));
    const QRectF bounds({}, document_.inputSize());
    const QSizeF size = QSizeF(numbers[2], numbers[3]).boundedTo(bounds.size());
    const QPointF corner(numbers[0] < 0 ? std::floor((bounds.width() - size.width()) / 2) : numbers[0],
                         numbers[1] < 0 ? std::floor((bounds.height() - size.height()) / 2) : numbers[1]);
    rectangle_->rectangle = QRectF(corner, size) & bounds;
    rectangle_->bounds = bounds;
    rectangle_->aspect = bar_.aspectFor(document_.inputSize());
    rectangle_->toShown = sceneLink_.inputToShown();
    rectangle_->moved = [this, names](const QRectF& moved) {
        const QRect whole(moved.topLeft().toPoint(), moved.size().toSize());
        const Numbers all = {Number(whole.x()), Number(whole.y()), Number(whole.width()),
                             Number(whole.height())};
        Values values;
        for (qsizetype index = 0; index < names.size(); ++index)
            values[names[index]] =
                document_.step().valueOf(names[index], names.size() == 1 ? all : Numbers{all[size_t(index)]});
        document_.step().setValues(values);
    };
    return rectangle_;
}

std::shared_ptr<Tool> HandleLink::circleFor(const Parameter& parameter)
{
    const auto circle = std::make_shared<CircleTool>();
    const Numbers centre = document_.step().numbersOf(parameter.partners.front());
    circle->centre = {double(centre[0]) + 0.5, double(centre[1]) + 0.5};
    circle->radius = double(document_.step().numbersOf(parameter.name).front());
    circle->toShown = sceneLink_.inputToShown();
    circle->moved = [this, name = parameter.name](double radius) {
        setAmount(name, std::round(10 * radius) / 10);
    };
    return circle;
}

std::shared_ptr<Tool> HandleLink::angleFor(const Parameter& parameter)
{
    const bool straightens = parameter.handle == Parameter::Handle::Straighten;
    line_->toShown = sceneLink_.inputToShown();
    line_->hint = straightens ? tr("Drag along something that should be level or upright.")
                              : tr("Drag to set the direction.");
    line_->moved = [this, straightens, name = parameter.name](const QLineF& line) {
        if (!straightens)
            setAmount(name, std::round(std::remainder(line.angle(), 360)));
    };
    line_->finished = [this, straightens, name = parameter.name](const QLineF& line) {
        line_->line.reset();
        // The line is in the step's input, and its angle counts anticlockwise.
        const auto present = double(document_.step().numbersOf(name).front());
        if (straightens)
            setAmount(name, std::round(100 * (present + std::remainder(line.angle() - present, 90))) / 100);
    };
    return line_;
}

void HandleLink::setAmount(const QString& name, double amount)
{
    document_.step().setValue(name, document_.step().valueOf(name, {amount}));
}

void HandleLink::watchTones(bool isWanted)
{
    viewport_.renderer().setScope(this, isWanted ? std::optional(sceneLink_.scopeOnInput({})) : std::nullopt,
                                  [this](const ScopeResult& result) {
                                      parameters_.showTones(tonesIn(result.histogram, result.format.depth));
                                  });
}

void HandleLink::startEyedropper(const QString& name)
{
    const Parameter parameter = findParameter(document_.parameters(), name);
    const bool balances = parameter.handle == Parameter::Handle::Neutral;
    if (parameter.kind != Parameter::Kind::Color && !balances)
        return;
    if (!document_.selected()->runs())
        return emit document_.notice(tr("Switch the step on first."));
    const auto tool = sceneLink_.createPicker(
        &eyedropper_, [this, parameter, balances](const std::array<double, 4>& pixel) {
            balances ? makeNeutral(parameter, pixel) : takeColor(parameter, pixel);
        });
    tool->hint = balances ? tr("Click something that should be grey or white. Esc cancels.")
                          : tr("Click the colour to take. Esc cancels.");
    viewport_.setTools(Viewport::Rank::Eyedropper, {tool});
    viewport_.setFocus();
}

void HandleLink::takeColor(const Parameter& parameter, const std::array<double, 4>& pixel)
{
    Numbers lanes;
    for (const double value : std::span(pixel).first(size_t(parameter.count)))
        lanes.push_back(isFloating(parameter.scalar) ? roundedToPowerOfTen(value, -5) : 255 * value);
    stopEyedropper();
    document_.step().setValue(parameter.name, document_.step().valueOf(parameter.name, lanes));
}

void HandleLink::makeNeutral(const Parameter& parameter, const std::array<double, 4>& pixel)
{
    const KernelPtr filter = document_.filter();
    // While its text has errors, the parameters are those of an earlier one.
    if (!filter->isRunnable())
        return stopEyedropper();
    const ToneCurve curve(filter->inLinearLight ? document_.image().image.format.encoding
                                                : ColorEncoding::linear());
    std::array<double, 3> color{};
    for (size_t channel = 0; channel < color.size(); ++channel)
        color[channel] = curve.toLinear(float(pixel[channel]));
    try {
        const Values values =
            neutralValues(*filter, parameter, document_.step().values(), document_.inputSize(), color);
        stopEyedropper();
        document_.step().setValues(values);
    } catch (const Error& error) {
        emit document_.notice(error.message());
    }
}

void HandleLink::stopEyedropper()
{
    viewport_.setTools(Viewport::Rank::Eyedropper, {});
    viewport_.renderer().setScope(&eyedropper_, std::nullopt);
}

} // namespace lw
