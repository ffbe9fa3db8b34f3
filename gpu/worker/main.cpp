// The worker: the engine in a process of its own, which its parent can kill and replace.

#include "gpu/device/backends.h"
#include "gpu/engine/check.h"
#include "gpu/engine/engine.h"
#include "gpu/worker/channel.h"

#include <atomic>
#include <clocale>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <sys/resource.h>
#include <thread>

namespace lw {
namespace {

/// Listens on a thread of its own, so that a cancel or the parent's death is noticed during a kernel.
class Inbox {
public:
    explicit Inbox(Channel& channel)
    {
        std::thread([this, &channel] { listen(channel); }).detach();
    }

    Job take()
    {
        std::unique_lock lock(mutex_);
        arrived_.wait(lock, [&] { return job_.has_value(); });
        return *std::exchange(job_, std::nullopt);
    }

    bool isCancelled() const { return cancelled_; }

private:
    void listen(Channel& channel)
    {
        try {
            while (true) {
                std::optional<Job> job = channel.receiveJob();
                cancelled_ = !job;
                const std::lock_guard lock(mutex_);
                if (job)
                    job_ = std::move(job);
                arrived_.notify_one();
            }
        } catch (const Channel::Broken&) {
            // The kernel frees all that we hold, and does so even while a device thread spins.
            std::_Exit(0);
        }
    }

    std::mutex mutex_;
    std::condition_variable arrived_;
    std::optional<Job> job_;
    std::atomic<bool> cancelled_ = false;
};

/// A worker serves the device of its first job; another device gets another worker.
class Server {
public:
    Reply serve(const Job& job, const Inbox& inbox)
    {
        try {
            if (std::holds_alternative<SurveyTask>(job.task))
                return {.backends = {surveyBackend(Backend::Cuda), surveyBackend(Backend::OpenCl)}};
            if (std::holds_alternative<CheckTask>(job.task))
                return check(job);
            if (!engine_)
                engine_ = std::make_unique<Engine>(device(job.device));
        } catch (const Error& error) {
            return Reply::failed(Reply::Status::Refused, error.message());
        }
        return engine_->serve(job, [&] { return inbox.isCancelled(); });
    }

private:
    Device& device(const DeviceChoice& choice)
    {
        if (!device_)
            device_ = openDevice(chooseDevice(choice));
        return *device_;
    }

    Reply check(const Job& job)
    {
        const FilterSource& source = job.stack.at(0).source;
        const bool needsCuda = job.device.backend ? job.device.backend == Backend::Cuda
                                                  : languageOf(source.path) == Language::CudaCpp;
        if (needsCuda && job.device.id.isEmpty() && surveyBackend(Backend::Cuda).devices.empty())
            return checkFilter(*openOfflineCudaCompiler(), source);
        return checkFilter(device(job.device).compiler(), source);
    }

    std::unique_ptr<Device> device_;
    std::unique_ptr<Engine> engine_;
};

} // namespace
} // namespace lw

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // A decimal comma must not reach a compiler.
    std::setlocale(LC_NUMERIC, "C");
    // Ctrl+C is for the parent to act on, and a crashing kernel is routine here.
    std::signal(SIGINT, SIG_IGN);
    const rlimit noCoreFile = {0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);

    lw::Channel channel(lw::Channel::workerDescriptor);
    lw::Inbox inbox(channel);
    lw::Server server;
    // Holding the last job keeps its memory mapped for the next, which mostly names the same.
    for (lw::Job job;;) {
        job = inbox.take();
        const lw::Reply reply = server.serve(job, inbox);
        std::fflush(stdout);
        try {
            channel.send(reply);
        } catch (const lw::Channel::Broken&) {
            std::_Exit(0);
        }
    }
}
