#include "app/files/helper_process.h"

#include "gpu/base/installation.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>

namespace lw {

HelperProcess::HelperProcess(const QString& name, const std::vector<int>& files)
{
    QByteArray program = QFile::encodeName(installedPath("libexec/" + name));
    const auto cannotStart = [&](int code) {
        return Error(Tr::tr("%1 did not start (%2)").arg(QFile::decodeName(program), qt_error_string(code)));
    };
    std::array<int, 2> ends = {};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw cannotStart(errno);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // By way of higher numbers, since one of them may lie where another is to go.
    std::vector<int> given = files;
    given.insert(given.begin(), ends[1]);
    for (int place = helperSocket; int& descriptor : given) {
        descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, helperSocket + int(given.size()));
        posix_spawn_file_actions_adddup2(&actions, descriptor, place++);
    }
    // Libraries print what their errors say again.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    std::array<char*, 2> arguments = {program.data(), nullptr};
    const int code = std::ranges::count(given, -1) > 0
                         ? EMFILE
                         : posix_spawn(&id_, program.data(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    std::ranges::for_each(given, close);
    close(ends[1]);
    if (code != 0) {
        close(ends[0]);
        throw cannotStart(code);
    }
    socket_ = ends[0];
}

HelperProcess::~HelperProcess()
{
    end();
    close(socket_);
}

void HelperProcess::awaitMessage(const FileProgress& progress) const
{
    constexpr int cancelMilliseconds = 20;
    pollfd news = {socket_, POLLIN, 0};
    do {
        progress.throwIfCancelled();
    } while (poll(&news, 1, cancelMilliseconds) <= 0);
}

int HelperProcess::end()
{
    int status = 0;
    if (const pid_t id = std::exchange(id_, 0); id > 0) {
        kill(id, SIGKILL);
        while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
        }
    }
    return status;
}

void serveParent()
{
    // Ctrl+C is for the parent to answer.
    std::signal(SIGINT, SIG_IGN);
    std::thread([] {
        pollfd socket = {helperSocket, POLLRDHUP, 0};
        while (poll(&socket, 1, -1) < 0) {
        }
        _exit(0);
    }).detach();
}

} // namespace lw
