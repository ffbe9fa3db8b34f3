#include "widgets/panels/question_panel.h"

#include "widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace lw {
namespace {

constexpr QSize readingPictureSize(256, 170);

QPixmap readingPicture(const Thumbnail& thumbnail, const QWidget& owner)
{
    const qreal ratio = owner.devicePixelRatioF();
    QPixmap pixmap(readingPictureSize * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const QRect all({}, readingPictureSize);
    if (thumbnail.picture.isNull()) {
        painter.setPen(owner.palette().color(QPalette::PlaceholderText));
        painter.drawText(all, Qt::AlignCenter | Qt::TextWordWrap, thumbnail.caption);
        return pixmap;
    }
    QRect place({}, thumbnail.picture.size().scaled(readingPictureSize, Qt::KeepAspectRatio));
    place.moveCenter(all.center());
    // Two readings may differ only in their alpha.
    painter.fillRect(place, Qt::lightGray);
    painter.fillRect(place, QBrush(Qt::gray, Qt::DiagCrossPattern));
    painter.drawImage(place, thumbnail.picture);
    return pixmap;
}

} // namespace

QuestionPanel::QuestionPanel(QWidget* parent) : QFrame(parent), text_(new QLabel), row_(new QHBoxLayout)
{
    setObjectName("questionPanel");
    setAccessibleName(tr("Question about the kernel"));
    text_->setObjectName("questionText");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    auto* readings = new QWidget;
    readings->setLayout(row_);
    row_->setContentsMargins({});
    row_->addStretch();
    row_->addStretch();
    // The window must not grow to hold them.
    auto* scrolling = new QScrollArea;
    scrolling->setWidget(readings);
    scrolling->setWidgetResizable(true);
    scrolling->setFrameShape(QFrame::NoFrame);
    scrolling->setFocusPolicy(Qt::NoFocus);
    scrolling->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrolling->setFixedHeight(readingPictureSize.height() + 3 * fontMetrics().height() +
                              scrolling->horizontalScrollBar()->sizeHint().height());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 8, 10, 0);
    layout->addWidget(text_);
    layout->addWidget(scrolling);
    hide();
}

void QuestionPanel::showQuestion(const QString& stepName, const Question& question)
{
    text_->setText(tr("%1: %2 Click the right picture, and its line is added to the kernel.")
                       .arg(stepName, question.text));
    show();
    QStringList lines;
    for (const Question::Reading& reading : question.readings)
        lines << reading.line;
    if (std::exchange(lines_, lines) == lines)
        return;
    for (QToolButton* old : std::exchange(buttons_, {})) {
        // Its own click may have led here.
        old->hide();
        old->setObjectName({});
        old->deleteLater();
    }
    for (const Question::Reading& reading : question.readings) {
        auto* button = new QToolButton;
        button->setObjectName(QString("reading%1").arg(buttons_.size()));
        button->setText(literalLabel(reading.title) + '\n' + literalLabel(reading.line));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize(readingPictureSize);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, line = reading.line] { emit chosen(line); });
        row_->insertWidget(row_->count() - 1, button, 0, Qt::AlignTop);
        buttons_.push_back(button);
        showPicture(buttons_.size() - 1, {.caption = tr("Running...")});
    }
}

void QuestionPanel::showPicture(size_t reading, const Thumbnail& thumbnail)
{
    buttons_.at(reading)->setIcon(readingPicture(thumbnail, *this));
    buttons_.at(reading)->setToolTip(thumbnail.problem.isEmpty() ? QString()
                                                                 : literalToolTip(thumbnail.problem));
}

QSize QuestionPanel::pictureBounds() const
{
    return readingPictureSize * devicePixelRatioF();
}

} // namespace lw
