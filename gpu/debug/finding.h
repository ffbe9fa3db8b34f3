#pragma once

#include "gpu/source/diagnostic.h"

#include <QList>
#include <QRect>

namespace lw {

struct Finding {
    enum class Kind { BadRead, BadWrite, Race, Uninitialised, Divergence, Other };

    Kind kind = Kind::Other;
    Location at;
    QString message;
    /// The tool gave a place in Lampwork's own code, so `at` is only where the value left the author's.
    bool isPlacedRoughly = false;

    /// Of the stack.
    int step = 0;
    /// Wherever it occurred, in an image of `pixelsOf`. They may overlap, and lie outside it.
    QList<QRect> pixels;
    QSize pixelsOf;

    bool isSameFaultAs(const Finding& other) const { return kind == other.kind && at == other.at; }
};

} // namespace lw
