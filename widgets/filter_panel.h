#pragma once

#include "gpu/filter/filter.h"

#include <QWidget>

class QLabel;

namespace lw {

class ParameterPanel;

/// The previewed filter: its name and help, its controls, and what has been applied before it.
class FilterPanel : public QWidget {
    Q_OBJECT

public:
    /// The buttons follow these actions.
    FilterPanel(QAction* apply, QAction* discard);

    ParameterPanel& parameters() { return *parameters_; }
    /// Null for none.
    void showFilter(const Filter* filter, bool hasPoint);
    void showApplied(const QStringList& names);

    QSize sizeHint() const override { return {270, 400}; }

private:
    QLabel* title_;
    QLabel* help_;
    ParameterPanel* parameters_;
    QLabel* keys_;
    QLabel* applied_;
};

} // namespace lw
