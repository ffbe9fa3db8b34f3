#pragma once

#include "gpu/base/view_range.h"

#include <QPainter>

namespace lw {

/// Says which values the colours on the screen stand for.
struct RangeLegend {
    /// As a frame resolved it.
    ViewRange range;
    Depth depth = Depth::UInt8;

    /// At the bottom right.
    void paint(QPainter& painter, const QRect& area) const;
};

QString channelName(ViewRange::Channel channel);

} // namespace lw
