#include "gpu/language/dry_run/interpreter.h"
#include "gpu/language/expression.h"

#include <QScopedValueRollback>

namespace lw {
namespace {

/// What the text of a loop or a switch shows of all its rounds.
class LoopText {
public:
    LoopText(const SyntaxNode& node, const Tokens& tokens) : tokens_(tokens)
    {
        const bool isLoop = node.kind == Kind::Loop;
        read(node.children[0], true, false);
        if (!isLoop)
            return;
        read(node.children[1], false, false);
        if (continues)
            read(node.children[1], true, false);
        read(node.children[2], false, false);
    }

    /// The variables that move by the same distance in every round.
    QSet<QString> counters() const
    {
        QSet<QString> found = stepped_ - assigned_;
        for (const auto& [name, distance] : distances_) {
            if (varies(*distance))
                found.remove(name);
        }
        return found;
    }

    bool breaks = false;
    bool continues = false;
    /// By `return` or `goto`.
    bool leaves = false;

private:
    using Kind = SyntaxNode::Kind;

    static QString variableIn(const SyntaxNode& target)
    {
        const bool isPart = target.kind == Kind::Member || target.kind == Kind::Index;
        return isPart ? variableIn(target.children[0]) : target.kind == Kind::Name ? target.text : QString();
    }

    bool varies(const SyntaxNode& node) const
    {
        return (node.kind == Kind::Name && (stepped_.contains(node.text) || assigned_.contains(node.text))) ||
               std::ranges::any_of(node.children, [&](const SyntaxNode& each) { return varies(each); });
    }

    void readAssignment(const SyntaxNode& node, bool isConditional)
    {
        const QString target = dottedName(node.children[0]);
        const QString name = variableIn(node.children[0]);
        const auto isSum = [](const SyntaxNode& each) { return each.text == "+" || each.text == "-"; };
        const SyntaxNode& last = node.children.back();
        const bool addsToItself = node.text.isEmpty() && last.kind == Kind::Binary && isSum(last) &&
                                  dottedName(last.children[0]) == target;
        const bool isStep = node.kind != Kind::Assign || isSum(node) || addsToItself;
        (isStep && !isConditional && !target.isEmpty() ? stepped_ : assigned_) << name;
        if (isStep && node.kind == Kind::Assign)
            distances_.emplace_back(name, addsToItself ? &last.children[1] : &last);
    }

    void read(const SyntaxNode& node, bool isConditional, bool isNested)
    {
        const bool counts = (node.kind == Kind::Prefix || node.kind == Kind::Postfix) &&
                            (node.text == "++" || node.text == "--");
        if (counts || node.kind == Kind::Assign)
            readAssignment(node, isConditional);
        if (node.kind == Kind::Declare || node.kind == Kind::DeclareReference)
            assigned_ << node.text;
        const bool isJump = node.kind == Kind::Jump;
        const bool isGoto = node.kind == Kind::Nothing && node.tokens.end > node.tokens.begin &&
                            tokens_[node.tokens.begin].is("goto");
        breaks = breaks || (isJump && node.text == "break" && !isNested);
        continues = continues || (isJump && node.text == "continue");
        leaves = leaves || isGoto || (isJump && node.text == "return");

        const bool nests = node.kind == Kind::Loop || node.kind == Kind::Switch;
        const bool branches = nests || node.kind == Kind::If || node.kind == Kind::Conditional ||
                              node.kind == Kind::DeclareLambda || node.text == "&&" || node.text == "||";
        for (const SyntaxNode& child : node.children)
            read(child, isConditional || branches, isNested || nests);
    }

    const Tokens& tokens_;
    QSet<QString> stepped_;
    QSet<QString> assigned_;
    std::vector<std::pair<QString, const SyntaxNode*>> distances_;
};

/// Such a condition stays false once the counters have made it so.
bool isBoundOfLoop(const SyntaxNode& condition)
{
    return condition.kind == SyntaxNode::Kind::Binary &&
           (condition.text == "&&" ? std::ranges::all_of(condition.children, isBoundOfLoop)
                                   : precedenceOf(condition.text) == precedenceOf("<"));
}

/// False where that leaves the range of its type.
bool countOn(DryValue& counter, const DryValue& before, double rounds, Language language)
{
    counter.number += rounds * (counter.number - before.number);
    bool fits = !counter.type || !counter.type->isInteger() || counter.memory != DryValue::none ||
                (counter.origins & FromData) != 0 ||
                (counter.number >= lowestValue(counter.type->scalar) &&
                 counter.number <= highestValue(counter.type->scalar));
    for (int index = 0; index < int(counter.parts.size()); ++index)
        fits = countOn(counter.parts[index], before.part(index, language), rounds, language) && fits;
    return fits;
}

} // namespace

void DryInterpreter::loop(const SyntaxNode& node)
{
    // In a long kernel, just enough to reach its end.
    const int rounds = steps_ < 5000 ? program_.loopRounds : 1;
    const bool wasReached = isReached_;
    const bool hadJumped = frame_.jump != Jump::None;
    const size_t firstChange = changes_.size();
    bool dependsOnData = false;
    for (int round = 0; round < rounds; ++round) {
        const bool isForced = node.children[0].kind == Kind::Nothing || (round == 0 && node.text == "do");
        const DryValue condition = isForced ? DryValue{1} : evaluate(node.children[0]);
        dependsOnData = dependsOnData || condition.isUncertain();
        if (condition.number == 0) {
            if (round == 0)
                choose(condition, [&](bool enters) { enters ? execute(node.children[1]) : void(); });
            break;
        }
        execute(node.children[1]);
        const Jump taken = hadJumped ? Jump::None : frame_.jump;
        if (taken == Jump::Break || taken == Jump::Continue)
            land(wasReached);
        if (taken >= Jump::Break)
            break;
        evaluate(node.children[2]);
    }
    if (dependsOnData)
        doubt(changedSince(firstChange));
}

void DryInterpreter::exactLoop(const SyntaxNode& node)
{
    constexpr int mostRounds = 24;
    constexpr int stepsOfLongKernel = 8000;
    const Moment start = now();
    const Jump doubtBefore = frame_.mayHaveJumped;
    for (int round = 0; isCertain(); ++round) {
        if (round == 1)
            skipToLastRound(node, start);
        const bool isForced = node.children[0].kind == Kind::Nothing || (round == 0 && node.text == "do");
        const DryValue condition = isForced ? DryValue{1} : conditionOf(node.children[0]);
        if (condition.isUncertain())
            break;
        if (condition.number == 0)
            return round == 0 ? walkWithoutEffect(false, [&] { execute(node.children[1]); }) : void();
        if (round >= (steps_ < stepsOfLongKernel ? mostRounds : 3)) {
            trace_.cutsLoop = true;
            break;
        }
        const Moment top = now();
        execute(node.children[1]);
        const Jump taken = frame_.jump;
        if (taken == Jump::Break || taken == Jump::Continue)
            land(true);
        if (taken >= Jump::Break)
            return;
        if (frame_.mayHaveJumped == Jump::Continue) {
            doubt(changedSince(top.changes));
            frame_.mayHaveJumped = Jump::None;
        }
        evaluate(node.children[2]);
    }
    walkInDoubt(node, start, [&] {
        for (const size_t part : {0U, 1U, 2U})
            execute(node.children[part]);
    });
    if (frame_.mayHaveJumped <= Jump::Break)
        frame_.mayHaveJumped = doubtBefore;
}

/// After the first round. What is no counter is unknown from here on, unless the last round sets it anew.
void DryInterpreter::skipToLastRound(const SyntaxNode& loop, Moment start)
{
    if (!isBoundOfLoop(loop.children[0]))
        return;
    const LoopText text(loop, program_.tokens_);
    if (text.breaks || text.leaves)
        return;
    QSet<int> others = assignedSince(start);
    std::vector<std::pair<int, DryValue>> counters;
    const QSet<QString> names = text.counters();
    for (const QString& name : names) {
        const int variable = named(name).at.variable;
        const auto first = std::find_if(changes_.begin() + qsizetype(start.changes), changes_.end(),
                                        [&](const auto& each) { return each.first == variable; });
        if (first != changes_.end() && !variables_[variable].isReal() && others.remove(variable))
            counters.push_back(*first);
    }
    const size_t firstChange = changes_.size();
    doubt(others);
    const auto goOn = [&](double rounds) {
        bool fits = true;
        for (const auto& [variable, before] : counters) {
            changes_.emplace_back(variable, variables_[variable]);
            fits = countOn(variables_[variable], before, rounds, language_) && fits;
        }
        return fits;
    };
    bool isClear = !counters.empty();
    const auto holdsAfter = [&](double rounds) {
        DryValue condition;
        walkWithoutEffect(false,
                          [&] { condition = goOn(rounds) ? conditionOf(loop.children[0]) : DryValue(); });
        isClear = isClear && !condition.isUncertain() && rounds < INT_MAX;
        return isClear && condition.number != 0;
    };
    // A short loop is followed round by round.
    double last = 3;
    if (!isClear || !holdsAfter(0) || !holdsAfter(last))
        return undoChangesFrom(firstChange);
    double past = 2 * last;
    while (holdsAfter(past))
        last = std::exchange(past, 2 * past);
    while (isClear && past - last > 1) {
        const double middle = std::floor((last + past) / 2);
        (holdsAfter(middle) ? last : past) = middle;
    }
    if (isClear)
        goOn(last);
    else
        undoChangesFrom(firstChange);
}

void DryInterpreter::select(const SyntaxNode& node)
{
    const SyntaxNode& body = node.children[0];
    const DryValue value = evaluate(node.children[1]);
    const Moment start = now();
    const Jump doubtBefore = frame_.mayHaveJumped;
    if (const std::optional<size_t> first = isCertain() ? caseFor(value, body) : std::nullopt) {
        const auto executeAll = [&](std::span<const SyntaxNode> statements) {
            for (const SyntaxNode& each : statements)
                execute(each);
        };
        walkWithoutEffect(false, [&] { executeAll(std::span(body.children).first(*first)); });
        executeAll(std::span(body.children).subspan(*first));
        if (frame_.jump == Jump::Break)
            land(true);
        if (frame_.mayHaveJumped == Jump::None)
            return;
        doubt(changedSince(start.changes));
    } else {
        walkInDoubt(node, start, [&] { execute(body); });
    }
    if (isExact() && isReached_ && frame_.mayHaveJumped <= Jump::Break) {
        const bool continues = LoopText(node, program_.tokens_).continues;
        frame_.mayHaveJumped = std::max(doubtBefore, continues ? Jump::Continue : Jump::None);
    }
}

/// The place in the body where it starts, which is its end where no label fits. Nothing if that is unknown.
std::optional<size_t> DryInterpreter::caseFor(const DryValue& value, const SyntaxNode& body)
{
    if (value.isUncertain() || body.kind != Kind::Block)
        return std::nullopt;
    heed(value);
    size_t otherwise = body.children.size();
    for (size_t index = 0; index < body.children.size(); ++index) {
        const SyntaxNode& label = body.children[index];
        if (label.kind == Kind::Label && label.text == "default")
            otherwise = index;
        if (label.kind != Kind::Label || label.children.empty())
            continue;
        const DryValue wanted = evaluate(label.children[0]);
        if (wanted.isUncertain())
            return std::nullopt;
        if (wanted.number == value.number)
            return index;
    }
    return otherwise;
}

void DryInterpreter::walkInDoubt(const SyntaxNode& node, Moment start, const std::function<void()>& code)
{
    const QScopedValueRollback doubtful(isInDoubt_, true);
    const QScopedValueRollback ignoring(frame_.ignoresJumps, true);
    code();
    doubt(assignedSince(start));
    if (isExact() && LoopText(node, program_.tokens_).leaves)
        jump(Jump::Return);
}

QSet<int> DryInterpreter::assignedSince(Moment start) const
{
    return changedSince(start.changes) + QSet<int>(undone_.begin() + qsizetype(start.undone), undone_.end());
}

} // namespace lw
