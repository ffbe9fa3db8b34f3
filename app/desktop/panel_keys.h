#pragma once

class QMainWindow;
class QMenu;

namespace lw {

/// The menu whose keys take the focus to each panel, and round those that are in view.
QMenu* createPanelMenu(QMainWindow& window);

} // namespace lw
