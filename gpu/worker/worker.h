#pragma once

#include "gpu/engine/job.h"

#include <QDeadlineTimer>

#include <atomic>

namespace lw {

/// Lets another thread end the job that is running.
class Interruption {
public:
    /// Each is stronger than the one before.
    enum class Level {
        None,
        /// Stop between two launches.
        Cancel,
        /// The same, but kill a worker that takes more than a moment.
        Replace,
        Kill,
    };

    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    void raise(Level level);
    void reset() { level_ = Level::None; }
    Level level() const { return level_; }

private:
    friend class Worker;

    std::atomic<Level> level_ = Level::None;
    int wakeUp_;
};

/// The engine in a child process, started when needed and replaced after any fault.
class Worker {
public:
    Worker();
    ~Worker();

    /// Waits for the job. Never throws: a crash or a timeout is a Faulted reply that says what happened.
    Reply run(const Job& job, const Interruption* interruption = nullptr, double timeoutSeconds = 0);
    void stop();
    /// 0 while none is running.
    int processId() const;

private:
    class Process;

    Reply await(const Job& job, const Interruption* interruption, double timeoutSeconds);

    std::unique_ptr<Process> process_;
    std::optional<DeviceChoice> device_;
};

/// The stack's full result. Throws an Error for a shortage of memory; other failures are in `reply`.
HostImage exportImage(Job job, const std::function<Reply(const Job&)>& run, Reply& reply);

} // namespace lw
