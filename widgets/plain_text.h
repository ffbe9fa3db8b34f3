#pragma once

#include <QMessageBox>

// Paths and compiler messages may look like HTML or hold an ampersand. These show them as they are.
namespace lw {

QString literalToolTip(const QString& text);
/// For menus, tabs and buttons.
QString literalLabel(QString text);

void showError(QWidget* parent, const QString& text);
void showWarning(QWidget* parent, const QString& text);
/// True for the button labelled `action`; the other one cancels, and is the default.
bool confirmAction(QWidget* parent, const QString& text, const QString& action);
/// Save, Discard or Cancel.
QMessageBox::StandardButton askAboutUnsaved(QWidget* parent, const QString& name);

} // namespace lw
