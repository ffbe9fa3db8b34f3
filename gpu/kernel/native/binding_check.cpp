#include "gpu/kernel/native/binding_check.h"

#include "gpu/base/number_text.h"
#include "gpu/kernel/native/allocation_check.h"
#include "gpu/kernel/native/coverage_check.h"

#include <set>

namespace lw {
namespace {

struct BindingVerdict {
    std::optional<Diagnostic> refusal;
    bool isComplete = true;
    /// Those with an access that was not judged.
    std::set<int> openLines;
};

std::vector<double> certainOffsetsIn(const Trace& trace, int memory)
{
    std::vector<double> offsets;
    for (const MemoryAccess& each : trace.accesses) {
        if (each.memory == memory && isPlacedForCertain(each))
            offsets.push_back(each.offset);
    }
    return offsets;
}

class BindingChecker {
public:
    explicit BindingChecker(const NativeSetup& setup) : setup_(setup), launch_(setup, DryRun::Care::Exact)
    {
        // A drag may ask for every frame.
        launch_.dryRun.stepsLeft = 400'000;
    }

    const BindingVerdict& verdict()
    {
        thread_local RememberedVerdicts<BindingVerdict> verdicts;
        const KernelPtr& kernel = setup_.call.kernel;
        for (const bool withValues : {false, true}) {
            if (const BindingVerdict* known = verdicts.find(kernel, launch_.circumstances(withValues)))
                return *known;
        }
        for (const WorkItem& item : itemsToFollow())
            traces_.push_back(launch_.follow(item));
        BindingVerdict found = coverageOfCode();
        try {
            checkSizesLeftAtZero();
            checkScratch();
            checkAllocations(launch_, traces_);
            checkCoverage(launch_, traces_);
        } catch (const SourceError& error) {
            found.refusal = error.diagnostic;
        }
        const bool needsValues = found.refusal || std::ranges::any_of(traces_, dependsOnValues);
        return *verdicts.add(kernel, launch_.circumstances(needsValues), found);
    }

private:
    /// The first is in the middle.
    std::vector<WorkItem> itemsToFollow() const
    {
        const QSize all = launch_.extent();
        QList<QPoint> ids;
        const auto add = [&](QPoint id) {
            if (QRect({}, all).contains(id) && !ids.contains(id))
                ids << id;
        };
        const auto at = [&](double x, double y) {
            return QPoint(int(x * (all.width() - 1)), int(y * (all.height() - 1)));
        };
        for (const double y : {0.5, 1.0, 0.0}) {
            for (const double x : {0.5, 1.0, 0.0})
                add(at(x, y));
        }
        // Those at the edge often return at once.
        add(at(0.93, 0.91));
        add(at(0.07, 0.11));
        if (!setup_.isMasked()) {
            const QSize group = setup_.group.value();
            const QPoint middle = ids.front();
            const QRect own(
                {middle.x() - middle.x() % group.width(), middle.y() - middle.y() % group.height()}, group);
            for (const QPoint id : {own.topLeft(), own.bottomRight(), own.topRight(), own.bottomLeft(),
                                    own.center(), QRect({}, setup_.items.value()).bottomRight()})
                add(id);
        }
        std::vector<WorkItem> items;
        for (const QPoint id : std::as_const(ids))
            items.push_back(launch_.itemWithId(id, id.x() == 0 ? 0 : int(setup_.layers.whole()) - 1));
        return items;
    }

    static bool dependsOnValues(const Trace& trace)
    {
        const auto heeds = [](const MemoryAccess& each) {
            return (each.origins & (FromArgument | FromData)) == FromArgument;
        };
        return trace.heedsArguments || std::ranges::any_of(trace.accesses, heeds) ||
               std::ranges::any_of(trace.localReads, heeds) || std::ranges::any_of(trace.localWrites, heeds);
    }

    BindingVerdict coverageOfCode() const
    {
        BindingVerdict verdict;
        for (const Trace& trace : traces_) {
            verdict.isComplete = verdict.isComplete && trace.isComplete;
            for (const auto* accesses : {&trace.accesses, &trace.localReads, &trace.localWrites}) {
                for (const MemoryAccess& each : *accesses) {
                    const NativeShape* image = each.memory >= 0 ? launch_.imageOf(each.memory) : nullptr;
                    const bool isSampled = image && !image->isBuffer() && !each.isWrite;
                    if (each.isReached && !isSampled && !isPlacedForCertain(each))
                        verdict.openLines.insert(launch_.dryRun.locationOf(each).line);
                }
            }
        }
        return verdict;
    }

    void checkScratch() const
    {
        if (!std::ranges::all_of(traces_, &Trace::isComplete))
            return;
        QSet<int> written;
        QMap<int, const MemoryAccess*> read;
        for (const Trace& trace : traces_) {
            for (const MemoryAccess& each : trace.accesses) {
                if (each.isWrite)
                    written << each.memory;
                else if (each.isReached)
                    read[each.memory] = &each;
            }
        }
        for (const MemoryAccess* each : std::as_const(read)) {
            const Argument& argument = *launch_.arguments[each->memory];
            if (argument.role != Role::Scratch || written.contains(each->memory) ||
                setup_.call.links.contains(argument.name()))
                continue;
            throw SourceError(
                launch_.dryRun.locationOf(*each),
                Tr::tr("'%1' is bound as scratch memory, which holds zeros, and the kernel only reads it. "
                       "Add '// @bind %1=image' for a picture, or '// @bind %1=parameter' for a table.")
                    .arg(argument.name()));
        }
    }

    bool writesResult(const Trace& trace) const
    {
        return !trace.isComplete || std::ranges::any_of(trace.accesses, [&](const MemoryAccess& each) {
            return each.isWrite && each.isReached && launch_.arguments[each.memory]->isWritten();
        });
    }

    /// Whether work-items that lie apart in the second dimension come to the same places of a buffer.
    bool foldsRows(const QMap<int, double>& values)
    {
        const Trace upper = launch_.follow(launch_.itemAt({0.5, 0.2}), values);
        const Trace lower = launch_.follow(launch_.itemAt({0.5, 0.7}), values);
        for (int index = 0; index < int(launch_.arguments.size()); ++index) {
            const Argument& argument = *launch_.arguments[index];
            const std::vector<double> offsets = certainOffsetsIn(upper, index);
            if ((argument.isWritten() || argument.role == Role::Input) &&
                argument.type().isPointerOrArray() && !offsets.empty() &&
                offsets == certainOffsetsIn(lower, index))
                return true;
        }
        return false;
    }

    /// An integer is taken for a size where its 0 does harm that another value does not.
    void checkSizesLeftAtZero()
    {
        for (int index = 0; index < int(launch_.arguments.size()); ++index) {
            const Argument& each = *launch_.arguments[index];
            const auto isSaid = [&](const char* word) { return each.variable.annotations.has(word); };
            if (each.role == Role::Parameter && each.type().isInteger() && each.type().enumerators.empty() &&
                launch_.valueOf(index).number == 0 &&
                std::ranges::none_of(std::array{"default", "range", "slider", "choice"}, isSaid))
                zeros_ << index;
        }
        if (zeros_.isEmpty())
            return;
        const WorkItem middle = launch_.itemAt({0.5, 0.5});
        constexpr int small = 3;
        if (traces_.front().dividesByZero)
            refuseIfMended(small,
                           [&](const auto& values) { return launch_.follow(middle, values).dividesByZero; });
        if (launch_.extent().height() > 3 && dependsOnValues(traces_.front()) && foldsRows({}))
            refuseIfMended(small, [&](const auto& values) { return foldsRows(values); });
        const auto isIdle = [&](const QMap<int, double>& values) {
            return !writesResult(launch_.follow(middle, values));
        };
        if (setup_.pass.find(Role::Output) &&
            std::ranges::none_of(traces_, [&](const Trace& each) { return writesResult(each); }) &&
            isIdle(zerosSetTo(1)))
            refuseIfMended(std::min(4 * double(setup_.size.area().value()), double(INT_MAX / 2)), isIdle);
    }

    QMap<int, double> zerosSetTo(double value) const
    {
        QMap<int, double> values;
        for (const int index : zeros_)
            values[index] = std::min(value, double(highestValue(launch_.arguments[index]->type().scalar)));
        return values;
    }

    void refuseIfMended(double value, const std::function<bool(const QMap<int, double>&)>& isHarmed) const
    {
        if (isHarmed(zerosSetTo(value)))
            return;
        const auto culprit = std::ranges::find_if(zeros_, [&](int index) {
            QMap<int, double> others = zerosSetTo(value);
            others.remove(index);
            return isHarmed(others);
        });
        const Argument& argument = *launch_.arguments[culprit == zeros_.end() ? zeros_.front() : *culprit];
        throw SourceError(
            argument.variable.at,
            Tr::tr("'%1' is used as a size, and it is 0. Set it, as in -p %1=3 or with the line "
                   "'// @arg %1 @default 3'. If it measures the image, add '// @bind %1=width', "
                   "'// @bind %1=height' or '// @bind %1=count'.")
                .arg(argument.name()));
    }

    const NativeSetup& setup_;
    RealLaunch launch_;
    std::vector<Trace> traces_;
    /// The integer parameters that are 0, and whose author has said nothing of their values.
    QList<int> zeros_;
};

BindingVerdict passedVerdictOn(const NativeSetup& setup)
{
    const BindingVerdict verdict = BindingChecker(setup).verdict();
    if (verdict.refusal)
        throw SourceError(verdict.refusal->at, verdict.refusal->message);
    return verdict;
}

} // namespace

void checkBinding(const NativeSetup& setup)
{
    const auto isOpen = [&](const Parameter& each) {
        return setup.variables.openValue(each.name) != nullptr;
    };
    if (setup.call.input.size.area().isKnown() && std::ranges::none_of(setup.kernel.parameters, isOpen))
        passedVerdictOn(setup);
}

Diagnostic reportOnBinding(const NativeSetup& setup)
{
    const BindingVerdict verdict = passedVerdictOn(setup);
    QStringList lines;
    for (const int line : verdict.openLines)
        lines << QString::number(line);
    const QString text =
        !verdict.isComplete
            ? Tr::tr("The checker could not follow all of '%1' at %2. It found no fault in the rest.")
        : lines.isEmpty()
            ? Tr::tr("The checker followed all of '%1' at %2, and found no fault.")
            : Tr::tr("The checker followed '%1' at %2, and found no fault. It could not judge the "
                     "accesses that depend on data, on these lines: %3.");
    const QString named = text.arg(setup.native.entry, speltSize(setup.call.input.size.value()));
    return {Severity::Note, setup.pass.function.at,
            verdict.isComplete && !lines.isEmpty() ? named.arg(lines.join(", ")) : named};
}

} // namespace lw
