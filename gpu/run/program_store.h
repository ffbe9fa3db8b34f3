#pragma once

#include "gpu/device/binary_cache.h"
#include "gpu/device/compiler_log.h"
#include "gpu/device/device.h"
#include "gpu/plan/program_text.h"

#include <list>

namespace lw {

/// The outcome of compiling, successful or not.
struct Build {
    Language language = Language::OpenClC;
    CompilerMessages messages;
    QString text;
    Compilation compilation;
    bool wasCached = false;
    /// Null unless it compiled and was loaded.
    std::shared_ptr<Program> program;
};

/// Compiles unless the cache has the binary. A failed build has at least one error. `path` is the author's
/// file.
Build compileProgram(Compiler& compiler, BinaryCache& cache, const ProgramText& text,
                     const QString& path = {});

/// Keeps the programs of one device that were used last, failed ones too.
class ProgramStore {
public:
    explicit ProgramStore(Device& device) : device_(device) {}

    /// The result stays valid for the next few calls.
    const Build& get(const PlannedProgram& program);

    int takeCompileCount() { return std::exchange(compiled_, 0); }
    double takeBuildMilliseconds() { return std::exchange(buildMilliseconds_, 0); }

private:
    struct Entry {
        QString key;
        Build build;
    };

    Device& device_;
    BinaryCache cache_;
    std::list<Entry> entries_;
    int compiled_ = 0;
    double buildMilliseconds_ = 0;
};

} // namespace lw
