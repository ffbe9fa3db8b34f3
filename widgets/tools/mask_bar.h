#pragma once

#include "gpu/kernel/drawing.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QSlider;
class QToolButton;

namespace lw {

/// The tools that draw a mask, above the picture. Its settings are those of the current shape, or else of
/// the next.
class MaskBar : public QWidget {
    Q_OBJECT

public:
    MaskBar();

    MaskShape::Kind kind() const;
    bool erases() const;
    /// In percent: a brush's radius, or half of a range.
    double size() const;
    bool showsMask() const;
    void stopShowingMask();
    /// Emits nothing.
    void chooseBrush();
    /// Of the chosen kind, with the feather and the inversion that are set.
    MaskShape newShape() const;

    /// With -1 for no current shape. Emits nothing.
    void showDrawing(const Drawing& drawing, int current);
    void showSize(double percent);

signals:
    void toolChosen();
    void shapeChosen(int index);
    void sizeChanged();
    /// The feather or the inversion.
    void styleChanged();
    void removalWanted();
    void showingSwitched();
    void finished();

private:
    QToolButton* addTool(const char* name, const QString& text, const QString& tip, int id);
    void followTool();

    QButtonGroup* tools_;
    QComboBox* shapes_;
    QToolButton* remove_;
    QSlider* size_;
    QSlider* feather_;
    QCheckBox* invert_;
    QCheckBox* show_;
    /// The last of brushes and of ranges.
    std::array<int, 2> sizes_ = {60, 70};
};

} // namespace lw
