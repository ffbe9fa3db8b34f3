#pragma once

#include "gpu/kernel/native/sample_use.h"

namespace lw {

/// NV12 or I420, if a work-item uses a pixel's byte and also the chroma of that pixel after the plane.
std::optional<PixelLayout> chromaPlanesOf(const Binding& binding, const Trace& trace, const ProbeScene& scene,
                                          int image);

/// Where the chroma of such an image starts.
double lumaBytesOf(const Trace& trace, const ProbeScene& scene, int image);

/// Finds the range of each such image, and whether Cr comes first.
void orderChroma(SampleUse& use);

/// Makes the sides even if an image has chroma.
void extendForChroma(Binding& binding);

} // namespace lw
