#pragma once

#include "gpu/kernel/native/kernel_probe.h"

namespace lw {

/// By argument; empty where the code does not tell.
using InferredLayouts = QMap<int, std::optional<PixelLayout>>;

/// An `image2d_t` always gives four lanes. Makes them planes if the kernel uses only the first.
void narrowImagesToPlanes(const Binding& binding, const Trace& trace, InferredLayouts& layouts);

/// Gives wide samples the range of the integers that the kernel exchanges with them unscaled.
void matchScales(const Binding& binding, const Trace& trace, InferredLayouts& layouts);

/// In one long run of samples: 3 or 4 if the row below is that many times the width away; otherwise 1.
int channelsBetweenNeighbours(const Trace& trace, int image, int sampleBytes, int width);

/// The order of the colours where the author's names or weights agree on one; otherwise empty.
QString hintedOrder(const Binding& binding, const Trace& trace, int image, const PixelLayout& layout);

} // namespace lw
