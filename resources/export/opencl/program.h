#pragma once

namespace filters {

/// OpenCL C, which a device compiles at its first launch. CMake embeds the text.
struct Program {
    const char* source;
};

} // namespace filters
