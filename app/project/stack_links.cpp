#include "app/project/stack_links.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lw {
namespace {

bool hasStepCalled(const StackEntries& entries, const QString& name)
{
    return std::ranges::any_of(entries, [&](const StackEntry& each) { return each.step.name == name; });
}

/// Whether it had such a link.
bool relink(Step& step, const QString& old, const QString& name, bool keepsArgument = false)
{
    // An argument belongs to the step, which keeps it only under a new name.
    const auto renamed = [&](const QString& link) {
        return keepsArgument ? name + link.mid(old.size()) : name;
    };
    bool isFound = !old.isEmpty() && stepIn(step.from) == old;
    step.from = isFound ? renamed(step.from) : step.from;
    for (QString& value : step.values) {
        if (!old.isEmpty() && stepIn(linkIn(value)) == old) {
            value = '@' + renamed(linkIn(value));
            isFound = true;
        }
    }
    return isFound;
}

QString toldOfRelinking(const StackEntry& user, const QString& old, const QString& name)
{
    return Tr::tr("%1 now uses @%2 in place of @%3.").arg(user.name(), name, old);
}

} // namespace

std::vector<Feeds> feedsOf(const StackEntries& entries)
{
    Stack steps;
    for (const StackEntry& entry : entries)
        steps.push_back(entry.step);
    return feedsOf(steps);
}

std::vector<int> usersOf(const StackEntries& entries, int row)
{
    std::vector<int> users;
    const QString& name = entries[row].step.name;
    for (int later = row + 1; later < int(entries.size()); ++later) {
        if (Step step = entries[later].step; relink(step, name, name))
            users.push_back(later);
    }
    return users;
}

QString freeStepName(const StackEntries& entries, const QString& wanted)
{
    QString name = wanted;
    for (int number = 2; name == inputName || hasStepCalled(entries, name); ++number)
        name = wanted + '-' + QString::number(number);
    return name;
}

QString nameForLink(StackEntries& entries, int row)
{
    static const QRegularExpression unfit(R"([^\p{L}\p{N}]+)");
    if (row == Feeds::source)
        return inputName;
    StackEntry& entry = entries[row];
    entry.isPreview = false;
    if (entry.step.name.isEmpty()) {
        const QString stem =
            QFileInfo(entry.step.source.path).completeBaseName().split(unfit, Qt::SkipEmptyParts).join('-');
        entry.step.name = freeStepName(entries, stem.isEmpty() ? "step" : stem);
    }
    return entry.step.name;
}

void renameStep(StackEntries& entries, int row, const QString& name)
{
    const QString old = entries[row].step.name;
    if (name.isEmpty() && !usersOf(entries, row).empty())
        throw Error(Tr::tr("A later step uses this one, so it needs a name."));
    if (!name.isEmpty() && !isStepName(name))
        throw Error(Tr::tr("A name has letters, digits, '-' and '_', and 'input' is the image itself."));
    if (!name.isEmpty() && name != old && hasStepCalled(entries, name))
        throw Error(Tr::tr("Another step is called '%1'.").arg(name));
    entries[row].step.name = name;
    for (StackEntry& entry : entries)
        relink(entry.step, old, name, true);
}

QStringList removeStep(StackEntries& entries, int row)
{
    QStringList told;
    const int input = feedsOf(entries)[row].input;
    const Step gone = entries[row].step;
    for (const int user : usersOf(entries, row)) {
        const QString name = nameForLink(entries, input);
        relink(entries[user].step, gone.name, name);
        told << toldOfRelinking(entries[user], gone.name, name);
    }
    entries.erase(entries.begin() + row);
    if (row < int(entries.size()) && entries[row].step.from.isEmpty() && input != row - 1) {
        entries[row].step.from = gone.from;
        told << Tr::tr("%1 now starts from @%2.").arg(entries[row].name(), gone.from);
    }
    return told;
}

QStringList moveStep(StackEntries& entries, int from, int to)
{
    const auto newRowOf = [&](int row) {
        const int without = row > from ? row - 1 : row;
        return row == from ? to : without >= to ? without + 1 : without;
    };
    QStringList told;
    const std::vector<Feeds> feeds = feedsOf(entries);
    for (int row = 0; row < int(entries.size()); ++row) {
        for (const int user : usersOf(entries, row)) {
            int giver = row;
            while (newRowOf(giver) > newRowOf(user))
                giver = feeds[giver].input;
            if (giver == row)
                continue;
            const QString name = nameForLink(entries, giver);
            relink(entries[user].step, entries[row].step.name, name);
            told << toldOfRelinking(entries[user], entries[row].step.name, name);
        }
    }
    const StackEntry moved = entries[from];
    entries.erase(entries.begin() + from);
    entries.insert(entries.begin() + to, moved);
    return told;
}

QStringList appendSteps(StackEntries& entries, StackEntries further)
{
    QStringList told;
    StackEntries both = entries;
    both.insert(both.end(), further.begin(), further.end());
    for (int row = 0; row < int(further.size()); ++row) {
        const QString old = further[row].step.name;
        if (old.isEmpty() || !hasStepCalled(entries, old))
            continue;
        const QString name = both[entries.size() + row].step.name = freeStepName(both, old);
        renameStep(further, row, name);
        told << Tr::tr("The name @%1 was taken, so the new step is @%2.").arg(old, name);
    }
    const int last = int(entries.size()) - 1;
    entries.insert(entries.end(), further.begin(), further.end());
    for (int row = last + 1; row < int(entries.size()); ++row) {
        if (Step step = entries[row].step; relink(step, inputName, inputName))
            relink(entries[row].step, inputName, nameForLink(entries, last));
    }
    return told;
}

StackEntries runningEntries(StackEntries entries)
{
    while (!entries.empty() && !entries.back().runs())
        entries.erase(entries.begin() + feedsOf(entries).back().input + 1, entries.end());
    for (int row = int(entries.size()) - 1; row >= 0; --row) {
        if (!entries[row].runs())
            removeStep(entries, row);
    }
    return entries;
}

Step onItsOwn(Step step)
{
    step.name.clear();
    step.from.clear();
    step.opacity = 1;
    step.values.remove(maskKey);
    step.images.remove(maskKey);
    for (QString& value : step.values)
        value = value.startsWith('@') ? '@' + inputName : value;
    return step;
}

} // namespace lw
