#include "gpu/kernel/native/smaller_group.h"

#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

Trace traceOfCorner(KernelProbe& probe, const ProbeScene& scene, QSize group, bool isLast)
{
    WorkItem item = itemIn(group);
    item.local = isLast ? QPoint(group.width() - 1, group.height() - 1) : QPoint();
    return probe.trace(scene, item);
}

auto reachedAmong(const std::vector<MemoryAccess>& accesses)
{
    return std::ranges::count_if(accesses, &MemoryAccess::isReached);
}

/// Just past a declaration of local memory, or the head of a loop that strides by the group's size, which
/// both suit any smaller group. Otherwise `index` itself.
size_t pastHarmless(const Tokens& tokens, size_t index)
{
    if (mentions({&tokens[index], 1}, {"__local", "local", "__shared__"})) {
        while (index < tokens.size() && !mentions({&tokens[index], 1}, {";", "{", "="}))
            ++index;
    } else if (tokens[index].is("for")) {
        const TokenRange head = insideBrackets(tokens, index + 1, tokens.size());
        const std::vector<TokenRange> clauses = splitOutsideBrackets(tokens, head, ";");
        if (clauses.size() == 3 && mentions(clauses.back().in(tokens), {"get_local_size", "blockDim"}))
            return head.end;
    }
    return index;
}

/// As the origin of a tile, the bound of a reduction or the divisor of a mean would.
bool spellsOutSide(const Tokens& tokens, int side)
{
    for (size_t index = 0; (index = pastHarmless(tokens, index)) + 1 < tokens.size(); ++index) {
        const double number = tokens[index].kind == TokenKind::Number
                                  ? std::strtod(qPrintable(tokens[index].text), nullptr)
                                  : 0;
        if (number > 1 && (number == side || number == side - 1 || 2 * number == side))
            return true;
    }
    return false;
}

/// With each work-item filling its own element, a smaller group leaves the rest of a local array unset.
bool readsOnlyWhatIsFilled(const Trace& first, const Trace& last)
{
    double filled = 0;
    for (const MemoryAccess& write : last.localWrites)
        filled = std::max(filled, write.offset + write.bytes);
    const auto isFilled = [&](const MemoryAccess& read) {
        return (read.origins & FromData) == 0 && (!read.isReached || read.offset < filled);
    };
    return std::ranges::all_of(first.localReads, isFilled) && std::ranges::all_of(last.localReads, isFilled);
}

/// Local memory is then only a cache of each pixel's neighbours, or of a table. A sum over the group, its
/// first pixel or its mirror image would change with its size.
bool readsAroundItsOwnPlace(const Binding& binding, KernelProbe& probe, const ProbeScene& scene, QSize group)
{
    const auto traceMovedBy = [&](QPoint step) {
        WorkItem item = itemIn(group);
        item.local += step;
        return probe.trace(scene, item);
    };
    const Trace own = traceMovedBy({});
    const std::vector<MemoryAccess> right = traceMovedBy({1, 0}).localReads;
    const std::vector<MemoryAccess> below = traceMovedBy({0, group.height() > 1 ? 1 : 0}).localReads;
    const auto isAtomic = [](const QString& word) { return word.startsWith("atom"); };
    if (!own.isComplete || own.barriers > 1 || right.size() != own.localReads.size() ||
        below.size() != right.size() ||
        std::ranges::any_of(binding.kernelWords + binding.helperWords, isAtomic))
        return false;
    for (size_t index = 0; index < right.size(); ++index) {
        const MemoryAccess& read = own.localReads[index];
        const double across = right[index].offset - read.offset;
        const bool movesAlong =
            across > 0 && (group.height() == 1 || below[index].offset - read.offset > across);
        if (!movesAlong && (read.origins & FromData) == 0)
            return false;
    }
    return true;
}

} // namespace

std::optional<QSize> smallerGroup(const Binding& binding, KernelProbe& probe, const ProbeScene& scene,
                                  QSize usual, const std::function<QSize(QSize)>& coveredBy)
{
    QSize group = usual;
    while (pixelCount(group) > size_t(binding.kernel.largestGroup))
        group = QSize(group.width() / 2, group.height() / 2).expandedTo({1, 1});

    const Trace asUsual = traceOfCorner(probe, scene, usual, false);
    const Trace first = traceOfCorner(probe, scene, group, false);
    const QSize covered = coveredBy(group);
    const QSize usuallyCovered = coveredBy(usual);
    bool coversLess = true;
    bool spellsOutGroup = false;
    for (int dimension = 0; dimension < 2; ++dimension) {
        if (along(group, dimension) == along(usual, dimension))
            continue;
        coversLess = coversLess && along(covered, dimension) < along(usuallyCovered, dimension);
        spellsOutGroup = spellsOutGroup || spellsOutSide(binding.kernel.tokens(), along(usual, dimension));
    }
    // A loop that strides by the group's size goes round more often in a smaller one.
    const bool writesInLoop = probe.writesIn(first) > probe.writesIn(asUsual);
    const bool fillsInLoop = reachedAmong(first.localWrites) > reachedAmong(asUsual.localWrites);
    const bool isFilled =
        fillsInLoop || readsOnlyWhatIsFilled(first, traceOfCorner(probe, scene, group, true));
    const bool worksAlike = (coversLess || writesInLoop) && isFilled && !spellsOutGroup &&
                            readsAroundItsOwnPlace(binding, probe, scene, group);
    return worksAlike ? std::optional(group) : std::nullopt;
}

} // namespace lw
