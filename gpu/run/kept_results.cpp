#include "gpu/run/kept_results.h"

namespace lw {

const DeviceImage* KeptResults::find(const KeptKey& key) const
{
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    return found == entries_.end() ? nullptr : &found->image;
}

void KeptResults::keep(const KeptKey& key, const DeviceImage& image)
{
    entries_.remove_if([&](const Entry& each) {
        return each.key == key || (key.scale != 1 && each.key.scale != 1 && each.key.scale != key.scale);
    });
    entries_.push_back({key, image});
    quint64 left = room_;
    for (auto each = entries_.end(); each != entries_.begin();) {
        --each;
        if (each->key.kind != KeptKey::Kind::Result || each->key.content == last_ ||
            each->key.scale != key.scale)
            continue;
        if (const quint64 bytes = each->image.storedBytes(); bytes <= left)
            left -= bytes;
        else if (!inputsOfEdit_.contains(each->key.content))
            each = entries_.erase(each);
    }
}

void KeptResults::turnTo(const QHash<QByteArray, QList<QByteArray>>& feeds, const QByteArray& last)
{
    const QSet<QByteArray> contents(feeds.keyBegin(), feeds.keyEnd());
    if (!known_.contains(contents)) {
        inputsOfEdit_.clear();
        for (const QByteArray& content : contents - known_)
            inputsOfEdit_ +=
                QSet(feeds.constFind(content)->begin(), feeds.constFind(content)->end()) & known_;
        known_ = contents;
    }
    last_ = last;
    entries_.remove_if([&](const Entry& each) { return !knows(each.key.content); });
    outputs.removeIf([&](const auto& each) { return !knows(each.key()); });
}

void KeptResults::forget(const QByteArray& content)
{
    entries_.remove_if([&](const Entry& each) { return each.key.content == content; });
}

void KeptResults::releaseFullSize()
{
    entries_.remove_if(
        [](const Entry& each) { return each.key.scale == 1 && each.key.kind != KeptKey::Kind::Gathered; });
}

} // namespace lw
