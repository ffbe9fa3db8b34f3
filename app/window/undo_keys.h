#pragma once

class QWidget;

namespace lw {

/// A text field takes the keys of Undo and Redo for itself. In this window it then does so only while it has
/// typing to undo or redo, and otherwise leaves them to the window's commands.
void passUndoThroughFields(QWidget& window);

} // namespace lw
