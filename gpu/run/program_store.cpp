#include "gpu/run/program_store.h"

#include "gpu/device/compile_listener.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>

#include <clocale>
#include <malloc.h>

namespace lw {

Build compileProgram(Compiler& compiler, BinaryCache& cache, const ProgramText& text, const QString& path,
                     bool isAnnounced)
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
    } else if (!isAnnounced) {
        build.compilation = compiler.compile(emitted.text, source.kernels);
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
    if (const Build* found = find(program.key))
        return *found;

    // A CPU device's kernels run in this process, where the crash of one would pass for the compiler's.
    if (!device_.info().isGpu)
        device_.mark()->wait();
    QElapsedTimer timer;
    timer.start();
    Build build = compileProgram(device_.compiler(), cache_, program.text(), program.at.file);
    // A CPU device's compiler leaves a heap behind that is as large as the tiles of a small budget.
    if (!build.wasCached && !device_.info().isGpu)
        malloc_trim(0);
    compiled_ += build.compilation.binary && !build.wasCached ? 1 : 0;
    const Build& kept = keep(program.key, std::move(build));
    buildMilliseconds_ += double(timer.nsecsElapsed()) / 1e6;
    return kept;
}

std::optional<bool> ProgramStore::isWorthUsing(const PlannedProgram& program,
                                               const std::function<void()>& whileWaiting)
{
    using namespace std::chrono_literals;
    // A slider that still moves asks for another before then, and a single photo is done.
    constexpr int restMilliseconds = 200;
    constexpr qsizetype mostWanted = 256;
    if (wanted_.size() > mostWanted)
        wanted_.clear();
    if (!wanted_.contains(program.key))
        wanted_[program.key].setRemainingTime(restMilliseconds);
    adoptBackgroundBuild();
    while (!find(program.key)) {
        if (!background_.valid() && (whileWaiting || wanted_[program.key].hasExpired())) {
            background_ = std::async(
                std::launch::async, [program, &compiler = device_.compiler(), locale = uselocale(nullptr)] {
                    // In another program's process, only this thread's may be without a decimal comma.
                    uselocale(locale);
                    BinaryCache cache;
                    return Entry{program.key,
                                 compileProgram(compiler, cache, program.text(), program.at.file, false)};
                });
        }
        if (!whileWaiting)
            return std::nullopt;
        whileWaiting();
        background_.wait_for(5ms);
        adoptBackgroundBuild();
    }
    const Build& build = *find(program.key);
    if (!build.program)
        return std::nullopt;
    // With more, too few work-items are under way to hide the memory's latency.
    constexpr int mostRegisters = 128;
    for (int kernel = 0; kernel < build.compilation.binary.value_or(Binary()).symbols.size(); ++kernel) {
        if (const KernelFacts facts = build.program->facts(kernel);
            facts.registers > mostRegisters || facts.spilledBytes > 0)
            return false;
    }
    return true;
}

void ProgramStore::adoptBackgroundBuild()
{
    if (!background_.valid() || background_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    Entry done = background_.get();
    // Those pragmas are not the author's.
    std::erase_if(done.build.messages.diagnostics,
                  [](const Diagnostic& each) { return each.message.contains("unroll"); });
    keep(done.key, std::move(done.build));
}

const Build* ProgramStore::find(const QString& key)
{
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    if (found == entries_.end())
        return nullptr;
    entries_.splice(entries_.begin(), entries_, found);
    return &found->build;
}

const Build& ProgramStore::keep(const QString& key, Build build)
{
    constexpr size_t mostPrograms = 64;
    static const QRegularExpression atomicInPtx(R"(\b(atom|red)\.)");
    if (const QString& assembly = build.compilation.assembly; build.compilation.binary) {
        build.program = device_.load(*build.compilation.binary);
        build.program->hasAtomics = !assembly.contains(".entry") || assembly.contains(atomicInPtx);
    }
    if (entries_.size() == mostPrograms)
        entries_.pop_back();
    return entries_.emplace_front(Entry{key, std::move(build)}).build;
}

} // namespace lw
