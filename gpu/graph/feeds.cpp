#include "gpu/graph/feeds.h"

#include "gpu/base/spelling.h"
#include "gpu/library/sharing.h"
#include "gpu/library/step_options.h"

#include <QFileInfo>

namespace lw {
namespace {

int stepCalled(const QString& link, std::span<const Step> stack, size_t user)
{
    const QString name = stepIn(link);
    if (name == inputName)
        return Feeds::source;
    QStringList earlier = {inputName};
    for (size_t index = 0; index < stack.size(); ++index) {
        if (stack[index].name != name || name.isEmpty()) {
            if (index < user && !stack[index].name.isEmpty())
                earlier << stack[index].name;
        } else if (index < user) {
            return int(index);
        } else {
            throw Error(Tr::tr("%1 uses '@%2', which is made by step %3. Only earlier results can be used.")
                            .arg(stepTitle(stack, user), name, QString::number(index + 1)));
        }
    }
    throw Error(Tr::tr("%1 uses '@%2', and no step has that name.").arg(stepTitle(stack, user), name) +
                suggestion(name, earlier) + ' ' +
                Tr::tr("Name a result with --as, or write a file of that name as './@%1'.").arg(name));
}

void checkName(std::span<const Step> stack, size_t index)
{
    const QString& name = stack[index].name;
    if (name.isEmpty())
        return;
    if (!isStepName(name) && name != unnamedStep(index)) {
        throw Error(
            Tr::tr("%1 cannot be called '%2'. A name has letters, digits, '-' and '_', and 'input' is "
                   "the image itself.")
                .arg(stepTitle(stack, index), name));
    }
    if (const auto first = size_t(std::ranges::find(stack, name, &Step::name) - stack.begin());
        first < index) {
        throw Error(Tr::tr("%1 cannot be called '%2', since step %3 is.")
                        .arg(stepTitle(stack, index), name, QString::number(first + 1)));
    }
}

} // namespace

QString stepTitle(std::span<const Step> stack, size_t index)
{
    const KernelSource& source = stack[index].source;
    return Tr::tr("Step %1 (%2)")
        .arg(QString::number(index + 1),
             source.kernel.isEmpty() ? QFileInfo(source.path).completeBaseName() : source.kernel);
}

std::vector<Feeds> feedsOf(std::span<const Step> stack)
{
    std::vector<Feeds> all;
    for (size_t index = 0; index < stack.size(); ++index) {
        const Step& step = stack[index];
        checkName(stack, index);
        Feeds& feeds = all.emplace_back();
        feeds.input = step.from.isEmpty() ? int(index) - 1 : stepCalled(step.from, stack, index);
        for (auto each = step.values.cbegin(); each != step.values.cend(); ++each) {
            if (each->startsWith('@'))
                feeds.pictures[each.key()] = stepCalled(linkIn(*each), stack, index);
        }
    }
    return all;
}

} // namespace lw
