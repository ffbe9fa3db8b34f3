#pragma once

#include "gpu/engine/workspace.h"

namespace lw {

/// Runs stacks, and keeps on the device whatever the next run is likely to need again.
class StackRunner {
public:
    explicit StackRunner(Workspace& workspace) : workspace_(workspace) {}

    /// How much of a step's result is made.
    struct Portion {
        /// Below 1 for a reduced image.
        double scale = 1;
        /// Stored in full, but right only here.
        std::optional<QRect> area;
        /// Stored only here.
        std::optional<QRect> window;
        /// As in StepRun.
        std::shared_ptr<Gathered> gathered;
        std::optional<size_t> filling;
    };

    /// A source without a tuning gets the one that was remembered when it was first met.
    KernelPtr filterOf(const KernelSource& source);
    /// Throws JobRefused for one with errors, which join the reply.
    KernelPtr runnableFilterOf(const KernelSource& source);
    /// The image on the device, reduced where `scale` is below 1.
    DeviceImage upload(const HostImage& image, double scale = 1);

    /// The result at that scale, right at least within `area` if one is given. It runs the steps from the
    /// first
    /// that has changed, or from the nearest before that whose input there was room to keep.
    DeviceImage result(const HostImage& image, const Stack& stack, double scale = 1,
                       std::optional<QRect> area = {});
    /// The whole result at full size, if that is at hand.
    std::optional<DeviceImage> keptResult(const HostImage& image, const Stack& stack);
    /// Runs every step, whatever is kept.
    DeviceImage runAll(const HostImage& image, const Stack& stack);

    /// Runs the steps from `first` up to, but without, `end`: one, or as many as fusedBefore() gave.
    DeviceImage runSteps(const HostImage& image, const Stack& stack, size_t first, size_t end,
                         const DeviceImage& input, const Portion& portion);
    /// All that one step needs, for a caller that runs it itself.
    StepRun prepare(const HostImage& image, const Stack& stack, size_t index, const DeviceImage& input,
                    const Portion& portion);
    /// How many of the steps before `end` run as one.
    size_t fusedBefore(const Stack& stack, size_t end);
    Variables variablesOf(const Step& step, QSize fullSize, const ImageFormat& input, double scale = 1);
    /// The buffers of a stack's last step, for the window's next frame of an image that runs in tiles.
    std::shared_ptr<Gathered> keptGathered(const HostImage& image, const Stack& stack) const;
    void keepGathered(const HostImage& image, const Stack& stack, const std::shared_ptr<Gathered>& gathered);
    /// Whether a further image is cut up like the input. A small one stays whole, since it may be a table.
    bool isTiledAlong(const HostImage& further, QSize inputSize) const;

    bool keepsReduced(const HostImage& image, double scale) const;
    /// For a reduction that was made in tiles.
    void keepReduced(const HostImage& image, double scale, const DeviceImage& pixels);
    /// Makes room for tiles. What is kept at a reduced scale stays.
    void releaseFullSize();
    /// Lets go of the images that the job has no use for.
    void releaseUnusedBy(const Job& job);

    /// True once after a run that failed on a native kernel's group, if the next will try a smaller one.
    bool takeShrinking() { return std::exchange(hasShrunk_, false); }

    bool usesRememberedTunings = true;

private:
    struct Parsed {
        KernelPtr asked;
        KernelPtr tuned;
    };
    struct Kept {
        HostImage image;
        Stack stack;
        double scale = 0;
        DeviceImage pixels;
        std::shared_ptr<Gathered> gathered;

        bool is(const HostImage& otherImage, const Stack& otherStack, double otherScale) const
        {
            return image == otherImage && scale == otherScale && stack == otherStack;
        }
    };
    struct Level {
        /// The results of the first steps of one stack, the shortest first.
        std::vector<Kept> inputs;
        Kept result;
    };

    Parsed parse(const KernelSource& source, int largestGroup) const;
    DeviceImage runNative(const Step& step, StepRun& run);
    /// Drops what there is no room for, but never the input of the step that is being edited.
    void thinOut(std::vector<Kept>& inputs, size_t edited) const;
    DeviceImage runUpTo(const HostImage& image, const Stack& stack, size_t end, double scale);

    Workspace& workspace_;
    std::list<Parsed> kernels_;
    std::list<Kept> uploads_;
    std::list<Kept> gathered_;
    Level full_;
    Level reduced_;
    bool hasShrunk_ = false;
};

} // namespace lw
