#include "app/project/shell_command.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace lw {
namespace {

/// `-I` and `-D` hold for all files of a stack.
bool fitsFlags(const std::vector<StoredStep>& steps)
{
    const StoredStep* firstOwn = nullptr;
    for (const StoredStep& step : steps) {
        const bool isOwn = namesKernelFile(step.filter) || step.filter.startsWith("user:");
        if (step.text || (!step.kernel.isEmpty() && !namesKernelFile(step.filter)) ||
            step.reach.value_or(0) != std::floor(step.reach.value_or(0)))
            return false;
        firstOwn = firstOwn || !isOwn ? firstOwn : &step;
        if (isOwn && (step.includeFolders != firstOwn->includeFolders || step.defines != firstOwn->defines))
            return false;
    }
    return true;
}

QStringList flagsFor(const std::vector<StoredStep>& steps)
{
    QStringList words;
    QStringList shared;
    for (const StoredStep& step : steps) {
        words << "-f" << (step.kernel.isEmpty() ? step.filter : step.filter + ':' + step.kernel);
        for (const Values& values : {step.values, step.files}) {
            for (auto each = values.begin(); each != values.end(); ++each)
                words << "-p" << each.key() + '=' + each.value();
        }
        for (const QString& binding : step.bindings)
            words << "--bind" << binding;
        if (step.reach)
            words << "--reach" << formatNumber(*step.reach);
        if (!shared.isEmpty())
            continue;
        for (const QString& folder : step.includeFolders)
            shared << "-I" << folder;
        for (const QString& define : step.defines)
            shared << "-D" << define;
    }
    return words + shared;
}

} // namespace

QString shellQuoted(const QString& word)
{
    static const QRegularExpression harmless(R"(\A[\w@+:,./-][\w@%+=:,./-]*\z)");
    return word.contains(harmless) ? word : '\'' + QString(word).replace('\'', "'\\''") + '\'';
}

QString applyCommandFor(std::vector<StoredStep> steps, const QString& input, const QString& output)
{
    std::erase_if(steps, [](const StoredStep& step) { return !step.isOn; });
    const bool hasFlags = fitsFlags(steps);
    QStringList words = QStringList{"lampwork", "apply", input, "-o", output} +
                        (hasFlags ? flagsFor(steps) : QStringList{"--recipe", "-"});
    std::ranges::transform(words, words.begin(), shellQuoted);
    if (hasFlags)
        return words.join(' ');
    // No line of JSON can be the bare word that ends it.
    return words.join(' ') + " <<'RECIPE'\n" + QJsonDocument(encodeProject({.stack = steps}, {})).toJson() +
           "RECIPE\n";
}

} // namespace lw
