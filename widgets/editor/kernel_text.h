#pragma once

#include <QString>

namespace lw {

struct KernelText {
    /// An absolute file path, a preset's own path, or a bare unique name such as "untitled-1.cl".
    /// The suffix gives the language.
    QString path;
    QString text;

    bool operator==(const KernelText&) const = default;
};

enum class KernelOrigin { File, Preset, Unsaved };

} // namespace lw
