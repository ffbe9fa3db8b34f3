#pragma once

#include "gpu/device/binary_cache.h"
#include "gpu/device/compiler_log.h"
#include "gpu/kernel/kernel.h"

#include <list>

namespace lw {

/// The outcome of compiling, successful or not.
struct Build {
    CompilerMessages messages;
    QString text;
    Compilation compilation;
    bool wasCached = false;
    /// Null unless it compiled and was loaded.
    std::shared_ptr<Program> program;
};

/// Compiles unless the cache has the binary. A failed build has at least one error.
Build compileProgram(Compiler& compiler, BinaryCache& cache, const ProgramSource& source,
                     const Kernel* kernel);

/// The tokens of a file in kernels/prelude.
Tokens preludeTokens(const QString& name, const QStringList& defines = {});

/// Keeps the programs of one device that were used last, failed ones too.
class ProgramStore {
public:
    explicit ProgramStore(Device& device) : device_(device) {}

    /// `variant` tells apart the programs made from one filter, or from none. The result stays valid
    /// for the next few calls.
    const Build& get(const KernelPtr& kernel, const QString& variant,
                     const std::function<ProgramSource()>& source);

    int takeCompileCount() { return std::exchange(compiled_, 0); }
    double takeBuildMilliseconds() { return std::exchange(buildMilliseconds_, 0); }

private:
    struct Entry {
        KernelPtr kernel;
        QString variant;
        Build build;
    };

    Device& device_;
    BinaryCache cache_;
    std::list<Entry> entries_;
    int compiled_ = 0;
    double buildMilliseconds_ = 0;
};

} // namespace lw
