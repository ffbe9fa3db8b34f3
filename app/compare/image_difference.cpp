#include "app/compare/image_difference.h"

#include "gpu/base/error.h"
#include "gpu/base/number_text.h"
#include "gpu/base/samples.h"

#include <QJsonArray>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace lw {
namespace {

double codeOfWhite(Depth depth)
{
    return depth == Depth::Float32 ? 65535 : fullScaleOf(depth);
}

/// Turns one kind of an image's samples into code values of the compared depth.
struct CodeScale {
    double factor = 1;
    bool rounds = false;
    double lowest = -std::numeric_limits<double>::infinity();
    double highest = std::numeric_limits<double>::infinity();

    /// What is not finite stays so, or it would pass for black or white.
    double of(double sample) const
    {
        const double code = sample * factor;
        return rounds && std::isfinite(code) ? std::clamp(std::nearbyint(code), lowest, highest) : code;
    }
};

CodeScale codeScaleOf(Depth own, Depth compared, bool isAlpha)
{
    if (isCounted(compared) && !isAlpha)
        return {.rounds = own != compared};
    return {codeOfWhite(compared) / fullScaleOf(own), own != compared, 0, codeOfWhite(compared)};
}

/// Reads two images row by row. Each pixel has its colours, any alpha, and the further bands that both have.
class RowDifferences {
public:
    RowDifferences(const HostImage& first, const HostImage& second)
        : first_(first), second_(second), depth_(comparedDepth(first.format.depth, second.format.depth)),
          lanes_(first.format.hasAlpha || second.format.hasAlpha
                     ? 4
                     : std::min(std::max(first.format.channels, second.format.channels), 3)),
          bands_(std::min(first.format.furtherBands, second.format.furtherBands))
    {
    }

    size_t channels() const { return lanes_ + bands_; }

    /// In code values. A NaN on one side only is infinitely far off, and one on both sides gives NaN. Empty
    /// where the row is quickly seen to be the same.
    std::span<const double> at(int y)
    {
        if (hasSameBytes(y))
            return {};
        readCodes(first_, y, differences_);
        readCodes(second_, y, others_);
        for (size_t index = 0; index < others_.size(); ++index) {
            double& one = differences_[index];
            const double other = others_[index];
            if (std::isnan(one) != std::isnan(other))
                one = INFINITY;
            else
                one = one == other ? 0 : std::abs(one - other);
        }
        return differences_;
    }

private:
    bool hasSameBytes(int y) const
    {
        if (first_.format.depth != second_.format.depth || depth_ == Depth::Float32 || bands_ > 0)
            return false;
        return withSampleType(depth_, [&]<typename Sample>(Sample) {
            return std::ranges::equal(rowOf<const Sample>(first_, y), rowOf<const Sample>(second_, y));
        });
    }

    void readCodes(const HostImage& image, int y, std::vector<double>& codes) const
    {
        const size_t width = image.format.size.width();
        const size_t stride = channels();
        const CodeScale color = codeScaleOf(image.format.depth, depth_, false);
        const CodeScale alpha = codeScaleOf(image.format.depth, depth_, true);
        codes.resize(width * stride);
        withSampleType(image.format.depth, [&]<typename Sample>(Sample) {
            const auto row = rowOf<const Sample>(image, y);
            const bool isGray = image.format.channels == 1;
            for (size_t x = 0; x < width; ++x) {
                for (size_t lane = 0; lane < std::min<size_t>(lanes_, 3); ++lane)
                    codes[x * stride + lane] = color.of(row[isGray ? x : 4 * x + lane]);
                if (lanes_ == 4)
                    codes[x * stride + 3] = alpha.of(isGray ? fullScale<Sample> : row[4 * x + 3]);
            }
            for (size_t band = 0; band < bands_; ++band) {
                const auto samples = rowOf<const Sample>(image.part(int(band) + 1), y);
                for (size_t x = 0; x < width; ++x)
                    codes[x * stride + lanes_ + band] = color.of(samples[x]);
            }
        });
    }

    const HostImage& first_;
    const HostImage& second_;
    Depth depth_;
    size_t lanes_;
    size_t bands_;
    std::vector<double> differences_;
    std::vector<double> others_;
};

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

Depth comparedDepth(Depth first, Depth second)
{
    return isCounted(first) ? first : isCounted(second) ? second : std::min(first, second);
}

double ImageDifference::psnr() const
{
    if (notFinitePixels > 0)
        return NAN;
    return meanSquare > 0 ? 20 * std::log10(codeOfWhite(depth)) - 10 * std::log10(meanSquare) : INFINITY;
}

ImageDifference::Texts ImageDifference::texts() const
{
    const double decibels = psnr();
    return {QString::number(largest, 'g', 6), QString::number(mean, 'g', 6),
            std::isnan(decibels)   ? Tr::tr("undefined", "PSNR")
            : std::isinf(decibels) ? Tr::tr("infinite", "PSNR")
                                   : Tr::tr("%1 dB").arg(decibels, 0, 'f', 2),
            Tr::tr("%1 of %2").arg(differingPixels).arg(pixels)};
}

QList<QStringList> ImageDifference::figures() const
{
    const Texts spelt = texts();
    QList<QStringList> rows = {
        {Tr::tr("Largest difference, in code values"),
         largest == 0
             ? spelt.largest
             : Tr::tr("%1, at pixel (%2, %3)").arg(spelt.largest).arg(largestAt.x()).arg(largestAt.y())},
        {Tr::tr("Mean difference"), spelt.mean},
        {Tr::tr("PSNR"), spelt.psnr},
        {Tr::tr("Differing pixels"), spelt.differingPixels}};
    if (notFinitePixels > 0)
        rows << QStringList{Tr::tr("With NaN or infinity on one side"), Tr::tr("%1, first at pixel (%2, %3)")
                                                                            .arg(notFinitePixels)
                                                                            .arg(firstNotFiniteAt.x())
                                                                            .arg(firstNotFiniteAt.y())};
    if (sharedNanPixels > 0)
        rows << QStringList{Tr::tr("With NaN on both sides"), QString::number(sharedNanPixels)};
    if (depthsDiffer)
        rows << QStringList{Tr::tr("The depths differ"),
                            isCounted(depth) ? Tr::tr("compared as whole numbers")
                                             : Tr::tr("compared at %1 bits").arg(8 * bytesPerSample(depth))};
    if (leftOutBands > 0)
        rows << QStringList{Tr::tr("Bands on one side only, not compared"), QString::number(leftOutBands)};
    return rows;
}

QJsonObject ImageDifference::toJson(double tolerance) const
{
    return {{"largest", largest},
            {"largest_at", QJsonArray{largestAt.x(), largestAt.y()}},
            {"mean", mean},
            {"psnr", std::isfinite(psnr()) ? QJsonValue(psnr()) : QJsonValue()},
            {"pixels", qint64(pixels)},
            {"differing_pixels", qint64(differingPixels)},
            {"not_finite_pixels", qint64(notFinitePixels)},
            {"shared_nan_pixels", qint64(sharedNanPixels)},
            {"left_out_bands", leftOutBands},
            {"tolerance", tolerance},
            {"within_tolerance", isWithin(tolerance)}};
}

ImageDifference measureDifference(const HostImage& result, const HostImage& reference)
{
    const QSize size = result.format.size;
    if (size != reference.format.size)
        throw Error(Tr::tr("The sizes differ: the result is %1, and the reference is %2.")
                        .arg(speltSize(size), speltSize(reference.format.size)));
    ImageDifference found{.pixels = pixelCount(size),
                          .leftOutBands =
                              std::abs(result.format.furtherBands - reference.format.furtherBands),
                          .depth = comparedDepth(result.format.depth, reference.format.depth),
                          .depthsDiffer = result.format.depth != reference.format.depth};
    RowDifferences rows(result, reference);
    const size_t channels = rows.channels();
    quint64 finiteSamples = found.pixels * channels;
    double sum = 0;
    double sumOfSquares = 0;
    for (int y = 0; y < size.height(); ++y) {
        const std::span<const double> row = rows.at(y);
        for (int x = 0; x < int(row.size() / channels); ++x) {
            double worst = 0;
            bool sharesNan = false;
            for (const double difference : row.subspan(channels * x, channels)) {
                if (std::isnan(difference)) {
                    sharesNan = true;
                    continue;
                }
                worst = std::max(worst, difference);
                if (std::isinf(difference)) {
                    --finiteSamples;
                    continue;
                }
                sum += difference;
                sumOfSquares += difference * difference;
                if (difference > found.largest)
                    std::tie(found.largest, found.largestAt) = std::pair(difference, QPoint(x, y));
            }
            found.differingPixels += worst > 0 ? 1 : 0;
            found.sharedNanPixels += sharesNan ? 1 : 0;
            if (std::isinf(worst) && found.notFinitePixels++ == 0)
                found.firstNotFiniteAt = {x, y};
        }
    }
    if (finiteSamples > 0) {
        found.mean = sum / double(finiteSamples);
        found.meanSquare = sumOfSquares / double(finiteSamples);
    }
    return found;
}

HostImage drawHeatMap(const HostImage& first, const HostImage& second, double largest, int reduction)
{
    const QSize size = first.format.size;
    const QSize reduced((size.width() + reduction - 1) / reduction,
                        (size.height() + reduction - 1) / reduction);
    HostImage map = HostImage::allocate({reduced});
    RowDifferences rows(first, second);
    const size_t samplesInCell = rows.channels() * reduction;
    auto next = map.samples<quint8>().begin();
    std::vector<double> worst;
    for (int top = 0; top < size.height(); top += reduction) {
        worst.assign(reduced.width(), 0);
        for (int y = top; y < std::min(top + reduction, size.height()); ++y) {
            const std::span<const double> row = rows.at(y);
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
