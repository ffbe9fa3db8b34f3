#pragma once

#include "gpu/kernel/pixel/pixel_variant.h"

#include <QSet>

namespace lw {

/// Gives what a fused filter declares at its top level names of their own.
class StageNames {
public:
    StageNames(const Kernel& kernel, size_t stage);

    QString of(const QString& word) const { return names_.contains(word) ? prefix_ + word : word; }
    QString inCode(const QString& code) const;

private:
    QString prefix_;
    QSet<QString> names_;
};

/// A light filter reaches the memory's speed, but only unrolled and fully optimised. For a heavier one
/// either would gain little, and add a quarter to every rebuild.
bool isLight(const PixelVariant& stage);

/// The kernel that calls one entry's pass, and then the one pass of each later stage.
Tokens entryTokens(std::span<const PixelVariant> stages, const PixelEntry& entry, bool takesSixteen,
                   bool takesNotes);

} // namespace lw
