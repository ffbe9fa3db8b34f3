#include "gpu/run/launch_limits.h"

#include "gpu/plan/windows.h"

namespace lw {
namespace {

/// The kernel's own arrays and its arguments together.
quint64 localBytesOf(const KernelFacts& kernel, const Launch& launch)
{
    auto bytes = quint64(std::max(kernel.localBytes, 0));
    for (const KernelArgument& argument : launch.arguments) {
        if (const auto* local = std::get_if<LocalMemory>(&argument))
            bytes += local->size;
    }
    return bytes;
}

} // namespace

LaunchShape shapeOf(const KernelFacts& kernel, const Launch& launch)
{
    return {double(pixelCount(launch.groupCount)) * launch.layers, double(pixelCount(launch.groupSize)),
            double(localBytesOf(kernel, launch))};
}

Diagnostics shareLocalMemoryLeft(const DeviceInfo& device, const KernelFacts& kernel, Launch& launch,
                                 const std::vector<size_t>& guesses, const Location& at)
{
    constexpr qint64 widestVector = 128;
    const qint64 excess = qint64(localBytesOf(kernel, launch)) - qint64(device.localMemory);
    if (excess <= 0 || guesses.empty())
        return {};
    const auto cut =
        size_t(divideRoundingUp(excess, int(widestVector * qint64(guesses.size()))) * widestVector);
    const auto sizeAt = [&](size_t index) -> size_t& {
        return std::get<LocalMemory>(launch.arguments[index]).size;
    };
    if (std::ranges::any_of(guesses, [&](size_t index) { return sizeAt(index) <= cut; }))
        return {};
    for (const size_t index : guesses)
        sizeAt(index) -= cut;
    return {
        {Severity::Note, at,
         Tr::tr(
             "On %1, local memory without a given size gets %2 bytes less, beside the kernel's own arrays.")
             .arg(device.name, QString::number(cut))}};
}

void requireOneLaunch(const Launch& launch, bool isTile, const Location& at)
{
    if (isTile)
        throw SourceError(
            at,
            Tr::tr(
                "To run it in tiles, take its place from blockIdx or get_global_id, and use no assembly."));
    if (launch.groupCount.height() > mostGroupsDown) {
        throw SourceError(
            at, Tr::tr("This image needs %1 groups in the second dimension, and the limit is %2. To be "
                       "launched in parts, the kernel must take its place from blockIdx or get_global_id.")
                    .arg(launch.groupCount.height())
                    .arg(mostGroupsDown));
    }
}

void checkLimits(const DeviceInfo& device, const KernelFacts& kernel, const Launch& launch,
                 const LaunchSubject& subject)
{
    const auto items = qint64(pixelCount(launch.groupSize));
    const int largestGroup = std::min(kernel.largestGroup, device.largestGroup);
    if (items > largestGroup) {
        throw GroupTooLarge(
            subject,
            Tr::tr("A group of %1x%2 is too large: %3 runs at most %4 work-items of this kernel in one.")
                .arg(launch.groupSize.width())
                .arg(launch.groupSize.height())
                .arg(device.name, QString::number(largestGroup)),
            largestGroup);
    }
    const quint64 localBytes = localBytesOf(kernel, launch);
    if (localBytes > device.localMemory) {
        const bool dependsOnGroup = quint64(std::max(kernel.localBytes, 0)) <= device.localMemory;
        throw GroupTooLarge(
            subject,
            Tr::tr("This needs %1 bytes of local memory, and %2 has %3.")
                .arg(QString::number(localBytes), device.name, QString::number(device.localMemory)),
            dependsOnGroup ? int(items / 2) : 0);
    }
    if (launch.layers > mostGroupsDown) {
        throw SourceError(subject.at,
                          Tr::tr("This needs %1 work-items in the third dimension, and the limit is %2.")
                              .arg(launch.layers)
                              .arg(mostGroupsDown));
    }
}

} // namespace lw
