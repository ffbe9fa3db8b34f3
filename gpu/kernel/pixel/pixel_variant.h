#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/plan/planned_image.h"

namespace lw {

/// One kernel of a program, which calls a pass.
struct PixelEntry {
    const Pass* pass = nullptr;
    QString name;
    Storage stores;
    /// Its pixels are the result.
    bool isFinal = false;
    /// The values of `@specialize` numbers.
    QMap<QString, Numbers> constants;
    /// Of a hastened variant: the pixels of a row or a column that each work-item makes.
    QSize run{1, 1};
};

/// What is compiled into a pixel filter's program besides its text.
struct PixelVariant {
    KernelPtr kernel;
    Storage input;
    /// Further images, and the pixels of passes. Nothing for one whose storage is told at the launch.
    QMap<QString, std::optional<Storage>> images;
    std::vector<PixelEntry> entries;
    /// Set where it may work in linear light, to the encoding whose curve it undoes.
    std::optional<ColorEncoding> linearLight;
    /// Compiled in only between fused filters, where it would cost each of them an instruction.
    std::optional<bool> isOpaque;
    bool guardsReach = false;
    /// As in a Call.
    bool mustStayGrey = false;
    /// Of a hastened one: how far from its pixel a read is expected, and what stands in place of some of the
    /// kernel's tokens.
    int nearReach = 0;
    QMap<size_t, Tokens> rewritten;

    QString key() const;
};

/// How an argument gets from the plan into the kernel that calls a pass.
enum class Passing { None, Image, Value, Memory, LocalMemory };

Passing passingOf(const Argument& argument);

} // namespace lw
