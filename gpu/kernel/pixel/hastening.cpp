#include "gpu/kernel/pixel/hastening.h"

#include "gpu/language/token_ranges.h"

#include <QRegularExpression>

namespace lw {
namespace {

/// In tokens of unrolled code. More would overflow a GPU's instruction cache, and take seconds to compile.
constexpr double unrollingBudget = 20'000;

/// Finds the loops that go over a pixel's surroundings, and how much code unrolling them makes.
class LoopSurvey {
public:
    LoopSurvey(const Kernel& kernel, QMap<QString, double> numbers, int reach)
        : kernel_(kernel), tokens_(kernel.tokens()), numbers_(std::move(numbers)), widest_(2 * reach + 1)
    {
    }

    double costOf(const Declaration& function)
    {
        if (!costs_.contains(function.name)) {
            costs_[function.name] = 0;
            const double cost = costOf(function.body);
            costs_[function.name] = cost;
        }
        return costs_[function.name];
    }

    /// By its `for`, the most rounds of each loop that is worth unrolling.
    QMap<size_t, int> rounds;
    /// The numbers that bound them.
    QStringList bounds;

private:
    double costOf(TokenRange range)
    {
        double cost = 0;
        for (size_t at = range.begin; at < range.end; ++at, ++cost) {
            if (at + 1 == range.end || !tokens_[at + 1].is("("))
                continue;
            if (const Declaration* called = kernel_.outline.findFunction(tokens_[at].text))
                cost += costOf(*called);
            if (!tokens_[at].is("for"))
                continue;
            const TokenRange body{pastBrackets(tokens_, at + 1, range.end), endOfStatement(at, range.end)};
            const double once = costOf(body);
            const int most = roundsOf({at + 2, body.begin});
            const bool isUnrolled =
                most > 0 && most * once <= unrollingBudget && tokens_[at - 1].kind != TokenKind::Directive;
            if (isUnrolled)
                rounds[at] = most;
            cost += isUnrolled ? most * once : once;
            at = body.end - 1;
        }
        return cost;
    }

    /// Good enough for an estimate: an `else` counts as a statement of its own.
    size_t endOfStatement(size_t at, size_t limit) const
    {
        while (at < limit && !tokens_[at].is(";") && !tokens_[at].is("{"))
            at = pastBrackets(tokens_, at, limit);
        return at < limit ? pastBrackets(tokens_, at, limit) : limit;
    }

    /// 0 unless all that its head names is known, and no wider than the filter's window.
    int roundsOf(TokenRange head)
    {
        const QString counter = tokens_[findOutsideBrackets(tokens_, head, "=") - 1].text;
        double largest = 0;
        for (const Token& token : head.in(tokens_)) {
            if (token.kind == TokenKind::Punctuator || token.text == counter || token.is("int"))
                continue;
            const double number =
                literalValue(token.text)
                    .value_or(numbers_.value(token.text,
                                             kernel_.outline.scope.constants.value(token.text, INFINITY)));
            largest = std::max(largest, std::abs(number));
            bounds << (numbers_.contains(token.text) ? QStringList(token.text) : QStringList());
        }
        return largest <= widest_ ? 2 * int(largest) + 1 : 0;
    }

    const Kernel& kernel_;
    const Tokens& tokens_;
    QMap<QString, double> numbers_;
    int widest_;
    QHash<QString, double> costs_;
};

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
    LoopSurvey survey(*call.kernel, *numbers, int(reach));
    std::vector<PixelVariant> versions;
    for (const int longestRun : {4, 2, 1}) {
        PixelVariant version = general;
        version.nearReach = int(reach);
        for (PixelEntry& entry : version.entries) {
            const double cost = survey.costOf(entry.pass->function);
            int length = longestRun;
            while (length > 1 && length * cost > unrollingBudget)
                length /= 2;
            entry.run = staysInItsRow(*entry.pass, *call.kernel) ? QSize(length, 1) : QSize(1, length);
        }
        version.unrolled = survey.rounds;
        for (PixelEntry& entry : version.entries) {
            for (const Argument& argument : entry.pass->arguments) {
                const QString& name = argument.name();
                if (numbers->contains(name) &&
                    (survey.bounds.contains(name) || call.kernel->reach->variables().contains(name)))
                    entry.constants[name] = {numbers->value(name)};
            }
        }
        if (versions.empty() || versions.back().key() != version.key())
            versions.push_back(version);
    }
    return versions;
}

} // namespace lw
