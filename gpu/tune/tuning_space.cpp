#include "gpu/tune/tuning_space.h"

#include "gpu/base/number_text.h"

#include <QRegularExpression>

namespace lw {
namespace {

/// No constant can have this name.
constexpr const char* noTuningMark = "as written";

/// The bodies of a function and of all that it may call, without spaces.
QString codeReachedFrom(const Declaration& function, const Kernel& kernel)
{
    QSet<QString> named = {function.name};
    QSet<const Declaration*> reached;
    QString code;
    for (qsizetype before = -1; std::exchange(before, reached.size()) != reached.size();) {
        for (const Declaration& each : kernel.outline.declarations) {
            // The functions of a struct have no entry of their own.
            const bool isFunction = each.kind == Declaration::Kind::Function;
            if ((isFunction && !named.contains(each.name)) || reached.contains(&each))
                continue;
            reached << &each;
            const TokenSpan tokens = (isFunction ? each.body : each.tokens).in(kernel.tokens());
            for (size_t index = 0; index < tokens.size(); ++index) {
                code += tokens[index].text;
                if (isFunction && index > 0 && (tokens[index].is("(") || tokens[index].is("<")))
                    named << tokens[index - 1].text;
            }
        }
    }
    return code;
}

bool hasGroupInExpressions(const Pass& pass, const Kernel& kernel)
{
    std::vector<Expression> expressions = pass.workItems;
    if (pass.dynamicSharedBytes)
        expressions.push_back(*pass.dynamicSharedBytes);
    // A derived argument may be annotated in another pass than the one that uses it.
    for (const Argument* argument : allArguments(kernel)) {
        if (argument->role == Role::Local)
            continue;
        expressions.insert(expressions.end(), argument->value.begin(), argument->value.end());
        expressions.insert(expressions.end(), argument->derivedFields.begin(), argument->derivedFields.end());
        if (argument->count)
            expressions.push_back(*argument->count);
    }
    QStringList words;
    for (const Expression& expression : expressions)
        words << expression.variables();
    for (const Annotation& annotation : pass.function.annotations.all())
        words << annotation.text;
    return !words.filter("group.x").isEmpty() || !words.filter("group.y").isEmpty();
}

bool canTellItsGroup(const Pass& pass, const Kernel& kernel)
{
    if (hasGroupInExpressions(pass, kernel))
        return true;
    if (kernel.traits.groups != Kernel::Traits::Groups::MatterIfAskedFor)
        return kernel.traits.groups == Kernel::Traits::Groups::Matter;
    static const QRegularExpression globalIndex(
        R"(threadIdx\.(\w)\+\(?(blockIdx\.\1\*blockDim|blockDim\.\1\*blockIdx)\.\1|)"
        R"((?:blockIdx\.(\w)\*blockDim|blockDim\.(\w)\*blockIdx)\.(?:\3|\4)\)?\+threadIdx\.(?:\3|\4))");
    static const QRegularExpression groupWord(
        R"(get_local_|get_group_id|get_num_groups|barrier\(|work_group_|sub_group_|threadIdx|blockIdx|blockDim|gridDim)");
    const QString code = codeReachedFrom(pass.function, kernel).remove(globalIndex);
    return code.contains(groupWord) || (kernel.traits.seesSurplusItems && code.contains("get_global_size"));
}

} // namespace

std::vector<QSize> groupsToTry(const Kernel& kernel)
{
    bool hasFreePass = false;
    for (const Pass& pass : kernel.passes) {
        if (!pass.group && canTellItsGroup(pass, kernel))
            return {};
        hasFreePass = hasFreePass || (!pass.group && !pass.runsOnlyIfInspected);
    }
    if (!hasFreePass)
        return {};
    // Up to 256 work-items launch whatever registers they need, so a winner suits every variant of its
    // kernel.
    if (kernel.passes.front().workItems.size() == 1)
        return {{32, 1}, {64, 1}, {128, 1}, {256, 1}};
    return {{8, 8},  {16, 8}, {16, 16}, {32, 2},  {32, 4}, {32, 8},
            {64, 2}, {64, 4}, {128, 1}, {128, 2}, {256, 1}};
}

std::vector<std::vector<Tuning>> tuningAxes(const Kernel& kernel)
{
    std::vector<std::vector<Tuning>> axes;
    for (const Tunable& tunable : kernel.tunables) {
        std::vector<Tuning>& axis = axes.emplace_back();
        for (const int value : tunable.values)
            axis.push_back({{tunable.name, value}});
    }
    std::vector<Tuning> groups;
    for (const QSize group : groupsToTry(kernel))
        groups.push_back({{"group.x", group.width()}, {"group.y", group.height()}});
    if (!groups.empty())
        axes.push_back(groups);
    return axes;
}

Tuning exactly(const Tuning& tuning)
{
    return tuning.isEmpty() ? Tuning{{noTuningMark, 1}} : tuning;
}

Tuning changesIn(Tuning tuning, const Kernel& kernel)
{
    tuning.remove(noTuningMark);
    for (const Tunable& tunable : kernel.tunables) {
        if (tuning.value(tunable.name) == tunable.written)
            tuning.remove(tunable.name);
    }
    return tuning;
}

QString describeTuning(Tuning tuning)
{
    QStringList parts;
    const QSize group(tuning.take("group.x"), tuning.take("group.y"));
    if (!group.isEmpty())
        parts << "group=" + speltSize(group);
    for (auto each = tuning.cbegin(); each != tuning.cend(); ++each)
        parts << QString("%1=%2").arg(each.key()).arg(*each);
    return parts.isEmpty() ? Tr::tr("as written") : parts.join(' ');
}

} // namespace lw
