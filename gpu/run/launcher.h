#pragma once

#include "gpu/run/placed_program.h"

#include <QHash>

namespace lw {

/// Makes a launch in parts: where it has too many groups, where it might hold up a display, and where a
/// request is to stop soon after it is told to.
class Launcher {
public:
    struct Work {
        QRect groups;
        /// About how many it covers.
        size_t pixels = 0;
        /// Otherwise parts are whole rows of groups.
        bool maySplitRows = true;
    };

    /// The argument by which a kernel is told its pixels, as in an AreaOperand.
    struct Areas {
        size_t argument = 0;
        QRect all;
        QSize covered;
        bool maySplitRows = true;
    };

    /// `stopsSoon` has long launches cut on any device, at the cost of waiting for each part. `afterPart`
    /// hears how much is done whenever a part has been waited for. It may throw.
    Launcher(Device& device, bool stopsSoon, std::function<void(double)> afterPart);

    /// The launches that follow are those that followed the last call, on the same data. Any that
    /// was quick then is made whole, so that a benchmark does not time the waits between parts.
    void beginRepetition() { place_ = 0; }
    /// Whether a launch of so many groups must not be made whole.
    bool mustCut(QSize groupCount) const;

    /// All the groups, or those given.
    void launch(const PlacedProgram& program, int kernel, const Launch& whole, size_t pixels,
                std::optional<QRect> groups = {});
    void launchByAreas(Program& program, int kernel, Launch launch, const Areas& areas);

private:
    struct Measured {
        QRect groups;
        double earlierMilliseconds = 0;
        /// Not waited for unless the launch comes again.
        Interval last;
    };

    /// Each group is in one call of `launch`.
    void inParts(const Work& work, const std::function<void(const QRect& groups)>& launch);
    bool wasQuick(std::optional<int> place, const QRect& groups) const;

    Device& device_;
    std::function<void(double)> afterPart_;
    bool heedsWatchdog_;
    bool stopsSoon_;
    /// Of the next launch within a repetition.
    std::optional<int> place_;
    QHash<int, Measured> measured_;
};

} // namespace lw
