#pragma once

#include "widgets/scopes/histogram_chart.h"
#include "widgets/scopes/range_form.h"
#include "widgets/scopes/sample_charts.h"

class QComboBox;
class QStackedWidget;
class QToolButton;

namespace lw {

/// One of the scopes, beside the controls of the view range.
class ScopePanel : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Histogram, Waveform, Vectorscope, Profile };

    ScopePanel();

    Kind kind() const;
    ScopeChart& chart();
    HistogramChart& histogram() { return *histogram_; }
    RangeForm& form() { return *form_; }
    /// As a frame resolved it.
    void showRange(const ViewRange& shown, Depth depth);
    /// A band is grey, and has no channels to switch.
    void setColorsOffered(bool areOffered);

signals:
    void kindChanged();

private:
    QComboBox* kind_;
    QStackedWidget* charts_;
    HistogramChart* histogram_;
    std::array<SampleChart*, 3> sampled_;
    RangeForm* form_;
    std::vector<QToolButton*> switches_;
};

} // namespace lw
