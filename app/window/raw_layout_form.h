#pragma once

#include "app/files/raw_format.h"

#include <QObject>

class QComboBox;
class QFormLayout;

namespace lw {

/// The fields of a RawLayout, as rows of a dialog's own form.
class RawLayoutForm : public QObject {
    Q_OBJECT

public:
    /// Belongs to the form from then on. Where it starts without a layout, that stays a choice.
    RawLayoutForm(QFormLayout& form, const RawLayout& first);

    RawLayout layout() const;

signals:
    void changed();

private:
    void enableYuvRows();

    QFormLayout& form_;
    QComboBox* name_;
    QComboBox* matrix_;
    QComboBox* range_;
};

} // namespace lw
