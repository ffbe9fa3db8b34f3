#pragma once

#include "widgets/parameters/earlier_results.h"
#include "widgets/parameters/parameter_row.h"

namespace lw {

/// A further image: a file, a drawing, or an earlier result.
class ImageRow : public ParameterRow {
    Q_OBJECT

public:
    /// One that is optional also offers None.
    explicit ImageRow(const Parameter& parameter, bool isOptional = false);

    void setResults(const EarlierResults& results);

signals:
    /// A row of the stack, or -1 for the original image, and any EarlierResult::argument.
    void linked(int row, const QString& argument);

protected:
    void showValue() override;

private:
    QString defaultInWords() const;
    void chooseSource(int index);
    void openDialog();

    /// The first choice is its default, which is no file.
    bool isOptional_;
    EarlierResults results_;
    QComboBox* sources_;
    CheckedField* field_;
    QToolButton* choose_;
    QToolButton* draw_;
};

} // namespace lw
