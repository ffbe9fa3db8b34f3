#pragma once

#include <QSize>

#include <array>

// What the host and kernels/prelude/watch.cl tell each other.
namespace lw {

constexpr int mostVisits = 4096;

/// How the work-items of one launch lie along one side of the image.
struct ItemAxis {
    /// -1 where each work-item spans this side.
    qint32 dimension = -1;
    qint32 itemsPerGroup = 1;
    /// The first pixel of the launch's first work-item. From there `items` of them move by `pixels`.
    qint32 origin = 0;
    qint32 pixels = 1;
    qint32 items = 1;
};

struct WatchedAxis {
    ItemAxis layout;
    qint32 side = 1;
    qint32 resultSide = 1;
    qint32 chosen = -1;
    qint32 firstStored = 0;
    qint32 stored = 0;
};

/// Follows the count of visits.
struct WatchOrders {
    qint32 room = mostVisits;
    qint32 paints = 0;
    qint32 listsGroup = 0;
    qint32 hasGroupPerLine = 0;
    qint32 rowLength = 0;
    WatchedAxis across;
    WatchedAxis down;
};

struct StoredVisit {
    std::array<qint32, 3> workItem;
    /// Eight times the kind of number, plus the lanes.
    quint32 type;
    std::array<quint64, 4> bits;
};

constexpr size_t visitsOffset = sizeof(quint32) + sizeof(WatchOrders);
static_assert(visitsOffset == 26 * sizeof(qint32) && sizeof(StoredVisit) == 12 * sizeof(qint32));

} // namespace lw
