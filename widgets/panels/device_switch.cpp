#include "widgets/panels/device_switch.h"

#include "gpu/backends/backends.h"
#include "widgets/plain_text.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QStandardItemModel>
#include <QToolButton>

namespace lw {

DeviceSwitch::DeviceSwitch(QWidget* parent) : QWidget(parent), devices_(new QComboBox)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(0);
    for (const Backend backend : {Backend::Cuda, Backend::OpenCl}) {
        auto* button = buttons_[size_t(backend)] = new QToolButton;
        button->setObjectName(backendId(backend));
        button->setText(backendName(backend));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setEnabled(false);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        connect(button, &QToolButton::toggled, this, [this, backend](bool isOn) {
            if (isOn)
                choose({backend});
        });
        layout->addWidget(button);
    }
    devices_->setObjectName("devices");
    devices_->setAccessibleName(tr("Device"));
    devices_->setPlaceholderText(tr("No device"));
    devices_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    devices_->setMaximumWidth(280);
    devices_->setFocusPolicy(Qt::TabFocus);
    connect(devices_, &QComboBox::activated, this, [this] {
        choose({{}, devices_->currentData().toString()});
    });
    layout->addSpacing(6);
    layout->addWidget(devices_);
}

void DeviceSwitch::showDevices(const std::vector<BackendStatus>& backends, const DeviceChoice& choice)
{
    backends_ = backends;
    std::optional<DeviceInfo> current;
    try {
        current = chooseDevice(choice, backends_);
        QStringList lines = {current->id, current->driver};
        for (const BackendStatus& status : backends_)
            std::ranges::transform(status.unusable, std::back_inserter(lines), whyNot);
        devices_->setToolTip(literalToolTip(lines.join('\n')));
    } catch (const Error& error) {
        devices_->setToolTip(literalToolTip(error.message()));
    }
    devices_->clear();
    for (const BackendStatus& status : backends_) {
        QToolButton* button = buttons_[size_t(status.backend)];
        const QSignalBlocker quiet(button);
        button->setEnabled(!status.devices.empty());
        button->setToolTip(literalToolTip(
            status.devices.empty() ? status.problem : tr("Run kernels through %1").arg(button->text())));
        if (!current || current->backend != status.backend)
            continue;
        button->setChecked(true);
        for (const DeviceInfo& device : status.devices)
            devices_->addItem(device.name, device.id);
        for (const UnusableDevice& each : status.unusable) {
            devices_->addItem(each.device.name);
            QStandardItem* item =
                static_cast<QStandardItemModel*>(devices_->model())->item(devices_->count() - 1);
            item->setEnabled(false);
            item->setToolTip(literalToolTip(each.reason));
        }
        devices_->setCurrentIndex(devices_->findData(current->id));
    }
}

void DeviceSwitch::choose(const DeviceChoice& choice)
{
    showDevices(backends_, choice);
    emit chosen(choice);
}

} // namespace lw
