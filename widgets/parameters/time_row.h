#pragma once

#include "widgets/parameters/number_row.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lw {

/// A number of seconds that can run with the clock. At the end of its range it starts again.
class TimeRow : public NumberRow {
    Q_OBJECT

public:
    TimeRow(const Parameter& parameter, QSize imageSize);

    bool isPlaying() const override;
    void pause() override;

private:
    void advance();

    QToolButton* play_;
    QTimer* timer_;
    QElapsedTimer sinceLastTick_;
    /// Unrounded, or a whole number would never move.
    Number seconds_ = 0;
    /// Another value at the next tick means that the user has set one.
    Numbers afterLastTick_;
};

} // namespace lw
