#pragma once

#include <QByteArray>
#include <QSize>

#include <variant>
#include <vector>

// VkFFT writes its kernels in OpenCL C. It is run here without a device, and what it would have asked of one
// is recorded. So its kernels go the way of all others: through the binary cache, and to CUDA by translation.
namespace lw {

/// What a device must do for the forward transform, in place and unscaled, of planes of complex floats that
/// follow each other without a gap.
struct FourierRecipe {
    /// The planes themselves are memory 0.
    struct Memory {
        size_t bytes = 0;
        /// Empty unless it is a table that nothing changes.
        QByteArray table;
    };

    struct Write {
        size_t memory = 0;
        QByteArray bytes;
    };

    struct Launch {
        QByteArray source;
        QByteArray kernel;
        QSize groups;
        QSize group;
        int layers = 1;
        /// Each is the number of a memory, or a value.
        std::vector<std::variant<size_t, QByteArray>> arguments;
    };

    std::vector<Memory> memories;
    std::vector<std::variant<Write, Launch>> steps;
};

struct FourierRequest {
    QSize size;
    int planes = 1;
    /// What the device allows a group.
    int largestGroup = 256;
    size_t localBytes = 32768;

    bool operator==(const FourierRequest&) const = default;
};

/// Throws an Error where VkFFT cannot keep to those limits.
FourierRecipe fourierRecipe(const FourierRequest& request);

} // namespace lw
