#pragma once

#include "app/files/image_file.h"

#include <QColor>
#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QPushButton;
class QSpinBox;

namespace lw {

/// The fields of SaveOptions. They are rows of the dialog's own form, so that all its labels line up.
class SaveOptionsForm : public QObject {
    Q_OBJECT

public:
    /// Belongs to the form from then on.
    explicit SaveOptionsForm(QFormLayout& form);

    /// Enables what that format has. Empty stands for files of any format.
    void setSuffix(const QString& suffix);
    /// Says in the first choice of metadata that it does not hold for originals.
    void setMayReplaceOriginals(bool mayReplace);
    /// Leaves that choice out, since an original keeps all or none.
    void offerWhatAnOriginalKeeps();
    void hideDisabledRows();
    /// What is disabled has its default.
    SaveOptions options() const;

private:
    void addRow(const QString& text, QWidget* field, const char* name);
    void enableRow(QWidget* field, bool isEnabled);
    void setBackground(const QColor& color);

    QFormLayout& form_;
    QString suffix_;
    QComboBox* metadata_;
    QWidget* qualityRow_;
    QCheckBox* usualQuality_;
    QSpinBox* quality_;
    QComboBox* compression_;
    QPushButton* background_;
    QColor backgroundColor_;
};

/// In a dialog of its own, since a platform's file dialog takes no further fields. It stays away where the
/// file's format has no options. Nothing if the user cancelled. `source` may be null.
std::optional<SaveOptions> askForSaveOptions(const QString& path, bool isOriginal, QWidget* parent,
                                             const ImageMetadata* source);

} // namespace lw
