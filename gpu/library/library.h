#pragma once

#include "gpu/library/parse.h"
#include "gpu/library/step_options.h"

namespace lw {

struct LibraryEntry {
    /// What `-f` takes: `gaussian`, or `user:NAME`.
    QString id;
    QString path;
    bool isPreset = false;
};

/// The shipped presets, found from the program's own place, then the user's kernels; each sorted by id.
std::vector<LibraryEntry> libraryEntries();

/// Short kernels to learn from, in their order. They are no filters of the library, and open as copies.
std::vector<LibraryEntry> exampleEntries();
bool isExamplePath(const QString& path);
/// Empty where it works on the sample picture.
QString exampleImageOf(const QString& path);

QString userLibraryFolder();

/// A folder of the library that ends so holds the steps of one filter, which are not listed.
constexpr const char* stepsFolderSuffix = ".steps";

/// Reads what `-f` names: a preset, `user:NAME`, FILE or FILE:KERNEL. Throws an Error that names the
/// cause; for an unknown name that is a UsageError, which suggests the nearest. A file is looked for in
/// `folders`, if there are any, and `texts` stand in for the files of their paths.
KernelSource loadKernelSource(const QString& name, const QStringList& folders = {},
                              const QMap<QString, QString>& texts = {});

bool isPresetPath(const QString& path);

/// Whether this is a preset exactly as shipped, which is trusted not to crash.
bool isUneditedPreset(const KernelSource& source);

} // namespace lw
