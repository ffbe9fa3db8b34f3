#include "gpu/kernel/native/sample_trial.h"

#include "gpu/kernel/native/chroma_planes.h"

#include <cmath>

namespace lw {
namespace {

double whiteInTrial(const PixelLayout& layout)
{
    return layout.white > 0 ? layout.white : 255;
}

/// From 0 to 1, the same on every machine.
double scattered(qint64 number)
{
    const quint64 mixed = quint64(number) * 0x9E3779B97F4A7C15U;
    return double(((mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9U) >> 54) / 1023;
}

} // namespace

double TrialResult::operator[](QChar meaning) const
{
    const auto found = std::ranges::find(samples, meaning, &Sample::meaning);
    return found == samples.end() ? NAN : found->share;
}

bool TrialResult::looksLike(const TrialResult& other) const
{
    const auto isShownAlike = [&](const Sample& own) {
        return own.meaning == 'x' || std::ranges::any_of(other.samples, [&](const Sample& each) {
                   return each.pixel == own.pixel && each.meaning == own.meaning &&
                          std::abs(std::clamp(each.share, 0.0, 1.0) - std::clamp(own.share, 0.0, 1.0)) <
                              1.5 / 255;
               });
    };
    return samples.size() == other.samples.size() && std::ranges::all_of(samples, isShownAlike);
}

std::function<double(qint64, int)> SampleTrial::noise(int seed)
{
    static constexpr std::array<std::array<double, 3>, seeds> colours = {{{1, 0.9, 0.8},
                                                                          {0.95, 0.4, 0.15},
                                                                          {0.2, 0.9, 0.45},
                                                                          {0.3, 0.15, 1},
                                                                          {0.1, 0.25, 0.2},
                                                                          {0.6, 0.55, 0.7}}};
    return [seed](qint64 pixel, int channel) {
        return channel == 3 ? 1
                            : colours[size_t(seed % seeds)][size_t(channel)] *
                                  (0.5 + 0.5 * scattered((pixel * 3 + channel) * 16 + seed));
    };
}

QList<int> SampleTrial::parameters() const
{
    return binding_.those([](const Argument& each) {
        return each.role == Role::Parameter && !each.type().isPointerOrArray() &&
               !each.variable.annotations.has("value");
    });
}

TrialResult::Sample SampleTrial::sampleAt(int image, double offset) const
{
    const Argument& own = binding_.arguments[image];
    const PixelLayout& layout = own.layout;
    const auto index = qint64(std::abs(offset)) / (isTexture(own) ? 1 : scalarSize(layout.sample));
    if (layout.hasChroma()) {
        const auto start = qint64(lumaBytes_.value(image));
        const bool isInterleaved =
            layout.chroma == PixelLayout::Chroma::Nv12 || layout.chroma == PixelLayout::Chroma::Nv21;
        const bool isSecond = isInterleaved ? index % 2 == 1 : index - start >= start / 4;
        return {index, index < start ? 'y' : isSecond ? 'v' : 'u'};
    }
    const auto pixels = qint64(pixelCount(scene_.image));
    const int lanes = isTexture(own) ? 4 : layout.channels();
    const qint64 lane = layout.isPlanar ? index / pixels % lanes : index % lanes;
    return {layout.isPlanar ? index % pixels : index / lanes,
            lane < layout.channels() ? layout.order[lane] : 'x'};
}

double SampleTrial::numberAt(const TrialInput& input, int memory, double offset, Scalar scalar) const
{
    const Argument& own = binding_.arguments[memory];
    // Weights, of which a loop that is cut short takes about four.
    if (!own.isImage())
        return isFloating(scalar) ? 0.2 + 0.1 * scattered(qint64(offset))
                                  : 1 + double(qint64(offset) / 4 % 3 == 2);
    if (own.role == Role::Output)
        return 0;
    const PixelLayout& layout = own.layout;
    if (!isTexture(own) && layout.sample == Scalar::UChar && scalarSize(scalar) > 1) {
        double word = 0;
        for (int byte = std::min(scalarSize(scalar), 4) - 1; byte >= 0; --byte)
            word = 256 * word + numberAt(input, memory, offset + byte, Scalar::UChar);
        return word;
    }
    const TrialResult::Sample sample = sampleAt(memory, offset);
    // Chroma stands for the colour that it is the difference of.
    const qsizetype letter = QStringView(u"rgbavyux").indexOf(sample.meaning);
    const qint64 pixel = sample.pixel + (own.role == Role::FurtherImage ? memory + 1 : 0);
    const double number = input.picture(pixel, letter < 0 ? 0 : int(letter % 4)) * whiteInTrial(layout);
    return isFloating(scalar) ? number : std::round(number);
}

void SampleTrial::collect(const MemoryAccess& write, TrialResult& result) const
{
    const Argument& own = binding_.arguments[write.memory];
    const int sampleBytes = scalarSize(own.layout.sample);
    const auto numberBytes = int(write.bytes / write.stored.size());
    const int pieces = !isTexture(own) && sampleBytes == 1 ? std::clamp(numberBytes, 1, 4) : 1;
    for (int index = 0; index < write.stored.size() * pieces; ++index) {
        const double number = write.stored[index / pieces];
        TrialResult::Sample sample = sampleAt(
            write.memory, isTexture(own) ? 4 * write.offset + index : write.offset + index * sampleBytes);
        sample.number = pieces == 1 || std::isnan(number)
                            ? number
                            : double(qint64(number) >> (8 * (index % pieces)) & 255);
        sample.share = sample.number / whiteInTrial(own.layout);
        std::erase_if(result.samples, [&](const TrialResult::Sample& each) {
            return each.pixel == sample.pixel && each.meaning == sample.meaning;
        });
        result.samples.push_back(sample);
    }
}

TrialResult SampleTrial::run(const TrialInput& input)
{
    for (const int image : binding_.images()) {
        if (binding_.arguments[image].layout.hasChroma() && !lumaBytes_.contains(image))
            lumaBytes_[image] = lumaBytesOf(probe_.trace(scene_), scene_, image);
    }
    ProbeScene scene = scene_;
    int rank = 0;
    for (const int index : parameters()) {
        const Type& type = binding_.arguments[index].type();
        const bool isWhole = type.kind == Type::Kind::Number && !isFloating(type.scalar);
        scene.values[index] =
            (isWhole ? input.whole + rank : input.real * (1 + 0.1 * rank)) * (index == input.raised ? 3 : 1);
        ++rank;
    }
    const QSize group = scene.itemsPerGroup;
    const int across = 384 / group.width() * group.width();
    const QPoint step =
        scene.items.height() > 1
            ? QPoint(across, 256 / group.height() * group.height())
            : QPoint(std::max(scene.items.width() / 5 / group.width() * group.width(), across) + across, 0);
    WorkItem item = scene.workItem(scene.inner() + input.distance * step);
    item.samples = [&](int memory, double offset, Scalar scalar) {
        return numberAt(input, memory, offset, scalar);
    };

    TrialResult result;
    const Trace trace = probe_.trace(scene, item);
    for (const MemoryAccess& each : trace.accesses) {
        const bool isWanted =
            input.image < 0 ? binding_.arguments[each.memory].isWritten() : each.memory == input.image;
        if (isWanted && each.isReached && !each.stored.isEmpty())
            collect(each, result);
    }
    return result;
}

std::vector<TrialResult> SampleTrial::runOnNoise(TrialInput input)
{
    std::vector<TrialResult> results;
    for (int seed = 0; seed < seeds; ++seed) {
        input.picture = noise(seed);
        results.push_back(run(input));
    }
    return results;
}

bool SampleTrial::showsChange(const std::function<void()>& change)
{
    const auto results = [&] {
        std::vector<TrialResult> all = runOnNoise();
        if (!parameters().isEmpty())
            std::ranges::copy(runOnNoise({.real = 1.7, .whole = 100}), std::back_inserter(all));
        return all;
    };
    const std::vector<TrialResult> before = results();
    change();
    return before.front().samples.empty() || !std::ranges::equal(before, results(), &TrialResult::looksLike);
}

} // namespace lw
