#pragma once

#include "gpu/kernel/native/kernel_probe.h"

namespace lw {

/// What one work-item is tried on.
struct TrialInput {
    /// Red, green, blue and alpha of each pixel, from 0 to 1.
    std::function<double(qint64 pixel, int channel)> picture;
    /// About what the real and the whole parameters are; no two are the same.
    double real = 0.5;
    int whole = 1;
    /// This parameter is three times that.
    int raised = -1;
    /// How far the work-item is from the inner one, in steps of about a quarter of the image.
    int distance = 0;
    /// The image whose samples are wanted; -1 for all that are written.
    int image = -1;
};

/// The samples that it wrote.
struct TrialResult {
    struct Sample {
        qint64 pixel = 0;
        /// Its letter in the layout's order. The first chroma sample is `u`, and the second `v`.
        QChar meaning;
        /// As stored, and as a share of white. NaN where the dry run could not tell.
        double number = 0;
        double share = 0;
    };
    std::vector<Sample> samples;

    /// The share of the first sample of that meaning; NaN without one.
    double operator[](QChar meaning) const;
    /// Both are known, and a picture would show no difference.
    bool looksLike(const TrialResult& other) const;
};

/// Runs one work-item on made-up pixels, laid out as the binding says at that moment. What comes out shows
/// what the code does with them, whatever things are called.
class SampleTrial {
public:
    /// As many pictures of noise() cover dark, bright and each colour.
    static constexpr int seeds = 6;
    /// Opaque.
    static std::function<double(qint64, int)> noise(int seed);

    SampleTrial(const Binding& binding, ProbeScene scene)
        : binding_(binding), probe_(binding), scene_(std::move(scene))
    {
    }

    TrialResult run(const TrialInput& input);
    /// On each picture of noise().
    std::vector<TrialResult> runOnNoise(TrialInput input = {});
    /// Whether `change`, which is made to the layouts and stays, gives another picture or an unknown one.
    bool showsChange(const std::function<void()>& change);
    QList<int> parameters() const;

private:
    /// The pixel and the meaning of the sample at an offset.
    TrialResult::Sample sampleAt(int image, double offset) const;
    double numberAt(const TrialInput& input, int memory, double offset, Scalar scalar) const;
    void collect(const MemoryAccess& write, TrialResult& result) const;

    const Binding& binding_;
    /// Its own, so that trials take none of the steps that the geometry may need.
    KernelProbe probe_;
    ProbeScene scene_;
    /// By image with chroma: where that starts.
    QMap<int, double> lumaBytes_;
};

} // namespace lw
