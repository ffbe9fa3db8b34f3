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
        if (step.text || step.binding || (!step.kernel.isEmpty() && !namesKernelFile(step.filter)) ||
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
        words << "-f" << wordsOf(step);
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

QString applyCommandFor(const Project& recipe, const QString& input, const QString& output,
                        const RawFormat& raw)
{
    const bool hasFlags = fitsFlags(recipe.stack);
    QStringList words = QStringList{"lampwork", "apply", input, "-o", output} +
                        (hasFlags ? flagsFor(recipe.stack) : QStringList{"--recipe", "-"});
    if (raw.isUsed())
        words << "--raw" << raw.text();
    if (hasFlags && recipe.depth)
        words << "--depth" << resultDepthId(*recipe.depth);
    std::ranges::transform(words, words.begin(), shellQuoted);
    if (hasFlags)
        return words.join(' ');
    // No line of JSON can be the bare word that ends it.
    return words.join(' ') + " <<'RECIPE'\n" + QJsonDocument(encodeProject(recipe, {})).toJson() + "RECIPE\n";
}

} // namespace lw
