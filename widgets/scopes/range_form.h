#pragma once

#include "gpu/base/view_range.h"

#include <QWidget>

class QComboBox;

namespace lw {

class CheckedField;

/// The controls of a view range, with its levels in the file's numbers.
class RangeForm : public QWidget {
    Q_OBJECT

public:
    RangeForm();

    /// These emit nothing. `shown` is what a frame of that depth made of the range.
    void showRange(const ViewRange& range, const ImageFormat& format);
    void showOutcome(const ViewRange& shown, Depth depth);

    void setLevels(const Levels& levels);
    void setGamma(double gamma);
    void reset();

signals:
    void edited(const lw::ViewRange& range);

private:
    QComboBox* createBox(const char* name, const QString& title, const QStringList& items);
    CheckedField* createField(const char* name, const QString& title,
                              const std::function<void(double)>& check,
                              const std::function<void(double)>& take);
    void listChannels(const ImageFormat& format);
    void change(const std::function<void(ViewRange&)>& edit);

    ViewRange range_;
    std::optional<ImageFormat> listedFor_;
    Levels shown_;
    Depth depth_ = Depth::UInt8;
    QComboBox* mode_;
    CheckedField* black_;
    CheckedField* white_;
    CheckedField* gamma_;
    QComboBox* channel_;
    QComboBox* map_;
};

} // namespace lw
