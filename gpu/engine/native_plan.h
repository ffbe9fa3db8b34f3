#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

/// A table is followed by zeros up to this size.
constexpr qsizetype leastTableBytes = 16 << 10;

/// The most pixels along a side that a kernel may leave out as its border.
constexpr int widestInset = 64;

/// The whole of an image, as one argument of a native kernel sees it.
struct NativeShape {
    /// `told` may exceed the picture's size, whose edge is then repeated.
    NativeShape(const StepRun& run, const Argument& of, QSize told);

    bool isBuffer() const { return argument.type().isPointerOrArray(); }
    size_t rowBytes(int width) const;
    size_t rowBytes() const { return rowBytes(storedSize.width()); }
    size_t byteCount(QSize part) const;

    const Argument& argument;
    PixelLayout layout;
    QSize size;
    /// With any border.
    QSize storedSize;
    /// Where the picture starts in that.
    QPoint origin;
    /// It has the input's size, and is cut into tiles with it.
    bool followsInput;
};

/// All that a native kernel is told about the whole image. It needs no device, and no pixels.
class NativePlan {
public:
    /// Tells the run's variables the sizes. Throws SourceError.
    explicit NativePlan(StepRun& of);

    /// Without a name, the result.
    const NativeShape& imageNamed(const QString& name) const;
    /// Of a parameter, a derived value or a measure of an image. Throws SourceError.
    QByteArray bytesOf(const Argument& argument) const;

    bool isMasked() const { return native.surplus == NativeLaunch::Surplus::Masked; }
    /// The groups then run along dimension 0, and each is a line of `items`.
    bool hasGroupPerLine() const
    {
        return !isMasked() && native.numbering == NativeLaunch::Numbering::GroupPerLine;
    }

    StepRun& run;
    const Kernel& kernel;
    const NativeLaunch& native;
    const Pass& pass;
    /// Includes any padding.
    QSize size;
    std::vector<NativeShape> images;
    QSize items;
    int layers = 1;
    QSize group;
    QSize itemsPerGroup;
    QSize groupCount;

private:
    void checkSize() const;
    QSize sizeFor(const Argument& argument) const;
    int mostChannels() const;
    QSize groupOfLaunch() const;
    void planLaunch();
    Numbers measure(const Argument& argument) const;
};

} // namespace lw
