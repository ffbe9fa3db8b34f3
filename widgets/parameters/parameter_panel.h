#pragma once

#include "gpu/base/host_image.h"
#include "gpu/kernel/parameter.h"
#include "gpu/library/preset_words.h"
#include "widgets/parameters/earlier_results.h"
#include "widgets/parameters/glyph_button.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace lw {

class ParameterRow;

/// A control for each of a filter's parameters. It shows an edit at once, without waiting for setValues().
class ParameterPanel : public QWidget {
    Q_OBJECT

public:
    explicit ParameterPanel(QWidget* parent = nullptr);
    ~ParameterPanel() override;

    /// Rebuilds the controls only if something differs, so that focus and drags survive a kernel's rebuild.
    void setParameters(const std::vector<Parameter>& parameters, QSize imageSize,
                       const PresetWords& words = PresetWords());
    /// A missing name means its default. Emits nothing, and leaves alone a field that is being typed in.
    void setValues(const Values& values);
    /// Of the file, in whose numbers intensities are given too.
    void setDepth(Depth depth);
    /// What a picture offers beside a file.
    void setResults(const EarlierResults& results);

    /// For curves to lie over, as in CurveEditor.
    void showTones(const std::vector<double>& counts);

    /// By name, for those that have keyframes. Nothing hides the buttons for them.
    void showKeys(const std::optional<QMap<QString, KeyMark>>& marks);

    QSize sizeHint() const override { return {300, 320}; }

signals:
    /// Only with values that parseValue() or loadTable() accepts, or with an image's path.
    void valueEdited(const QString& name, const QString& value);
    /// A picture is to be the result of this row of the stack, or with -1 the original image.
    void valueLinked(const QString& name, int row, const QString& argument);
    void valueReset(const QString& name);
    void keyToggled(const QString& name);
    /// A colour is to be taken from the picture, or a mask drawn on it.
    void pointingWanted(const QString& name);

private:
    void forgetRows();
    void rebuild();
    ParameterRow* addRow(const Parameter& parameter);
    void showValues();
    void reset(const QString& name);
    void resetAll();

    std::vector<Parameter> parameters_;
    QSize imageSize_;
    Depth depth_ = Depth::Float32;
    PresetWords words_;
    Values values_;
    std::optional<QMap<QString, KeyMark>> keyMarks_;
    EarlierResults results_;
    std::vector<double> tones_;
    std::vector<ParameterRow*> rows_;
    QScrollArea* scrollArea_;
    QPushButton* resetAllButton_;
};

} // namespace lw
