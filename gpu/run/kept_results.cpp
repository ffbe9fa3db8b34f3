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
        if (each->key.detail.isEmpty() || each->key.detail == tableDetail || each->key.content == last_ ||
            each->key.scale != key.scale)
            continue;
        if (const quint64 bytes = each->image.storedBytes(); bytes <= left)
            left -= bytes;
        else if (!inputsOfEdit_.contains(each->key.content))
            each = entries_.erase(each);
    }
}

void KeptResults::turnTo(const Graph& graph)
{
    QSet<QByteArray> contents;
    QSet<QByteArray> inputsOfNew;
    for (const Node& node : graph.nodes) {
        contents << node.key;
        for (const QString& name : node.step.images.keys())
            contents << keyOf(graph.fileOf(node, name));
        for (const int feed : knows(node.key) ? QList<int>() : node.feeds())
            inputsOfNew << graph.nodes[feed].key;
    }
    if (!known_.contains(contents)) {
        inputsOfEdit_ = inputsOfNew.intersect(known_);
        known_ = contents;
    }
    last_ = graph.nodes.back().key;
    // A graph does not know its tables, which therefore stay while there are few.
    constexpr int mostTables = 8;
    int tables = 0;
    for (auto each = entries_.end(); each != entries_.begin();) {
        --each;
        if (each->key.detail == tableDetail ? ++tables > mostTables : !knows(each->key.content))
            each = entries_.erase(each);
    }
}

void KeptResults::forget(const QByteArray& content)
{
    entries_.remove_if([&](const Entry& each) { return each.key.content == content; });
}

void KeptResults::releaseFullSize()
{
    entries_.remove_if([](const Entry& each) { return each.key.scale == 1 && !each.image.window.isEmpty(); });
}

} // namespace lw
