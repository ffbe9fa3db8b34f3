#pragma once

#include "gpu/base/error.h"

#include <QElapsedTimer>

namespace lw {

/// How a batch is getting on, in words.
class Pace {
public:
    explicit Pace(int total) : total_(total) { timer_.start(); }

    void advance() { ++done_; }
    int done() const { return done_; }
    int total() const { return total_; }

    QString text() const
    {
        const QString count = Tr::tr("%1 of %2").arg(done_).arg(total_);
        if (done_ == 0)
            return count;
        const double rate = done_ / (double(timer_.nsecsElapsed()) / 1e9);
        const auto left = qint64((total_ - done_) / rate);
        return Tr::tr("%1, %2 images/s, %3:%4 left")
            .arg(count, QString::number(rate, 'f', rate < 1 ? 2 : 1), QString::number(left / 60),
                 QString::number(left % 60).rightJustified(2, '0'));
    }

private:
    int total_;
    int done_ = 0;
    QElapsedTimer timer_;
};

} // namespace lw
