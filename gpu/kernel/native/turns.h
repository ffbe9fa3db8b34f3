#pragma once

#include "gpu/kernel/native/image_geometry.h"

namespace lw {

/// A kernel makes columns of its input's rows.
struct Turn {
    /// An expression; empty if it always does.
    QString condition;
    /// The argument that the condition names, and a value of it that turns.
    int argument = -1;
    double value = 0;
};

/// Where it depends on a parameter, the geometry's scene gets a value that does not turn.
std::optional<Turn> findTurn(Binding& binding, KernelProbe& probe, Geometry& geometry);

/// Swaps the sides of the result, and says which side each argument is. The sides must be bound.
void bindTurn(const Turn& turn, Binding& binding, KernelProbe& probe, Geometry& geometry);

} // namespace lw
