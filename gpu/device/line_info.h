#pragma once

namespace lw {

/// NVRTC records the source lines of a text that ends with this. In the text, it is in the cache's key.
constexpr const char* lineInfoNote = "\n// Compiled with -lineinfo.\n";

} // namespace lw
