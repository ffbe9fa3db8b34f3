#pragma once

#include <QWidget>

namespace lw {

/// Empty if cancelled.
QString askForKernelToOpen(QWidget* parent, const QString& folder);
QString askForKernelSavePath(QWidget* parent, const QString& suggestedPath);

} // namespace lw
