#pragma once

class QMenu;

namespace lw {

class MainWindow;

/// The menu whose keys take the focus to each panel, and round those that are in view.
QMenu* createPanelMenu(MainWindow& window);

} // namespace lw
