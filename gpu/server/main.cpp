// The worker: a session in a process of its own, which its parent can kill and replace.

#include "gpu/backends/backends.h"
#include "gpu/backends/trial.h"
#include "gpu/base/translation.h"
#include "gpu/debug/checked_device.h"
#include "gpu/device/compile_listener.h"
#include "gpu/session/check.h"
#include "gpu/session/session.h"
#include "gpu/worker/channel.h"
#include "gpu/worker/pocl_cache.h"

#include <QFile>

#include <atomic>
#include <clocale>
#include <condition_variable>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <deque>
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

    Order take()
    {
        std::unique_lock lock(mutex_);
        arrived_.wait(lock, [&] { return !orders_.empty(); });
        Order order = std::move(orders_.front());
        orders_.pop_front();
        return order;
    }

    bool isEmpty()
    {
        const std::lock_guard lock(mutex_);
        return orders_.empty();
    }

    /// `first`, and those of the orders that wait.
    std::vector<HostImage> imagesFrom(const HostImage& first)
    {
        const std::lock_guard lock(mutex_);
        std::vector<HostImage> images = {first};
        for (const Order& order : orders_)
            images.push_back(order.job.image);
        return images;
    }

    bool isCancelled() const { return cancelled_; }

private:
    void listen(Channel& channel)
    {
        try {
            while (true) {
                std::optional<Order> order = channel.receiveOrder();
                cancelled_ = !order;
                const std::lock_guard lock(mutex_);
                if (order)
                    orders_.push_back(std::move(*order));
                arrived_.notify_one();
            }
        } catch (const BrokenConnection&) {
            leavePoclCacheAndExit();
        }
    }

    std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<Order> orders_;
    std::atomic<bool> cancelled_ = false;
};

/// A worker serves the device of its first job; another device gets another worker.
class Server {
public:
    explicit Server(Channel& channel) : channel_(channel), inbox_(channel)
    {
        compileListener = [this](bool isCompiling, const QString& path) {
            send(ProgressNote{progress_, running_.isEmpty() && isCompiling ? QStringList(path) : running_,
                              isCompiling});
        };
    }

    [[noreturn]] void run()
    {
        // Holding the last job keeps its memory mapped for the next, which mostly names the same.
        for (Order order;;) {
            while (session_ && !session_->isIdle() && inbox_.isEmpty())
                session_->awaitOldest();
            order = inbox_.take();
            progress_ = 0;
            running_.clear();
            try {
                begin(order.job, order.request);
            } catch (const Error& error) {
                answer(Outcome::failed(Outcome::Status::Refused, error.message()));
            }
            // compute-sanitizer sums up only when its program ends.
            if (isChecked_ && order.job.device.backend == Backend::Cuda)
                std::exit(0);
        }
    }

private:
    void begin(const Job& job, const Request& request)
    {
        if (const auto* survey = std::get_if<SurveyRequest>(&request))
            return answer(SurveyResult{{},
                                       {surveyBackend(Backend::Cuda, survey->trials),
                                        surveyBackend(Backend::OpenCl, survey->trials)}});
        if (std::holds_alternative<OpenRequest>(request))
            return open(job.device);
        if (std::holds_alternative<CheckRequest>(request))
            return answer(isChecked_ ? runChecked(device(job.device), job) : check(job));
        if (!session_) {
            session_ = std::make_unique<Session>(device(job.device));
            session_->progressListener = [this](double part) {
                progress_ = part;
                send(ProgressNote{progress_, running_});
            };
            session_->stepListener = [this](const QStringList& paths) {
                running_ = paths;
                send(ProgressNote{progress_, running_});
            };
        }
        if (std::holds_alternative<ExportRequest>(request))
            session_->expect(inbox_.imagesFrom(job.image));
        session_->begin(
            job, request, [this] { return inbox_.isCancelled(); },
            [this](Answer given) { answer(std::move(given)); });
    }

    void answer(Answer given)
    {
        if (device_) {
            outcomeOf(given).device = device_->info();
            outcomeOf(given).passedOver = std::exchange(passedOver_, {});
        }
        send(given);
    }

    void send(const auto& message)
    {
        std::fflush(stdout);
        try {
            channel_.send(message);
        } catch (const BrokenConnection&) {
            leavePoclCacheAndExit();
        }
    }

    void open(const DeviceChoice& choice)
    {
        try {
            device(choice);
        } catch (const Error&) {
            failureToOpen_ = std::current_exception();
        }
    }

    Device& device(const DeviceChoice& choice)
    {
        if (failureToOpen_)
            std::rethrow_exception(std::exchange(failureToOpen_, nullptr));
        if (!device_) {
            const std::vector<BackendStatus> backends = surveyFor(choice);
            const DeviceInfo chosen = chooseDevice(choice, backends);
            passedOver_ = passedOverFor(choice, chosen, backends);
            device_ = openDevice(chosen);
        }
        return *device_;
    }

    Outcome check(const Job& job)
    {
        const KernelSource& source = job.stack.at(0).source;
        const bool needsCuda = job.device.backend ? job.device.backend == Backend::Cuda
                                                  : languageOf(source.path) == Language::CudaCpp;
        if (needsCuda && job.device.id.isEmpty() &&
            surveyBackend(Backend::Cuda, Trials::None).devices.empty())
            return checkKernel(*openOfflineCudaCompiler(), source);
        return checkKernel(device(job.device).compiler(), source, device(job.device).info());
    }

    Channel& channel_;
    Inbox inbox_;
    double progress_ = 0;
    /// The paths of the steps on the device, where the session tells them.
    QStringList running_;
    /// For the first answer.
    QStringList passedOver_;
    std::exception_ptr failureToOpen_;
    bool isChecked_ = QCoreApplication::arguments().contains("--checked");
    std::unique_ptr<Device> device_;
    std::unique_ptr<Session> session_;
};

} // namespace
} // namespace lw

// A kernel that faults is to end this process by its signal, as in any build, and is no finding.
#if defined(__SANITIZE_ADDRESS__)
extern "C" const char* __asan_default_options()
{
    // Oclgrind deletes an image as if it were a buffer.
    return "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:new_delete_type_mismatch=0";
}
#elif defined(__SANITIZE_THREAD__)
extern "C" const char* __tsan_default_options()
{
    return "handle_segv=0:handle_sigbus=0:handle_sigfpe=0";
}
#endif

int main(int argc, char** argv)
{
    if (lw::sweepIfAsked({argv, size_t(argc)}))
        return 0;
    const QCoreApplication application(argc, argv);
    // A decimal comma must not reach a compiler.
    std::setlocale(LC_NUMERIC, "C");
    lw::installTranslations(QCoreApplication::arguments().value(1));
    // Ctrl+C is for the parent to act on, and a crashing kernel is routine here.
    std::signal(SIGINT, SIG_IGN);
    const rlimit noCoreFile = {0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    // When memory runs out, the system is to end this process and not the window.
    if (QFile score("/proc/self/oom_score_adj"); score.open(QIODevice::WriteOnly))
        score.write("1000");
    // It keeps to the cache that its parent has entered.
    if (const std::optional<int> status = lw::runTrialIfAsked(QCoreApplication::arguments().mid(2)))
        return *status;
    lw::enterPoclCache();

    lw::Channel channel(lw::Channel::workerDescriptor);
    lw::Server(channel).run();
}
