#pragma once

#include "gpu/kernel/native/binding.h"

namespace lw {

/// All that is decided about a native kernel beyond what its file says. Inference proposes one, or a project
/// has kept one, and the Kernel is built from it.
struct BindingData {
    /// Their variables have only the annotations that the file gives them.
    std::vector<Argument> arguments;
    /// Those that it might have had, such as `@arg src_offset @value 0`.
    QStringList annotations;
    NativeLaunch launch;
    /// These three are as in Pass, and the rest as in Kernel and its traits.
    std::optional<QSize> group;
    std::vector<Expression> workItems;
    std::optional<Expression> dynamicSharedBytes;
    std::vector<Expression> result;
    std::optional<QSize> ownSize;
    bool writesAlpha = false;
    QSize fixedSize{0, 0};
    bool needsSquare = false;
    bool makesImage = true;
};

/// What inference has made of `declared`.
BindingData dataOf(const Binding& inferred, const Binding& declared);

/// Whether the engine can pass and launch what it says. Whether that suits the code is for checkBinding().
bool isWellFormed(const BindingData& data);

/// Gives the kernel of a declared binding its pass, parameters and traits, and a note that sums them up.
/// Throws SourceError.
void buildKernel(Binding binding, const BindingData& data);

} // namespace lw
