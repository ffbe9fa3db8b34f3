#pragma once

#include "gpu/library/parse.h"

namespace lw {

struct LibraryEntry {
    /// What `-f` takes: `gaussian`, or `user:NAME`.
    QString id;
    QString path;
    bool isPreset = false;
};

/// The shipped presets, found from the program's own place, then the user's kernels; each sorted by id.
std::vector<LibraryEntry> libraryEntries();

QString userLibraryFolder();

/// Reads what `-f` names: a preset, `user:NAME`, FILE or FILE:KERNEL. Throws an Error that names the
/// cause; an UnknownFilter suggests the nearest name.
KernelSource loadKernelSource(const QString& name);

class UnknownFilter : public Error {
public:
    using Error::Error;
};

bool isPresetPath(const QString& path);

/// Whether this is a preset exactly as shipped, which is trusted not to crash.
bool isUneditedPreset(const KernelSource& source);

} // namespace lw
