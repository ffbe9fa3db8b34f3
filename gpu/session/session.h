#pragma once

#include "gpu/session/requests.h"

#include <functional>

namespace lw {

class JpegCodec;
struct ArrayRequest;

/// Serves requests on one device, on the thread that opened it. Requests without a Manner need no
/// session: the worker answers them itself.
class Session {
public:
    explicit Session(Device& device);
    /// With another codec than the device's own, or none.
    Session(Device& device, std::unique_ptr<JpegCodec> codec);
    ~Session();

    /// Hears how far a long request has got, from 0 to 1.
    std::function<void(double)> progressListener;
    /// Hears the paths of the kernels that the device is about to run, and none once those of a longer stack
    /// have ended.
    std::function<void(const QStringList&)> stepListener;

    /// Never throws. A request of the window asks `isCancelled` between its launches.
    template <typename Kind>
    typename Kind::Result serve(const Job& job, const Kind& request,
                                const std::function<bool()>& isCancelled = {})
    {
        Answer given;
        begin(job, request, isCancelled, [&](Answer answer) { given = std::move(answer); });
        while (!isIdle())
            awaitOldest();
        return resultIn<typename Kind::Result>(std::move(given));
    }
    ExportResult serve(const Job& job, const ArrayRequest& request);
    /// The same, but an export is only queued, so that the next can overlap it. Answers come in order, from
    /// here or from awaitOldest(), except that a fault is the one answer to all that were waiting.
    void begin(const Job& job, const Request& request, const std::function<bool()>& isCancelled,
               const std::function<void(Answer)>& answer);
    /// Lets the device decode the images of the next exports ahead, in this order. Never throws.
    void expect(std::span<const HostImage> images);
    bool isIdle() const;
    void awaitOldest();

private:
    class State;

    std::unique_ptr<State> state_;
};

} // namespace lw
