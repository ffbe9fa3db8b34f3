#pragma once

#include "gpu/run/device_array.h"
#include "gpu/session/requests.h"

namespace lw {

class Evaluation;

/// Runs on arrays that are on the device already, in one piece, and waits only for what it must read there.
/// Only a session in their process can serve it. Of the steps' reports, the result has only the outputs.
struct ArrayRequest {
    using Result = ExportResult;
    static constexpr Manner manner{.fuses = true, .writesRows = true};

    /// By keyOf() an image of the job that only stands for one, and has no pixels.
    QHash<QByteArray, DeviceArray> arrays;
    /// The fewest that the result is to have.
    int channels = 1;
    /// Gives an array of that size, those channels and that depth, with any strides. It is asked again where
    /// more channels turn out to be needed.
    std::function<DeviceArray(const ArrayLayout&)> makeTarget;

    /// Puts the array among these, and gives the image that stands for it.
    HostImage lend(const DeviceArray& array);
};

void runOnArrays(Evaluation& evaluation, const ArrayRequest& request, ExportResult& result);

} // namespace lw
