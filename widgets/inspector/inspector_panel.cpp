#include "widgets/inspector/inspector_panel.h"

#include "gpu/inspect/examination.h"
#include "gpu/inspect/lens_limits.h"
#include "widgets/inspector/inspector_fields.h"
#include "widgets/inspector/lens_legend.h"
#include "widgets/inspector/value_list.h"
#include "widgets/inspector/watch_view.h"
#include "widgets/pixel_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QTabBar>

#include <cmath>

namespace lw {
namespace {

enum InspectorPage { PixelPage, WatchPage };

} // namespace

InspectorPanel::InspectorPanel(QWidget* parent)
    : QWidget(parent), sides_(new QBoxLayout(QBoxLayout::TopToBottom))
{
    setObjectName("inspector");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(4);
    layout->addLayout(sides_, 1);
    sides_->addLayout(createPixelSide());
    sides_->addWidget(watchView_ = new WatchView, 1);
    layout->addWidget(legend_ = new LensLegend);

    for (QSpinBox* field : {x_, y_})
        connect(field, &QSpinBox::valueChanged, this, &InspectorPanel::lensChanged);
    connect(picture_, &QComboBox::currentIndexChanged, this, [this] {
        if (Lens::Picture(picture_->currentIndex()) == Lens::Picture::Expression)
            pages_->setCurrentIndex(WatchPage);
        followChoices();
    });
    connect(pages_, &QTabBar::currentChanged, this, &InspectorPanel::arrange);
    connect(watchView_, &WatchView::changed, this, &InspectorPanel::followChoices);
    connect(legend_, &LensLegend::pixelChosen, this, [this](QPoint pixel) {
        setPixel(pixel);
        emit pixelWanted(pixel);
    });
    setEnabled(false);
    showStages({});
    arrange();
}

QLayout* InspectorPanel::createPixelSide()
{
    x_ = createNumberField("inspectedX", tr("Column of the pixel"), "x", 0);
    y_ = createNumberField("inspectedY", tr("Row of the pixel"), "y", 0);
    picture_ = new QComboBox;
    picture_->setObjectName("lensPicture");
    picture_->setAccessibleName(tr("What the picture shows"));
    picture_->addItems({tr("Show result"), tr("Show problems"), tr("Show expression")});
    picture_->setToolTip(tr("Problems are NaN, infinity, clipped values and pixels never written.\n"
                            "An expression is shown in false colour."));
    pages_ = new QTabBar;
    pages_->setObjectName("inspectorPages");
    pages_->setAccessibleName(tr("Which values are listed"));
    pages_->setDrawBase(false);
    pages_->setUsesScrollButtons(false);
    pages_->addTab(tr("Pixel"));
    pages_->addTab(tr("Watch"));
    stages_ = new ValueList("pixelStages", tr("The pixel after each pass"),
                            {QString(), tr("R"), tr("G"), tr("B"), tr("A")});
    stages_->stickToEnd();
    // So that the columns stay where they are while the pixel moves.
    stages_->header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("0.000000 "));
    pixelNote_ = createNoteLabel("pixelNote");
    auto* top = new QHBoxLayout;
    top->addWidget(x_);
    top->addWidget(y_);
    top->addWidget(picture_, 1);
    top->addWidget(pages_);
    auto* side = new QVBoxLayout;
    side->setSpacing(4);
    side->addLayout(top);
    side->addWidget(stages_, 1);
    side->addWidget(pixelNote_);
    return side;
}

void InspectorPanel::resizeEvent(QResizeEvent* event)
{
    // A name and four numbers on each side.
    constexpr int digitsOfBothLists = 104;
    QWidget::resizeEvent(event);
    const bool isWide = width() >= digitsOfBothLists * fontMetrics().horizontalAdvance('0');
    if (std::exchange(isWide_, isWide) != isWide)
        arrange();
}

void InspectorPanel::arrange()
{
    const bool showsPixel = isWide_ || pages_->currentIndex() == PixelPage;
    pages_->setHidden(isWide_);
    stages_->setVisible(showsPixel);
    watchView_->setVisible(isWide_ || !showsPixel);
    sides_->setDirection(isWide_ ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    sides_->setSpacing(isWide_ ? 8 : 4);
    sides_->setStretch(0, showsPixel ? 5 : 0);
    sides_->setStretch(1, 6);
}

Lens InspectorPanel::pixelLens() const
{
    const auto& [line, expression] = watchView_->watch();
    return {Lens::Picture::Result, expression, line, QPoint(x_->value(), y_->value())};
}

Lens InspectorPanel::pictureLens() const
{
    const auto picture = Lens::Picture(picture_->currentIndex());
    if (picture != Lens::Picture::Expression)
        return {picture};
    const auto& [line, expression] = watchView_->watch();
    return expression.isEmpty() ? Lens() : Lens{picture, expression, line};
}

void InspectorPanel::setSubject(const KernelPtr& filter, const ImageFormat& result)
{
    const QSignalBlocker quiet(this);
    setEnabled(filter != nullptr);
    const KernelPtr before = std::exchange(filter_, filter);
    if (before != filter && (!before || !filter || before->source.path != filter->source.path)) {
        showStages({});
        legend_->clear();
    }
    watchView_->setFilter(filter);
    if (result.size.isEmpty())
        return;
    const bool isOtherSize = std::exchange(format_, result).size != result.size;
    if (isOtherSize) {
        x_->setMaximum(result.size.width() - 1);
        y_->setMaximum(result.size.height() - 1);
        setPixel({result.size.width() / 2, result.size.height() / 2});
    }
}

void InspectorPanel::setPixel(QPoint pixel)
{
    {
        const QSignalBlocker quiet(this);
        x_->setValue(pixel.x());
        y_->setValue(pixel.y());
    }
    emit lensChanged();
}

void InspectorPanel::watch(const Location& line, const QString& expression)
{
    pages_->setCurrentIndex(WatchPage);
    watchView_->setWatch({line, expression});
}

void InspectorPanel::setFrontFileSource(std::function<QString()> source)
{
    watchView_->setFrontFileSource(std::move(source));
}

void InspectorPanel::followChoices()
{
    const Lens lens = pictureLens();
    const bool lacksExpression =
        !lens.isOn() && Lens::Picture(picture_->currentIndex()) == Lens::Picture::Expression;
    if (std::exchange(explained_, lens) != lens || !lens.isOn()) {
        legend_->showNote(lacksExpression ? tr("Enter an expression to see it as a picture.") : QString());
    }
    emit lensChanged();
}

void InspectorPanel::markOutdated()
{
    stages_->markOutdated();
    watchView_->markOutdated();
}

void InspectorPanel::endWaiting()
{
    watchView_->endWaiting();
}

void InspectorPanel::showExamination(const ExamineResult& result, const QString& expressionFailure)
{
    showStages(result);
    // It would otherwise crash again for every pixel.
    if (expressionFailure == faultOfExpression())
        watchView_->suspend(expressionFailure);
    else
        watchView_->showValues(result.examination,
                               result.isDone() ? expressionFailure : tr("The kernel did not run."));
}

void InspectorPanel::showPicture(const std::optional<LensSummary>& summary, const QString& failure)
{
    const Lens lens = pictureLens();
    if (!lens.isOn() || !filter_)
        return;
    if (failure == faultOfExpression())
        watchView_->suspend(failure);
    else if (!failure.isEmpty())
        legend_->showNote(tr("The picture is the result: %1").arg(failure));
    else if (summary)
        legend_->showSummary(*summary, lens.picture,
                             lens.picture == Lens::Picture::Expression ? whatIsPainted(*filter_, lens.line)
                                                                       : whichProblemsAreHidden(*filter_));
}

void InspectorPanel::showStages(const ExamineResult& result)
{
    QList<QStringList> rows;
    const std::vector<Examination::Stage>& all = result.examination.stages;
    const auto addRow = [&](QString name, const Examination::Stage& stage, const auto& spell) {
        if (stage.pixel != pixelLens().pixel)
            name = tr("%1 at %2, %3")
                       .arg(name, QString::number(stage.pixel.x()), QString::number(stage.pixel.y()));
        QStringList cells = {name};
        for (size_t channel = 0; channel < stage.value.size(); ++channel)
            cells << spell(stage.value[channel], channel == 3);
        rows << cells;
    };
    const auto plain = [](float value, bool) {
        // Labels and heights keep every whole digit.
        const bool isLong = std::abs(value) >= 1e4F && std::abs(value) < 1e10F;
        return isLong ? QString::number(value, 'f', 0) : QString::number(value, 'g', 5);
    };
    for (size_t index = 0; index < all.size(); ++index) {
        // A single pass is the output, and so is the last of several unless the engine encodes it.
        if (index > 0 && index + 2 == all.size() && (index == 1 || all[index].value == all.back().value))
            continue;
        addRow(index == 0                ? tr("Input")
               : index + 1 == all.size() ? tr("Output")
                                         : all[index].pass,
               all[index], plain);
    }
    if (!all.empty() && format_.depth != Depth::Float32) {
        addRow(tr("Stored"), all.back(), [&](float value, bool isAlpha) {
            // From here on a float skips whole numbers, which the result may not.
            constexpr float firstInexact = 1 << 24;
            const bool isRough =
                bytesPerSample(format_.depth) == 4 && !isAlpha && std::abs(value) >= firstInexact;
            return (isRough ? "≈" : "") + sampleText(value, format_.depth, isAlpha);
        });
    }
    stages_->setColumnHidden(4, !result.format.hasAlpha);
    stages_->setRows(rows);
    pixelNote_->setText(filter_ ? result.failure() : tr("Choose a filter to look inside it."));
    pixelNote_->setHidden(pixelNote_->text().isEmpty());
}

} // namespace lw
