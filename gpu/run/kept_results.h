#pragma once

#include "gpu/plan/plan.h"
#include "gpu/run/buffer_pool.h"

#include <QSet>

#include <list>

namespace lw {

/// What stays on the device from one plan to the next. A buffer is an image without a window.
class KeptResults {
public:
    /// Null where there is none.
    const DeviceImage* find(const KeptKey& key) const;
    /// Drops the earliest results for which that leaves no room.
    void keep(const KeptKey& key, const DeviceImage& image);

    /// For the results of nodes. The last one's, and the inputs of those that are being edited, stay beyond
    /// it.
    void setRoom(quint64 bytes) { room_ = bytes; }
    /// Drops what is no longer of use. `feeds` has all that a graph makes or loads, with what each is made
    /// from, and `last` is its result. A view of an earlier step is no reason to forget the rest.
    void turnTo(const QHash<QByteArray, QList<QByteArray>>& feeds, const QByteArray& last);
    bool knows(const QByteArray& content) const { return known_.contains(content); }

    /// What a node measured at full size, which a frame that only recalls it still has to show.
    QHash<QByteArray, QMap<QString, double>> outputs;

    void forget(const QByteArray& content);
    /// Makes room for tiles. What tiles gathered, or is kept at a reduced scale, stays.
    void releaseFullSize();

private:
    struct Entry {
        KeptKey key;
        DeviceImage image;
    };

    std::list<Entry> entries_;
    quint64 room_ = 0;
    /// The nodes and pictures of the last graph that had new ones.
    QSet<QByteArray> known_;
    QSet<QByteArray> inputsOfEdit_;
    QByteArray last_;
};

} // namespace lw
