#pragma once

#include "gpu/kernel/native/kernel_probe.h"

namespace lw {

/// How the work-items lie over the image.
class Geometry {
public:
    /// What one work-item is for: a pixel of a grid or of one long run, or a whole row or column.
    enum class Kind { Grid, Run, Rows, Columns };

    /// `numbered` is the scene of bindGroups().
    Geometry(Binding& binding, KernelProbe& probe, ProbeScene numbered);

    /// Again, after a role has changed.
    void measure();
    /// Finds the bytes of a pixel, and the units of pitches and counts, once all roles are settled.
    void measureUnits();

    /// Makes the input or the output the guide. The other's strides are scaled by `ratio`, to be those of an
    /// image of the guide's size.
    void follow(int image, double ratio = 1);
    /// Goes on with a square scene, in which it does not matter which side is which.
    void makeSquare();

    /// Of an argument that has its role: whether that image's rows grow with it, and whether it keeps items
    /// from writing.
    bool multipliesRows(int index, int image);
    bool guards(int index);
    /// Whether its rows are a multiple or a part of the width.
    bool scalesWidth(int image);
    /// Whether the input and the output are buffers with one length for their rows.
    bool sharesRows();

    /// An item that is many rows down.
    QPoint lowItem() const;
    bool rowsFollowHeight(int image);
    QList<int> imagesPitchedBy(int index);
    /// Whether that argument is what keeps far items from writing: along one dimension, or by their index.
    bool bounds(int index, int dimension);
    bool boundsWholeGrid(int index);

    ProbeScene scene;
    /// By argument.
    std::vector<Strides> strides;
    Kind kind = Kind::Grid;
    /// The first of each; -1 without one.
    int input = -1;
    int output = -1;
    /// The image whose accesses say most plainly which pixel an item is for; -1 if none does.
    int guide = -1;
    /// In that image: the bytes from one item to the next along a row, and from one row to the next.
    double itemBytes = 0;
    double rowBytes = 0;
    /// Of a plane, if it has planes. 0 where the code does not tell.
    double pixelBytes = 0;
    int rowsPerItem = 1;
    /// Dimension 0 runs down the image.
    bool isTransposed = false;
    bool isSquare = false;
    /// The result is a multiple or a part of the input, and each item is for one pixel of the guide.
    bool isScaled = false;
    /// Its rows have a length that no argument changes.
    bool hasFixedRows = false;

    /// The dimension that runs along a row, and the one that runs down; -1 for none.
    int columns() const { return kind == Kind::Rows ? -1 : isTransposed ? 1 : 0; }
    int rows() const { return kind == Kind::Grid ? 1 - columns() : kind == Kind::Rows ? 0 : -1; }

private:
    double distanceBetweenOwnRows();
    bool rowsFollow(int image, const ProbeScene& larger);
    bool rowsFollowWidth(int image);
    double unitOfPitch(int index, int image);
    void measurePitches();
    void measurePixel();
    void measurePixelOfRun();
    double bytesOfLoopRound();

    Binding& binding_;
    KernelProbe& probe_;
    int followed_ = -1;
    double ratio_ = 1;
    bool hasPitchedGuide_ = false;
};

} // namespace lw
