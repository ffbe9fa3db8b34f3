#pragma once

#include "gpu/device/device.h"
#include "gpu/language/diagnostic.h"
#include "gpu/plan/planned_image.h"

namespace lw {

/// The variable by which the numbers of a table tell its elements apart.
inline const QString elementVariable = "i";

/// A number or a vector, passed by value.
struct Scalars {
    Scalar scalar = Scalar::Int;
    std::vector<Formula> numbers;
};

/// The numbers within a struct or a table that one parameter sets, or one column of rows.
struct Field {
    QString name;
    Scalar scalar = Scalar::Float;
    /// Of each of its numbers within one element, in bytes.
    std::vector<qint64> offsets;
    /// All of them in order, or else those of one vector as formulas of the `elementVariable`.
    std::vector<Formula> numbers;
    bool isTabulated = false;
    /// They are scaled to a sum of 1.
    bool isNormalized = false;
};

/// Bytes that are laid out on the host.
struct Packing {
    std::vector<Field> fields;
    qint64 elementBytes = 0;
    Formula elements = 1;
    /// Otherwise they are passed by value.
    bool isInBuffer = false;
    /// Zeros follow up to this size.
    qint64 leastBytes = 0;
};

struct BufferOperand {
    Slot slot = -1;
    /// A multiple of BufferPart::alignment.
    Formula offset;
};

/// Five arguments, which describe what the slot holds at the launch: its pixels, size and window, whether it
/// is to be decoded, and its storage.
struct ImageOperand {
    Slot slot = -1;
    /// Has effect only on an image that is gamma encoded.
    Formula decodes;
};

struct TextureOperand {
    Slot slot = -1;
};

struct LocalOperand {
    Formula bytes;
    /// As in LocalMemory.
    bool isArgument = true;
    /// It may get less, where the kernel's own arrays leave no more.
    bool isGuess = false;
};

/// The pixels to compute, as an int4 of left, top, and the first column and row past them. A launch that has
/// one is made in parts by narrowing it.
struct AreaOperand {
    Region area;
    /// By one group.
    Extent covered;
    bool maySplitRows = true;
};

/// Where kernels note that an assumption of the plan was wrong. It holds a Verdict for each node.
struct VerdictOperand {};

/// As kernels/prelude/notes.cl writes it.
struct Verdict {
    /// In place of a distance: a work-item touched pixels that another tile writes.
    static constexpr qint32 strayed = INT_MAX;

    /// A bit for each of the fused kernels, from the last one back, whose result one channel could not hold.
    qint32 lostColour = 0;
    qint32 lostFractions = 0;
    /// How many columns and rows a read went beyond what the tile had.
    qint32 missedAcross = 0;
    qint32 missedDown = 0;
};

/// What a kernel is given for one argument.
struct Operand {
    using Value = std::variant<Scalars, Packing, BufferOperand, ImageOperand, TextureOperand, LocalOperand,
                               AreaOperand, VerdictOperand, Sampler>;

    template <typename Kind>
    requires std::is_constructible_v<Value, Kind> Operand(Kind given) : value(std::move(given)) {}

    Value value;
    /// These are set where the author declared it. The last is for a pointer.
    QString name;
    Location at;
    qint64 elementBytes = 0;
};

inline Scalars ints(std::initializer_list<Formula> numbers)
{
    return {Scalar::Int, numbers};
}

inline Scalars ints(const Extent& size)
{
    return ints({size.width, size.height});
}

/// Left, top, width and height.
inline Scalars ints(const Region& window)
{
    return ints({window.left, window.top, window.size.width, window.size.height});
}

inline Scalars oneInt(const Formula& number)
{
    return {Scalar::Int, {number}};
}

inline Scalars oneFloat(const Formula& number)
{
    return {Scalar::Float, {number}};
}

QByteArray bytesOf(const Scalars& lanes, const Formula::Lookup& lookup = {});
/// Throws SourceError, at `at`, for a number that is not finite or a table that is too large.
QByteArray bytesOf(const Packing& packing, const Location& at, const Formula::Lookup& lookup = {});

} // namespace lw
