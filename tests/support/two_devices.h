#pragma once

#include "gpu/worker/worker.h"

namespace lw {

/// Gives the workers that start from now on two of PoCL's devices.
class TwoDevices {
public:
    TwoDevices()
    {
        qputenv("POCL_DEVICES", "pthread basic");
        for (const BackendStatus& status : Worker().run({}, SurveyRequest()).backends) {
            for (const DeviceInfo& device : status.devices) {
                if (device.driver.contains("Portable"))
                    ids << device.id;
            }
        }
    }
    TwoDevices(const TwoDevices&) = delete;
    TwoDevices& operator=(const TwoDevices&) = delete;
    ~TwoDevices() { before_.isEmpty() ? qunsetenv("POCL_DEVICES") : qputenv("POCL_DEVICES", before_); }

    QStringList ids;

private:
    QByteArray before_ = qgetenv("POCL_DEVICES");
};

} // namespace lw
