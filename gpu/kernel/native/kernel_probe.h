#pragma once

#include "gpu/kernel/native/binding.h"
#include "gpu/language/dry_run/dry_run.h"

#include <map>

namespace lw {

/// No pixel has this many bytes, and no row of a scene has fewer.
constexpr double shortestRow = 400;

/// A made-up launch. Its numbers differ, and divide by whatever kernels are likely to divide them by.
struct ProbeScene {
    QSize image{1680, 1200};
    double pitch = 16368;
    /// What open integers are, which decides no condition, and what parameters are.
    double unknown = 1008;
    double setting = 1;
    /// Arguments that are given a definite value instead.
    QMap<int, double> values;
    /// The same for entries of tables.
    DryRun::Entries entries;
    int loopRounds = 4;

    QSize items{1680, 1200};
    QSize group{16, 16};
    QSize itemsPerGroup{16, 16};
    bool hasGroupPerLine = false;

    WorkItem workItem(QPoint item) const;
    /// An item well inside the image and its group.
    QPoint inner() const;
    ProbeScene with(int argument, double value) const;
};

/// A work-item in the middle of a group of that size.
inline WorkItem itemIn(QSize group)
{
    return {{2, 2},
            {group.width() / 2, group.height() / 2},
            group,
            {1680 / group.width() + 3, 1200 / group.height() + 3}};
}

inline int& along(QSize& size, int dimension)
{
    return dimension == 0 ? size.rwidth() : size.rheight();
}

inline int along(const QSize& size, int dimension)
{
    return dimension == 0 ? size.width() : size.height();
}

inline QPoint movedTo(QPoint item, int dimension, int place)
{
    return dimension == 0 ? QPoint(place, item.y()) : QPoint(item.x(), place);
}

/// The access that the same place in the code makes, the same time round, in another trace.
const MemoryAccess* counterpart(const Trace& trace, const MemoryAccess& access, const Trace& other);

/// How an image's offsets change from one work-item to the next.
struct Strides {
    /// Along each dimension, without sign. Both are 0 where no access moves evenly, as in a warp.
    std::array<double, 2> steps = {};
    /// No parameter, pixel or rounding has a say in them.
    bool isPlain = false;
    /// Divides the distance between any two items' accesses.
    qint64 divisor = 0;

    bool isEven() const { return steps[0] > 0 || steps[1] > 0; }
    double larger() const { return std::max(steps[0], steps[1]); }
    double smaller() const { return steps[0] > 0 && steps[1] > 0 ? std::min(steps[0], steps[1]) : larger(); }
};

/// The offset of the farthest access to that memory.
double reachOf(const Trace& trace, int memory);

/// How far an image's first access moves from one work-item to the next, without sign.
struct Moves {
    /// Along each dimension. Where there is only one, the second is for the item a width further on.
    std::array<double, 2> steps = {};

    double larger() const { return std::max(steps[0], steps[1]); }
    double smaller() const { return std::min(steps[0], steps[1]); }
    bool operator==(const Moves&) const = default;
};

/// Learns what a kernel expects by dry runs in which one thing at a time is changed.
class KernelProbe {
public:
    explicit KernelProbe(const Binding& binding);

    Trace trace(const ProbeScene& scene, const WorkItem& item);
    Trace trace(const ProbeScene& scene, QPoint item) { return trace(scene, scene.workItem(item)); }
    Trace trace(const ProbeScene& scene) { return trace(scene, scene.inner()); }

    /// By argument.
    std::vector<Strides> strides(const ProbeScene& scene);
    Moves movesOf(int image, const ProbeScene& scene);
    /// Whether the image's offsets at that item about double from one scene to the other.
    bool doubles(int image, const ProbeScene& before, const ProbeScene& after, QPoint item);
    /// How many writes to the result that item reaches.
    int writes(const ProbeScene& scene, QPoint item) { return writesIn(trace(scene, item)); }
    int writesIn(const Trace& trace) const;
    /// The first item along that dimension which a guard keeps from writing, if there is a guard.
    std::optional<int> limit(const ProbeScene& scene, int dimension);

    const QList<int>& localBounds() { return dryRun_.localBounds(); }
    int channels() const { return channels_; }

private:
    DryValue valueOf(int index, const ProbeScene& scene) const;
    DryValue settingOf(const TypePtr& type, const QString& name, const Annotations& annotations,
                       const ProbeScene& scene) const;

    const Binding& binding_;
    DryRun dryRun_;
    QStringList globals_;
    /// By all the numbers that went into them. Many questions need the same run, and the runs' work is
    /// bounded.
    std::map<std::vector<double>, Trace> traces_;
    int channels_ = 3;
};

} // namespace lw
