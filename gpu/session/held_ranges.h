#pragma once

#include "gpu/run/view.h"

#include <QHash>

#include <functional>

namespace lw {

/// Keeps an automatic range from frame to frame, so that a clip does not flicker.
class HeldRanges {
public:
    /// `picture` is the key of what is drawn, and `fit` works its range out.
    ViewRange rangeFor(const View& view, const QByteArray& picture, Depth depth,
                       const std::function<ViewRange()>& fit);

private:
    struct Held {
        QByteArray picture;
        Depth depth = Depth::UInt8;
        ViewRange range;
    };

    /// By View::rangeId.
    QHash<quint64, Held> held_;
};

} // namespace lw
