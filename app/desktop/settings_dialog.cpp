#include "app/desktop/settings_dialog.h"

#include "app/settings/language.h"
#include "gpu/device/binary_cache.h"
#include "widgets/code_font.h"
#include "widgets/editor/code_editor.h"
#include "widgets/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace lw {
namespace {

QLabel* settingNote(const QString& text)
{
    auto* note = new QLabel(text);
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    return note;
}

} // namespace

SettingsDialog::SettingsDialog(const std::vector<BackendStatus>& backends, QWidget* parent)
    : QDialog(parent), language_(new QComboBox), theme_(new QComboBox), pointSize_(new QSpinBox),
      device_(new QComboBox), timeout_(new QSpinBox), memory_(new QSpinBox), cache_(new QLabel)
{
    setObjectName("settingsDialog");
    setWindowTitle(tr("Settings"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel |
                                         QDialogButtonBox::RestoreDefaults);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(createAppearance());
    layout->addWidget(createComputing());
    layout->addWidget(createCache());
    layout->addWidget(settingNote(tr("The language and the timeout take effect at the next start. Options on "
                                     "the command line come before these settings.")));
    layout->addStretch();
    layout->addWidget(buttons);
    setMinimumWidth(fontMetrics().averageCharWidth() * 70);

    alignLabels();
    listDevices(backends);
    showSettings(Settings::load());
    language_->setCurrentIndex(std::max(0, language_->findData(chosenLanguage())));
    connect(theme_, &QComboBox::currentIndexChanged, this, &SettingsDialog::preview);
    connect(pointSize_, &QSpinBox::valueChanged, this, &SettingsDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        language_->setCurrentIndex(0);
        showSettings({});
    });
}

void SettingsDialog::addRow(QFormLayout* form, const QString& label, QWidget* field, const char* name)
{
    field->setObjectName(name);
    form->addRow(label, field);
    labels_ << form->labelForField(field);
}

void SettingsDialog::alignLabels()
{
    int widest = 0;
    for (const QWidget* label : std::as_const(labels_))
        widest = std::max(widest, label->sizeHint().width());
    for (QWidget* label : std::as_const(labels_))
        label->setMinimumWidth(widest);
}

QWidget* SettingsDialog::createAppearance()
{
    auto* group = new QGroupBox(tr("Appearance"));
    auto* form = new QFormLayout(group);
    language_->addItem(tr("Follow the system"), QString());
    for (const UiLanguage& language : uiLanguages())
        language_->addItem(language.name, language.code);
    theme_->addItems({tr("Follow the system"), tr("Light", "theme"), tr("Dark", "theme")});
    pointSize_->setRange(Settings::smallestPointSize, Settings::largestPointSize);
    pointSize_->setSuffix(tr(" pt"));
    addRow(form, tr("&Language:"), language_, "language");
    addRow(form, tr("&Theme:"), theme_, "theme");
    addRow(form, tr("Editor &font size:"), pointSize_, "editorPointSize");
    return group;
}

QWidget* SettingsDialog::createComputing()
{
    auto* group = new QGroupBox(tr("Running kernels"));
    auto* form = new QFormLayout(group);
    device_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    timeout_->setRange(0, Settings::longestTimeout);
    timeout_->setSpecialValueText(tr("No limit"));
    timeout_->setSuffix(tr(" s"));
    timeout_->setToolTip(tr("Stops a picture that takes longer, compiling included"));
    memory_->setRange(0, Settings::mostMebibytes);
    memory_->setSingleStep(256);
    memory_->setSpecialValueText(tr("No limit"));
    memory_->setSuffix(tr(" MiB"));
    memory_->setToolTip(tr("An image that needs more runs in tiles"));
    addRow(form, tr("Default &device:"), device_, "defaultDevice");
    addRow(form, tr("T&imeout:"), timeout_, "timeout");
    addRow(form, tr("Device &memory:"), memory_, "deviceMemory");
    return group;
}

QWidget* SettingsDialog::createCache()
{
    auto* group = new QGroupBox(tr("Cache of compiled kernels"));
    auto* clear = new QPushButton(tr("Cl&ear"));
    clear->setObjectName("clearCache");
    clear->setAutoDefault(false);
    cache_->setObjectName("cacheUsage");
    cache_->setToolTip(literalToolTip(BinaryCache::defaultFolder()));
    auto* row = new QHBoxLayout(group);
    row->addWidget(cache_, 1);
    row->addWidget(clear);
    connect(clear, &QPushButton::clicked, this, [this] {
        BinaryCache cache;
        cache.clear();
        showCache();
        if (cache.usage().entries > 0)
            showError(this, tr("Cannot remove the files in '%1'.").arg(cache.folder()));
    });
    showCache();
    return group;
}

void SettingsDialog::listDevices(const std::vector<BackendStatus>& backends)
{
    const auto add = [this](const QString& text, const DeviceChoice& choice) {
        device_->addItem(text);
        devices_ << choice;
    };
    add(tr("The best device"), {});
    for (const BackendStatus& status : backends) {
        if (!status.devices.empty())
            add(tr("The best %1 device").arg(backendName(status.backend)), {status.backend});
        for (const DeviceInfo& device : status.devices)
            add(tr("%1 on %2").arg(backendName(device.backend), device.name), {{}, device.id});
    }
    // A card that is away today stays chosen.
    if (const DeviceChoice stored = Settings::load().device; !devices_.contains(stored))
        add(tr("%1 (not available)").arg(stored.backend ? backendName(*stored.backend) : stored.id), stored);
}

void SettingsDialog::showSettings(const Settings& settings)
{
    theme_->setCurrentIndex(int(settings.theme));
    pointSize_->setValue(settings.editorPointSize > 0 ? settings.editorPointSize : codeFont().pointSize());
    device_->setCurrentIndex(int(devices_.indexOf(settings.device)));
    timeout_->setValue(settings.timeoutSeconds);
    memory_->setValue(settings.memoryMebibytes);
}

Settings SettingsDialog::chosen() const
{
    return {.theme = ThemeChoice(theme_->currentIndex()),
            .editorPointSize = pointSize_->value() == codeFont().pointSize() ? 0 : pointSize_->value(),
            .device = devices_.value(device_->currentIndex()),
            .timeoutSeconds = timeout_->value(),
            .memoryMebibytes = memory_->value()};
}

void SettingsDialog::preview()
{
    applyAppearance(chosen());
}

void SettingsDialog::showCache()
{
    const BinaryCache cache;
    const BinaryCache::Usage usage = cache.usage();
    cache_->setText(
        tr("%n program(s), %1 of at most %2", nullptr, usage.entries)
            .arg(locale().formattedDataSize(usage.bytes, 1), locale().formattedDataSize(cache.limit(), 0)));
}

void SettingsDialog::done(int result)
{
    if (result == Accepted) {
        chosen().save();
        setChosenLanguage(language_->currentData().toString());
    }
    applyAppearance(Settings::load());
    QDialog::done(result);
}

void applyAppearance(const Settings& settings)
{
    Theme::instance().choose(settings.theme);
    CodeEditor::setPointSize(settings.editorPointSize);
}

} // namespace lw
