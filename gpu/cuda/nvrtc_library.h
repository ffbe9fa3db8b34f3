#pragma once

#include <QStringList>

#include <nvrtc.h>
#include <vector>

// clang-format off
#define LW_NVRTC_FUNCTIONS(X)                                                                                \
    X(nvrtcVersion) X(nvrtcGetErrorString) X(nvrtcGetNumSupportedArchs) X(nvrtcGetSupportedArchs)            \
    X(nvrtcCreateProgram) X(nvrtcDestroyProgram) X(nvrtcCompileProgram)                                      \
    X(nvrtcAddNameExpression) X(nvrtcGetLoweredName) X(nvrtcGetProgramLogSize) X(nvrtcGetProgramLog)         \
    X(nvrtcGetCUBINSize) X(nvrtcGetCUBIN) X(nvrtcGetPTXSize) X(nvrtcGetPTX)
// clang-format on

namespace lw::cuda {

/// One installed NVRTC.
struct Nvrtc {
#define LW_DECLARE(name) decltype(&::name) name = nullptr; // NOLINT(bugprone-macro-parentheses)
    LW_NVRTC_FUNCTIONS(LW_DECLARE)
#undef LW_DECLARE

    int major = 0;
    int minor = 0;
    /// In rising order.
    std::vector<int> architectures;
    /// The library's real file, whose name holds its full version.
    QString file;
    /// The toolkit's headers, where they are installed beside it.
    QStringList includeFolders;
};

/// The first installed NVRTC whose code runs on that card and driver. Throws an Error if none does.
Nvrtc findNvrtc(int architecture, int driverVersion);

} // namespace lw::cuda
