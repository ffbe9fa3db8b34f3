#pragma once

#include "gpu/kernel/kernel.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace lw {

class FeedsPanel;
class ParameterPanel;

/// The selected step: its name and help, its controls, and its outputs.
class FilterPanel : public QWidget {
    Q_OBJECT

public:
    /// The buttons follow these actions.
    FilterPanel(QAction* apply, QAction* discard, QAction* showTable, QAction* mend);

    ParameterPanel& parameters() { return *parameters_; }
    FeedsPanel& feeds() { return *feeds_; }
    /// Null for none.
    void showFilter(const Kernel* filter, bool hasPoint);
    /// For a step that has no kernel to show.
    void showObstacle(const QString& name, const QString& problem);
    /// Those of an earlier result stay, greyed, while only a draft of this one exists.
    void showOutputs(const QStringList& lines, bool areCurrent = true);
    /// The step's images that can be viewed in place of its result, and the one that is, if any.
    void showBuffers(const QStringList& buffers, const QString& shown);

    QSize sizeHint() const override { return {270, 400}; }

signals:
    /// Empty for the result.
    void bufferChosen(const QString& buffer);

private:
    QLabel* title_;
    QLabel* help_;
    ParameterPanel* parameters_;
    FeedsPanel* feeds_;
    QLabel* outputs_;
    QWidget* showTable_;
    QLabel* keys_;
    QWidget* mend_;
    QWidget* viewLine_;
    QComboBox* buffers_;
    QStringList listedBuffers_;
};

} // namespace lw
