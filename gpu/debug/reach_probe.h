#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/worker/worker.h"

#include <QMap>
#include <QRect>

namespace lw {

class ProbedKernelCrashed : public Error {
public:
    using Error::Error;
};

/// Replaces parts of a filter's input, and sees how far from them the result changes. Each measure throws an
/// Error that says why it could not go on.
class ReachProbe {
public:
    ReachProbe(const Kernel& kernel, const Interruption& interruption)
        : kernel_(kernel), interruption_(interruption)
    {
    }

    /// Quarters of the picture, of noise and of grey. `job` has the one filter, and a small image.
    void measureQuarters(const Job& job, const QDeadlineTimer& deadline);
    /// Cuts at each of many neighbouring pixels, for filters that work in cells.
    void measureCells(const Job& job, const QDeadlineTimer& deadline);
    /// Few runs with cuts near the edges, where a zoom or a turn reads farthest. It suits a large image.
    void measureEdges(const Job& job, const QDeadlineTimer& deadline);

    /// The farthest that was seen at that size, also by a measure that did not finish; -1 if nothing ran.
    int reachAt(QSize size) const { return reaches_.value({size.width(), size.height()}, -1); }

private:
    /// A rectangle, or all but that.
    struct Patch {
        QRect area;
        bool isInverted = false;
    };

    void begin(const Job& job, const HostImage& input, const QDeadlineTimer& deadline);
    void tryPatch(const Patch& patch);
    HostImage resultOf(const HostImage& input);
    QPoint onGroupCorner(QPoint point) const;
    Patch quarter(int corner, int shift) const;
    int farthestChange(const HostImage& after, const Patch& patch) const;

    const Kernel& kernel_;
    const Interruption& interruption_;
    Worker worker_;
    Job job_;
    QDeadlineTimer deadline_;
    QSize size_;
    HostImage input_;
    HostImage before_;
    quint32 seed_ = 0;
    QMap<std::pair<int, int>, int> reaches_;
};

} // namespace lw
