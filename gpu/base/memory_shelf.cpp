#include "gpu/base/memory_shelf.h"

#include <algorithm>

namespace lw {

std::shared_ptr<SharedMemory> MemoryShelf::take(size_t size)
{
    const std::lock_guard lock(mutex_);
    const auto isIdle = [](const Block& each) { return each.lent.expired(); };
    auto block = std::ranges::find_if(
        blocks_, [&](const Block& each) { return isIdle(each) && each.pages->bytes().size() == size; });
    if (block == blocks_.end()) {
        // So there are never more blocks than were in use at once.
        if (const auto unfit = std::ranges::find_if(blocks_, isIdle); unfit != blocks_.end())
            blocks_.erase(unfit);
        block = blocks_.insert(blocks_.end(), {SharedMemory::create(size)});
    }
    std::shared_ptr<SharedMemory> memory = block->pages->reused();
    block->lent = memory;
    return memory;
}

void MemoryShelf::clear()
{
    const std::lock_guard lock(mutex_);
    blocks_.clear();
}

} // namespace lw
