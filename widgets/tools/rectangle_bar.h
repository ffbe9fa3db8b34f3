#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace lw {

/// The options of a rectangle's handles, above the picture.
class RectangleBar : public QWidget {
    Q_OBJECT

public:
    RectangleBar();

    /// Width over height, or 0 for any.
    double aspectFor(QSize picture) const;
    /// Nothing for a step that keeps the picture's size, whose rectangle is always in view.
    void showAdjusting(std::optional<bool> isAdjusting);

signals:
    void aspectChosen();
    void adjustingSwitched(bool isOn);

private:
    QComboBox* aspect_;
    QCheckBox* adjusts_;
};

} // namespace lw
