#pragma once

#include "gpu/kernel/native/host_values.h"

namespace lw {

/// What the host code of a .cu file does, as far as it can be told without running it.
struct HostRun {
    struct Launch {
        const Declaration* kernel = nullptr;
        /// That of the kernel's name.
        size_t token = 0;
        /// With their angle brackets; empty where they are not known.
        QString templateArguments;
        HostValue grid;
        HostValue block;
        HostValue sharedBytes;
        std::vector<HostValue> arguments;
        /// Launches with the same one run under the same conditions.
        int branch = 0;
        bool isInLoop = false;
        /// Since the launch before, something else may have changed a buffer that a kernel has had.
        bool followsOtherWork = false;
        /// It is reached from `main`.
        bool isOfMain = false;
    };

    std::vector<Launch> launches;
    /// What is copied to each variable on the device, and the fields that each texture reference is given.
    QMap<QString, HostValue> deviceVariables;
    /// The description of each texture object.
    std::vector<HostValue> textures;
    /// False where the file has launches that were not come upon, as in a class.
    bool hasAllLaunches = true;
};

/// Follows each host function that no other calls. It needs only the file's outline.
HostRun followHostCode(const Kernel& kernel);

} // namespace lw
