#pragma once

#include "gpu/worker/message.h"
#include "gpu/worker/vetting.h"

#include <deque>

namespace lw {

/// One end of the socket between a worker and its parent. Throws BrokenConnection.
class Channel {
public:
    /// The descriptor at which a worker finds its end.
    static constexpr int workerDescriptor = 3;

    explicit Channel(int descriptor) : descriptor_(descriptor) {}
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel();

    int descriptor() const { return descriptor_; }

    void send(const Order& order);
    /// Asks the worker to give up the order that it has.
    void sendCancel();
    void send(const ProgressNote& note);
    void send(const Answer& answer);

    /// Waits for an order; nothing stands for a cancel.
    std::optional<Order> receiveOrder();
    /// Call once there is something to read. Gives nothing where that was a note of progress. Throws an Error
    /// for a message that is unsound or stops halfway.
    std::optional<Answer> receiveAnswer();
    /// The last one about the oldest order.
    const ProgressNote& progress() const { return progress_; }
    bool isRunningStep() const { return !progress_.isCompiling && !progress_.paths.isEmpty(); }
    /// The kernels that the worker last said it was at, or else all of its oldest order.
    QStringList suspects() const;

private:
    int descriptor_;
    /// Memory that was received before keeps its mapping and its identity while anybody holds it.
    QHash<quint64, std::weak_ptr<SharedMemory>> received_;
    /// Of the orders that were sent and are not answered yet.
    std::deque<Expectation> expected_;
    ProgressNote progress_;
};

} // namespace lw
