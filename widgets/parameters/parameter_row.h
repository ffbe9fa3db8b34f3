#pragma once

#include "gpu/kernel/parameter.h"
#include "gpu/library/preset_words.h"
#include "widgets/parameters/glyph_button.h"

#include <QBoxLayout>
#include <QWidget>

class QLabel;
class QToolButton;

namespace lw {

class CheckedField;

/// One parameter's name, controls and reset button. A subclass adds the controls for its kind.
///
/// Controls have the parameter's name as their object name. Buttons beside them add `/reset`, `/key`,
/// `/choose`, `/pick`, `/draw` or `/source`.
class ParameterRow : public QWidget {
    Q_OBJECT

public:
    const Parameter& parameter() const { return parameter_; }
    bool isDefault() const { return isDefault_ && !hasKeys_; }
    /// In tab order.
    QWidgetList controls() const;

    /// A value that does not suit the parameter shows as the default, and can be reset.
    void setValue(const QString& value);
    /// Puts the label, the help and any choices into the user's language.
    virtual void translate(const PresetWords& words);
    /// In place of the parameter's name.
    void setLabel(const QString& text);
    void discardTyping();

    /// Nothing where there is no time.
    void showKey(std::optional<KeyMark> mark);

signals:
    void edited(const QString& value);
    void resetRequested();
    void keyToggled();
    /// A colour is to be taken from the picture, or a mask drawn on it.
    void pointingWanted();

protected:
    ParameterRow(Parameter parameter, QSize imageSize);

    virtual void showValue() = 0;

    QString label() const;
    QSize imageSize() const { return imageSize_; }
    const QString& value() const { return value_; }
    /// Empty for an image, and for a table that has not been given.
    const Numbers& numbers() const { return numbers_; }
    /// The parameter's own, or else that of its type.
    Range limits() const;

    /// Emits edited() if these differ from the current numbers, once they are brought within limits().
    void offer(Numbers numbers);
    /// The value as it should be stored. Throws an Error where the parameter does not accept it.
    QString checkedValue(const QString& text) const;
    /// A field that takes the whole value as text.
    CheckedField* createValueField();

    /// Puts a control on the name's line, or on the line below.
    void addBeside(QWidget* control, const QString& objectSuffix = {}, int stretch = 0);
    void addBelow(QWidget* control, const QString& objectSuffix = {}, const QString& caption = {});
    /// On a third line. Gives that line, which may be hidden.
    QWidget* addCaptionedLine(QWidget* control, const QString& objectSuffix, const QString& caption);
    /// A button that emits pointingWanted().
    void addEyedropper(const QString& tip);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void adopt(QWidget* control, const QString& objectSuffix);
    std::optional<Numbers> numbersOf(const QString& value) const;

    Parameter parameter_;
    QSize imageSize_;
    Numbers defaultNumbers_;
    std::optional<QString> given_;
    QString value_;
    Numbers numbers_;
    bool isDefault_ = true;
    bool hasKeys_ = false;
    QWidgetList controls_;
    QLabel* label_;
    QHBoxLayout* nameLine_;
    QHBoxLayout* secondLine_;
    QToolButton* resetButton_;
    GlyphButton* keyButton_;
};

} // namespace lw
