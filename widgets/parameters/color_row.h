#pragma once

#include "widgets/parameters/parameter_row.h"

class QAbstractButton;

namespace lw {

/// A swatch that opens a colour dialog, and a field for exact numbers or those beyond white.
class ColorRow : public ParameterRow {
    Q_OBJECT

public:
    ColorRow(const Parameter& parameter, QSize imageSize);

    QColor color() const;

protected:
    void showValue() override;

private:
    Number white() const { return isFloating(parameter().scalar) ? 1 : 255; }
    void openDialog();
    void offerColor(const QColor& color);

    CheckedField* field_;
    QAbstractButton* swatch_;
};

} // namespace lw
