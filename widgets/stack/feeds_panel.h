#pragma once

#include "widgets/parameters/earlier_results.h"

#include <optional>

class QToolButton;

namespace lw {

class CheckedField;
class ImageRow;
class NumberRow;

/// What every step has beside its parameters: an input, a mask, an opacity and a name. It is folded away
/// until the user opens it, or the step uses one of the first three.
class FeedsPanel : public QWidget {
    Q_OBJECT

public:
    struct Shown {
        /// Tells one step from another.
        int id = 0;
        EarlierResults results;
        /// These are as in Step.
        QString from;
        QString mask;
        double opacity = 1;
        QString name;
    };

    explicit FeedsPanel(QWidget* parent = nullptr);
    ~FeedsPanel() override;

    /// Emits nothing.
    void showStep(const Shown& step);
    /// It throws an Error for a name that cannot be given.
    void setNameCheck(std::function<void(const QString&)> check) { checkName_ = std::move(check); }

signals:
    /// Rows are those of the stack, with -1 for the original image. No row stands for the step before.
    void inputChosen(std::optional<int> row, const QString& argument);
    void maskLinked(int row, const QString& argument);
    void maskFileChosen(const QString& path);
    void maskCleared();
    void maskDrawingWanted();
    void opacityEdited(double opacity);
    void renamed(const QString& name);

private:
    void setOpen(bool isOpen);

    QToolButton* header_;
    QWidget* body_;
    QComboBox* input_;
    ImageRow* mask_;
    NumberRow* opacity_;
    CheckedField* name_;
    std::function<void(const QString&)> checkName_;
    Shown shown_;
    bool wasOpenedByUser_ = false;
};

} // namespace lw
