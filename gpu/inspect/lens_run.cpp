#include "gpu/inspect/lens_run.h"

#include "gpu/base/number_text.h"
#include "gpu/engine/transfer.h"

#include <bit>

namespace lw {
namespace {

constexpr int mostVisits = 4096;

/// These three are laid out as watch.cl reads and writes them.
struct PlanAxis {
    ItemLayout::Axis layout;
    qint32 side = 1;
    qint32 resultSide = 1;
    qint32 chosen = -1;
    qint32 firstStored = 0;
    qint32 stored = 0;
};

/// Follows the count of visits.
struct WatchPlan {
    qint32 room = mostVisits;
    qint32 paints = 0;
    qint32 listsGroup = 0;
    qint32 hasGroupPerLine = 0;
    qint32 rowLength = 0;
    PlanAxis across;
    PlanAxis down;
};

struct StoredVisit {
    std::array<qint32, 3> workItem;
    /// Eight times the kind of number, plus the lanes.
    quint32 type;
    std::array<quint64, 4> bits;
};

constexpr size_t visitsOffset = sizeof(quint32) + sizeof(WatchPlan);
static_assert(visitsOffset == 26 * sizeof(qint32) && sizeof(StoredVisit) == 12 * sizeof(qint32));

QString spellLane(quint32 kind, quint64 bits)
{
    const auto spell = [](auto number) {
        QByteArray text;
        appendShortest(text, number);
        return QString::fromLatin1(text);
    };
    return kind == 0   ? spell(qint64(bits))
           : kind == 1 ? spell(bits)
           : kind == 2 ? spell(std::bit_cast<float>(quint32(bits)))
                       : spell(std::bit_cast<double>(bits));
}

} // namespace

LensRun::LensRun(Workspace& workspace, const StepRun& run) : workspace_(workspace), run_(run), lens_(run.lens)
{
    if (lens_.pixel)
        seen_.stages.push_back(stageOf({}, run.input));
    if (!watches())
        return;
    notes_ = workspace.pool.take(visitsOffset + mostVisits * sizeof(StoredVisit));
    workspace.device.fill(*notes_, 0, notes_->size, 0);
    // A tile that only fills buffers has no result to paint.
    if (lens_.picture == Lens::Picture::Expression && !run.filling) {
        picture_ = workspace.pool.takeImage(run.outputFormat, run.window);
        workspace.device.fill(*picture_.buffer, 0, picture_.buffer->size, Lens::blankByte);
    }
}

QString LensRun::variant() const
{
    return watches() ? QString(" watch %1 %2 ").arg(lens_.line.line).arg(lens_.line.file) + lens_.expression
                     : QString();
}

Launch LensRun::prepare(Launch launch, const ItemLayout& layout)
{
    if (!watches())
        return launch;
    const QSize result = run_.outputFormat.size;
    const QPoint chosen = lens_.pixel.value_or(QPoint(-1, -1));
    const QRect& stored = picture_.window;
    WatchPlan plan{.paints = picture_.buffer != nullptr,
                   .listsGroup = layout.isSharedByGroup && !picture_.buffer,
                   .hasGroupPerLine = layout.hasGroupPerLine,
                   .rowLength = layout.rowLength,
                   .across = {layout.across, layout.size.width(), result.width(), chosen.x(), stored.left(),
                              stored.width()},
                   .down = {layout.down, layout.size.height(), result.height(), chosen.y(), stored.top(),
                            stored.height()}};
    if (layout.rowLength > 0) {
        plan.across.chosen = lens_.pixel ? qint32(qint64(chosen.y()) * layout.rowLength + chosen.x()) : -1;
        plan.down = {{}, 1, 1, 0, stored.top(), stored.height()};
    }
    const auto firstAlong = [](const ItemLayout::Axis& axis) {
        return int(qint64(axis.origin) * axis.items / axis.pixels);
    };
    firstItem_ = run_.kernel->native ? QPoint() : QPoint(firstAlong(layout.across), firstAlong(layout.down));
    workspace_.device.write(*notes_, sizeof(quint32), std::as_bytes(std::span(&plan, 1)));

    launch.arguments.insert(launch.arguments.begin(),
                            {notes_.get(), picture_.buffer ? picture_.buffer.get() : notes_.get()});
    return launch;
}

void LensRun::notePass(const QString& name, const DeviceImage* pixels)
{
    constexpr size_t mostStages = 256;
    if (!lens_.pixel)
        return;
    if (pixels && seen_.stages.size() == mostStages)
        seen_.stages.pop_back();
    if (pixels)
        seen_.stages.push_back(stageOf(name, *pixels));
    if (watches())
        collectVisits(name);
}

DeviceImage LensRun::finish(const DeviceImage& result)
{
    if (lens_.pixel) {
        seen_.stages.push_back(stageOf({}, result));
        workspace_.reply.examination = seen_;
    }
    return picture_.buffer ? picture_ : result;
}

Examination::Stage LensRun::stageOf(const QString& pass, const DeviceImage& image) const
{
    const QSize result = run_.outputFormat.size;
    const QSize size = image.format.size;
    const QPoint chosen = lens_.pixel.value_or(QPoint());
    QPointF at((chosen.x() + 0.5) * size.width() / result.width() - 0.5,
               (chosen.y() + 0.5) * size.height() / result.height() - 0.5);
    if (&image == &run_.input && !run_.kernel->from.empty()) {
        Variables variables = run_.variables;
        variables.setContext("to.x", chosen.x());
        variables.setContext("to.y", chosen.y());
        at = {variables.evaluate(run_.kernel->from[0]), variables.evaluate(run_.kernel->from[1])};
    }
    const QRect& window = image.window;
    const QPoint pixel(qRound(qBound<double>(window.left(), at.x(), window.right())),
                       qRound(qBound<double>(window.top(), at.y(), window.bottom())));
    return {pass, pixel, readPixel(workspace_.device, image, pixel)};
}

void LensRun::collectVisits(const QString& pass)
{
    Device& device = workspace_.device;
    quint32 count = 0;
    device.read(*notes_, 0, std::as_writable_bytes(std::span(&count, 1)));
    device.fill(*notes_, 0, sizeof count, 0);
    seen_.visitCount += count;
    std::vector<StoredVisit> visits(std::min<size_t>(count, mostVisits - seen_.visits.size()));
    if (visits.empty())
        return;
    device.read(*notes_, visitsOffset, std::as_writable_bytes(std::span(visits)));
    std::stable_sort(visits.begin(), visits.end(), [](const StoredVisit& a, const StoredVisit& b) {
        return std::lexicographical_compare(a.workItem.rbegin(), a.workItem.rend(), b.workItem.rbegin(),
                                            b.workItem.rend());
    });
    for (const auto& [item, type, bits] : visits) {
        QStringList lanes;
        for (quint32 lane = 0; lane < std::min(type % 8, 4U); ++lane)
            lanes << spellLane(type / 8, bits[lane]);
        seen_.visits.push_back({pass, {item[0] + firstItem_.x(), item[1] + firstItem_.y(), item[2]}, lanes});
    }
}

} // namespace lw
