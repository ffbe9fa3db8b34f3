#include "gpu/library/preset_words.h"

#include "gpu/library/library.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace lw {

QString PresetWords::contextOf(const QString& path)
{
    return "Preset " + QFileInfo(path).completeBaseName();
}

PresetWords::PresetWords(const QString& path)
    : context_(isPresetPath(path) || isExamplePath(path) ? contextOf(path).toUtf8() : QByteArray())
{
}

QString PresetWords::operator()(const QString& english) const
{
    return context_.isEmpty() ? english : QCoreApplication::translate(context_, english.toUtf8());
}

QString PresetWords::labelOf(const Parameter& parameter) const
{
    const QString name = parameter.name.section('.', -1);
    const QString translated = (*this)(name);
    return translated == name ? parameter.readableName() : translated;
}

QString shownName(const Kernel& kernel)
{
    if (!kernel.source.kernel.isEmpty() && kernel.outline.kernels().size() > 1)
        return kernel.source.kernel;
    return PresetWords(kernel.source.path)(kernel.name);
}

QString shownMenu(const Kernel& kernel)
{
    return isPresetPath(kernel.source.path)
               ? QCoreApplication::translate(PresetWords::menuContext, kernel.menu.toUtf8())
               : kernel.menu;
}

QString shownHelp(const Kernel& kernel)
{
    return PresetWords(kernel.source.path)(kernel.help);
}

QStringList searchedKeywords(const Kernel& kernel)
{
    static const QRegularExpression comma(R"(\s*,\s*)");
    return (PresetWords(kernel.source.path)(kernel.keywords) + ',' + kernel.keywords)
        .split(comma, Qt::SkipEmptyParts);
}

} // namespace lw
