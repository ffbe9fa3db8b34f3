#pragma once

#include "gpu/run/reports.h"

namespace lw {

enum class Limit {
    Memory,
    Arithmetic,
    Occupancy,
    Spills,
    /// It ends too soon for anything else to show.
    Launch,
    Unknown,
};

/// As reports spell it.
QString limitId(Limit limit);

/// What holds a pass back. A figure is missing where the device does not tell enough for it.
struct PassLimits {
    /// What keeps more work-items from running at once.
    enum class Crowding { Nothing, Registers, LocalMemory, SmallGroups, FewGroups };

    Limit limit = Limit::Unknown;
    /// The greatest of the next three, over its time.
    std::optional<double> reached;
    /// The time that it would take if nothing else counted: to move its images once, to pass all that it
    /// reads and writes through the first cache, and to execute its instructions.
    std::optional<double> memoryMilliseconds;
    std::optional<double> cacheMilliseconds;
    std::optional<double> arithmeticMilliseconds;
    /// The kind of instruction that decides the last of those.
    Tally busiest = Tally::Instructions;
    /// The share of a warp's work-items that take part in an instruction.
    double activeItems = 1;
    /// The share of the work-items that the device can hold.
    std::optional<double> occupancy;
    Crowding crowding = Crowding::Nothing;
    /// Read and written by all work-items together.
    double spillTraffic = 0;
};

PassLimits limitsOf(const PassReport& pass, const DeviceInfo& device);

} // namespace lw
