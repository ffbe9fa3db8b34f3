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
    static std::shared_ptr<SharedMemory> adopt(int descriptor, quint64 id, quint64 firstId, bool writable);

    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;
    ~SharedMemory();

    /// The same pages under a new id, to be filled anew. Whoever has this one must be done with it.
    std::shared_ptr<SharedMemory> reused() const;

    std::span<std::byte> bytes() const { return bytes_; }
    /// Makes writing all of bytes() quicker.
    void expectWrites();
    /// Quicker than that for a process which fills these pages only once. Throws Error.
    void write(size_t offset, std::span<const std::byte> part);
    /// To be called while going through a large one, which then keeps little of itself in this process.
    void noteUse(size_t size);
    int descriptor() const { return descriptor_; }
    /// The same in every process that maps this memory, and never reused.
    quint64 id() const { return id_; }
    /// The id that its pages had first, which differs once they are reused.
    quint64 firstId() const { return firstId_; }
    /// While this is held, reused pages that arrive again need not be mapped anew, which costs three times
    /// as much as copying them. They are still freed once their maker is done with them.
    std::shared_ptr<const void> mapping() const { return mapping_; }

private:
    struct Mapping;

    SharedMemory(int descriptor, quint64 id, quint64 firstId)
        : descriptor_(descriptor), id_(id), firstId_(firstId)
    {
    }

    int descriptor_;
    quint64 id_;
    quint64 firstId_;
    std::shared_ptr<Mapping> mapping_;
    std::span<std::byte> bytes_;
    std::atomic<size_t> usedSinceRelease_ = 0;
};

} // namespace lw
