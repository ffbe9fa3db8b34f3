#pragma once

#include "gpu/base/host_image.h"
#include "widgets/parameters/parameter_row.h"
#include "widgets/parameters/slider_scale.h"

class QSlider;

namespace lw {

/// A field for each of up to four numbers, and a slider for a single one that has a range.
class NumberRow : public ParameterRow {
    Q_OBJECT

public:
    NumberRow(const Parameter& parameter, QSize imageSize);

    void translate(const PresetWords& words) override;
    /// An intensity has a second field, for the number in a file of 8 or 16 bits.
    void setDepth(Depth depth);

protected:
    void showValue() override;

private:
    void addField(size_t lane);
    void addSlider(Range range);
    void addFileField();
    bool isSpecial() const;
    bool isInPixels() const;
    Numbers lanes() const;
    QString valueWithLane(size_t lane, const QString& typed) const;
    void step(size_t lane, int steps);

    std::vector<CheckedField*> fields_;
    QString specialName_;
    Depth depth_ = Depth::Float32;
    QWidget* fileLine_ = nullptr;
    CheckedField* fileField_ = nullptr;
    QSlider* slider_ = nullptr;
    std::unique_ptr<SliderScale> scale_;
};

} // namespace lw
