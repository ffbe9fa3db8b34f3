#pragma once

#include <QtGlobal>

#include <cstddef>
#include <memory>
#include <span>

namespace lw {

/// Memory that another process can map. It has no name, so nothing is left behind after a crash.
class SharedMemory {
public:
    /// Zero-filled. Throws Error where the machine has too little memory.
    static std::shared_ptr<SharedMemory> create(size_t size);
    /// Takes ownership of a descriptor received from another process.
    static std::shared_ptr<SharedMemory> adopt(int descriptor, quint64 id, bool writable);

    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;
    ~SharedMemory();

    std::span<std::byte> bytes() const { return bytes_; }
    int descriptor() const { return descriptor_; }
    /// The same in every process that maps this memory, and never reused.
    quint64 id() const { return id_; }

private:
    SharedMemory(int descriptor, quint64 id) : descriptor_(descriptor), id_(id) {}

    int descriptor_;
    quint64 id_;
    std::span<std::byte> bytes_;
};

} // namespace lw
