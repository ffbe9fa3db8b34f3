#pragma once

#include "widgets/gallery/thumbnail_maker.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QToolButton;

namespace lw {

/// The readings that fit a kernel's code, as pictures to click. It never takes the focus by itself.
class QuestionPanel : public QFrame {
    Q_OBJECT

public:
    explicit QuestionPanel(QWidget* parent = nullptr);

    /// Pictures stay while the readings are the same, so that typing does not make them flicker.
    void showQuestion(const QString& stepName, const Question& question);
    void showPicture(size_t reading, const Thumbnail& thumbnail);
    /// In device pixels.
    QSize pictureBounds() const;

signals:
    void chosen(const QString& line);

private:
    QLabel* text_;
    QHBoxLayout* row_;
    std::vector<QToolButton*> buttons_;
    QStringList lines_;
};

} // namespace lw
