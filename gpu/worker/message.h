#pragma once

#include "gpu/worker/wire_format.h"

#include <QDeadlineTimer>

#include <cstring>
#include <unistd.h>

// Values on a socket between two of Lampwork's processes. Shared memory crosses it as descriptors.
namespace lw {

/// The other end has closed, or sent something that is no message.
struct BrokenConnection : std::exception {};
/// The other end is alive, but what it sent is no message.
struct GarbledMessage : BrokenConnection {};

template <typename T>
concept Sequence = requires(T sequence)
{
    sequence.resize(0);
};

struct MessageWriter {
    QByteArray bytes;
    std::vector<int> descriptors;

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

    /// An image is mapped read-only, so that a wild write on a CPU device cannot reach the document.
    void put(const HostImage& image)
    {
        put(image.format);
        put(image.pixels, false);
        put(image.offset);
        put(image.jpeg.memory, false);
        put(image.jpeg.size);
        put(image.jpeg.chromaStep);
        put(image.jpeg.orientation);
        put(image.jpeg.isAlone);
        put(image.yuv);
        put(image.held);
    }

    void put(const std::shared_ptr<SharedMemory>& memory, bool isWritable = true)
    {
        put(memory ? memory->id() : 0);
        put(isWritable);
        if (!memory)
            return;
        put(memory->firstId());
        descriptors.push_back(memory->descriptor());
    }
};

/// Checks every length against what is left, since a crashing process may send anything.
struct MessageReader {
    QByteArray bytes;
    std::vector<int> descriptors;
    QHash<quint64, std::weak_ptr<SharedMemory>>& known;
    qsizetype position = 0;

    const char* take(qsizetype count)
    {
        if (count > bytes.size() - position)
            throw GarbledMessage();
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
            value.clear();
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
        if (remaining >= sizeof...(Types))
            throw GarbledMessage();
        ((remaining-- == 0 ? void(variant = next<Types>()) : void()), ...);
    }

    void get(std::shared_ptr<SharedMemory>& memory)
    {
        const auto id = next<quint64>();
        const auto writable = next<bool>();
        if (id == 0)
            return;
        const auto firstId = next<quint64>();
        if (descriptors.empty())
            throw BrokenConnection();
        memory = known.value(id).lock();
        if (memory)
            close(descriptors.front());
        else
            known[id] = memory = SharedMemory::adopt(descriptors.front(), id, firstId, writable);
        descriptors.erase(descriptors.begin());
    }
};

/// A message is its length and its bytes, with the descriptors attached to the first of them.
void transmit(int socket, const MessageWriter& writer);
void receiveMessage(int socket, MessageReader& reader, bool takesMemory, const QDeadlineTimer& deadline);

} // namespace lw
