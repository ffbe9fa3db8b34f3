#include "tests/bench/works.h"

#include "gpu/graph/sizes.h"
#include "gpu/library/library.h"

namespace lw {
namespace {

using reference::Picture;
using reference::Pixel;

/// The value that this share of each channel's square lies below.
Picture ranked(const Picture& source, int radius, double share)
{
    return [=](int x, int y) {
        std::array<std::vector<double>, 4> channels;
        for (int index = 0, side = 2 * radius + 1; index < side * side; ++index) {
            const Pixel pixel = source(x - radius + index % side, y - radius + index / side);
            for (int k = 0; k < 4; ++k)
                channels[k].push_back(pixel[k]);
        }
        Pixel result;
        for (int k = 0; k < 4; ++k) {
            const auto wanted = channels[k].begin() + qsizetype(share * double(channels[k].size() - 1));
            std::nth_element(channels[k].begin(), wanted, channels[k].end());
            result[k] = *wanted;
        }
        return result;
    };
}

double lumaOf(const Pixel& c)
{
    return 0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2];
}

Work pointWork(const QString& preset, const Values& values,
               const std::function<double(const Pixel&, int)>& color)
{
    return {preset, {{loadKernelSource(preset), values}}, [=](const Picture& source, bool) -> Picture {
                return [=](int x, int y) {
                    const Pixel c = source(x, y);
                    return reference::withColors(c, [&](int k, double) { return color(c, k); });
                };
            }};
}

} // namespace

Work neighbourhoodWork(const QString& preset, int amount)
{
    const QString name = preset == "gaussian" ? "sigma" : "radius";
    Work work{QString("%1, %2 %3").arg(preset, name).arg(amount),
              {{loadKernelSource(preset), {{name, QString::number(amount)}}}},
              {},
              preset,
              amount};
    if (preset == "bilateral")
        work.stack.front().values.insert({{"sigma_space", "3"}, {"sigma_range", formatNumber(30.0 / 255)}});
    if (preset == "median" || preset == "dilate")
        work.tolerance = 0.01;
    work.expected = [=](const Picture& source, bool isPlain) {
        return preset == "gaussian"    ? reference::gaussian(source, amount, isPlain)
               : preset == "box"       ? reference::box(source, amount, isPlain)
               : preset == "bilateral" ? reference::bilateral(source, amount, 3, 30.0 / 255, isPlain)
               : isPlain               ? ranked(source, amount, preset == "median" ? 0.5 : 1)
               : preset == "median"
                   ? reference::visible(ranked(reference::withHiddenAtBothEnds(source), amount, 0.5))
                   : ranked(reference::visible(source), amount, 1);
    };
    return work;
}

std::vector<Work> bandwidthWorks()
{
    const Values turn = {{"red", "0,1,0"}, {"green", "0,0,1"}, {"blue", "1,0,0"}, {"offset", "0,0,0"}};
    std::vector<Work> works = {
        pointWork("invert", {}, [](const Pixel& c, int k) { return 1 - c[k]; }),
        pointWork("grayscale", {}, [](const Pixel& c, int) { return lumaOf(c); }),
        pointWork("threshold", {{"threshold", "0.4321"}},
                  [](const Pixel& c, int) { return lumaOf(c) > 0.4321 ? 1.0 : 0.0; }),
        pointWork("color-matrix", turn, [](const Pixel& c, int k) { return c[(k + 1) % 3]; }),
        pointWork("remove-white", {},
                  [](const Pixel& c, int k) { return c[0] + c[1] + c[2] == 3 ? 0 : c[k]; })};
    // With the threshold last, the others still decide the result.
    Work fused{"those five, fused", {}, [](const Picture& source, bool) { return source; }};
    for (const size_t index : {4, 0, 3, 1, 2}) {
        fused.stack.push_back(works[index].stack.front());
        fused.expected = [before = fused.expected, own = works[index].expected](const Picture& source, bool) {
            return own(before(source, false), false);
        };
    }
    works.push_back(fused);
    works.insert(works.begin(), {"sobel",
                                 {{loadKernelSource("sobel"), {{"gain", "0.25"}}}},
                                 [](const Picture& source, bool) { return reference::sobel(source, 0.25); }});
    return works;
}

HostImage exportOrThrow(Session& session, const HostImage& image, const Stack& stack)
{
    const Job job{{}, image, stack};
    const ExportRequest request{roomForResult(job)};
    return {serveOrThrow(session, job, request).format, request.target};
}

} // namespace lw
