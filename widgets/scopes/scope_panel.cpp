#include "widgets/scopes/scope_panel.h"

#include "widgets/viewport/range_legend.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QToolButton>

namespace lw {
namespace {

QToolButton* createScopeSwitch(const QString& name, const QString& text, const QString& meaning)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setAccessibleName(meaning);
    button->setToolTip(meaning);
    button->setCheckable(true);
    button->setAutoRaise(true);
    return button;
}

} // namespace

ScopePanel::ScopePanel()
    : kind_(new QComboBox), charts_(new QStackedWidget),
      histogram_(new HistogramChart), sampled_{new WaveformChart, new VectorscopeChart, new ProfileChart},
      form_(new RangeForm)
{
    kind_->setObjectName("scopeKind");
    kind_->setAccessibleName(tr("Scope"));
    for (ScopeChart* each :
         std::initializer_list<ScopeChart*>{histogram_, sampled_[0], sampled_[1], sampled_[2]}) {
        charts_->addWidget(each);
        kind_->addItem(each->accessibleName());
    }
    auto* line = new QHBoxLayout;
    line->setSpacing(2);
    line->addWidget(kind_);
    line->addStretch();

    using Channel = ViewRange::Channel;
    for (const Channel channel : {Channel::Red, Channel::Green, Channel::Blue, Channel::Luma}) {
        const size_t index = switches_.size();
        switches_.push_back(createScopeSwitch(QString("histogramChannel%1").arg(index), QChar("RGBY"[index]),
                                              channelName(channel)));
        switches_.back()->setChecked(true);
        line->addWidget(switches_.back());
    }
    for (const QToolButton* each : switches_) {
        connect(each, &QToolButton::toggled, this, [this] {
            ScopeChart::Channels shown;
            std::ranges::transform(switches_, shown.begin(), &QToolButton::isChecked);
            histogram_->setChannels(shown);
            for (SampleChart* sampled : sampled_)
                sampled->setChannels(shown);
        });
    }
    QToolButton* logarithmic =
        createScopeSwitch("histogramLogarithmic", tr("Log", "logarithmic"), tr("Logarithmic"));
    line->addWidget(logarithmic);
    connect(logarithmic, &QToolButton::toggled, histogram_, &HistogramChart::setLogarithmic);
    connect(kind_, &QComboBox::currentIndexChanged, this, [this, logarithmic](int index) {
        charts_->setCurrentIndex(index);
        logarithmic->setEnabled(kind() == Kind::Histogram);
        for (QToolButton* each : switches_)
            each->setEnabled(kind() != Kind::Vectorscope);
        emit kindChanged();
    });
    connect(histogram_, &HistogramChart::levelsDragged, form_, &RangeForm::setLevels);
    connect(histogram_, &HistogramChart::gammaDragged, form_, &RangeForm::setGamma);
    connect(histogram_, &HistogramChart::resetWanted, form_, &RangeForm::reset);

    auto* left = new QVBoxLayout;
    left->setSpacing(3);
    left->addLayout(line);
    left->addWidget(charts_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->addLayout(left, 1);
    layout->addWidget(form_);
}

ScopePanel::Kind ScopePanel::kind() const
{
    return Kind(kind_->currentIndex());
}

ScopeChart& ScopePanel::chart()
{
    return *static_cast<ScopeChart*>(charts_->currentWidget());
}

void ScopePanel::setColorsOffered(bool areOffered)
{
    for (QToolButton* each : switches_) {
        each->setVisible(areOffered);
        if (!areOffered)
            each->setChecked(true);
    }
}

void ScopePanel::showRange(const ViewRange& shown, Depth depth)
{
    form_->showOutcome(shown, depth);
    histogram_->showRange(shown);
    for (SampleChart* sampled : sampled_)
        sampled->setLevels(shown.levels);
}

} // namespace lw
