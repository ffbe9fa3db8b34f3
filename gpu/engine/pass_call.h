#pragma once

#include "gpu/engine/pixel_variant.h"

namespace lw {

/// The code by which a kernel calls one pass.
class PassCall {
public:
    /// `prefix` starts the names that it declares.
    PassCall(const Kernel& kernel, const Pass& pass, const PixelVariant& variant, const QString& prefix);

    /// For the kernel's list, each after a comma.
    QString parameters;
    QString setUp;
    /// An expression that uses `lw_p` and `lw_target`.
    QString call;
    /// The variable of its input; empty without one.
    QString input;

private:
    QString forward(const Argument& argument, const QString& name);
    QString forwardImage(const Argument& argument, const QString& name);
    QString forwardMemory(const Argument& argument, const QString& name);
    QString declarationAs(const Argument& argument, const QString& name) const;

    const Kernel& kernel_;
    const Pass& pass_;
    const PixelVariant& variant_;
};

} // namespace lw
