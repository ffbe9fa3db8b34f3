#pragma once

#include "gpu/kernel/native/native_cut.h"

namespace lw {

enum class Tileable { InRows, InRectangles };

/// Follows work-items from all over the real launch, with the real arguments, to see whether they keep to
/// what the cut gives them. Throws SourceError, which says what to change, where one does not.
Tileable surveyForTiles(const NativeCut& cut);

} // namespace lw
