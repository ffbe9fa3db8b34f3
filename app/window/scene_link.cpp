#include "app/window/scene_link.h"

#include "app/window/background.h"
#include "widgets/viewport/viewport.h"

#include <cmath>

namespace lw {
namespace {

/// Points belong to a filter's input, and are shown on its result.
QPointF samePlaceIn(QSize to, QPointF at, QSize from)
{
    return to == from ? at
                      : QPointF((at.x() + 0.5) * to.width() / from.width() - 0.5,
                                (at.y() + 0.5) * to.height() / from.height() - 0.5);
}

} // namespace

SceneLink::SceneLink(Document& document, Viewport& viewport, DeviceChoice device)
    : document_(document), viewport_(viewport), scene_{std::move(device)}
{
    connect(&document, &Document::changed, this, &SceneLink::update);
    connect(&document, &Document::imageChanged, this, &SceneLink::updateProfile);
    connect(&viewport, &Viewport::pointMoved, this, &SceneLink::movePoint);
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

void SceneLink::update()
{
    scene_.image = document_.image().image;
    scene_.depth = document_.depth();
    scene_.stack = document_.shownStack(endsAtSelection());
    scene_.resultSize = document_.resultSize(endsAtSelection());
    viewport_.setScene(scene_);
    viewport_.setCaption(caption());

    const Values values = document_.values();
    std::vector<Viewport::Point> points;
    for (Parameter parameter : document_.parameters()) {
        if (parameter.kind != Parameter::Kind::Point)
            continue;
        // On a large image the default may be out of range, which the engine reports.
        parameter.range.reset();
        parameter.scalar = Scalar::Double;
        const Numbers at = parseValue(parameter, values.value(parameter.name, parameter.defaultValue),
                                      document_.inputSize());
        points.push_back(
            {parameter.name, samePlaceIn(viewport_.transform().imageSize(), {double(at[0]), double(at[1])},
                                         document_.inputSize())});
    }
    viewport_.setPoints(points);
}

QString SceneLink::caption() const
{
    const QString step = QString::number(document_.selectedIndex() + 1);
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
    const Parameter parameter = findParameter(document_.parameters(), name);
    if (const QSize shown = viewport_.transform().imageSize(); shown != document_.inputSize()) {
        // No more decimals than it takes for a nudge to move it.
        const double steps = shown.boundedTo(document_.inputSize()) == shown ? 1 : 100;
        at = samePlaceIn(document_.inputSize(), at, shown) * steps;
        at = QPointF(std::round(at.x()), std::round(at.y())) / steps;
    }
    const auto [lowest, highest] =
        parameter.range.value_or(Range{lowestValue(parameter.scalar), highestValue(parameter.scalar)});
    document_.setValue(name, formatValue(parameter, {std::clamp<Number>(at.x(), lowest, highest),
                                                     std::clamp<Number>(at.y(), lowest, highest)}));
}

} // namespace lw
