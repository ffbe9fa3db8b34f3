#pragma once

#include "gpu/kernel/native/native_image.h"

namespace lw {

/// Rows, columns or groups, from `first` up to, but without, `end`.
struct LineSpan {
    qint64 first = 0;
    qint64 end = 0;

    int length() const { return int(end - first); }
};

/// How one dimension of a launch lies along the image's rows or columns, which are both called lines here.
struct NativeAxis {
    int dimension = 0;
    /// So many items cover so many lines.
    double lines = 1;
    double items = 1;
    int itemsPerGroup = 1;
    int groupCount = 1;
    /// The items that answer together for what they read and write: one, or a group.
    int itemsPerTeam = 1;
    /// The lines that the launch leaves out as a border. An item's own may be that much further on.
    int inset = 0;

    LineSpan linesOf(qint64 firstItem, qint64 itemCount) const;
    LineSpan linesOf(LineSpan groups) const;
    /// Those that may write these lines; at least one.
    LineSpan groupsFor(LineSpan wanted) const;
    /// The most lines that one of the blocks of so many items covers on either side of one of its lines.
    int overhang(int itemCount) const;
};

/// Which groups a tile of a native kernel launches, and what it holds of each image.
class NativeCut {
public:
    /// Throws SourceError, which says what to change, where its code or its launch rules tiles out.
    explicit NativeCut(const NativeSetup& setup);

    const NativeSetup& setup() const { return setup_; }
    const NativeAxis& rows() const { return rows_; }
    /// Unset where tiles can only be whole rows.
    const std::optional<NativeAxis>& columns() const { return columns_; }
    int reach() const { return reach_; }

    /// Throws SourceError where no tile is within the device's limits.
    Footprint footprint(bool takesWholeRows) const;

    /// These are of the tile that is the call's result.
    QRect groups() const;
    /// Nothing for an image that stays whole.
    std::optional<NativePart> partOf(const NativeShape& image) const;
    /// The lw_Tile from which a work-item finds its own lines.
    Scalars tileOperand() const;

private:
    NativeAxis axisFor(const NativeLaunch::Pace& pace, int side) const;
    bool blends() const;
    /// From a team's own columns and rows to the farthest that it touches.
    QSize readMargin() const;
    bool cutsColumns() const;
    LineSpan groupsDown() const;
    LineSpan groupsAcross() const;

    const NativeSetup& setup_;
    int reach_ = 0;
    NativeAxis rows_;
    std::optional<NativeAxis> columns_;
};

} // namespace lw
