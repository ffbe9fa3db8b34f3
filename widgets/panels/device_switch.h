#pragma once

#include "gpu/device/device_info.h"

#include <QWidget>

#include <array>

class QComboBox;
class QToolButton;

namespace lw {

/// A button for each backend, and a list of the chosen one's devices.
class DeviceSwitch : public QWidget {
    Q_OBJECT

public:
    explicit DeviceSwitch(QWidget* parent = nullptr);

    /// Emits nothing.
    void showDevices(const std::vector<BackendStatus>& backends, const DeviceChoice& choice);

signals:
    void chosen(const lw::DeviceChoice& choice);

private:
    void choose(const DeviceChoice& choice);

    std::vector<BackendStatus> backends_;
    std::array<QToolButton*, 2> buttons_ = {};
    QComboBox* devices_;
};

} // namespace lw
