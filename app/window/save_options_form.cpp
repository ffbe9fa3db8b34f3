#include "app/window/save_options_form.h"

#include "app/files/video/video_clip.h"
#include "app/window/raw_layout_form.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>

namespace lw {
namespace {

struct OfferedOptions {
    bool metadata = false;
    bool quality = false;
    bool compression = false;
    bool background = false;
};

OfferedOptions optionsOfferedFor(const QString& suffix)
{
    const auto isAmong = [&](const QStringList& suffixes) {
        return suffix.isEmpty() || suffixes.contains(suffix, Qt::CaseInsensitive);
    };
    const bool isVideo = isAmong(writableVideoSuffixes());
    return {.metadata = isVideo || isAmong({"jpg", "jpeg", "png", "tif", "tiff", "webp"}),
            .quality = isVideo || isAmong({"jpg", "jpeg", "webp"}),
            .compression = isAmong({"png", "tif", "tiff"}),
            .background = isVideo || isAmong(rawSuffixes()) ||
                          isAmong({"jpg", "jpeg", "pnm", "ppm", "pgm", "pbm", "pfm"})};
}

} // namespace

SaveOptionsForm::SaveOptionsForm(QFormLayout& form)
    : QObject(&form), form_(form), metadata_(new QComboBox), qualityRow_(new QWidget),
      usualQuality_(new QCheckBox), quality_(new QSpinBox), compression_(new QComboBox),
      background_(new QPushButton)
{
    metadata_->addItem(QString(), int(KeptMetadata::Usual));
    metadata_->addItem(tr("All"), int(KeptMetadata::All));
    metadata_->addItem(tr("None"), int(KeptMetadata::None));
    metadata_->setToolTip(tr("EXIF, XMP and IPTC"));
    setMayReplaceOriginals(false);

    usualQuality_->setObjectName("saveUsualQuality");
    usualQuality_->setChecked(true);
    quality_->setObjectName("saveQuality");
    quality_->setAccessibleName(tr("Quality"));
    quality_->setRange(1, 100);
    quality_->setValue(95);
    quality_->setEnabled(false);
    connect(usualQuality_, &QCheckBox::toggled, quality_, &QWidget::setDisabled);
    auto* row = new QHBoxLayout(qualityRow_);
    row->setContentsMargins({});
    row->addWidget(usualQuality_);
    row->addWidget(quality_);
    row->addStretch();
    qualityRow_->setFocusPolicy(Qt::ClickFocus);
    qualityRow_->setFocusProxy(usualQuality_);

    compression_->addItem(tr("Standard"));
    const QMap<int, QString> remarks = {
        {0, tr("0 (none)")}, {1, tr("1 (quickest)")}, {9, tr("9 (smallest)")}};
    for (int level = 0; level <= 9; ++level)
        compression_->addItem(remarks.value(level, QString::number(level)), level);

    background_->setToolTip(tr("Shows through transparent pixels in a format without alpha."));
    background_->setAutoDefault(false);
    background_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(background_, &QPushButton::clicked, this, [this] {
        if (const QColor color = QColorDialog::getColor(backgroundColor_, background_, tr("Background"));
            color.isValid())
            setBackground(color);
    });

    addRow(tr("&Metadata:"), metadata_, "saveMetadata");
    addRow(tr("&Quality:"), qualityRow_, "saveQualityRow");
    addRow(tr("Com&pression:"), compression_, "saveCompression");
    addRow(tr("&Background:"), background_, "saveBackground");
    setBackground(Qt::white);
    setSuffix({});
}

void SaveOptionsForm::setSuffix(const QString& suffix)
{
    suffix_ = suffix.toLower();
    const OfferedOptions offered = optionsOfferedFor(suffix_);
    enableRow(metadata_, offered.metadata);
    enableRow(qualityRow_, offered.quality);
    enableRow(compression_, offered.compression);
    enableRow(background_, offered.background);
    usualQuality_->setText(suffix_.isEmpty()   ? tr("Standard, and lossless for WebP")
                           : suffix_ == "webp" ? tr("Lossless")
                                               : tr("Standard"));
}

void SaveOptionsForm::setMayReplaceOriginals(bool mayReplace)
{
    metadata_->setItemText(0, mayReplace ? tr("All in originals; elsewhere no GPS position or serial numbers")
                                         : tr("Without GPS position and serial numbers"));
}

void SaveOptionsForm::offerWhatAnOriginalKeeps()
{
    metadata_->removeItem(0);
}

void SaveOptionsForm::hideDisabledRows()
{
    for (QWidget* field : QWidgetList{metadata_, qualityRow_, compression_, background_}) {
        field->setVisible(field->isEnabled());
        form_.labelForField(field)->setVisible(field->isEnabled());
    }
}

SaveOptions SaveOptionsForm::options() const
{
    const OfferedOptions offered = optionsOfferedFor(suffix_);
    SaveOptions options;
    if (offered.metadata)
        options.metadata = KeptMetadata(metadata_->currentData().toInt());
    if (offered.quality && !usualQuality_->isChecked())
        options.quality = quality_->value();
    if (offered.compression && compression_->currentData().isValid())
        options.compression = compression_->currentData().toInt();
    if (offered.background)
        options.background = {backgroundColor_.redF(), backgroundColor_.greenF(), backgroundColor_.blueF()};
    return options;
}

void SaveOptionsForm::addRow(const QString& text, QWidget* field, const char* name)
{
    field->setObjectName(name);
    form_.addRow(text, field);
}

void SaveOptionsForm::enableRow(QWidget* field, bool isEnabled)
{
    field->setEnabled(isEnabled);
    form_.labelForField(field)->setEnabled(isEnabled);
}

void SaveOptionsForm::setBackground(const QColor& color)
{
    backgroundColor_ = color;
    QPixmap swatch(background_->iconSize());
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(swatch.rect().adjusted(1, 1, -1, -1), color);
    background_->setIcon(swatch);
    background_->setText(color.name());
}

std::optional<SaveOptions> askForSaveOptions(const QString& path, bool isOriginal, QWidget* parent,
                                             const ImageMetadata* source)
{
    const QFileInfo file(path);
    const OfferedOptions offered = optionsOfferedFor(file.suffix());
    if (file.suffix().isEmpty() || !(offered.metadata || offered.background))
        return SaveOptions();
    QDialog dialog(parent);
    dialog.setObjectName("saveOptions");
    dialog.setWindowTitle(SaveOptionsForm::tr("Save %1").arg(file.fileName()));
    auto* layout = new QFormLayout(&dialog);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    const auto* raw = hasRawSuffix(path) ? new RawLayoutForm(*layout, rawLayoutFor(path, source)) : nullptr;
    auto* form = new SaveOptionsForm(*layout);
    form->setSuffix(file.suffix());
    if (raw)
        form->hideDisabledRows();
    if (isOriginal)
        form->offerWhatAnOriginalKeeps();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    layout->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    SaveOptions options = form->options();
    options.layout = raw ? raw->layout() : RawLayout();
    return options;
}

} // namespace lw
