#pragma once

#include "gpu/backends/backends.h"
#include "gpu/device/compiler_macros.h"
#include "tests/support/printers.h"

#include <QMap>

#include <gtest/gtest.h>

namespace lw {

inline void PrintTo(Backend backend, std::ostream* stream)
{
    *stream << backendName(backend).toStdString();
}

/// Empty where there is none.
inline QString cpuDeviceId()
{
    for (const DeviceInfo& device : surveyBackend(Backend::OpenCl).devices) {
        if (!device.isGpu)
            return device.id;
    }
    return {};
}

/// The same device, as if it drove a display and ran one group at a time, so that even a small launch is cut.
inline DeviceInfo withWatchdog(DeviceInfo device)
{
    device.id += " with a watchdog";
    device.hasWatchdog = true;
    device.computeUnits = 1;
    return device;
}

inline bool givesColumns(Compiler& compiler)
{
    return compiler.nativeLanguage() != Language::CudaCpp ||
           macrosOf(compiler, Language::CudaCpp)("CUDA_VERSION").value_or("").toInt() >= 12020;
}

/// Runs one test body on the best device of each backend, and skips where there is none.
/// Derive a fixture, write TEST_P cases, and name it in LW_RUN_ON_EVERY_BACKEND.
class OnEveryBackend : public testing::TestWithParam<Backend> {
protected:
    void SetUp() override
    {
        const BackendStatus status = surveyBackend(GetParam());
        if (status.devices.empty())
            GTEST_SKIP() << status.problem.toStdString();
        deviceInfo_ = status.devices.front();
    }

    const DeviceInfo& deviceInfo() const { return deviceInfo_; }

    /// Opened once for all tests, since that takes a GPU longer than most of them run.
    Device& device() const
    {
        // Never destroyed, since a driver may be gone by then, and so never a leak either.
        static auto& opened = *new QMap<QString, Device*>;
        Device*& device = opened[deviceInfo_.id];
        if (!device)
            device = openDevice(deviceInfo_).release();
        return *device;
    }

    bool isIntelsCpuRuntime() const { return deviceInfo_.driver.startsWith("Intel") && !deviceInfo_.isGpu; }
    bool isNvidiasOpenCl() const { return deviceInfo_.driver.startsWith("NVIDIA"); }
    bool isRusticl() const { return deviceInfo_.driver.startsWith("rusticl"); }

    bool hasDoubles() const
    {
        const QString probe = "kernel void k(global double* out) { *out = 1; }";
        return GetParam() == Backend::Cuda || device().compiler().compile(probe, {"k"}).binary.has_value();
    }

private:
    DeviceInfo deviceInfo_;
};

} // namespace lw

#define LW_SKIP_WITHOUT_COLUMNS(compiler)                                                                    \
    if (!lw::givesColumns(compiler))                                                                         \
    GTEST_SKIP() << "This NVRTC gives a message's line only."

#define LW_RUN_ON_EVERY_BACKEND(Fixture)                                                                     \
    INSTANTIATE_TEST_SUITE_P(On, Fixture, testing::Values(lw::Backend::Cuda, lw::Backend::OpenCl),           \
                             testing::PrintToStringParamName())
