#include "gpu/profile/instruction_counter.h"

#include "gpu/device/compile_listener.h"
#include "gpu/device/register_report.h"
#include "gpu/profile/counting_ptx.h"
#include "gpu/profile/multiprocessor.h"

#include <QScopeGuard>
#include <QUuid>

#include <cmath>

namespace lw {
namespace {

QByteArray loadablePtx(const QString& text)
{
    return text.toUtf8() + '\0';
}

std::vector<KernelFacts> factsWithRegisters(Device& device, const Build& build)
{
    const QStringList& symbols = build.compilation.binary->symbols;
    std::shared_ptr<Program> program = build.program;
    // The driver has no report for a text that is in its cache.
    if (device.info().backend == Backend::OpenCl)
        program = device.load({loadablePtx(build.compilation.assembly + registerReportNote + "// " +
                                           QUuid::createUuid().toString() + '\n'),
                               symbols});
    std::vector<KernelFacts> facts;
    for (const QString& symbol : symbols)
        facts.push_back(symbol.startsWith('&') ? KernelFacts() : program->facts(int(facts.size())));
    return facts;
}

} // namespace

/// Passes for the original, and adds what each launch executes to the counter's last pass.
class InstructionCounter::CountingProgram final : public Program {
public:
    CountingProgram(InstructionCounter& counter, const CountingPtx& ptx, const QStringList& symbols,
                    std::vector<KernelFacts> facts)
        : counter_(counter), facts_(std::move(facts)),
          program_(
              counter.device_.load({loadablePtx(ptx.text), symbols + QStringList{CountingPtx::collector}})),
          sums_(counter.device_.allocate(sizeof(Sums)))
    {
        for (const QString& symbol : symbols)
            arrayBytes_.push_back(ptx.arrayBytes.value(symbol));
        counter.device_.fill(*sums_, 0, sums_->size, 0);
    }

    void launch(int kernel, const Launch& launch) override
    {
        program_->launch(kernel, launch);
        Tallies counted = takeTallies();
        // The assembler may keep the PTX's arrays in registers. What it spills beyond them is not in the PTX,
        // and is taken to be written once and read once.
        const int spilled = facts_[kernel].spilledBytes;
        const double warps = double(pixelCount(launch.groupCount)) * launch.layers *
                             std::ceil(double(pixelCount(launch.groupSize)) / Multiprocessor::warp);
        if (spilled == 0)
            counted[Tally::SpilledWords] = 0;
        counted[Tally::SpilledWords] += 2 * warps * std::max(spilled - arrayBytes_[kernel], 0) / 4;
        if (!counter_.tallies_.empty())
            counter_.tallies_.back().add(counted);
    }

    KernelFacts facts(int kernel) const override { return facts_[kernel]; }
    void setVariable(int index, const KernelArgument& value) override { program_->setVariable(index, value); }

private:
    using Sums = std::array<quint64, Tallies::count * CountingPtx::sums>;

    Tallies takeTallies()
    {
        program_->launch(int(facts_.size()),
                         {{int(Tallies::count), 1}, {CountingPtx::sums, 1}, {sums_.get()}});
        Sums sums = {};
        counter_.device_.read(*sums_, 0, std::as_writable_bytes(std::span(sums)));
        Tallies tallies;
        for (size_t index = 0; index < sums.size(); ++index)
            tallies.values[index / CountingPtx::sums] += double(sums[index]);
        return tallies;
    }

    InstructionCounter& counter_;
    std::vector<KernelFacts> facts_;
    std::vector<int> arrayBytes_;
    std::unique_ptr<Program> program_;
    std::unique_ptr<Buffer> sums_;
};

std::vector<StageTiming> InstructionCounter::run(Dispatcher& dispatcher, Interpreter& interpreter,
                                                 const Plan& plan)
{
    if (!multiprocessorOf(device_.info()))
        return {};
    std::erase_if(twins_, [](const Twin& each) { return each.original.expired(); });
    tallies_.clear();
    dispatcher.standIn = [this](const Build& build) { return twinOf(build); };
    interpreter.launchListener = [this](const auto&...) { tallies_.emplace_back(); };
    const auto restore = qScopeGuard([&] {
        dispatcher.standIn = nullptr;
        interpreter.launchListener = nullptr;
    });
    std::vector<StageTiming> timings = interpreter.run(plan).timings;
    size_t next = 0;
    for (StageTiming& stage : timings) {
        for (PassTiming& each : stage.passes)
            each.pass.executed = each.isAuthors ? tallies_.at(next++) : Tallies();
    }
    return timings;
}

Build InstructionCounter::twinOf(Build build)
{
    auto found =
        std::ranges::find(twins_, build.program, [](const Twin& each) { return each.original.lock(); });
    if (found == twins_.end())
        found = twins_.insert(found, {build.program, loadTwin(build)});
    if (found->counting)
        build.program = found->counting;
    return build;
}

std::shared_ptr<Program> InstructionCounter::loadTwin(const Build& build)
{
    // The assembler would take many seconds over more.
    constexpr qsizetype mostLines = 20'000;
    if (build.compilation.assembly.count('\n') > mostLines)
        return nullptr;
    compileListener(true, {});
    const auto ending = qScopeGuard([] { compileListener(false, {}); });
    try {
        const QStringList& symbols = build.compilation.binary->symbols;
        const std::vector<KernelFacts> facts = factsWithRegisters(device_, build);
        QMap<QString, int> registers;
        for (qsizetype index = 0; index < symbols.size(); ++index)
            registers[symbols[index]] = facts[size_t(index)].registers;
        const std::optional<CountingPtx> ptx = withCounting(build.compilation.assembly, registers);
        return ptx ? std::make_shared<CountingProgram>(*this, *ptx, symbols, facts) : nullptr;
    } catch (const DeviceError&) {
        return nullptr;
    }
}

} // namespace lw
