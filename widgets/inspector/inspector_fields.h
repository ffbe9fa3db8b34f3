#pragma once

#include <QLabel>
#include <QSpinBox>

namespace lw {

inline QSpinBox* createNumberField(const char* name, const QString& title, const QString& prefix, int lowest)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPrefix(prefix + ' ');
    field->setRange(lowest, 9999);
    field->setKeyboardTracking(false);
    return field;
}

inline QLabel* createNoteLabel(const char* name)
{
    auto* note = new QLabel;
    note->setObjectName(name);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setAlignment(Qt::AlignTop);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return note;
}

} // namespace lw
