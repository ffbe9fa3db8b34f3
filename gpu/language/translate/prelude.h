#pragma once

#include <QSet>
#include <QString>

namespace lw {

/// The parts of kernels/prelude/cuda that define these names, and those that they use in turn.
/// Leaving out the rest is what keeps NVRTC quick. Names that it does not know are passed over.
QString cudaPreludeFor(const QSet<QString>& names);

} // namespace lw
