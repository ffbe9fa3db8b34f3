#pragma once

#include "gpu/language/diagnostic.h"

#include <QPoint>
#include <QStringList>

#include <array>
#include <optional>

namespace lw {

/// How a step is looked into. Its result is then float, so that nothing is clamped before it is seen.
struct Lens {
    enum class Picture {
        Result,
        /// The result, with `blankByte` throughout the pixels that nothing wrote.
        Problems,
        /// In place of the result, three lanes of the expression and the number of its lanes.
        Expression,
    };
    /// Four of these make a float that no filter gives. NaN would not do: filters do give that.
    static constexpr quint8 blankByte = 0xFE;

    Picture picture = Picture::Result;
    /// Evaluated on the device wherever a work-item passes this line. Empty for none.
    QString expression;
    Location line;
    /// Of the result. What happens to it goes into the reply.
    std::optional<QPoint> pixel;

    bool isOn() const { return picture != Picture::Result || pixel; }
    bool operator==(const Lens&) const = default;
};

/// What a lens saw of its pixel.
struct Examination {
    struct Stage {
        /// The pass and its turn; empty for the input and for the output.
        QString pass;
        /// Differs from the lens's in an image of another size.
        QPoint pixel;
        std::array<float, 4> value = {};
    };
    struct Visit {
        QString pass;
        std::array<qint32, 3> workItem = {};
        QStringList lanes;
    };

    /// The input, each pass that makes pixels, and the output.
    std::vector<Stage> stages;
    /// Each time that the line was passed, in the order of each work-item.
    std::vector<Visit> visits;
    /// Those that there was no room to keep are counted too.
    quint64 visitCount = 0;
};

} // namespace lw
