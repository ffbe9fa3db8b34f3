#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// How a native kernel expects to be launched.
struct NativeLaunch {
    /// What becomes of the work-items that fill up the last groups.
    enum class Surplus {
        /// They return at once, and the others are told the launch's exact size.
        Masked,
        /// There are none: the group's size is picked to divide the launch's.
        Avoided,
        /// They run, since they have barriers to reach.
        Run,
    };
    /// How it finds its pixel: by its place in the whole launch, by its group alone, or by its place in
    /// the group along one side of the image and by its group along the other.
    enum class Numbering { Global, ByGroup, GroupPerLine };

    /// How far the work-items along one dimension move through the image: `items` of them by `pixels`.
    struct Pace {
        /// -1 where none runs this way.
        int dimension = -1;
        double pixels = 1;
        double items = 1;
    };

    /// A parameter, or an entry of a table, that the code uses as a measure of an image.
    struct GivenMeasure {
        QString name;
        /// -1 for a plain number.
        int entry = -1;
        Role role = Role::Parameter;
        /// Any other value than that measure would garble the picture.
        bool mustFit = false;
        /// The result's size follows it, and it is passed as that side.
        bool setsResult = false;
    };

    /// As the compiler is to look it up, with namespaces and template arguments.
    QString entry;
    /// With only `across`, and `isOneRun` set, the items go on from each row to the next.
    Pace across;
    Pace down;
    bool isOneRun = false;
    /// What keeps it from running in tiles, whatever the image and the parameters.
    std::optional<Diagnostic> tileObstacle;
    /// How many work-items one group covers, where that is less than its size since some only load a margin.
    std::optional<QSize> itemsPerGroup;
    Surplus surplus = Surplus::Masked;
    Numbering numbering = Numbering::Global;
    /// It is given an image whose sides are extended to multiples of this.
    QSize padding{1, 1};
    /// By dimension, the argument for the side from which on work-items store nothing. That spares the
    /// padding.
    std::array<QString, 2> storeLimits;
    /// One length is that of the input's rows and the result's, so both are stored at the larger size.
    bool sharesRows = false;
    /// By image, the rows that its border adds. Its own sides are told with that border.
    QMap<QString, Expression> aprons;
    std::vector<GivenMeasure> givenMeasures;
    /// The constant that bounds a kernel of one dimension; 0 without one.
    int mostItems = 0;
    bool hasGuessedSharedBytes = false;
};

/// Of a native kernel that can run.
inline const NativeLaunch& nativeLaunchOf(const Kernel& kernel)
{
    return std::any_cast<const NativeLaunch&>(kernel.frontEndData);
}

} // namespace lw
