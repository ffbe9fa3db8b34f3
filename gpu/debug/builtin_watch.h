#pragma once

#include "gpu/kernel/kernel.h"

#include <QPoint>

namespace lw {

/// A read or write outside an `image2d_t`. Like a LoopSignal it is told by reading invalid addresses: one
/// that holds these, and then one that holds the point.
struct ImageSignal {
    /// The built-in's name, among the filter's tokens.
    size_t token = 0;
    QSize size;

    static std::optional<ImageSignal> fromAddress(quint64 address);
    static std::optional<QPoint> pointFromAddress(quint64 address);
};

/// The program, with a watch on each access that must stay inside its image, and with stand-ins for the
/// built-ins that Oclgrind cannot follow. Where that changed it, it needs the prelude `checked.cl`.
Tokens withWatchedBuiltins(const Tokens& program, const Kernel& kernel);

} // namespace lw
