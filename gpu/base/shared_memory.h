#pragma once

#include <QtGlobal>

#include <atomic>
#include <cstddef>
#include <memory>
#include <span>

namespace lw {

/// Memory that another process can map. It has no name, so nothing is left behind after a crash.
class SharedMemory {
public:
    /// Zero-filled. Throws Error where the machine has too little memory.
    static std::shared_ptr<SharedMemory> create(size_t size);
    /// From now on, larger ones are kept in unnamed files on disk. At first that is an eighth of the
    /// machine's memory.
    static void spillAbove(size_t size);
    /// Takes ownership of a descriptor received from another process.
    static std::shared_ptr<SharedMemory> adopt(int descriptor, quint64 id, bool writable);

    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;
    ~SharedMemory();

    /// The same pages under a new id, to be filled anew. Whoever has this one must be done with it.
    std::shared_ptr<SharedMemory> reused() const;

    std::span<std::byte> bytes() const { return bytes_; }
    /// To be called while going through a large one, which then keeps little of itself in this process.
    void noteUse(size_t size);
    /// Lets go of this process's hold on the whole pages within a part of one. The data stays.
    static void unmapPages(std::span<std::byte> part);
    int descriptor() const { return descriptor_; }
    /// The same in every process that maps this memory, and never reused.
    quint64 id() const { return id_; }

private:
    SharedMemory(int descriptor, quint64 id) : descriptor_(descriptor), id_(id) {}
    static std::shared_ptr<SharedMemory> mapped(int descriptor, quint64 id, bool writable);

    int descriptor_;
    quint64 id_;
    std::span<std::byte> bytes_;
    bool isOnDisk_ = false;
    std::atomic<size_t> usedSinceRelease_ = 0;
};

} // namespace lw
