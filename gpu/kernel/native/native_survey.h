#pragma once

#include "gpu/kernel/native/native_cut.h"

namespace lw {

enum class Tileable { InRows, InRectangles };

/// Follows work-items from all over the real launch, with the real arguments, to see whether they write their
/// own pixels. Throws SourceError, which says what to change, where one does not. How far they read is left
/// to the tiles.
Tileable surveyForTiles(const NativeCut& cut);

} // namespace lw
