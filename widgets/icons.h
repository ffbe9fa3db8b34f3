#pragma once

#include <QIcon>

class QAction;
class QToolBar;

namespace lw {

/// The symbol of resources/icons/actions.svg of that name, or else a null icon.
/// It is drawn in the palette's ink of the moment, with its strokes on whole device pixels.
QIcon actionIcon(const QString& name);

/// Has a filled bar show its actions by their icons alone. Those that no picture explains keep their words.
void showAsIcons(QToolBar& bar, const QList<QAction*>& keepingWords = {});

} // namespace lw
