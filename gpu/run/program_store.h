#pragma once

#include "gpu/device/binary_cache.h"
#include "gpu/device/compiler_log.h"
#include "gpu/device/device.h"
#include "gpu/plan/program_text.h"

#include <QDeadlineTimer>

#include <future>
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
/// file. Only the thread that serves requests may have its compile announced.
Build compileProgram(Compiler& compiler, BinaryCache& cache, const ProgramText& text,
                     const QString& path = {}, bool isAnnounced = true);

/// Keeps the programs of one device that were used last, failed ones too.
class ProgramStore {
public:
    explicit ProgramStore(Device& device) : device_(device) {}

    /// The result stays valid for the next few calls.
    const Build& get(const PlannedProgram& program);

    /// For a program that only makes another faster: whether it fits the device's registers, or nothing while
    /// it is not built. One that is asked for again after a while is compiled in the background. With
    /// `whileWaiting` that happens at once, and this calls it until the build is done.
    std::optional<bool> isWorthUsing(const PlannedProgram& program,
                                     const std::function<void()>& whileWaiting);

    int takeCompileCount() { return std::exchange(compiled_, 0); }
    double takeBuildMilliseconds() { return std::exchange(buildMilliseconds_, 0); }

private:
    struct Entry {
        QString key;
        Build build;
    };

    const Build* find(const QString& key);
    const Build& keep(const QString& key, Build build);
    void adoptBackgroundBuild();

    Device& device_;
    BinaryCache cache_;
    std::list<Entry> entries_;
    int compiled_ = 0;
    double buildMilliseconds_ = 0;
    /// By key, when each optional program becomes worth compiling.
    QHash<QString, QDeadlineTimer> wanted_;
    std::future<Entry> background_;
};

} // namespace lw
