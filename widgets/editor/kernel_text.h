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

/// A tab whose closing would lose text.
struct UnsavedKernel {
    KernelText kernel;
    KernelOrigin origin = KernelOrigin::Unsaved;
    /// What the edits started from, which tells whether the file has changed since.
    QString storedText;

    bool operator==(const UnsavedKernel&) const = default;
};

} // namespace lw
