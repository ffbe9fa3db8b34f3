#include "gpu/run/launcher.h"

#include "gpu/run/launch_limits.h"

#include <cmath>

namespace lw {
namespace {

constexpr double bearableMilliseconds = 100;
/// The next part may be harder than the last.
constexpr double partMilliseconds = bearableMilliseconds / 4;

/// How many groups the next part may have.
class Pace {
public:
    Pace(const DeviceInfo& device, bool heedsWatchdog, double pixelsPerGroup)
        // Fewer groups than the device runs at once would take no less time.
        : least_(std::max(device.computeUnits, 1)), next_(least_)
    {
        // An easy start, such as an empty sky, says little of what follows.
        constexpr double mostPixelsUnderWatchdog = 2e6;
        constexpr double groupsThatFillAUnit = 8;
        if (heedsWatchdog)
            most_ = std::max(mostPixelsUnderWatchdog / pixelsPerGroup, groupsThatFillAUnit * least_);
        else
            next_ = std::max(least_, (device.isGpu ? 64e6 : 0.1e6) / pixelsPerGroup);
    }

    double next() const { return next_; }

    void note(double groups, double milliseconds)
    {
        constexpr double mostGrowth = 8;
        // Where even one group is slow, more of them run in the same time until the device is full.
        quickest_ = std::min(quickest_, milliseconds);
        const double aim =
            std::clamp(1.5 * quickest_, partMilliseconds,
                       quickest_ < bearableMilliseconds ? 0.9 * bearableMilliseconds : HUGE_VAL);
        next_ = std::clamp(groups * aim / std::max(milliseconds, 1e-3), least_,
                           std::min(most_, mostGrowth * next_));
    }

private:
    double least_;
    double next_;
    double most_ = INFINITY;
    double quickest_ = INFINITY;
};

/// At most `count` groups, after the first `done` in reading order: whole rows, or else a piece of one.
QRect partAfter(const Launcher::Work& work, qint64 done, double count)
{
    const QRect& all = work.groups;
    const QPoint start(int(done % all.width()), int(done / all.width()));
    const double rows = std::floor(count / all.width());
    const QSize size =
        start.x() == 0 && (rows > 0 || !work.maySplitRows)
            ? QSize(all.width(),
                    int(std::clamp<double>(rows, 1, std::min(mostGroupsDown, all.height() - start.y()))))
            : QSize(int(std::min<double>(count, all.width() - start.x())), 1);
    return {all.topLeft() + start, size};
}

} // namespace

Launcher::Launcher(Device& device, bool stopsSoon, std::function<void(double)> afterPart)
    : device_(device), afterPart_(std::move(afterPart)),
      heedsWatchdog_(device.info().hasWatchdog && !device.isChecked()), stopsSoon_(stopsSoon)
{
}

bool Launcher::mustCut(QSize groupCount) const
{
    return heedsWatchdog_ || groupCount.height() > mostGroupsDown;
}

void Launcher::inParts(const Work& work, const std::function<void(const QRect&)>& launch)
{
    if (work.groups.isEmpty())
        return;
    const auto total = qint64(pixelCount(work.groups.size()));
    const std::optional<int> place = place_ ? std::optional((*place_)++) : std::nullopt;
    Pace pace(device_.info(), heedsWatchdog_, std::max(double(work.pixels) / double(total), 1.0));
    const bool isPaced =
        (heedsWatchdog_ || stopsSoon_) && pace.next() < double(total) && !wasQuick(place, work.groups);
    double spent = 0;
    for (qint64 done = 0; done < total;) {
        const QRect part = partAfter(work, done, isPaced ? pace.next() : double(total));
        done += qint64(pixelCount(part.size()));
        if (!isPaced) {
            launch(part);
            continue;
        }
        const Interval interval = device_.time([&] { launch(part); });
        if (done == total) {
            if (place)
                measured_[*place] = {work.groups, spent, interval};
            return;
        }
        const double milliseconds = interval.end->millisecondsSince(*interval.start);
        spent += milliseconds;
        // The end of a row may be little but a group that lies mostly past the picture's edge.
        const bool isEndOfRow = part.right() == work.groups.right() && part.width() < work.groups.width();
        if (!isEndOfRow || milliseconds > partMilliseconds)
            pace.note(double(pixelCount(part.size())), milliseconds);
        afterPart_(double(done) / double(total));
    }
}

void Launcher::launch(const PlacedProgram& program, int kernel, const Launch& whole, size_t pixels,
                      std::optional<QRect> groups)
{
    if (!program.isPlaced())
        return program.program().launch(kernel, whole);
    inParts({groups.value_or(QRect({}, whole.groupCount)), pixels},
            [&](const QRect& part) { program.launch(kernel, whole, part); });
}

void Launcher::launchByAreas(Program& program, int kernel, Launch launch, const Areas& areas)
{
    const QRect& all = areas.all;
    const QSize covered = areas.covered;
    inParts({{{}, launch.groupCount}, pixelCount(all.size()), areas.maySplitRows}, [&](const QRect& groups) {
        const QRect part = all & QRect(all.left() + groups.left() * covered.width(),
                                       all.top() + groups.top() * covered.height(),
                                       groups.width() * covered.width(), groups.height() * covered.height());
        launch.arguments[areas.argument] =
            byValue(std::array{part.left(), part.top(), part.right() + 1, part.bottom() + 1});
        launch.groupCount = groups.size();
        program.launch(kernel, launch);
    });
}

bool Launcher::wasQuick(std::optional<int> place, const QRect& groups) const
{
    const auto found = measured_.constFind(place.value_or(-1));
    return found != measured_.cend() && found->groups == groups &&
           found->earlierMilliseconds + found->last.end->millisecondsSince(*found->last.start) <
               partMilliseconds;
}

} // namespace lw
