#include "gpu/kernel/pixel/hastening.h"

#include "gpu/kernel/pixel/window_loops.h"
#include "gpu/language/token_ranges.h"

#include <QRegularExpression>

namespace lw {
namespace {

/// As `p + (int2)(k, 0)` does. Any other shares more down a column, where stores are also adjacent.
bool staysInItsRow(const Pass& pass, const Kernel& kernel)
{
    const Tokens& tokens = kernel.tokens();
    const TokenRange body = pass.function.body;
    bool hasOffset = false;
    for (size_t at = body.begin; at + 2 < body.end; ++at) {
        if (!tokens[at].is("int2") || !tokens[at + 1].is(")"))
            continue;
        const size_t end = pastBrackets(tokens, at + 2, body.end);
        if (tokens[end - 3].text + tokens[end - 2].text != u",0")
            return false;
        hasOffset = true;
    }
    return hasOffset;
}

/// The plain `int` arguments, unless one could differ from launch to launch.
std::optional<QMap<QString, double>> integersOf(const Call& call)
{
    QMap<QString, double> numbers;
    for (const Argument* argument : allArguments(*call.kernel)) {
        for (const Expression& value : argument->value) {
            if (!value.variables().filter(QRegularExpression("^(group\\.|turn$)")).isEmpty())
                return std::nullopt;
        }
        if (passingOf(*argument) == Passing::Value && argument->type().name == u"int")
            numbers[argument->name()] = double(call.variables.lookUp(argument->name()).value());
    }
    return numbers;
}

} // namespace

std::vector<PixelVariant> hastenedVersionsOf(const PixelVariant& general, const Call& call)
{
    constexpr int widestReach = 1000;
    const double reach = call.kernel->traits.isPlain ? std::ceil(call.reach().value_or(0)) : 0;
    const std::optional<QMap<QString, double>> numbers =
        reach > 0 && reach <= widestReach ? integersOf(call) : std::nullopt;
    if (!numbers)
        return {};
    WindowLoops loops(*call.kernel, *numbers, int(reach));
    std::vector<PixelVariant> versions;
    for (const int longestRun : {4, 2, 1}) {
        PixelVariant version = general;
        version.nearReach = int(reach);
        for (PixelEntry& entry : version.entries) {
            const double cost = loops.costOf(entry.pass->function);
            int length = longestRun;
            while (length > 1 && length * cost > unrollingBudget)
                length /= 2;
            entry.run = staysInItsRow(*entry.pass, *call.kernel) ? QSize(length, 1) : QSize(1, length);
        }
        version.rewritten = loops.rewritten;
        for (PixelEntry& entry : version.entries) {
            for (const Argument& argument : entry.pass->arguments) {
                const QString& name = argument.name();
                if (numbers->contains(name) &&
                    (loops.bounds.contains(name) || call.kernel->reach->variables().contains(name)))
                    entry.constants[name] = {numbers->value(name)};
            }
        }
        if (versions.empty() || versions.back().key() != version.key())
            versions.push_back(version);
    }
    return versions;
}

} // namespace lw
