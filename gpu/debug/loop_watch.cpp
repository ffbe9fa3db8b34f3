#include "gpu/debug/loop_watch.h"

#include "gpu/language/token_ranges.h"

#include <algorithm>

namespace lw {
namespace {

constexpr quint64 loopSignalMark = 0xFEED'A;
constexpr int loopSignalMarkShift = 44;
constexpr int loopSignalTokenShift = 8;

/// Goes before a loop's condition. The address ends with the logarithm of the turns.
QString turnCounterFor(size_t token)
{
    return QString("(void)(++lw_turns == lw_limit && (lw_limit *= 2, "
                   "*(volatile __global uchar*)(%1ul + 31 - clz(lw_turns)))),")
        .arg(loopSignalMark << loopSignalMarkShift | token << loopSignalTokenShift);
}

} // namespace

std::optional<LoopSignal> LoopSignal::fromAddress(quint64 address)
{
    if (address >> loopSignalMarkShift != loopSignalMark)
        return std::nullopt;
    return LoopSignal{quint32(address >> loopSignalTokenShift), 1 << std::min(int(address & 31), 30)};
}

Tokens withWatchedLoops(const Tokens& program, const Kernel& kernel)
{
    struct OpenDo {
        int depth;
        size_t token;
    };
    std::vector<OpenDo> openDos;
    QHash<size_t, QString> insertions;
    int depth = 0;
    for (size_t index = 1; index + 1 < program.size(); ++index) {
        const Token& token = program[index];
        depth += int(token.is("{")) - int(token.is("}"));
        if (!token.is("do") && !((token.is("for") || token.is("while")) && program[index + 1].is("(")))
            continue;
        const auto own = std::ranges::find_if(kernel.tokens(), [&](const Token& each) {
            return each.text == token.text && each.at == token.at;
        });
        if (own == kernel.tokens().end())
            continue;
        const auto number = size_t(own - kernel.tokens().begin());
        if (token.is("while") && !openDos.empty() && openDos.back().depth == depth &&
            (program[index - 1].is("}") || program[index - 1].is(";"))) {
            insertions[index + 2] += turnCounterFor(openDos.back().token);
            openDos.pop_back();
            continue;
        }
        // A loop of one turn declares the counter wherever a statement may stand.
        insertions[index] += "for (uint lw_turns = 0, lw_limit = 512; lw_limit; lw_limit = 0)";
        if (token.is("do")) {
            openDos.push_back({depth, number});
        } else if (token.is("while")) {
            insertions[index + 2] += turnCounterFor(number);
        } else {
            const size_t end = insideBrackets(program, index + 1, program.size()).end;
            size_t condition = index + 2;
            while (condition < end && !program[condition++].is(";")) {
            }
            if (condition < end)
                insertions[condition] += turnCounterFor(number) + (program[condition].is(";") ? "1" : "");
        }
    }
    Tokens watched;
    for (size_t index = 0; index < program.size(); ++index) {
        if (insertions.contains(index))
            std::ranges::copy(tokensAt(insertions[index], {}), std::back_inserter(watched));
        watched.push_back(program[index]);
    }
    return watched;
}

} // namespace lw
