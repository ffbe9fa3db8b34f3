#include "gpu/worker/channel.h"

#include "gpu/worker/wire_format.h"

#include <QDeadlineTimer>

#include <cstring>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace lw {
namespace {

constexpr size_t mostDescriptors = 250;
constexpr quint32 longestMessage = 256 << 20;

/// The other end is alive, but what it sent is no message.
struct Garbled : Channel::Broken {};

template <typename T>
concept Sequence = requires(T sequence)
{
    sequence.resize(0);
};

struct MessageWriter {
    QByteArray bytes;
    std::vector<int> descriptors;
    /// A worker maps its inputs read-only, so that a wild write on a CPU device cannot reach the document.
    bool memoryIsWritable = true;

    template <typename T>
    void put(const T& value)
    {
        if constexpr (std::is_trivially_copyable_v<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::is_same_v<T, QString>) {
            put(value.toUtf8());
        } else if constexpr (std::is_same_v<T, QByteArray>) {
            put(quint32(value.size()));
            bytes += value;
        } else if constexpr (Sequence<T>) {
            put(quint32(value.size()));
            for (const auto& element : value)
                put(element);
        } else {
            memoryIsWritable = !std::is_same_v<T, HostImage>;
            std::apply([&](const auto&... members) { (put(members), ...); }, wire::membersOf(value));
        }
    }

    template <typename T>
    void put(const QMap<QString, T>& map)
    {
        put(map.keys());
        put(map.values());
    }

    template <typename... Types>
    void put(const std::variant<Types...>& variant)
    {
        put(variant.index());
        std::visit([&](const auto& value) { put(value); }, variant);
    }

    void put(const std::shared_ptr<SharedMemory>& memory)
    {
        put(memory ? memory->id() : 0);
        put(memoryIsWritable);
        if (memory)
            descriptors.push_back(memory->descriptor());
    }
};

/// Checks every length against what is left, since a crashing worker may send anything.
struct MessageReader {
    QByteArray bytes;
    std::vector<int> descriptors;
    QHash<quint64, std::weak_ptr<SharedMemory>>& known;
    qsizetype position = 0;

    const char* take(qsizetype count)
    {
        if (count > bytes.size() - position)
            throw Garbled();
        return bytes.constData() + std::exchange(position, position + count);
    }

    template <typename T>
    T next()
    {
        T value = {};
        get(value);
        return value;
    }

    template <typename T>
    void get(T& value)
    {
        if constexpr (std::is_same_v<T, bool>) {
            value = *take(1) != 0;
        } else if constexpr (std::is_trivially_copyable_v<T>) {
            std::memcpy(static_cast<void*>(&value), take(sizeof value), sizeof value);
        } else if constexpr (std::is_same_v<T, QString>) {
            value = QString::fromUtf8(next<QByteArray>());
        } else if constexpr (std::is_same_v<T, QByteArray>) {
            const auto size = next<quint32>();
            value = QByteArray(take(size), size);
        } else if constexpr (Sequence<T>) {
            for (auto left = next<quint32>(); left > 0; --left)
                value.push_back(next<typename T::value_type>());
        } else {
            std::apply([&](auto&... members) { (get(members), ...); }, wire::membersOf(value));
        }
    }

    template <typename T>
    void get(QMap<QString, T>& map)
    {
        const auto keys = next<QStringList>();
        const auto values = next<QList<T>>();
        for (qsizetype index = 0; index < keys.size(); ++index)
            map[keys[index]] = values.value(index);
    }

    template <typename... Types>
    void get(std::variant<Types...>& variant)
    {
        auto remaining = next<size_t>();
        ((remaining-- == 0 ? void(variant = next<Types>()) : void()), ...);
    }

    void get(std::shared_ptr<SharedMemory>& memory)
    {
        const auto id = next<quint64>();
        const auto writable = next<bool>();
        if (id == 0)
            return;
        if (descriptors.empty())
            throw Channel::Broken();
        memory = known.value(id).lock();
        if (memory)
            close(descriptors.front());
        else
            known[id] = memory = SharedMemory::adopt(descriptors.front(), id, writable);
        descriptors.erase(descriptors.begin());
    }
};

using Control = std::array<cmsghdr, CMSG_SPACE(mostDescriptors * sizeof(int)) / sizeof(cmsghdr) + 1>;

/// A message is its length and its bytes, with the descriptors attached to the first of them.
void transmit(int socket, const MessageWriter& writer)
{
    if (writer.descriptors.size() > mostDescriptors)
        throw Error(Tr::tr("A stack may use at most %1 images.").arg(mostDescriptors - 2));
    MessageWriter framed;
    framed.put(writer.bytes);
    Control control = {};
    iovec rest = {framed.bytes.data(), size_t(framed.bytes.size())};
    msghdr message = {.msg_iov = &rest, .msg_iovlen = 1};
    if (const size_t size = writer.descriptors.size() * sizeof(int); size > 0) {
        control[0] = {.cmsg_len = CMSG_LEN(size), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
        std::memcpy(CMSG_DATA(control.data()), writer.descriptors.data(), size);
        message.msg_control = control.data();
        message.msg_controllen = CMSG_SPACE(size);
    }
    while (rest.iov_len > 0) {
        const ssize_t sent = sendmsg(socket, &message, MSG_NOSIGNAL);
        if (sent < 0 && errno == EINTR)
            continue;
        if (sent < 0)
            throw Channel::Broken();
        rest = {static_cast<char*>(rest.iov_base) + sent, rest.iov_len - size_t(sent)};
        message.msg_control = nullptr;
        message.msg_controllen = 0;
    }
}

void receiveExactly(int socket, iovec rest, std::vector<int>* descriptors, const QDeadlineTimer& deadline)
{
    while (rest.iov_len > 0) {
        if (pollfd source = {socket, POLLIN, 0}; poll(&source, 1, int(deadline.remainingTime())) == 0)
            throw Garbled();
        Control control = {};
        msghdr message = {.msg_iov = &rest,
                          .msg_iovlen = 1,
                          .msg_control = control.data(),
                          .msg_controllen = descriptors ? sizeof control : 0};
        const ssize_t received = recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
        if (received < 0 && errno == EINTR)
            continue;
        if (received <= 0)
            throw Channel::Broken();
        if (message.msg_controllen > 0) {
            descriptors->resize((control[0].cmsg_len - CMSG_LEN(0)) / sizeof(int));
            std::memcpy(descriptors->data(), CMSG_DATA(control.data()), descriptors->size() * sizeof(int));
        }
        rest = {static_cast<char*>(rest.iov_base) + received, rest.iov_len - size_t(received)};
    }
}

void receiveMessage(int socket, MessageReader& reader, bool takesMemory, const QDeadlineTimer& deadline)
{
    quint32 size = 0;
    receiveExactly(socket, {&size, sizeof size}, takesMemory ? &reader.descriptors : nullptr, deadline);
    if (size > longestMessage)
        throw Garbled();
    reader.bytes.resize(size);
    receiveExactly(socket, {reader.bytes.data(), size}, nullptr, deadline);
}

} // namespace

Channel::~Channel()
{
    close(descriptor_);
}

void Channel::send(const Job& job)
{
    MessageWriter writer;
    writer.put(job);
    transmit(descriptor_, writer);
    expected_.emplace_back(job);
}

void Channel::sendCancel()
{
    transmit(descriptor_, {});
}

void Channel::send(const Reply& reply)
{
    MessageWriter writer;
    writer.put(reply);
    transmit(descriptor_, writer);
}

std::optional<Job> Channel::receiveJob()
{
    received_.removeIf([](const auto& entry) { return entry.value().expired(); });
    MessageReader reader{.known = received_};
    receiveMessage(descriptor_, reader, true, QDeadlineTimer::Forever);
    return reader.bytes.isEmpty() ? std::nullopt : std::optional(reader.next<Job>());
}

Reply Channel::receiveReply()
{
    // A reply is sent in one go. Waiting for the rest of one must not outlast Stop or the timeout by much.
    constexpr std::chrono::milliseconds patience(1500);
    const Expectation expectation = expected_.empty() ? Expectation(Job()) : expected_.front();
    try {
        MessageReader reader{.known = received_};
        receiveMessage(descriptor_, reader, false, QDeadlineTimer(patience));
        auto reply = reader.next<Reply>();
        if (expected_.empty() || reader.position != reader.bytes.size() || !vetReply(reply, expectation))
            throw Garbled();
        isCompiling_ = reply.status == Reply::Status::Working && reply.compiled > 0;
        if (reply.status == Reply::Status::Working) {
            named_ = reply.suspects;
            return reply;
        }
        reply.suspects = reply.isDone() ? QStringList() : suspects();
        named_.clear();
        expected_.pop_front();
        return reply;
    } catch (const Garbled&) {
        throw Error(Tr::tr("%1 gave a garbled answer. A kernel may have written outside its memory.")
                        .arg(nameSuspects(expectation.paths)));
    }
}

QStringList Channel::suspects() const
{
    return !named_.isEmpty() || expected_.empty() ? named_ : expected_.front().paths;
}

} // namespace lw
