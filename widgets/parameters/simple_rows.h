#pragma once

#include "widgets/parameters/parameter_row.h"

class QCheckBox;
class QComboBox;

namespace lw {

class ToggleRow : public ParameterRow {
public:
    ToggleRow(const Parameter& parameter, QSize imageSize);

protected:
    void showValue() override;

private:
    QCheckBox* box_;
};

class ChoiceRow : public ParameterRow {
public:
    ChoiceRow(const Parameter& parameter, QSize imageSize);

    void translate(const PresetWords& words) override;

protected:
    void showValue() override;

private:
    QComboBox* box_;
};

/// The whole value as text, for arrays.
class TextRow : public ParameterRow {
    Q_OBJECT

public:
    TextRow(const Parameter& parameter, QSize imageSize);

protected:
    void showValue() override;

private:
    CheckedField* field_;
};

} // namespace lw
