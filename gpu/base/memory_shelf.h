#pragma once

#include "gpu/base/shared_memory.h"

#include <list>
#include <mutex>

namespace lw {

/// Hands one image's memory on to another, since fresh pages cost half as much as decoding a JPEG into them.
class MemoryShelf {
public:
    /// With whatever it last held. Any thread may call it. Throws like SharedMemory::create().
    std::shared_ptr<SharedMemory> take(size_t size);
    /// Memory that is in use is then freed by its last user.
    void clear();

private:
    struct Block {
        std::shared_ptr<SharedMemory> pages;
        std::weak_ptr<SharedMemory> lent;
    };

    std::mutex mutex_;
    std::list<Block> blocks_;
};

} // namespace lw
