#pragma once

#include "gpu/kernel/native/binding.h"

namespace lw {

/// Throws SourceError, as do the others.
PixelLayout readFormat(const Annotation& format);

/// What a `@format` means for an image whose pointer points at `element`. Where it is the whole file's and
/// not the argument's own, the sample type stays as declared.
PixelLayout fitFormat(const Annotation& format, const Argument& own, const Type& element,
                      const std::optional<PixelLayout>& inferred, Language language);

/// Reads the `@sampler` of a sampler or a CUDA texture, or notes the default.
/// It asks where coordinates from 0 to 1 go far past the edge, since those are often meant to repeat.
void bindSampler(Binding& binding, int index, bool looksNormalized, bool leavesImage);

} // namespace lw
