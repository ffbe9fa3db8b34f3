#pragma once

#include <QElapsedTimer>

#include <functional>
#include <utility>

namespace lw {

/// Unwinds a request that is no longer wanted.
struct RequestCancelled : std::exception {};

/// How far a request has got. Each part of the work reports from 0 to 1, within the share that it was given.
class Progress {
public:
    /// Narrows the reports to a part of the current range, while it lives.
    class Share {
    public:
        Share(Progress& progress, double start, double length) : progress_(progress), outer_(progress.range_)
        {
            progress.report(start);
            progress.range_ = {outer_.first + start * outer_.second, length * outer_.second};
        }
        Share(const Share&) = delete;
        Share& operator=(const Share&) = delete;
        ~Share() { progress_.range_ = outer_; }

    private:
        Progress& progress_;
        std::pair<double, double> outer_;
    };

    /// `listener` hears ten times a second at most, so never of a quick request. Either may be null.
    Progress(std::function<void(double)> listener, std::function<bool()> isCancelled)
        : listener_(std::move(listener)), isCancelled_(std::move(isCancelled))
    {
        sinceLast_.start();
    }

    void stopIfCancelled() const
    {
        if (isCancelled_ && isCancelled_())
            throw RequestCancelled();
    }

    void report(double part)
    {
        if (listener_ && sinceLast_.hasExpired(100)) {
            sinceLast_.start();
            listener_(range_.first + part * range_.second);
        }
    }

    Share shareOf(size_t index, size_t count)
    {
        return {*this, double(index) / double(count), 1.0 / double(count)};
    }

private:
    std::function<void(double)> listener_;
    std::function<bool()> isCancelled_;
    QElapsedTimer sinceLast_;
    /// Its start and its length.
    std::pair<double, double> range_{0, 1};
};

} // namespace lw
