#pragma once

#include "gpu/inspect/lens_picture.h"

#include <QLabel>

namespace lw {

/// Says what the colours of a lens's picture mean, and how many pixels have each.
class LensLegend : public QLabel {
    Q_OBJECT

public:
    explicit LensLegend(QWidget* parent = nullptr);

    /// `limits` says what the picture leaves out.
    void showSummary(const LensSummary& summary, Lens::Picture picture, const QString& limits);
    void showNote(const QString& note);
    void clear() { showNote({}); }

signals:
    void pixelChosen(QPoint pixel);

private:
    QPoint firstMark_;
};

} // namespace lw
