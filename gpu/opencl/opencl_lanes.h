#pragma once

#include "gpu/opencl/opencl_api.h"

namespace lw::opencl {

/// Three lanes that each run in order, on one queue or three, or by events on one that runs out of order.
class Lanes {
public:
    using Waits = const std::vector<cl::Event>*;

    Lanes(cl::Context context, cl::Device device);
    Lanes(const Lanes&) = delete;
    Lanes& operator=(const Lanes&) = delete;
    ~Lanes();

    const cl::Context& context() const { return context_; }
    const cl::Device& device() const { return device_; }

    /// `command` is given a queue, a list of events to wait for, and the event to fill, which is returned.
    cl::Event enqueue(Lane lane, const std::function<void(cl::CommandQueue&, Waits, cl::Event*)>& command);
    /// The last command of the kernels' lane, or a marker where there is none or the lane has a wait ahead.
    cl::Event lastOfKernels();
    /// The first and the last command that `work` gives that lane. NVIDIA's markers have no true times.
    std::pair<cl::Event, cl::Event> commandsOf(const std::function<void()>& work);
    void order(Lane lane, const cl::Event& after);
    void use(Schedule schedule);
    void finish();

private:
    cl::CommandQueue& queueOf(Lane lane);

    cl::Context context_;
    cl::Device device_;
    Schedule schedule_ = Schedule::Queues;
    /// One for each lane and then the out-of-order one, each made when first needed.
    std::array<cl::CommandQueue, laneCount + 1> queues_;
    std::array<std::vector<cl::Event>, laneCount> waits_;
    /// Of the kernels' lane.
    cl::Event first_;
    cl::Event last_;
};

} // namespace lw::opencl
