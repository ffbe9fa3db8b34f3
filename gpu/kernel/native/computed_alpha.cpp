#include "gpu/kernel/native/computed_alpha.h"

#include <cmath>

namespace lw {
namespace {

/// False if either is unknown.
bool looksOther(double first, double second)
{
    return std::abs(std::clamp(first, 0.0, 1.0) - std::clamp(second, 0.0, 1.0)) > 2.5 / 255;
}

/// Each y equals its x, or all lie on one rising line.
bool areInStep(const std::vector<QPointF>& points)
{
    if (std::ranges::none_of(points, [](const QPointF& each) { return looksOther(each.x(), each.y()); }))
        return true;
    const auto [low, high] = std::ranges::minmax(points, {}, &QPointF::x);
    const QPointF rise = high - low;
    return rise.x() > 0 && rise.y() > 0 &&
           std::ranges::none_of(points, [&, start = low](const QPointF& each) {
               return looksOther(each.y(), start.y() + (each.x() - start.x()) * rise.y() / rise.x());
           });
}

/// Noise, the corners of the colour cube, and the grey that a colour parameter is.
std::vector<TrialInput> picturesWith(const TrialInput& input, double white)
{
    std::vector<TrialInput> inputs;
    for (int seed = 0; seed < SampleTrial::seeds; ++seed)
        inputs.emplace_back(input).picture = SampleTrial::noise(seed);
    for (int corner = 0; corner < 8; ++corner)
        inputs.emplace_back(input).picture = [corner](qint64, int channel) {
            return (corner | 8) >> channel & 1;
        };
    inputs.emplace_back(input).picture = [grey = std::min(input.real / white, 1.0)](qint64, int channel) {
        return channel == 3 ? 1 : grey;
    };
    return inputs;
}

class AlphaJudge {
public:
    AlphaJudge(SampleUse& use, int image) : use_(use), image_(image) {}

    bool isComputed()
    {
        const double white = std::max(use_.layoutOf(image_).white, 1.0);
        const TrialInput plain{.picture = SampleTrial::noise(0), .image = image_};
        const TrialResult usual = use_.trial.run(plain);
        if (std::isnan(usual['a']))
            return false;
        const QList<int> parameters = use_.trial.parameters();
        for (const int parameter : parameters) {
            for (TrialInput input : {plain, withSettings(plain, 0.2, 40)}) {
                const TrialResult before = use_.trial.run(input);
                input.raised = parameter;
                const TrialResult after = use_.trial.run(input);
                const auto changes = [&](QChar sample) { return looksOther(before[sample], after[sample]); };
                if (changes('a') && std::ranges::none_of(QStringView(u"rgby"), changes) &&
                    !isLikeColours({input}))
                    return true;
            }
        }
        std::vector<TrialInput> settings = {plain};
        if (!parameters.isEmpty())
            settings.push_back(withSettings(plain, white > 1 ? 60 : 0.1, 60));
        return std::ranges::any_of(settings, [&](const TrialInput& input) {
            std::vector<TrialInput> places(4, input);
            for (int index = 0; index < int(places.size()); ++index)
                places[index].distance = index;
            // Black with no alpha is how code clears what lies outside.
            return varies(picturesWith(input, white), true) || varies(places, false);
        });
    }

private:
    static TrialInput withSettings(TrialInput input, double real, int whole)
    {
        input.real = real;
        input.whole = whole;
        return input;
    }

    bool varies(const std::vector<TrialInput>& inputs, bool countsCleared)
    {
        double first = NAN;
        for (const TrialInput& input : inputs) {
            const TrialResult result = use_.trial.run(input);
            if (!countsCleared &&
                std::ranges::all_of(result.samples, [](const auto& each) { return each.number == 0; }))
                continue;
            if (looksOther(first, result['a']))
                return !isLikeColours(inputs);
            first = std::isnan(first) ? result['a'] : first;
        }
        return false;
    }

    /// An alpha that starts out equal to a colour ends in step with it. A copy of one colour does so for just
    /// that.
    bool isLikeColours(const std::vector<TrialInput>& inputs)
    {
        const bool isGrey = use_.layoutOf(image_).channels() == 2;
        const auto keepsStep = [&](int colour) {
            std::vector<QPointF> points;
            for (TrialInput input : inputs) {
                input.picture = [own = input.picture, colour, isGrey](qint64 pixel, int channel) {
                    return own(pixel, channel == 3 || isGrey ? colour : channel);
                };
                const TrialResult result = use_.trial.run(input);
                points.emplace_back(result[isGrey ? 'y' : "rgb"[colour]], result['a']);
            }
            return areInStep(points);
        };
        return std::ranges::count_if(std::array{0, 1, 2}, keepsStep) >= 2;
    }

    SampleUse& use_;
    int image_;
};

} // namespace

bool computesAlpha(SampleUse& use)
{
    return std::ranges::any_of(use.binding.those(&Argument::isWritten), [&](int image) {
        return use.layoutOf(image).order.contains('a') && AlphaJudge(use, image).isComputed();
    });
}

} // namespace lw
