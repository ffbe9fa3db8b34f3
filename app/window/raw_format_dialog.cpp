#include "app/window/raw_format_dialog.h"

#include "app/window/background.h"
#include "app/window/image_clipboard.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>

namespace lw {
namespace {

constexpr const char* lastRawFormatKey = "lastRawFormat";
constexpr QSize rawPreviewSize(288, 180);

RawFormat lastRawFormat()
{
    try {
        return RawFormat::parse(QSettings().value(lastRawFormatKey).toString());
    } catch (const Error&) {
        return {};
    }
}

QSpinBox* sideField(int value, const char* name)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(1, 9'999'999);
    field->setValue(value);
    return field;
}

} // namespace

RawFormat guessRawFormat(const QString& path, qint64 fileBytes, const RawFormat& last)
{
    static const QRegularExpression sides(R"((?<!\d)([1-9]\d{0,4})x([1-9]\d{0,4})(?!\d))");
    static const QRegularExpression gap("[^a-z0-9]+");
    const QFileInfo file(path);
    const QString name = file.completeBaseName().toLower();

    QList<QSize> sizes = {last.size,  {1920, 1080}, {3840, 2160}, {1280, 720}, {7680, 4320},
                          {720, 576}, {720, 480},   {640, 480},   {352, 288},  {176, 144}};
    sizes.removeAll(QSize());
    if (const QRegularExpressionMatch match = sides.match(name); match.hasMatch())
        sizes = {{match.captured(1).toInt(), match.captured(2).toInt()}};

    QList<RawLayout> layouts = {last.layout, {"rgb24"}, {"rgba"}, {"gray"}};
    if (const RawLayout usual = usualLayoutOf(file.suffix()); usual.isUsed())
        layouts = {usual};
    layouts.removeAll(RawLayout());
    for (const QString& word : name.split(gap)) {
        if (rawLayoutNames().contains(word))
            layouts = {{word}};
    }

    for (const QSize size : std::as_const(sizes)) {
        for (const RawLayout& layout : std::as_const(layouts)) {
            if (RawFormat format{size, layout}; format.misfitOf(fileBytes).isEmpty())
                return format;
        }
    }
    return {sizes.front(), layouts.front()};
}

RawFormatDialog::RawFormatDialog(const QString& path, QWidget* parent)
    : QDialog(parent), path_(path), fileBytes_(QFileInfo(path).size()), preview_(new QLabel), fit_(new QLabel)
{
    setObjectName("rawFormat");
    setWindowTitle(tr("Open %1").arg(QFileInfo(path).fileName()));
    const RawFormat first = guessRawFormat(path, fileBytes_, lastRawFormat());
    auto* form = new QFormLayout;
    form->addRow(tr("&Width:"), width_ = sideField(first.size.width(), "rawWidth"));
    form->addRow(tr("&Height:"), height_ = sideField(first.size.height(), "rawHeight"));
    layout_ = new RawLayoutForm(*form, first.layout);

    preview_->setObjectName("rawPreview");
    preview_->setAccessibleName(tr("The first frame"));
    preview_->setFrameShape(QFrame::StyledPanel);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFixedSize(rawPreviewSize.grownBy(QMargins() + preview_->frameWidth()));
    fit_->setObjectName("rawFit");
    fit_->setWordWrap(true);
    fit_->setAlignment(Qt::AlignTop);
    // So that the buttons stay where they are.
    fit_->setFixedHeight(3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);

    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setSpacing(12);
    grid->addWidget(new QLabel(tr("This file has no header. What are its frames?")), 0, 0, 1, 2);
    grid->addLayout(form, 1, 0);
    grid->addWidget(preview_, 1, 1);
    grid->addWidget(fit_, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &RawFormatDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(layout_, &RawLayoutForm::changed, this, &RawFormatDialog::showFit);
    for (const QSpinBox* side : {width_, height_})
        connect(side, &QSpinBox::valueChanged, this, &RawFormatDialog::showFit);
    width_->setFocus();
    width_->selectAll();
    showFit();
}

RawFormat RawFormatDialog::format() const
{
    return {{width_->value(), height_->value()}, layout_->layout()};
}

void RawFormatDialog::accept()
{
    QSettings().setValue(lastRawFormatKey, format().text());
    QDialog::accept();
}

void RawFormatDialog::showFit()
{
    const qint64 frameBytes = format().frameBytes();
    const QString misfit = format().misfitOf(fileBytes_);
    fit_->setText(misfit.isEmpty() ? tr("That fits: the file is exactly %n frame(s) of %1 bytes.", "",
                                        int(std::min<qint64>(fileBytes_ / frameBytes, INT_MAX)))
                                         .arg(frameBytes)
                                   : tr("That does not fit: %1.").arg(misfit));
    open_->setEnabled(misfit.isEmpty());
    preview_->clear();
    loadPreview();
}

/// One at a time, and then again if the fields have changed meanwhile.
void RawFormatDialog::loadPreview()
{
    constexpr size_t mostPixels = 1 << 26;
    const RawFormat wanted = format();
    if (isLoading_ || !open_->isEnabled() || pixelCount(wanted.size) > mostPixels)
        return;
    isLoading_ = true;
    const auto show = [this, wanted](const QImage& image) {
        isLoading_ = false;
        if (wanted != format())
            return loadPreview();
        preview_->setPixmap(QPixmap::fromImage(image));
    };
    inBackground(
        this,
        [wanted, path = path_, ratio = devicePixelRatioF()] {
            QImage image = toClipboardImage(loadImage(path, nullptr, {.raw = wanted}).image)
                               .scaled(rawPreviewSize * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            image.setDevicePixelRatio(ratio);
            return image;
        },
        show, [show](const QString&) { show({}); });
}

std::optional<RawFormat> rawFormatToOpen(const QString& path, const RawFormat& known, QWidget* parent)
{
    if (known.appliesTo(path))
        return known;
    if (!hasRawSuffix(path) || !waitForBackground([path] { return needsRawFormat(path); }).value_or(false))
        return RawFormat();
    RawFormatDialog dialog(path, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.format()) : std::nullopt;
}

} // namespace lw
