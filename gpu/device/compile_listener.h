#pragma once

#include <QString>

#include <functional>

namespace lw {

/// Is told when a compiler starts on a file and when it has ended. A worker sets it, so that its parent can
/// tell a compiler's crash or hang from a kernel's.
inline std::function<void(bool isCompiling, const QString& path)> compileListener = [](bool, const QString&) {
};

} // namespace lw
