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
    bool hasPitchedGuide_ = false;
};

} // namespace lw
