#pragma once

#include "gpu/kernel/native/native_setup.h"

namespace lw {

/// What a tile has of a native kernel's image.
struct NativePart {
    /// In the image with its border. That of a buffer is whole rows, and may pass the top and the bottom.
    QRect area;
    /// In any tile of this size, so that they all take the same buffer from the pool.
    int mostRows = 0;
    /// As much of the area as holds what the whole would.
    QRect right;
};

/// An image as one argument of a native kernel wants it: a buffer with margins, or a texture.
class NativeImage {
public:
    /// In place of a channel, for a plane that is all of a grey image.
    static constexpr int greyPlane = 4;
    /// Above and below a whole buffer: many kernels read their neighbours without asking if there are any.
    static constexpr int spareRows = 64;
    /// On each side. They hold those rows, and the surplus of a small image.
    static Formula spareBytesOf(const NativeShape& shape);

    /// Holds all of it, unless given a part. It has the memory of `shared`, if that is set.
    NativeImage(const Call& call, PlanBuilder& plan, const NativeShape& shape,
                const std::optional<NativePart>& part, const NativeImage* shared = nullptr);

    /// Whether an image of that shape could be this very buffer, at any size.
    bool liesLike(const Call& call, const NativeShape& other) const;
    /// Before it is handed on or shown as one of that size.
    void requireSizeOfResult() const;
    /// Fills it with the bytes of an image of the same pixels. If it shares them, it fills only its spare
    /// rows.
    void take(const NativeImage& source) const;

    /// Fills it with the picture, or with the byte `outputStart` if it is an output. A one-plane image takes
    /// `channel`.
    void load(int channel, quint8 outputStart) const;
    /// Puts what the kernel wrote into `target`, and takes the other channels from `base`.
    void store(int channel, const PlannedImage& base, const PlannedImage& target) const;

    Operand operand() const;
    /// The lw_Part that tells a tile's program what it has, and whether a work-item must keep to its own
    /// lines.
    Scalars partOperand(bool isChanged) const;
    const Argument& argument() const { return shape_.argument; }
    const NativeShape& shape() const { return shape_; }
    BufferOperand memory() const { return {buffer_, marginRows_ > 0 ? offset_ : 0}; }
    Formula byteCount() const { return shape_.byteCount(area_.size); }

private:
    Scalars extent(const Extent& size) const;
    Scalars form(int channel, const Formula& takesAlpha) const;
    Scalars hasCurve() const;
    Scalars holdsCounts() const;
    std::vector<Storage> storages() const;
    bool takesNotes() const;
    PlannedProgram repacker() const;

    const Call& call_;
    PlanBuilder& plan_;
    const NativeShape& shape_;
    Region area_;
    bool isPart_;
    QRect right_;
    int marginRows_ = 0;
    /// Of the area in the buffer.
    Formula offset_;
    /// The byte of the whole image that the kernel's pointer points at.
    qint64 shift_ = 0;
    Slot buffer_ = -1;
    Slot texture_ = -1;
};

/// For a kernel that makes no image: its result is the picture under it.
void passOnBase(const Call& call, const PlannedImage& result, PlanBuilder& plan);

} // namespace lw
