#include "gpu/run/program_store.h"

#include "gpu/device/compile_listener.h"

#include <QElapsedTimer>
#include <QScopeGuard>

#include <malloc.h>

namespace lw {

Build compileProgram(Compiler& compiler, BinaryCache& cache, const ProgramText& text, const QString& path)
{
    const ProgramSource source = text.joined();
    Build build{text.language};
    EmittedSource emitted;
    try {
        emitted = compiler.prepare(source);
    } catch (const SourceError& error) {
        build.messages.diagnostics = {error.diagnostic};
        if (error.diagnostic.at.file.isEmpty())
            build.messages.diagnostics.front().at.file = path;
        return build;
    }
    build.text = emitted.text;

    const QByteArray key = BinaryCache::keyOf(compiler.identity(), emitted.text, source.kernels);
    const std::optional<Compilation> cached = cache.find(key);
    build.wasCached = cached.has_value();
    if (cached) {
        build.compilation = *cached;
    } else {
        compileListener(true, path);
        const auto ending = qScopeGuard([] { compileListener(false, {}); });
        build.compilation = compiler.compile(emitted.text, source.kernels);
    }
    if (!cached && build.compilation.binary)
        cache.store(key, build.compilation);

    build.messages = readCompilerLog(build.compilation.log, emitted, text.code.files);
    if (!build.compilation.binary && !hasErrors(build.messages.diagnostics))
        build.messages.diagnostics.push_back(
            {Severity::Error, {path}, build.messages.log.simplified().left(500)});
    return build;
}

const Build& ProgramStore::get(const PlannedProgram& program)
{
    constexpr size_t mostPrograms = 64;
    const auto found = std::ranges::find(entries_, program.key, &Entry::key);
    if (found != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, found);
        return found->build;
    }

    // A CPU device's kernels run in this process, where the crash of one would pass for the compiler's.
    if (!device_.info().isGpu)
        device_.mark()->wait();
    QElapsedTimer timer;
    timer.start();
    Build build = compileProgram(device_.compiler(), cache_, program.text(), program.at.file);
    if (build.compilation.binary) {
        build.program = device_.load(*build.compilation.binary);
        compiled_ += build.wasCached ? 0 : 1;
    }
    // A CPU device's compiler leaves a heap behind that is as large as the tiles of a small budget.
    if (!build.wasCached && !device_.info().isGpu)
        malloc_trim(0);
    buildMilliseconds_ += double(timer.nsecsElapsed()) / 1e6;
    if (entries_.size() == mostPrograms)
        entries_.pop_back();
    return entries_.emplace_front(Entry{program.key, std::move(build)}).build;
}

} // namespace lw
