#pragma once

#include "gpu/library/composite.h"

// Native kernels of one file share their buffers by name.
namespace lw {

/// What such a link calls a step that has no name. No user can give this one.
inline QString unnamedStep(size_t index)
{
    return QString("#%1").arg(index + 1);
}

/// By a glance at the text, which is far quicker than reading it.
bool mayBeNative(const KernelSource& source);
bool mayShareBuffers(std::span<const Step> steps);

/// Gives each picture or table that a step reads and is not given a link to what an earlier step of its file
/// has by that name. Each step still takes the step before as its input.
void linkSteps(Stack& steps, const PartParser& parse);

/// For the kernels of a pipeline, whose inputs go by name too. `variables` has for each step the host's
/// name of each argument, and is empty where the arguments' own names count.
void linkPipeline(Stack& steps, const std::vector<QStringList>& variables, const PartParser& parse);

/// Whether that is how a kernel takes memory that an earlier one can fill.
bool takesMemory(const Argument& argument);
/// Memory that is not laid out as an image.
bool isPlainMemory(const Argument& argument);

/// Has the kernel take that argument as memory without pixels, unless the user has bound it.
void bindAsBuffer(KernelSource& source, const QString& argument);

} // namespace lw
