#pragma once

#include "gpu/kernel/pixel/pass_call.h"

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

/// What a kernel needs to call one of the filters that share its launch.
struct StageCode : PassCall {
    StageCode(std::span<const PixelVariant> stages, size_t index, const PixelEntry& entry, bool takesNotes);

    /// Declares an Output that finishes its pixels.
    QString target(const QString& name) const { return QString(target_).replace("lw_this_target", name); }

    /// The parameters which that needs. They come before the others.
    std::vector<Parameter> flags;

private:
    QString target_;
};

/// Defines `lw_Later` and `lw_follow`, which takes the first filter's pixel through all the others.
QString followersCode(std::span<const PixelVariant> stages, bool takesNotes);
/// Gives a kernel's `lw_target` those followers.
QString followersSetUp(std::span<const PixelVariant> stages, bool takesNotes);

} // namespace lw
