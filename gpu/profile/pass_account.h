#pragma once

#include "gpu/profile/pass_limits.h"
#include "gpu/profile/pass_times.h"

namespace lw {

/// What its author is told of a pass, in the window and on the command line alike.
struct PassAccount {
    PassLimits limits;
    std::optional<double> earlierMilliseconds;

    /// These three fit a table's cell.
    QString limitText;
    QString reachedText;
    QString changeText;
    /// Whole sentences.
    QString reason;
};

/// By step, and then by pass.
using StackAccounts = std::vector<std::vector<PassAccount>>;

StackAccounts accountsOf(const Stack& stack, const std::vector<StepReport>& steps, const DeviceInfo& device,
                         const PassTimes& earlier);

} // namespace lw
