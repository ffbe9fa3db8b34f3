#include "gpu/filter/preset_words.h"

#include "gpu/filter/library.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace lw {

QString PresetWords::contextOf(const QString& path)
{
    return "Preset " + QFileInfo(path).completeBaseName();
}

PresetWords::PresetWords(const QString& path)
    : context_(isPresetPath(path) ? contextOf(path).toUtf8() : QByteArray())
{
}

QString PresetWords::operator()(const QString& english) const
{
    return context_.isEmpty() ? english : QCoreApplication::translate(context_, english.toUtf8());
}

QString shownName(const Filter& filter)
{
    return PresetWords(filter.source.path)(filter.name);
}

QString shownMenu(const Filter& filter)
{
    return isPresetPath(filter.source.path)
               ? QCoreApplication::translate(PresetWords::menuContext, filter.menu.toUtf8())
               : filter.menu;
}

QString shownHelp(const Filter& filter)
{
    return PresetWords(filter.source.path)(filter.help);
}

} // namespace lw
