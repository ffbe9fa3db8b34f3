#pragma once

#include "gpu/kernel/call.h"
#include "gpu/kernel/native/native_launch.h"

namespace lw {

/// A table is followed by zeros up to this size.
constexpr qsizetype leastTableBytes = 16 << 10;

/// The most pixels along a side that a kernel may leave out as its border.
constexpr int widestInset = 64;

/// The whole of an image, as one argument of a native kernel sees it.
struct NativeShape {
    /// `told` may exceed the picture's size, whose edge is then repeated.
    NativeShape(const Call& call, const Argument& of, const Extent& told);

    bool isBuffer() const { return argument.type().isPointerOrArray(); }
    Formula rowBytes(const Formula& width) const;
    Formula rowBytes() const { return rowBytes(storedSize.width); }
    Formula byteCount(const Extent& part) const;

    const Argument& argument;
    PixelLayout layout;
    Extent size;
    /// With any border.
    Extent storedSize;
    /// Where the picture starts in that.
    Extent origin;
    /// It has the input's size, and is cut into tiles with it.
    bool followsInput;
};

/// All that a native kernel is told about the whole image.
class NativeSetup {
public:
    /// Adds to the plan only what it requires. Throws SourceError.
    NativeSetup(const Call& of, PlanBuilder& plan);

    /// Without a name, the result, or else the first. Only for a kernel that has images.
    const NativeShape& imageNamed(const QString& name) const;
    /// Of a parameter, a derived value or a measure of an image. Throws SourceError.
    Packing valueOf(const Argument& argument) const;

    bool isMasked() const { return native.surplus == NativeLaunch::Surplus::Masked; }
    /// The groups then run along dimension 0, and each is a line of `items`.
    bool hasGroupPerLine() const
    {
        return !isMasked() && native.numbering == NativeLaunch::Numbering::GroupPerLine;
    }

    const Call& call;
    const Kernel& kernel;
    const NativeLaunch& native;
    const Pass& pass;
    /// The call's, told these sizes.
    Variables variables;
    /// These include any padding.
    Extent size;
    Extent resultSize;
    std::vector<NativeShape> images;
    /// Filled in with its memory, since an earlier kernel may have made them.
    QMap<QString, qint64> bytesOfTables;
    Extent items;
    Formula layers;
    Extent group;
    Extent itemsPerGroup;
    Extent groupCount;

private:
    void checkSize() const;
    void checkGivenMeasures() const;
    Extent sizeFor(const Argument& argument) const;
    int mostChannels() const;
    Extent groupOfLaunch() const;
    void planLaunch();
    std::vector<Formula> measure(const Argument& argument, Role role) const;

    PlanBuilder& plan_;
};

} // namespace lw
