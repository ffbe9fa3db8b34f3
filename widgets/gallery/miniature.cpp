#include "widgets/gallery/miniature.h"

#include "gpu/base/samples.h"

#include <QRect>

#include <array>
#include <cmath>

namespace lw {
namespace {

/// The mean of an even grid of the block's pixels, weighed by alpha.
template <typename Sample>
void storeMeanOf(const HostImage& image, const QRect& block, Sample* target)
{
    constexpr int mostSamples = 12;
    const QSize grid = block.size().boundedTo({mostSamples, mostSamples});
    const std::span<const Sample> samples = image.samples<Sample>();
    const size_t channels = image.format.channels;
    std::array<double, 4> sum = {};
    for (int row = 0; row < grid.height(); ++row) {
        const int y = block.top() + (2 * row + 1) * block.height() / (2 * grid.height());
        for (int column = 0; column < grid.width(); ++column) {
            const int x = block.left() + (2 * column + 1) * block.width() / (2 * grid.width());
            const Sample* pixel =
                &samples[channels * (pixelCount({image.format.size.width(), y}) + size_t(x))];
            const double alpha = channels == 4 ? double(pixel[3]) : 1;
            for (size_t channel = 0; channel < std::min<size_t>(channels, 3); ++channel)
                sum[channel] += alpha * double(pixel[channel]);
            sum[3] += alpha;
        }
    }
    for (size_t channel = 0; channel < channels; ++channel) {
        const double weight = channel < 3 ? sum[3] : double(pixelCount(grid));
        target[channel] = nearestSample<Sample>(weight > 0 ? sum[channel] / weight : 0);
    }
}

template <typename Sample>
void fillMiniature(const HostImage& image, const HostImage& small)
{
    const auto cornerOf = [from = image.format.size, to = small.format.size](qint64 x, qint64 y) {
        return QPoint(int(x * from.width() / to.width()), int(y * from.height() / to.height()));
    };
    Sample* target = small.samples<Sample>().data();
    for (int y = 0; y < small.format.size.height(); ++y) {
        for (int x = 0; x < small.format.size.width(); ++x, target += small.format.channels)
            storeMeanOf(image, {cornerOf(x, y), cornerOf(x + 1, y + 1) - QPoint(1, 1)}, target);
    }
}

/// Nothing for a percentage, which follows the image by itself, and for what is no point or length.
Numbers defaultInPixels(Parameter parameter, QSize size)
{
    const bool isInPixels =
        parameter.kind == Parameter::Kind::Point || parameter.kind == Parameter::Kind::Length;
    if (!isInPixels || parameter.defaultValue.isEmpty() || parameter.defaultValue.contains('%'))
        return {};
    parameter.range.reset();
    return parseValue(parameter, parameter.defaultValue, size);
}

} // namespace

HostImage miniatureOf(const HostImage& image, QSize bounds)
{
    ImageFormat format = image.part(0).format;
    if (format.size.boundedTo(bounds) == format.size)
        return image.part(0);
    format.size = format.size.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1});
    HostImage small = HostImage::allocate(format);
    withSampleType(format.depth, [&]<typename Sample>(Sample) { fillMiniature<Sample>(image, small); });
    return small;
}

Values miniatureValues(const Kernel& filter, QSize fullSize, QSize smallSize)
{
    const double trueScale = double(std::max(smallSize.width(), smallSize.height())) /
                             std::max(fullSize.width(), fullSize.height());
    double longest = 1;
    for (const Parameter& parameter : filter.parameters) {
        for (const Number number : defaultInPixels(parameter, fullSize)) {
            if (parameter.kind == Parameter::Kind::Length)
                longest = std::max(longest, std::abs(double(number)));
        }
    }
    // One factor keeps the lengths in proportion, and the root keeps a long one longer than a short one.
    constexpr double pixelsForEachRoot = 1.25;
    const double lengthScale = std::clamp(pixelsForEachRoot / std::sqrt(longest), trueScale, 1.0);

    Values values;
    for (const Parameter& parameter : filter.parameters) {
        Numbers numbers = defaultInPixels(parameter, fullSize);
        for (Number& number : numbers) {
            number *= parameter.kind == Parameter::Kind::Length ? lengthScale : trueScale;
            if (parameter.range)
                number = std::clamp(number, parameter.range->lowest, parameter.range->highest);
        }
        if (!numbers.empty())
            values[parameter.name] = formatValue(parameter, numbers);
    }
    return values;
}

} // namespace lw
