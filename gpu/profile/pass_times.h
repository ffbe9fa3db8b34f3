#pragma once

#include "gpu/kernel/step.h"
#include "gpu/run/reports.h"

namespace lw {

struct PassTime {
    double milliseconds = 0;
    double spreadMilliseconds = 0;
};

/// By passKey().
using PassTimes = QMap<QString, PassTime>;

/// Names a pass in a way that edits of its text and its values leave alone. Without a name it is the whole
/// step.
QString passKey(const Stack& stack, size_t step, const QString& pass);
PassTimes timesOf(const Stack& stack, const std::vector<StepReport>& steps);

/// Stores the times of these files on this device and kind of image, and gives those that were stored before.
/// As with any cache, a failure is only a miss.
PassTimes exchangeStoredTimes(const Stack& stack, const DeviceInfo& device, const ImageFormat& format,
                              const PassTimes& times);

} // namespace lw
