#include "gpu/run/carried_state.h"

namespace lw {

void CarriedState::turnTo(quint64 take)
{
    wasLost_ = false;
    if (take != 0 && std::exchange(take_, take) != take)
        entries_.clear();
}

const Buffer* CarriedState::find(const CarryKey& key, size_t bytes)
{
    if (key.frame == 0)
        return nullptr;
    const Entry entry = entries_.value({key.name, key.part});
    for (const Held* held : {&entry.last, &entry.before}) {
        if (held->frame == key.frame - 1 && held->bytes == bytes)
            return held->buffer.get();
    }
    wasLost_ = true;
    return nullptr;
}

QMap<QString, CarriedState::Held> CarriedState::partsOf(const CarryKey& key) const
{
    QMap<QString, Held> parts;
    for (auto each = entries_.cbegin(); each != entries_.cend(); ++each) {
        for (const Held& held : {each->before, each->last}) {
            if (each.key().first == key.name && held.buffer && held.frame == key.frame - 1)
                parts[each.key().second] = held;
        }
    }
    return parts;
}

void CarriedState::keep(const CarryKey& key, std::shared_ptr<Buffer> buffer, size_t bytes, size_t spare)
{
    // What was made from zeros in place of a lost state must not pass for the true one.
    if (wasLost_)
        return;
    // No later frame can use what a step left that has since been removed.
    entries_.removeIf([&](const auto& each) { return each.value().last.frame < key.frame - 2; });
    Entry& entry = entries_[{key.name, key.part}];
    if (entry.last.frame != key.frame)
        entry.before = entry.last;
    entry.last = {key.frame, bytes, std::move(buffer), spare};
}

} // namespace lw
