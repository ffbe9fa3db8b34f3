#include "gpu/worker/worker.h"

#include "gpu/base/installation.h"
#include "gpu/base/translation.h"
#include "gpu/worker/channel.h"
#include "gpu/worker/pocl_cache.h"
#include "gpu/worker/vetting.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lw {
namespace {

QString describeEnd(int status, bool wasCompiling)
{
    if (wasCompiling && WIFSIGNALED(status) && WTERMSIG(status) != SIGKILL)
        return Tr::tr("the compiler failed, with signal %1 (%2)")
            .arg(WTERMSIG(status))
            .arg(strsignal(WTERMSIG(status)));
    if (!WIFSIGNALED(status))
        return Tr::tr("it exited with status %1").arg(WEXITSTATUS(status));
    switch (WTERMSIG(status)) {
    case SIGSEGV:
    case SIGBUS:
        return Tr::tr("a segmentation fault, from reading or writing outside its memory");
    case SIGABRT:
        return Tr::tr("the driver aborted, as some do when memory runs out");
    case SIGKILL:
        return Tr::tr("it was killed, from outside or for lack of memory");
    default:
        return Tr::tr("signal %1 (%2)").arg(WTERMSIG(status)).arg(strsignal(WTERMSIG(status)));
    }
}

/// The start of what a worker writes to one of its standard streams.
class CapturedStream {
public:
    CapturedStream()
    {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0)
            throw Error(Tr::tr("Cannot start the worker: %1").arg(qt_error_string(errno)));
        fcntl(ends_[0], F_SETFL, O_NONBLOCK);
    }
    CapturedStream(const CapturedStream&) = delete;
    CapturedStream& operator=(const CapturedStream&) = delete;
    ~CapturedStream() { std::for_each(ends_.begin(), ends_.end(), close); }

    int readEnd() const { return ends_[0]; }
    int writeEnd() const { return ends_[1]; }

    /// One pipe's worth at a time, so that a flood cannot keep the caller from its deadline.
    void drain()
    {
        constexpr qsizetype mostBytes = 64 << 10;
        std::array<char, mostBytes> chunk;
        const ssize_t size = std::max<ssize_t>(read(ends_[0], chunk.data(), chunk.size()), 0);
        const qsizetype kept = std::min<qsizetype>(size, mostBytes - bytes_.size());
        bytes_.append(chunk.data(), kept);
        dropped_ += size - kept;
    }

    QString take()
    {
        drain();
        QString text = QString::fromUtf8(std::exchange(bytes_, {}));
        if (dropped_ > 0)
            text += '\n' + Tr::tr("(%1 more bytes were left out)").arg(std::exchange(dropped_, 0)) + '\n';
        return text;
    }

private:
    std::array<int, 2> ends_ = {-1, -1};
    QByteArray bytes_;
    qint64 dropped_ = 0;
};

} // namespace

Interruption::Interruption() : wakeUp_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

Interruption::~Interruption()
{
    close(wakeUp_);
}

void Interruption::raise(Level level)
{
    level_ = std::max(level_.load(), level);
    eventfd_write(wakeUp_, 1);
}

class Worker::Process {
public:
    explicit Process(const Checking& checking) : isUnderTool(!checking.command.isEmpty())
    {
        std::array<int, 2> ends = {};
        if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
            throw Error(Tr::tr("Cannot start the worker: %1").arg(qt_error_string(errno)));
        channel.emplace(ends[0]);
        const Channel theirs(ends[1]);

        const QByteArray program = QFile::encodeName(workerProgram());
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, printed.writeEnd(), STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, checking.log < 0 ? complaints.writeEnd() : checking.log,
                                         STDERR_FILENO);
        posix_spawn_file_actions_adddup2(&actions, theirs.descriptor(), Channel::workerDescriptor);
        QByteArrayList words;
        for (const QString& word : checking.command)
            words << QFile::encodeName(word);
        words << program << installedLanguage().toUtf8();
        if (!checking.command.isEmpty())
            words << "--checked";
        std::vector<char*> arguments;
        for (QByteArray& word : words)
            arguments.push_back(word.data());
        arguments.push_back(nullptr);
        // A tool may start helpers of its own, which are ended as a group.
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, isUnderTool ? POSIX_SPAWN_SETPGROUP : 0);
        const int code =
            posix_spawn(&id, arguments.front(), &actions, &attributes, arguments.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        if (code != 0)
            throw Error(Tr::tr("Cannot start %1: %2").arg(QFile::decodeName(program), qt_error_string(code)));
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() { end(); }

    /// A process that has died already keeps the status that it died with.
    int end()
    {
        int status = 0;
        // A forked child has a copy of this, and leaves the worker to its parent.
        if (id > 0 && parent == getpid()) {
            if (isUnderTool)
                letToolTidyUp();
            kill(isUnderTool ? -id : id, SIGKILL);
            while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
            }
            poclCache.sweep();
        }
        id = 0;
        return status;
    }

    /// Killed, compute-sanitizer leaves files behind. It ends by itself once its worker has lost its socket.
    void letToolTidyUp() const
    {
        constexpr int mostMilliseconds = 700;
        shutdown(channel->descriptor(), SHUT_RDWR);
        if (pollfd ended = {int(syscall(SYS_pidfd_open, id, 0)), POLLIN, 0}; ended.fd >= 0) {
            poll(&ended, 1, mostMilliseconds);
            close(ended.fd);
        }
    }

    /// Between jobs a worker is silent, so anything to read is the end of its socket.
    bool hasDied() const
    {
        pollfd socket = {channel->descriptor(), POLLIN, 0};
        return poll(&socket, 1, 0) > 0;
    }

    const bool isUnderTool;
    const pid_t parent = getpid();
    pid_t id = 0;
    const PoclCache poclCache;
    std::optional<Channel> channel;
    CapturedStream printed;
    CapturedStream complaints;
};

Worker::Worker() = default;
Worker::Worker(Checking checking) : checking_(std::move(checking)) {}
Worker::~Worker() = default;

void Worker::open(const DeviceChoice& device)
{
    try {
        process_ = std::make_unique<Process>(checking_);
        device_ = device;
        process_->channel->send(Order{{.device = device}, OpenRequest()});
    } catch (const std::exception&) {
        // The first job will meet the same obstacle, and name it.
        stop();
    }
}

ExportedImage Worker::exportImage(const Job& job, const Interruption* interruption, double timeoutSeconds)
{
    const ExportRequest request{roomForResult(job)};
    const ExportResult result = run(job, request, interruption, timeoutSeconds);
    return {result, result.isDone() ? HostImage{result.format, request.target} : HostImage()};
}

ExportResult Worker::collect(const Interruption* interruption, double timeoutSeconds)
{
    return resultIn<ExportResult>(takeOldest(interruption, timeoutSeconds));
}

Answer Worker::takeOldest(const Interruption* interruption, double timeoutSeconds)
{
    std::optional<Answer> answer;
    while (!answer)
        answer = attemptOldest(interruption, timeoutSeconds);
    posted_.pop_front();
    sent_ -= std::min<size_t>(sent_, 1);
    toRunAlone_ -= std::min<size_t>(toRunAlone_, 1);
    return std::move(*answer);
}

/// Gives nothing for a failure that may have been another job's, or the cache's. The second try runs alone,
/// and always answers.
std::optional<Answer> Worker::attemptOldest(const Interruption* interruption, double timeoutSeconds)
{
    const auto& [job, request] = posted_.front();
    const bool needsDevice = !std::holds_alternative<SurveyRequest>(request);
    if (process_ && sent_ == 0 && (process_->hasDied() || (needsDevice && device_ && device_ != job.device)))
        stop();
    if (needsDevice)
        device_ = job.device;

    const QDeadlineTimer timeout(timeoutSeconds > 0 ? qint64(std::ceil(timeoutSeconds * 1000)) : -1);
    Answer answer;
    try {
        if (!process_)
            process_ = std::make_unique<Process>(checking_);
        while (sent_ < (toRunAlone_ > 0 ? 1 : posted_.size()))
            process_->channel->send(posted_[sent_++]);
        answer = await(interruption, timeout, timeoutSeconds);
        if (Outcome& own = outcomeOf(answer);
            own.status == Outcome::Status::Faulted && !own.diagnostics.empty()) {
            QString& cause = own.diagnostics.back().message;
            cause = Tr::tr("%1: %2").arg(nameSuspects(own.suspects), cause);
        }
    } catch (const BrokenConnection&) {
        answer = describeCrash();
    } catch (const Error& error) {
        stop();
        return Outcome::failed(Outcome::Status::Faulted, error.message());
    }
    Outcome& outcome = outcomeOf(answer);
    outcome.printed = process_->printed.take();
    process_->complaints.take();
    const bool hasFaulted = outcome.status == Outcome::Status::Faulted;
    // The next worker finds another folder.
    const bool blamesCache = (hasFaulted || outcome.status == Outcome::Status::Refused) && toRunAlone_ == 0 &&
                             process_->poclCache.isLost();
    const bool triesAgain = ((hasFaulted && sent_ > 1) || blamesCache) && !timeout.hasExpired();
    if (triesAgain)
        toRunAlone_ = std::max<size_t>(sent_, 1);
    if (hasFaulted || blamesCache || process_->id == 0)
        stop();
    return triesAgain ? std::nullopt : std::optional(std::move(answer));
}

Outcome Worker::describeCrash()
{
    // It may have died before it took the job.
    QStringList suspects = process_->channel->suspects();
    if (suspects.isEmpty())
        suspects = suspectsIn(posted_.front().job.stack);
    const QString end = describeEnd(process_->end(), process_->channel->progress().isCompiling);
    Outcome crash =
        Outcome::failed(Outcome::Status::Faulted, Tr::tr("%1 crashed: %2.").arg(nameSuspects(suspects), end));
    crash.suspects = suspects;
    crash.compilerLog = process_->complaints.take();
    return crash;
}

Answer Worker::await(const Interruption* interruption, const QDeadlineTimer& timeout, double timeoutSeconds)
{
    using Level = Interruption::Level;
    // Longer than a compile, so that typing does not cost a new worker for each pause.
    constexpr std::chrono::milliseconds grace(1500);
    // CUDA compiles only when it says so, and its launches are short, so there a silent step is stuck.
    constexpr std::chrono::milliseconds graceForCudaLaunch(300);
    const bool isCuda = device_ && device_->backend == Backend::Cuda;
    QDeadlineTimer patience(QDeadlineTimer::Forever);
    QDeadlineTimer launchPatience(QDeadlineTimer::Forever);
    bool hasCancelled = false;

    Channel& channel = *process_->channel;
    while (true) {
        const Level level = interruption ? interruption->level() : Level::None;
        if (level >= Level::Cancel && !std::exchange(hasCancelled, true))
            channel.sendCancel();
        if (level == Level::Replace && patience.isForever())
            patience.setRemainingTime(grace);
        if (level == Level::Replace && isCuda && channel.isRunningStep() && launchPatience.isForever())
            launchPatience.setRemainingTime(graceForCudaLaunch);
        if (level == Level::Kill || patience.hasExpired() || launchPatience.hasExpired()) {
            process_->end();
            return Outcome{.status = Outcome::Status::Cancelled, .suspects = channel.suspects()};
        }
        if (timeout.hasExpired()) {
            const QString cause = channel.progress().isCompiling
                                      ? Tr::tr("Stopped at the timeout of %1 s, while compiling.")
                                      : Tr::tr("Stopped at the timeout of %1 s.");
            Outcome late = Outcome::failed(Outcome::Status::Faulted, cause.arg(timeoutSeconds));
            late.suspects = channel.suspects();
            return late;
        }

        std::array<pollfd, 4> sources = {{{channel.descriptor(), POLLIN, 0},
                                          {process_->printed.readEnd(), POLLIN, 0},
                                          {process_->complaints.readEnd(), POLLIN, 0},
                                          {interruption ? interruption->wakeUp_ : -1, POLLIN, 0}}};
        poll(sources.data(), sources.size(),
             int(std::min<qint64>(std::min({timeout, patience, launchPatience}).remainingTime(), INT_MAX)));
        if (sources[0].revents != 0) {
            if (std::optional<Answer> answer = channel.receiveAnswer())
                return std::move(*answer);
            launchPatience = QDeadlineTimer::Forever;
            if (interruption)
                interruption->noteProgress(channel.progress().part);
        }
        process_->printed.drain();
        process_->complaints.drain();
        if (eventfd_t count = 0; sources[3].revents != 0)
            eventfd_read(sources[3].fd, &count);
    }
}

void Worker::stop()
{
    process_.reset();
    device_.reset();
    sent_ = 0;
}

void Worker::abandon()
{
    stop();
    posted_.clear();
    toRunAlone_ = 0;
}

int Worker::processId() const
{
    return process_ ? process_->id : 0;
}

std::vector<BackendStatus> backendsOf(const SurveyResult& survey)
{
    if (survey.isDone())
        return survey.backends;
    return {{Backend::Cuda, {}, survey.failure()}, {Backend::OpenCl, {}, survey.failure()}};
}

} // namespace lw
