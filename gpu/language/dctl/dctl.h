#pragma once

#include "gpu/language/preprocessor.h"

// DaVinci's colour transform language, as docs/dctl.md describes it. It is read as a pixel filter.
namespace lw {

bool isDctlPath(const QString& path);
/// Whether a text is plainly written in it.
bool showsDctl(const QString& text);

/// Gives OpenCL C, with the author's lines. It has no `filter` yet.
Preprocessed preprocessDctl(const QString& text, const QString& path, const PreprocessorOptions& options);
/// Appends the `filter` that calls `transform` or `transition`, or else adds an error.
void addDctlFilter(Preprocessed& source, const QString& path);

/// The code as its author wrote it, with only DCTL's own words defined, for one compiler to judge.
struct PlainDctl {
    /// In the author's folder, with the language's suffix.
    QString path;
    QString text;

    /// Throws SourceError.
    PlainDctl(const QString& dctl, const QString& dctlPath, Language language);
    /// Those errors that lie in the author's code, as warnings at their places there.
    Diagnostics warningsFrom(const Diagnostics& compilers) const;

private:
    QString dctlPath_;
    Language language_;
    int lineCount_;
};

} // namespace lw
