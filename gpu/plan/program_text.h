#pragma once

#include "gpu/device/compiler.h"
#include "gpu/language/preprocessor.h"
#include "gpu/plan/planned_image.h"

namespace lw {

/// A program in the parts that an export writes out apart.
struct ProgramText {
    Language language = Language::OpenClC;
    /// Lampwork's own functions.
    Preprocessed prelude;
    /// The authors' code.
    Preprocessed code;
    /// The kernels that call it.
    Tokens entries;
    /// These two are as in ProgramSource.
    QStringList kernels;
    bool allowsQuickCompile = false;

    ProgramSource joined() const;
};

/// A program that a plan launches. Its text is made only when no build of it is at hand.
struct PlannedProgram {
    /// When a launch that cannot be told its area is compiled so that it can be made in parts.
    enum class Placing { Never, WhereItMustBeCut, Always };

    /// The same for the same text, within this process.
    QString key;
    std::function<ProgramText()> text;
    Placing placing = Placing::Never;
    /// False for code that cannot be placed, however much that is wanted.
    bool canBePlaced = true;
    /// Of the author's kernel. It has no file in a program of Lampwork's own.
    Location at;
    /// It joins kernels that may well compile only apart.
    bool isFused = false;
};

/// A file of kernels/prelude.
Preprocessed preludeOf(const QString& name, const QStringList& defines = {});

/// Tells a prelude which of its loads and stores to compile.
QString storagesDefine(const std::vector<Storage>& storages);

/// One of Lampwork's own, from kernels/prelude. It takes RGBA of the usual depths, and `storages`.
PlannedProgram ownProgram(const QString& file, const QStringList& kernels, std::vector<Storage> storages = {},
                          const ColorEncoding& encoding = {}, QStringList defines = {});

} // namespace lw
