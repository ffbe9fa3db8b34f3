#pragma once

#include "gpu/worker/order.h"

#include <QDeadlineTimer>

#include <atomic>
#include <deque>

namespace lw {

/// Lets another thread watch and end the job that is running.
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
    void reset()
    {
        level_ = Level::None;
        progress_ = 0;
    }
    Level level() const { return level_; }

    /// From 0 to 1. It stays 0 for a job that runs in one launch.
    double progress() const { return progress_; }
    /// For whoever runs the job, and may not interrupt it.
    void noteProgress(double part) const { progress_ = part; }

private:
    friend class Worker;

    std::atomic<Level> level_ = Level::None;
    mutable std::atomic<double> progress_ = 0;
    int wakeUp_;
};

/// A tool that a worker runs under, for a checked run.
struct Checking {
    /// The tool's path and arguments, which the worker's path follows.
    QStringList command;
    /// The descriptor of a file that takes the worker's standard error.
    int log = -1;
};

struct ExportedImage : ExportResult {
    /// Null unless it is done.
    HostImage image;
};

/// A session in a child process, started when needed and replaced after any fault.
class Worker {
public:
    Worker();
    explicit Worker(Checking checking);
    ~Worker();

    /// Lets a new worker start that device while the caller prepares its first job. Never throws.
    void open(const DeviceChoice& device);
    /// Waits for the result. Never throws: a crash or a timeout is a Faulted one that says what happened.
    template <typename Kind>
    typename Kind::Result run(const Job& job, const Kind& request, const Interruption* interruption = nullptr,
                              double timeoutSeconds = 0)
    {
        posted_.push_back({job, request});
        return resultIn<typename Kind::Result>(takeOldest(interruption, timeoutSeconds));
    }
    /// Runs an export into memory of its own, and throws an Error where there is too little of that.
    ExportedImage exportImage(const Job& job, const Interruption* interruption = nullptr,
                              double timeoutSeconds = 0);
    /// Exports that are posted together, for one device, overlap. Each fails or succeeds by itself.
    void post(const Job& job, const ExportRequest& request) { posted_.push_back({job, request}); }
    /// Waits for the oldest of them, as run() does.
    ExportResult collect(const Interruption* interruption = nullptr, double timeoutSeconds = 0);
    void stop();
    /// Also forgets the exports that are posted.
    void abandon();
    /// 0 while none is running.
    int processId() const;

private:
    class Process;

    Answer takeOldest(const Interruption* interruption, double timeoutSeconds);
    std::optional<Answer> attemptOldest(const Interruption* interruption, double timeoutSeconds);
    Answer await(const Interruption* interruption, const QDeadlineTimer& timeout, double timeoutSeconds);
    Outcome describeCrash();

    Checking checking_;
    std::unique_ptr<Process> process_;
    std::optional<DeviceChoice> device_;
    std::deque<Order> posted_;
    /// How many of them the process has.
    size_t sent_ = 0;
    /// How many of them, since one of those caused a fault.
    size_t toRunAlone_ = 0;
};

/// Where the survey failed, each has its failure for a problem.
std::vector<BackendStatus> backendsOf(const SurveyResult& survey);

} // namespace lw
