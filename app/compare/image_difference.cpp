#include "app/compare/image_difference.h"

#include "gpu/base/samples.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace lw {
namespace {

/// For each pixel: the colours, any alpha, and the further bands.
size_t comparedChannels(const HostImage& first, const HostImage& second)
{
    const int ofPicture = first.format.hasAlpha || second.format.hasAlpha
                              ? 4
                              : std::min(std::max(first.format.channels, second.format.channels), 3);
    return ofPicture + first.format.furtherBands;
}

template <typename Sample>
double laneOf(std::span<const Sample> row, int channels, size_t x, size_t lane)
{
    return channels == 4 ? row[4 * x + lane] : lane < 3 ? row[x] : fullScale<Sample>;
}

/// In code values, for each of the compared channels. A NaN on one side only is infinitely far off.
void differencesInRow(const HostImage& first, const HostImage& second, int y, std::vector<double>& row)
{
    const size_t width = first.format.size.width();
    const size_t channels = comparedChannels(first, second);
    row.assign(channels * width, 0);
    for (int index = 0; index <= first.format.furtherBands; ++index) {
        const std::array parts = {first.part(index), second.part(index)};
        const size_t lanes = index == 0 ? channels - first.format.furtherBands : 1;
        const size_t firstLane = index == 0 ? 0 : channels - first.format.furtherBands + index - 1;
        withSampleType(first.format.depth, [&]<typename Sample>(Sample) {
            constexpr double codeValues = std::is_floating_point_v<Sample> ? 65535 : 1;
            const auto ones = rowOf<const Sample>(parts[0], y);
            const auto others = rowOf<const Sample>(parts[1], y);
            for (size_t x = 0; x < width; ++x) {
                for (size_t lane = 0; lane < lanes; ++lane) {
                    const double one = laneOf(ones, parts[0].format.channels, x, lane);
                    const double other = laneOf(others, parts[1].format.channels, x, lane);
                    if (one != other && !(std::isnan(one) && std::isnan(other)))
                        row[x * channels + firstLane + lane] =
                            std::isnan(one - other) ? INFINITY : std::abs(one - other) * codeValues;
                }
            }
        });
    }
}

std::array<quint8, 4> heatColor(double difference, double largest)
{
    if (difference == 0)
        return {0, 0, 0, 255};
    if (std::isinf(difference))
        return {255, 255, 255, 255};
    const double heat = 2 * std::min(difference / largest, 1.0);
    const auto code = [](double share) { return quint8(std::lround(255 * share)); };
    if (heat < 1)
        return {code(heat), code(0.3 * (1 - heat)), code(1 - heat), 255};
    return {255, code(heat - 1), 0, 255};
}

} // namespace

ImageDifference measureDifference(const HostImage& first, const HostImage& second)
{
    const QSize size = first.format.size;
    ImageDifference result{.pixels = pixelCount(size)};
    const size_t channels = comparedChannels(first, second);
    quint64 finiteSamples = result.pixels * channels;
    double sum = 0;
    std::vector<double> row;
    for (int y = 0; y < size.height(); ++y) {
        differencesInRow(first, second, y, row);
        for (int x = 0; x < size.width(); ++x) {
            double worst = 0;
            for (const double difference : std::span(row).subspan(channels * x, channels)) {
                worst = std::max(worst, difference);
                if (std::isinf(difference)) {
                    --finiteSamples;
                    continue;
                }
                sum += difference;
                if (difference > result.largest)
                    std::tie(result.largest, result.largestAt) = std::pair(difference, QPoint(x, y));
            }
            result.differingPixels += worst > 0 ? 1 : 0;
            result.notFinitePixels += std::isinf(worst) ? 1 : 0;
        }
    }
    result.mean = finiteSamples > 0 ? sum / double(finiteSamples) : 0;
    return result;
}

HostImage drawHeatMap(const HostImage& first, const HostImage& second, double largest, int reduction)
{
    const QSize size = first.format.size;
    const QSize reduced((size.width() + reduction - 1) / reduction,
                        (size.height() + reduction - 1) / reduction);
    HostImage map = HostImage::allocate({reduced});
    const size_t samplesInCell = comparedChannels(first, second) * reduction;
    auto next = map.samples<quint8>().begin();
    std::vector<double> row;
    std::vector<double> worst;
    for (int top = 0; top < size.height(); top += reduction) {
        worst.assign(reduced.width(), 0);
        for (int y = top; y < std::min(top + reduction, size.height()); ++y) {
            differencesInRow(first, second, y, row);
            for (size_t index = 0; index < row.size(); ++index) {
                if (row[index] > 0)
                    worst[index / samplesInCell] = std::max(worst[index / samplesInCell], row[index]);
            }
        }
        for (const double difference : worst)
            next = std::ranges::copy(heatColor(difference, largest), next).out;
    }
    return map;
}

} // namespace lw
