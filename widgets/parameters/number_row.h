#pragma once

#include "widgets/parameters/parameter_row.h"
#include "widgets/parameters/slider_scale.h"

class QSlider;

namespace lw {

/// A field for each of up to four numbers, and a slider for a single one that has a range.
class NumberRow : public ParameterRow {
    Q_OBJECT

public:
    NumberRow(const Parameter& parameter, QSize imageSize);

protected:
    void showValue() override;

private:
    void addField(size_t lane);
    void addSlider(Range range);
    bool isInPixels() const;
    Numbers lanes() const;
    QString valueWithLane(size_t lane, const QString& typed) const;
    void step(size_t lane, int steps);

    std::vector<CheckedField*> fields_;
    QSlider* slider_ = nullptr;
    std::unique_ptr<SliderScale> scale_;
};

} // namespace lw
