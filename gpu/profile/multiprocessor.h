#pragma once

#include "gpu/device/device_info.h"

#include <algorithm>
#include <array>

namespace lw {

/// What one compute unit of an NVIDIA card holds, and the results that it gives in a clock.
struct Multiprocessor {
    static constexpr double warp = 32;
    static constexpr double registers = 65536;
    static constexpr double instructions = 128;
    static constexpr double logic = 64;
    static constexpr double special = 16;
    static constexpr double words = 32;

    int architecture;
    double items;
    double groups;
    double localKibibytes;
    double floats;
    double doubles;
};

/// Nothing for other devices.
inline std::optional<Multiprocessor> multiprocessorOf(const DeviceInfo& device)
{
    // The first minor version stands for those that follow it, up to the next row.
    constexpr auto known = std::to_array<Multiprocessor>({{120, 1536, 24, 100, 128, 2},
                                                          {103, 2048, 32, 228, 128, 2},
                                                          {100, 2048, 32, 228, 128, 64},
                                                          {90, 2048, 32, 228, 128, 64},
                                                          {89, 1536, 24, 100, 128, 2},
                                                          {87, 1536, 16, 164, 128, 2},
                                                          {86, 1536, 16, 100, 128, 2},
                                                          {80, 2048, 32, 164, 64, 32},
                                                          {75, 1024, 16, 64, 64, 2},
                                                          {72, 2048, 32, 96, 64, 2},
                                                          {70, 2048, 32, 96, 64, 32}});
    const auto found = std::ranges::find_if(known, [&](const Multiprocessor& each) {
        return each.architecture / 10 == device.architecture / 10 && each.architecture <= device.architecture;
    });
    if (found == known.end() || device.megahertz <= 0 || device.computeUnits <= 0)
        return std::nullopt;
    return *found;
}

} // namespace lw
