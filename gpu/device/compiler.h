#pragma once

#include "gpu/language/emitter.h"

#include <optional>

namespace lw {

struct ProgramSource {
    Language language = Language::OpenClC;
    /// Already preprocessed.
    Tokens tokens;
    /// The kernels to be launched. In CUDA C++ a name may have namespaces and template arguments.
    QStringList kernels;
    /// It has no loops and no arrays, and so loses little without an optimiser's slowest passes.
    bool allowsQuickCompile = false;
};

struct Binary {
    QByteArray code;
    /// The kernels' names within the code.
    QStringList symbols;
};

/// A failed compile is a result like any other: it has a log and no binary.
struct Compilation {
    std::optional<Binary> binary;
    /// As the compiler wrote it, naming files as EmittedSource does.
    QString log;
    /// PTX, where the backend gives it.
    QString assembly;
};

class Compiler {
public:
    virtual ~Compiler() = default;

    /// The one that it reads without translation.
    virtual Language nativeLanguage() const = 0;
    /// The text that this compiler is given. Throws SourceError where it cannot take the source.
    virtual EmittedSource prepare(const ProgramSource& source) const = 0;
    virtual Compilation compile(const QString& text, const QStringList& kernels) = 0;
    /// All that a binary depends on besides its text: device, driver, compiler and options.
    virtual QString identity() const = 0;
};

} // namespace lw
