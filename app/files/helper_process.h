#pragma once

#include "app/files/file_progress.h"
#include "gpu/worker/message.h"

namespace lw {

/// The descriptor at which a helper finds its end of the socket. The files that it was given follow.
constexpr int helperSocket = 3;

/// One of the programs in libexec that read and write files, where a library's crash costs that file alone.
class HelperProcess {
public:
    /// `files` are descriptors. Throws Error where it does not start.
    explicit HelperProcess(const QString& name, const std::vector<int>& files = {});
    Q_DISABLE_COPY_MOVE(HelperProcess)
    ~HelperProcess();

    int socket() const { return socket_; }
    /// Until it says something or ends. Throws Error once `progress` is cancelled.
    void awaitMessage(const FileProgress& progress) const;
    /// Gives its wait status. One that has died already keeps the status that it died with.
    int end();

private:
    pid_t id_ = 0;
    int socket_ = -1;
};

/// For a helper's main(). It then ends with its parent, also in the middle of a library's endless work.
void serveParent();

template <typename Value>
void sendValue(int socket, const Value& value)
{
    MessageWriter writer;
    writer.put(value);
    transmit(socket, writer);
}

template <typename Value>
Value receiveValue(int socket)
{
    QHash<quint64, std::weak_ptr<SharedMemory>> known;
    MessageReader reader{.known = known};
    receiveMessage(socket, reader, true, QDeadlineTimer::Forever);
    return reader.next<Value>();
}

} // namespace lw
