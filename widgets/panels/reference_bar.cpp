#include "widgets/panels/reference_bar.h"

#include "widgets/plain_text.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace lw {
namespace {

constexpr QColor undecidedFill(105, 108, 114);

/// It ends in an ellipsis where it has too little room.
class ElidedLabel : public QLabel {
public:
    ElidedLabel() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setPen(palette().color(foregroundRole()));
        painter.drawText(rect(), int(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

/// Without trailing zeros.
class ToleranceField : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override
    {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

QToolButton* buttonOnReferenceBar(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setObjectName(action->objectName() + "Button");
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    return button;
}

} // namespace

ReferenceBar::ReferenceBar(QAction* heatMap, QAction* worstPixel, QAction* close)
    : verdict_(new QLabel), name_(new ElidedLabel), figures_(new ElidedLabel), tolerance_(new ToleranceField)
{
    using namespace std::chrono_literals;
    setObjectName("referenceBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verdict_->setObjectName("referenceVerdict");
    name_->setObjectName("referenceName");
    figures_->setObjectName("referenceFigures");
    for (QLabel* label : {verdict_, name_, figures_})
        label->setTextFormat(Qt::PlainText);
    QFont bold = verdict_->font();
    bold.setBold(true);
    verdict_->setFont(bold);
    verdict_->setAlignment(Qt::AlignCenter);
    verdict_->setAutoFillBackground(true);
    int widest = 0;
    for (const QString& words : {tr("Within tolerance"), tr("Past tolerance"), tr("Not compared")})
        widest = std::max(widest, QFontMetrics(bold).horizontalAdvance(words));
    verdict_->setFixedWidth(widest + 20);

    tolerance_->setObjectName("referenceTolerance");
    tolerance_->setAccessibleName(tr("Tolerance"));
    tolerance_->setToolTip(tr("The largest difference that passes, in code values. One of a float image is "
                              "1/65535."));
    tolerance_->setDecimals(3);
    tolerance_->setRange(0, 1e9);
    tolerance_->setFixedWidth(fontMetrics().horizontalAdvance("65535") + 30);
    connect(tolerance_, &QDoubleSpinBox::valueChanged, this, &ReferenceBar::toleranceChanged);

    auto* first = new QHBoxLayout;
    first->addWidget(verdict_);
    first->addWidget(name_, 1);
    first->addWidget(new QLabel(tolerance_->accessibleName()));
    first->addWidget(tolerance_);
    first->addWidget(buttonOnReferenceBar(heatMap, Qt::ToolButtonTextOnly));
    first->addWidget(buttonOnReferenceBar(worstPixel, Qt::ToolButtonTextOnly));
    first->addWidget(buttonOnReferenceBar(close, Qt::ToolButtonIconOnly));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 3, 4, 4);
    layout->setSpacing(4);
    layout->addLayout(first);
    layout->addWidget(figures_);
    figures_->setFixedHeight(fontMetrics().height());

    // Long enough that a drag with quick results does not flicker.
    patience_.setInterval(250ms);
    patience_.setSingleShot(true);
    patience_.callOnTimeout(this, &ReferenceBar::greyOut);
    hide();
}

double ReferenceBar::tolerance() const
{
    return tolerance_->value();
}

void ReferenceBar::setTolerance(double tolerance)
{
    tolerance_->setValue(tolerance);
}

void ReferenceBar::showReference(const QString& path)
{
    name_->setText(path.isEmpty() ? tr("Pinned result") : QFileInfo(path).fileName());
    name_->setToolTip(literalToolTip(path.isEmpty() ? name_->text() : path));
}

void ReferenceBar::showFigures(Verdict verdict, const QString& figures, const QString& details)
{
    if (verdict == Verdict::Past)
        setVerdict(tr("Past tolerance"), QColor(198, 40, 40));
    else
        setVerdict(verdict == Verdict::Identical ? tr("Identical") : tr("Within tolerance"),
                   QColor(35, 125, 60));
    setFigures(figures, details);
}

void ReferenceBar::showProblem(const QString& problem)
{
    setVerdict(tr("Not compared"), QColor(165, 95, 0));
    setFigures(problem.section('\n', 0, 0), problem);
}

void ReferenceBar::showWaiting(const QString& reason)
{
    setVerdict(reason.isEmpty() ? tr("Comparing...") : tr("Not compared"), undecidedFill);
    setFigures(reason, reason);
}

void ReferenceBar::markOutdated()
{
    if (!patience_.isActive())
        patience_.start();
}

void ReferenceBar::greyOut()
{
    setVerdict(tr("Comparing..."), undecidedFill);
    figures_->setEnabled(false);
}

void ReferenceBar::setVerdict(const QString& text, const QColor& fill)
{
    QPalette colors;
    colors.setColor(QPalette::Window, fill);
    colors.setColor(QPalette::WindowText, Qt::white);
    verdict_->setPalette(colors);
    verdict_->setText(text);
    patience_.stop();
}

void ReferenceBar::setFigures(const QString& text, const QString& details)
{
    figures_->setEnabled(true);
    figures_->setText(text);
    figures_->setToolTip(details.isEmpty() ? QString() : literalToolTip(details));
}

} // namespace lw
