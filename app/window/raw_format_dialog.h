#pragma once

#include "app/window/raw_layout_form.h"

#include <QDialog>

#include <optional>

class QLabel;
class QSpinBox;

namespace lw {

/// Asks what a file without a header holds, and shows whether that fits it, and its first frame.
class RawFormatDialog : public QDialog {
    Q_OBJECT

public:
    RawFormatDialog(const QString& path, QWidget* parent);

    RawFormat format() const;
    void accept() override;

private:
    void showFit();
    void loadPreview();

    QString path_;
    qint64 fileBytes_;
    QSpinBox* width_;
    QSpinBox* height_;
    RawLayoutForm* layout_ = nullptr;
    QLabel* preview_;
    QLabel* fit_;
    QPushButton* open_ = nullptr;
    bool isLoading_ = false;
};

/// From the file's name, or else `last` or a common size, if that divides the file.
RawFormat guessRawFormat(const QString& path, qint64 fileBytes, const RawFormat& last);

/// `known` where that applies, the user's answer for a file that needsRawFormat(), and else an unused one.
/// Nothing if the user cancelled.
std::optional<RawFormat> rawFormatToOpen(const QString& path, const RawFormat& known, QWidget* parent);

} // namespace lw
