#include "gpu/profile/pass_limits.h"

#include "gpu/profile/multiprocessor.h"

#include <cmath>

namespace lw {
namespace {

void findOccupancy(const PassReport& pass, const Multiprocessor& unit, int units, PassLimits& limits)
{
    using enum PassLimits::Crowding;
    constexpr double schedulers = 4;
    constexpr double registerStep = 8;
    const double warps = std::ceil(pass.shape.groupSize / Multiprocessor::warp);
    const double registersOfWarp =
        std::ceil(pass.facts.registers / registerStep) * registerStep * Multiprocessor::warp;
    const double warpsByRegisters =
        schedulers * std::floor(Multiprocessor::registers / schedulers / registersOfWarp);
    const double driversLocalBytes = unit.architecture >= 80 ? 1024 : 0;
    const auto [groups, crowding] = std::min<std::pair<double, PassLimits::Crowding>>(
        {{std::floor(unit.items / Multiprocessor::warp / warps), Nothing},
         {std::floor(warpsByRegisters / warps), Registers},
         {std::floor(1024 * unit.localKibibytes / std::max(pass.shape.localBytes + driversLocalBytes, 1.0)),
          LocalMemory},
         {unit.groups, SmallGroups},
         {pass.shape.groups / units, FewGroups}});
    limits.occupancy = groups * pass.shape.groupSize / unit.items;
    limits.crowding = crowding;
}

/// Gives the time for which its spills keep the first cache busy.
double findCountedLimits(const Tallies& executed, const Multiprocessor& unit, const DeviceInfo& device,
                         PassLimits& limits)
{
    const auto timeFor = [&](Tally tally, double resultsInAClock) {
        const double clocks = executed[tally] * Multiprocessor::warp / resultsInAClock / device.computeUnits;
        return std::pair(clocks / device.megahertz / 1e3, tally);
    };
    std::tie(limits.arithmeticMilliseconds, limits.busiest) = std::max(
        {timeFor(Tally::Instructions, Multiprocessor::instructions), timeFor(Tally::Floats, unit.floats),
         timeFor(Tally::Doubles, unit.doubles), timeFor(Tally::Logic, Multiprocessor::logic),
         timeFor(Tally::Special, Multiprocessor::special)});
    limits.cacheMilliseconds = timeFor(Tally::Words, Multiprocessor::words).first;
    limits.activeItems =
        executed[Tally::InstructionsOfItems] / executed[Tally::Instructions] / Multiprocessor::warp;
    limits.spillTraffic = executed[Tally::SpilledWords] * 4 * Multiprocessor::warp;
    return timeFor(Tally::SpilledWords, Multiprocessor::words).first;
}

Limit chooseLimit(const PassReport& pass, const PassLimits& limits, double spillsInCache)
{
    constexpr double launchMilliseconds = 0.015;
    constexpr double near = 0.6;
    constexpr double inSight = 0.4;
    constexpr double lowOccupancy = 0.33;
    const double reached = limits.reached.value_or(0);
    const double arithmetic = limits.arithmeticMilliseconds.value_or(0);
    const Limit nearest =
        arithmetic > std::max(limits.memoryMilliseconds, limits.cacheMilliseconds).value_or(0)
            ? Limit::Arithmetic
            : Limit::Memory;
    // Spills that the cache does not hold go at the speed of a copy.
    const double spillsInMemory =
        limits.spillTraffic * pass.copyMilliseconds / std::max(double(pass.bytes), 1.0);

    if (pass.milliseconds < launchMilliseconds * pass.launches)
        return Limit::Launch;
    if (spillsInCache > std::max(reached, inSight) * pass.milliseconds)
        return Limit::Spills;
    if (reached >= near)
        return nearest;
    if (spillsInMemory > (1 - reached) * pass.milliseconds / 2)
        return Limit::Spills;
    if (limits.occupancy.value_or(1) < lowOccupancy)
        return Limit::Occupancy;
    return limits.arithmeticMilliseconds && reached >= inSight ? nearest : Limit::Unknown;
}

} // namespace

QString limitId(Limit limit)
{
    return std::array{"memory", "arithmetic", "occupancy", "spills", "launch", "unknown"}[size_t(limit)];
}

PassLimits limitsOf(const PassReport& pass, const DeviceInfo& device)
{
    PassLimits limits;
    const std::optional<Multiprocessor> unit = multiprocessorOf(device);
    const bool isCounted = unit && pass.executed[Tally::Instructions] > 0;
    if (unit && pass.facts.registers > 0 && pass.shape.groupSize > 0) {
        findOccupancy(pass, *unit, device.computeUnits, limits);
    } else if (pass.shape.groups > 0 && pass.shape.groups < device.computeUnits) {
        limits.occupancy = pass.shape.groups / device.computeUnits;
        limits.crowding = PassLimits::Crowding::FewGroups;
    }
    const double spillsInCache = isCounted ? findCountedLimits(pass.executed, *unit, device, limits) : 0;

    // A pass need not touch all of its images. Without a count, only outrunning the copy by far shows that.
    if (pass.copyMilliseconds > 0 && isCounted)
        limits.memoryMilliseconds =
            pass.copyMilliseconds * std::min(pass.executed[Tally::GlobalBytes] / double(pass.bytes), 1.0);
    else if (pass.copyMilliseconds > 0 && (!device.isGpu || pass.copyMilliseconds < 1.5 * pass.milliseconds))
        limits.memoryMilliseconds = pass.copyMilliseconds;

    const std::optional<double> least =
        std::max({limits.memoryMilliseconds, limits.cacheMilliseconds, limits.arithmeticMilliseconds});
    if (least && pass.milliseconds > 0)
        limits.reached = std::min(*least / pass.milliseconds, 1.0);
    limits.limit = chooseLimit(pass, limits, spillsInCache);
    return limits;
}

} // namespace lw
