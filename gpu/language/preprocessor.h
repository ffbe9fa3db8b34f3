#pragma once

#include "gpu/language/predefined.h"

namespace lw {

struct PreprocessorOptions {
    Language language = Language::OpenClC;
    QStringList includeFolders;
    /// NAME or NAME=VALUE.
    QStringList defines;
    /// By path; used in place of those files.
    QMap<QString, QString> texts;
    /// Those that depend on the device and its compiler. If unset, assumedMacros() stand in.
    MacroLookup compilersMacro;
};

struct Preprocessed {
    Tokens tokens;
    /// Those outside skipped conditionals and directives, in order.
    std::vector<Comment> comments;
    /// The text of the main file and of each include, by the name that locations use.
    QMap<QString, QString> files;
    /// After an error the tokens end where it was found.
    Diagnostics diagnostics;
    /// Those that it asked for and found.
    QMap<QString, QString> compilersMacros;
};

/// Expands includes, macros and conditionals, so that Lampwork and both compilers see the same program.
/// `path` names the text in locations, and its folder is searched first for quoted includes.
Preprocessed preprocess(const QString& text, const QString& path, const PreprocessorOptions& options);

} // namespace lw
