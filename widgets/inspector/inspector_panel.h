#pragma once

#include "gpu/inspect/lens_picture.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QComboBox;
class QLabel;
class QSpinBox;
class QTabBar;

namespace lw {

class LensLegend;
class ValueList;
class WatchView;

/// One pixel on its way through a filter, and the choice of what the viewport shows in place of the result.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(QWidget* parent = nullptr);

    /// For the chosen pixel.
    Lens pixelLens() const;
    /// For the viewport.
    Lens pictureLens() const;

    /// Null without a filter.
    void setSubject(const KernelPtr& filter, const ImageFormat& result);
    void setPixel(QPoint pixel);
    void watch(const Location& line, const QString& expression);

    /// Gives the file that is in front in the editor.
    void setFrontFileSource(std::function<QString()> source);

    /// An examination has been asked for.
    void markOutdated();
    /// The device has nothing more to do.
    void endWaiting();
    void showExamination(const ExamineResult& result, const QString& expressionFailure);
    /// Without a summary or a failure, the picture is the one that was summed up before.
    void showPicture(const std::optional<LensSummary>& summary, const QString& failure);

signals:
    void lensChanged();
    /// The user asked to be taken to it.
    void pixelWanted(QPoint pixel);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createPixelSide();
    void arrange();
    void followChoices();
    void showStages(const ExamineResult& result);

    QBoxLayout* sides_;
    QSpinBox* x_;
    QSpinBox* y_;
    QComboBox* picture_;
    /// Chooses between the two lists where there is room for one only.
    QTabBar* pages_;
    ValueList* stages_;
    QLabel* pixelNote_;
    WatchView* watchView_;
    LensLegend* legend_;

    KernelPtr filter_;
    ImageFormat format_;
    /// The one that the legend is about.
    Lens explained_;
    bool isWide_ = false;
};

} // namespace lw
