#pragma once

#include "gpu/run/view.h"

#include <QHash>

namespace lw {

/// Lets an automatic range only widen from frame to frame, so that a clip does not flicker.
class HeldRanges {
public:
    /// `picture` is the key of what is drawn, and `fitted` is its own range. A blank one says nothing of
    /// others.
    ViewRange rangeFor(const View& view, const QByteArray& picture, Depth depth, const ViewRange& fitted,
                       bool isBlank);

private:
    struct Held {
        /// Empty once it covers several.
        QByteArray picture;
        Depth depth = Depth::UInt8;
        ViewRange range;
    };

    /// By View::rangeId.
    QHash<quint64, Held> held_;
};

} // namespace lw
