#pragma once

#include "gpu/worker/order.h"

// A kernel on a CPU device can overwrite any part of its worker, so every count, index and enum that a worker
// sends passes here before anything uses it.
namespace lw {

/// What the answer to an order is checked against. It holds none of the order's memory.
struct Expectation {
    explicit Expectation(const Order& order);

    /// The index in Answer of the request's own result.
    size_t kind;
    /// Of its kernels.
    QStringList paths;
    size_t stepCount;
    /// Of its image.
    QByteArray profile;
    /// Of an export's target.
    size_t targetBytes = 0;
    YuvFormat planes;
    QRect area;
};

/// Clamps what is only shown, and is false for all else that is wrong.
bool vet(Answer& answer, const Expectation& expectation);
ProgressNote vetted(ProgressNote note, const Expectation& expectation);

/// The paths of the kernels that a fault may be blamed on.
QStringList suspectsIn(const Stack& stack);
/// Their file names, to begin a message.
QString nameSuspects(const QStringList& paths);

} // namespace lw
