#include "widgets/inspector/inspector_panel.h"

#include "widgets/code_font.h"
#include "widgets/inspector/lens_legend.h"
#include "widgets/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

#include <cmath>

namespace lw {
namespace {

QTreeWidget* createValueList(const char* name, const QString& title, const QStringList& columns)
{
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setHeaderLabels(columns);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setMinimumHeight(3 * list->fontMetrics().height());
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return list;
}

QSpinBox* createNumberField(const char* name, const QString& title, const QString& prefix, int lowest)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPrefix(prefix + ' ');
    field->setRange(lowest, 9999);
    field->setKeyboardTracking(false);
    return field;
}

} // namespace

InspectorPanel::InspectorPanel(QWidget* parent) : QWidget(parent), legend_(new LensLegend)
{
    setObjectName("inspector");
    auto* sides = new QHBoxLayout;
    sides->setSpacing(8);
    sides->addLayout(createPixelSide(), 1);
    sides->addLayout(createWatchSide(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(4);
    layout->addLayout(sides, 1);
    layout->addWidget(legend_);

    for (QSpinBox* field : {x_, y_, line_})
        connect(field, &QSpinBox::valueChanged, this, &InspectorPanel::lensChanged);
    connect(picture_, &QComboBox::currentIndexChanged, this, [this] {
        legend_->clear();
        takeExpression();
    });
    connect(expressionField_, &QLineEdit::editingFinished, this, &InspectorPanel::takeExpression);
    connect(legend_, &LensLegend::pixelChosen, this, [this](QPoint pixel) {
        setPixel(pixel);
        emit pixelWanted(pixel);
    });
    setEnabled(false);
    showVisits({});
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
    stages_ = createValueList("pixelStages", tr("The pixel after each pass"),
                              {QString(), tr("R"), tr("G"), tr("B"), tr("A")});
    for (int channel = 1; channel <= 4; ++channel)
        stages_->header()->setSectionResizeMode(channel, QHeaderView::Stretch);
    auto* top = new QHBoxLayout;
    top->addWidget(x_);
    top->addWidget(y_);
    top->addWidget(picture_, 1);
    auto* side = new QVBoxLayout;
    side->setSpacing(4);
    side->addLayout(top);
    side->addWidget(stages_, 1);
    return side;
}

QLayout* InspectorPanel::createWatchSide()
{
    expressionField_ = new QLineEdit;
    expressionField_->setObjectName("watchedExpression");
    expressionField_->setAccessibleName(tr("Expression to watch"));
    expressionField_->setPlaceholderText(tr("Expression"));
    expressionField_->setFont(codeFont());
    expressionField_->setClearButtonEnabled(true);
    line_ = createNumberField("watchedLine", tr("Line to watch"), tr("Line"), 1);
    line_->setMaximum(99999);
    visits_ = createValueList("watchedValues", tr("Values of the expression"),
                              {tr("Turn"), tr("Pass"), tr("Work-item"), tr("Value")});
    watchNote_ = new QLabel;
    watchNote_->setObjectName("watchNote");
    watchNote_->setTextFormat(Qt::PlainText);
    watchNote_->setWordWrap(true);
    watchNote_->setAlignment(Qt::AlignTop);
    watchNote_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->addWidget(expressionField_, 1);
    top->addWidget(line_);
    auto* side = new QVBoxLayout;
    side->setSpacing(4);
    side->addLayout(top);
    side->addWidget(visits_, 1);
    side->addWidget(watchNote_);
    return side;
}

Lens InspectorPanel::pixelLens() const
{
    return {
        Lens::Picture::Result, expression_, {watchedFile_, line_->value()}, QPoint(x_->value(), y_->value())};
}

Lens InspectorPanel::pictureLens() const
{
    const auto picture = Lens::Picture(picture_->currentIndex());
    if (picture != Lens::Picture::Expression)
        return {picture};
    return expression_.isEmpty() ? Lens() : Lens{picture, expression_, {watchedFile_, line_->value()}};
}

void InspectorPanel::setSubject(const FilterPtr& filter, const ImageFormat& result)
{
    const QSignalBlocker quiet(this);
    setEnabled(filter != nullptr);
    const QString path = filter ? filter->source.path : QString();
    if (std::exchange(kernelPath_, path) != path) {
        // At the last statement, the most variables are in scope.
        const bool hasCode = filter && !filter->passes.empty();
        watch(hasCode ? filter->tokens()[filter->passes.back().function.body.end - 1].at : Location{path, 1},
              {});
        stages_->clear();
        legend_->clear();
        showVisits({});
    }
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
    const QSignalBlocker quiet(line_);
    watchedFile_ = line.file;
    line_->setValue(line.line);
    line_->setToolTip(literalToolTip(QFileInfo(line.file).fileName()));
    expressionField_->setText(expression);
    takeExpression();
}

void InspectorPanel::takeExpression()
{
    expression_ = expressionField_->text().simplified();
    if (expression_.isEmpty() && Lens::Picture(picture_->currentIndex()) == Lens::Picture::Expression)
        legend_->showNote(tr("Enter an expression to see it as a picture."));
    emit lensChanged();
}

void InspectorPanel::showExamination(const Reply& reply, const QString& expressionFailure)
{
    showStages(reply);
    showVisits(reply.examination);
    if (const QString failure = reply.isDone() ? expressionFailure : reply.failure(); !failure.isEmpty()) {
        watchNote_->setText(failure);
        watchNote_->show();
    }
    // It would otherwise crash again for every pixel. Enter brings it back.
    if (reply.status == Reply::Status::Faulted && !expression_.isEmpty()) {
        expression_.clear();
        legend_->clear();
    }
}

void InspectorPanel::showPicture(const std::optional<LensSummary>& summary, const QString& failure)
{
    const Lens::Picture picture = pictureLens().picture;
    if (picture != Lens::Picture::Result && !failure.isEmpty())
        legend_->showNote(tr("The picture is the result: %1").arg(failure));
    else if (picture != Lens::Picture::Result && summary)
        legend_->showSummary(*summary, picture);
}

void InspectorPanel::showStages(const Reply& reply)
{
    stages_->clear();
    const std::vector<Examination::Stage>& all = reply.examination.stages;
    const auto addRow = [&](QString name, const Examination::Stage& stage, const auto& spell) {
        if (stage.pixel != pixelLens().pixel)
            name = tr("%1 at %2, %3")
                       .arg(name, QString::number(stage.pixel.x()), QString::number(stage.pixel.y()));
        QStringList cells = {name};
        for (const float value : stage.value)
            cells << spell(value);
        stages_->addTopLevelItem(new QTreeWidgetItem(cells));
    };
    const auto plain = [](float value) { return QString::number(value, 'g', 5); };
    for (size_t index = 0; index < all.size(); ++index) {
        // A single pass is the output.
        if (index == 1 && all.size() == 3)
            continue;
        addRow(index == 0                ? tr("Input")
               : index + 1 == all.size() ? tr("Output")
                                         : all[index].pass,
               all[index], plain);
    }
    if (!all.empty() && format_.depth != Depth::Float32) {
        const double white = format_.depth == Depth::UInt8 ? 255 : 65535;
        addRow(tr("Stored"), all.back(), [&](float value) {
            return QString::number(std::rint(white * std::fmin(std::fmax(value, 0), 1)));
        });
    }
    stages_->setColumnHidden(4, !reply.resultHasAlpha);
}

void InspectorPanel::showVisits(const Examination& seen)
{
    visits_->clear();
    QList<QTreeWidgetItem*> rows;
    bool hasSeveralPasses = false;
    bool hasSeveralItems = false;
    const Examination::Visit* before = nullptr;
    int turn = 0;
    for (const Examination::Visit& visit : seen.visits) {
        turn = before && before->pass == visit.pass && before->workItem == visit.workItem ? turn + 1 : 1;
        hasSeveralPasses = hasSeveralPasses || (before && before->pass != visit.pass);
        hasSeveralItems = hasSeveralItems || (before && before->workItem != visit.workItem);
        const auto [x, y, z] = visit.workItem;
        rows << new QTreeWidgetItem(
            {QString::number(turn), visit.pass,
             QString("%1, %2").arg(x).arg(y) + (z > 0 ? QString(", %1").arg(z) : QString()),
             visit.lanes.join(", ")});
        before = &visit;
    }
    visits_->addTopLevelItems(rows);
    visits_->setColumnHidden(1, !hasSeveralPasses);
    visits_->setColumnHidden(2, !hasSeveralItems);

    QString note;
    if (kernelPath_.isEmpty())
        note = tr("Choose a filter to look inside it.");
    else if (expression_.isEmpty())
        note = tr("Or select an expression in the editor and press Ctrl+I.");
    else if (seen.visitCount == 0)
        note = tr("This pixel does not reach line %1.").arg(line_->value());
    else if (seen.visitCount > seen.visits.size())
        note = tr("Listed: %1 of %2.").arg(seen.visits.size()).arg(seen.visitCount);
    watchNote_->setText(note);
    watchNote_->setVisible(!note.isEmpty());
}

} // namespace lw
