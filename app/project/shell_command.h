#pragma once

#include "app/project/project_file.h"

namespace lw {

/// One word of a POSIX shell.
QString shellQuoted(const QString& word);

/// The `lampwork apply` that does to `input` what the steps do, all of which are switched on. Where flags
/// cannot say that, as for edited text, it brings its recipe along in a here-document.
QString applyCommandFor(const Project& recipe, const QString& input, const QString& output,
                        const RawFormat& raw = {});

} // namespace lw
