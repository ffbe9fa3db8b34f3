#pragma once

#include <cstddef>
#include <span>

// For files and pipes, also those that another program has made non-blocking. Errors give the cause alone.
namespace lw {

/// Gives fewer bytes only at the end.
size_t readFully(int descriptor, std::span<std::byte> target);
/// False where a pipe's reader has gone.
bool writeFully(int descriptor, std::span<const std::byte> bytes);

} // namespace lw
