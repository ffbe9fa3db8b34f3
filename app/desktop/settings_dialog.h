#pragma once

#include "app/settings/settings.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace lw {

/// Shows a theme or a font size as soon as it is picked. OK stores all, and Cancel takes it back.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const std::vector<BackendStatus>& backends, QWidget* parent);

    void done(int result) override;

private:
    void addRow(QFormLayout* form, const QString& label, QWidget* field, const char* name);
    void alignLabels();
    QWidget* createAppearance();
    QWidget* createComputing();
    QWidget* createCache();
    void listDevices(const std::vector<BackendStatus>& backends);
    void showSettings(const Settings& settings);
    Settings chosen() const;
    void preview();
    void showCache();

    QComboBox* language_;
    QComboBox* theme_;
    QSpinBox* pointSize_;
    QComboBox* device_;
    QSpinBox* timeout_;
    QSpinBox* memory_;
    QLabel* cache_;
    /// Of the rows of all groups.
    QWidgetList labels_;
    /// For each row of `device_`.
    QList<DeviceChoice> devices_;
};

/// Puts the theme and the editor's font size into effect.
void applyAppearance(const Settings& settings);

} // namespace lw
