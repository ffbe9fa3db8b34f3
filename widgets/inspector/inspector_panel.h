#pragma once

#include "gpu/inspect/lens_picture.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QTreeWidget;

namespace lw {

class LensLegend;

/// One pixel on its way through a filter, and the choice of what the viewport shows in place of the result.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(QWidget* parent = nullptr);

    /// For the chosen pixel.
    Lens pixelLens() const;
    /// For the viewport.
    Lens pictureLens() const;

    /// Null without a filter. Another kernel ends the watch.
    void setSubject(const FilterPtr& filter, const ImageFormat& result);
    void setPixel(QPoint pixel);
    void watch(const Location& line, const QString& expression);

    void showExamination(const Reply& reply, const QString& expressionFailure);
    /// Without a summary or a failure, the picture is the one that was summed up before.
    void showPicture(const std::optional<LensSummary>& summary, const QString& failure);

signals:
    void lensChanged();
    /// The user asked to be taken to it.
    void pixelWanted(QPoint pixel);

private:
    QLayout* createPixelSide();
    QLayout* createWatchSide();
    void takeExpression();
    void showStages(const Reply& reply);
    void showVisits(const Examination& seen);

    QSpinBox* x_;
    QSpinBox* y_;
    QComboBox* picture_;
    QTreeWidget* stages_;
    QLineEdit* expressionField_;
    QSpinBox* line_;
    QTreeWidget* visits_;
    QLabel* watchNote_;
    LensLegend* legend_;

    QString kernelPath_;
    /// The kernel's own, or one that it includes.
    QString watchedFile_;
    /// As last entered: half-typed ones are not compiled.
    QString expression_;
    ImageFormat format_;
};

} // namespace lw
