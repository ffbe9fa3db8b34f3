#pragma once

#include <QTimer>
#include <QWidget>

class QDoubleSpinBox;
class QLabel;

namespace lw {

/// Above the picture: how the result compares with a reference. Its height never changes, or the picture
/// would jump while the user types.
class ReferenceBar : public QWidget {
    Q_OBJECT

public:
    enum class Verdict { Identical, Within, Past };

    ReferenceBar(QAction* heatMap, QAction* worstPixel, QAction* close);

    double tolerance() const;
    void setTolerance(double tolerance);
    /// Empty for a pinned result.
    void showReference(const QString& path);
    /// `details` are for the tool tip.
    void showFigures(Verdict verdict, const QString& figures, const QString& details);
    /// In place of figures.
    void showProblem(const QString& problem);
    void showWaiting(const QString& reason = {});
    /// Unless new figures come in a moment, these are greyed and their verdict goes.
    void markOutdated();

signals:
    void toleranceChanged();

private:
    void setVerdict(const QString& text, const QColor& fill);
    void setFigures(const QString& text, const QString& details);
    void greyOut();

    QLabel* verdict_;
    QLabel* name_;
    QLabel* figures_;
    QDoubleSpinBox* tolerance_;
    QTimer patience_;
};

} // namespace lw
