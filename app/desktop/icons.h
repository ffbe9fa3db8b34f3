#pragma once

#include <QIcon>

namespace lw {

/// The symbol of resources/icons/actions.svg for the action of that object name, or else a null icon.
/// It is drawn in the palette's ink of the moment, with its strokes on whole device pixels.
QIcon actionIcon(const QString& name);

/// Gives each action below `root` its icon, and lays out the toolbars for them.
void giveIcons(QWidget& root);

} // namespace lw
