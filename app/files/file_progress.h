#pragma once

#include "gpu/base/error.h"

#include <atomic>

namespace lw {

/// Lets another thread watch the reading or writing of one file, and end it.
class FileProgress {
public:
    /// From 0 to 1.
    double fraction() const { return fraction_; }
    /// The work then ends with an Error, unless it is complete already.
    void cancel() { isCancelled_ = true; }
    bool isCancelled() const { return isCancelled_; }

    void setFraction(double fraction) { fraction_ = fraction; }
    void throwIfCancelled() const
    {
        if (isCancelled_)
            throw Error(Tr::tr("it was cancelled"));
    }
    void reachRow(int row, int height)
    {
        setFraction(double(row) / height);
        throwIfCancelled();
    }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> isCancelled_ = false;
};

} // namespace lw
