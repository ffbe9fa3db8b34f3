#pragma once

#include "gpu/kernel/variables.h"
#include "gpu/plan/plan_builder.h"
#include "gpu/plan/windows.h"

#include <array>

namespace lw {

/// What a plan must know of where it runs.
struct Platform {
    Formula isGpu = 1;
    QSize largestTexture{INT_MAX, INT_MAX};
    /// A tool watches each access, so buffers have no byte to spare and a work-item has only its own pixels.
    bool isChecked = false;
    /// A check for barriers can do without extending an image to whole groups.
    bool padsImages = true;
    /// The plan remarks on how much of each native kernel the checker could follow.
    bool reportsChecks = false;
    /// Whether a program that is only faster than another is worth using; nothing while that is not known.
    /// Where this is unset, none is.
    std::function<std::optional<bool>(const PlannedProgram&)> isWorthUsing;
};

/// One kernel applied to its pictures, all of which have slots by the time that it is lowered.
struct Call {
    KernelPtr kernel;
    Variables variables;
    Platform platform;
    /// These three are its step's.
    std::optional<double> givenReach;
    QString csvPath;
    Lens lens;
    /// How messages name the step.
    QString title;
    /// Its place in the graph, and the key of what it computes.
    int node = 0;
    QByteArray key;
    size_t step = 0;

    PlannedImage input;
    /// Further images and tables.
    QMap<QString, PlannedImage> images;
    PlannedImage result;
    /// By argument, a native kernel's memory that the calls before it in its stage have filled, and its
    /// pointers that are given nothing. Of such an image, `input` or `images` has only the size.
    QMap<QString, BufferLink> links;
    QStringList nulls;
    /// What the result takes its other channels from: the input, unless that is linked.
    PlannedImage base;
    /// As in Step.
    QString shown;
    /// The file's own, which says what "code values" means even after the image became float.
    Depth fileDepth = Depth::UInt8;

    /// The pixels that are wanted, where that is not all. Others may be computed too.
    std::optional<QRect> area;
    /// The pictures may be parts, and the buffers are those kept under its key.
    bool isTile = false;
    /// In a tile, only this pass runs and those that it needs. Otherwise only what makes the result does.
    std::optional<size_t> filling;
    /// Its reach has been tested, as a preset's has, or is known. Any other is checked on the device, or not
    /// relied on.
    bool hasProvenReach = false;
    /// The columns and rows that tiles were found to need beyond its reach.
    QSize extraMargin{0, 0};
    /// Colour in its result is reported even where there is room for it.
    bool mustStayGrey = false;
    /// It writes alpha, for which bands have no place.
    bool losesAlpha = false;
    bool readsOutputs = true;
    bool writesRows = false;
    /// Where it has one that goes from frame to frame.
    std::optional<CarryKey> state;
    bool isDraft = false;

    /// Only a whole and true run is fit for the next frame.
    bool carriesOn() const { return state && state->take != 0 && !area && !isDraft && !lens.isOn(); }

    const PlannedImage& imageFor(const Argument& argument) const
    {
        return argument.role == Role::FurtherImage ? *images.constFind(argument.name()) : input;
    }

    bool isFed(const QString& parameter) const
    {
        return !links.contains(parameter) && !nulls.contains(parameter);
    }

    /// Nothing where neither the file nor the step says.
    std::optional<double> reach() const
    {
        return kernel->reach ? variables.evaluate(*kernel->reach) : givenReach;
    }
};

/// What running a call in tiles takes.
struct TileNeeds {
    /// A pass that fills buffers, and must cover the whole image before any tile of the result.
    struct Filling {
        size_t pass = 0;
        /// The block that must not straddle two tiles. Nothing for a pass over items, which runs only once.
        std::optional<QSize> coverage;
    };

    Footprint footprint;
    std::vector<Filling> fillings;
    /// By name, the bytes of its buffers, which stay whole from the first tile to the last.
    QMap<QString, quint64> buffers;
};

/// One work-item of a launch over a whole image.
struct LaunchedItem {
    std::array<int, 3> local = {};
    std::array<int, 3> group = {};
    QSize groupSize;
    /// As in op::Launch.
    QSize block;
    QSize imageSize;
};

/// Makes programs and plans of the kernels that it has read. Nothing else tells one kind from another.
class FrontEnd {
public:
    /// What a compiler can check of a kernel, for 8-bit images, even of one that cannot run.
    virtual ProgramText textToCheck(const Kernel& kernel) const = 0;
    /// Throws SourceError, which says what to add or change, where it cannot run in tiles.
    virtual TileNeeds tileNeeds(const Call& call) const = 0;
    /// Writes what makes the last call's result. There are several of kernels that are fusable, or linked.
    virtual void lower(std::span<const Call> calls, PlanBuilder& plan) const = 0;
    /// The pixels that a work-item is for. Empty where the launch does not follow the pixels.
    virtual QRect pixelsOf(const Kernel& kernel, const Pass& pass, const LaunchedItem& item) const = 0;

protected:
    ~FrontEnd() = default;
};

} // namespace lw
