#pragma once

#include "gpu/device/device_info.h"

#include <QStringList>

// A driver that lists a device may still be unable to build a kernel for it, or crash or hang in trying. So
// the trial has a process of its own.
namespace lw {

/// Why the device builds no trial kernel; empty if it does.
QString failureOfTrial(const DeviceInfo& device);
/// The same without trying, if it has passed with this driver and compiler, or hung a moment ago.
std::optional<QString> rememberedTrial(const DeviceInfo& device);

/// For the worker's main(), with its arguments after the language. The exit status if they ask for a trial.
std::optional<int> runTrialIfAsked(const QStringList& arguments);

} // namespace lw
