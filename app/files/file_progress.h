#pragma once

#include "gpu/base/error.h"

#include <atomic>
#include <functional>

namespace lw {

/// Lets another thread watch the reading or writing of one file, and end it.
class FileProgress {
public:
    FileProgress() = default;
    /// For work that ends together with some other.
    explicit FileProgress(std::function<bool()> hasEnded) : hasEnded_(std::move(hasEnded)) {}

    /// From 0 to 1.
    double fraction() const { return fraction_; }
    /// The work then ends with an Error, unless it is complete already.
    void cancel() { isCancelled_ = true; }
    bool isCancelled() const { return isCancelled_ || (hasEnded_ && hasEnded_()); }

    void setFraction(double fraction) { fraction_ = fraction; }
    void throwIfCancelled() const
    {
        if (isCancelled())
            throw Error(Tr::tr("it was cancelled"));
    }
    void reachRow(int row, int height)
    {
        setFraction(double(row) / height);
        throwIfCancelled();
    }

private:
    std::function<bool()> hasEnded_;
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> isCancelled_ = false;
};

} // namespace lw
