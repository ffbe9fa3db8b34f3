#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/session/requests.h"

namespace lw {

/// What a lens's picture holds, counted on the device over the whole result.
struct LensSummary {
    enum Mark { NotANumber, Infinite, Above, Below, Blank, MarkCount };
    /// As 0xRRGGBB. The ramp runs from a number's lowest value to its highest.
    static constexpr std::array<quint32, MarkCount> markColors = {0xff00ff, 0x00ffff, 0xff3020, 0x2060ff,
                                                                  0xff9800};
    static constexpr ColorStops ramp = stopsOf(ViewRange::Map::Ramp);
    /// Of an expression, where its line was not reached.
    static constexpr quint32 unreachedColor = 0x505050;

    std::array<quint32, MarkCount> counts = {};
    /// The first marked pixel in reading order.
    std::optional<QPoint> firstMark;
    /// Of an expression's finite values. It has no lanes where there are none.
    float lowest = 0;
    float highest = 0;
    int lanes = 0;
};

/// The stack with the lens on its last step, and one step more, which paints what the lens found.
Stack seenThrough(const Lens& lens, Stack stack, const ImageFormat& image);

/// From the report of that further step.
LensSummary summaryOf(const StepReport& report, QSize resultSize);

/// Why a run with a lens was refused, in words about the expression where that is to blame.
QString lensFailureOf(const Outcome& outcome);

} // namespace lw
