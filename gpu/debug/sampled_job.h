#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/session/requests.h"

namespace lw {

/// Evenly spread pixels of the image, among them its four corners and some of each edge.
HostImage sampledImage(const HostImage& image, QSize size);

/// The job on an image of that size. Further images and states that had the input's size follow it.
Job sampledJob(Job job, QSize size);

/// A kernel may have the size written into its code.
inline bool needsItsOwnSize(const Kernel& kernel)
{
    return !kernel.traits.fixedSize.isNull();
}

} // namespace lw
