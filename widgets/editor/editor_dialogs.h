#pragma once

#include <QMessageBox>

namespace lw {

// Paths and compiler messages may look like HTML, so these boxes show plain text only.

void showEditorError(QWidget* parent, const QString& text);

/// True for the button labelled `action`; the other one cancels, and is the default.
bool confirmEditorAction(QWidget* parent, const QString& text, const QString& action);

/// Save, Discard or Cancel.
QMessageBox::StandardButton askAboutUnsavedKernel(QWidget* parent, const QString& name);

/// Empty if cancelled.
QString askForKernelToOpen(QWidget* parent, const QString& folder);
QString askForKernelSavePath(QWidget* parent, const QString& suggestedPath);

} // namespace lw
