#include "tests/bench/works.h"

#include "gpu/base/noise_image.h"
#include "gpu/library/library.h"
#include "tests/bench/sampled_references.h"
#include "tests/support/pyramids.h"

#include <QImage>

namespace lw {
namespace {

using namespace sampled;
using reference::pictureOf;

struct PointFilter {
    QString preset;
    Values values;
    std::function<double(const Pixel&, int)> color;
};

Work pointWork(const QString& title, const std::vector<PointFilter>& filters)
{
    Work work{title, {}, [=](const HostImage& image) -> Picture {
                  return [=](int x, int y) {
                      Pixel c = reference::pixelAt(image, x, y);
                      for (const PointFilter& filter : filters)
                          c = reference::withColors(c, [&](int k, double) { return filter.color(c, k); });
                      return c;
                  };
              }};
    for (const PointFilter& filter : filters)
        work.stack.push_back({loadKernelSource(filter.preset), filter.values});
    return work;
}

/// A wide blur may be one code value from the exact result, which is itself half of one from the reference.
Work asWideBlur(Work work, int sigma)
{
    work.tolerance = sigma >= 8 ? 1.5 : work.tolerance;
    work.samples = sigma > 50 ? 24 : sigma > 20 ? 80 : work.samples;
    return work;
}

Work presetWork(const QString& title, const QString& preset, const Values& values,
                const std::function<Picture(const HostImage&)>& expected, int samples = 400)
{
    return {.title = title,
            .stack = {{loadKernelSource(preset), values}},
            .expected = expected,
            .samples = samples};
}

Work resampling(Work work, double scale)
{
    work.scale = scale;
    work.overshoots = true;
    return work;
}

Work obviousWork(const QString& title, const QString& file, const Values& values,
                 const std::function<Picture(const Picture&)>& expected)
{
    return presetWork("obvious " + title, LAMPWORK_SOURCE_DIR "/tests/bench/obvious/" + file + ".cl", values,
                      [=](const HostImage& image) { return expected(pictureOf(image)); });
}

std::vector<Work> allOn(const HostImage& image, std::vector<Work> works)
{
    for (Work& work : works)
        work.image = work.image.isNull() ? image : work.image;
    return works;
}

} // namespace

Work Work::on(const HostImage& input) const
{
    Work work = *this;
    work.image = input;
    return work;
}

BenchImages::BenchImages(QSize size)
    : noise(noiseImage(size)), field(HostImage::allocate(reference::grayFormat(size))),
      blobs(HostImage::allocate(field.format)), deepColors(noiseOfFormat({size, Depth::UInt16, false}))
{
    constexpr int hill = 24;
    constexpr int top = 170;
    const HostImage coarse = noiseOfFormat(reference::grayFormat(size / hill));
    const auto wrapped = [](const HostImage& image) {
        const QSize own = image.format.size;
        return QImage(image.samples<uchar>().data(), own.width(), own.height(), own.width(),
                      QImage::Format_Grayscale8);
    };
    const QImage hills = wrapped(coarse)
                             .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_Grayscale8);
    quint8* height = field.samples<quint8>().data();
    quint8* blob = blobs.samples<quint8>().data();
    for (int y = 0; y < size.height(); ++y) {
        for (const uchar *next = hills.constScanLine(y), *end = next + size.width(); next != end; ++next) {
            *height++ = *next;
            *blob++ = *next > top ? 255 : 0;
        }
    }
}

Work neighbourhoodWork(const QString& preset, int amount)
{
    const QString name = preset == "gaussian" ? "sigma" : "radius";
    Work work = presetWork(
        QString("%1, %2 %3").arg(preset, name).arg(amount), preset, {{name, QString::number(amount)}},
        [=](const HostImage& image) {
            const Picture source = pictureOf(image);
            return preset == "gaussian"    ? reference::gaussian(source, amount)
                   : preset == "box"       ? reference::box(source, amount)
                   : preset == "bilateral" ? reference::bilateral(source, amount, 3, 30.0 / 255)
                   : preset == "median"
                       ? reference::visible(ranked(reference::withHiddenAtBothEnds(source), amount, 0.5))
                       : ranked(reference::visible(source), amount, 1);
        },
        amount > 20 ? 60 : 400);
    work.preset = preset;
    work.amount = amount;
    if (preset == "bilateral")
        work.stack.front().values.insert({{"sigma_space", "3"}, {"sigma_range", formatNumber(30.0 / 255)}});
    if (preset == "median" || preset == "dilate")
        work.tolerance = 0.01;
    return preset == "gaussian" ? asWideBlur(work, amount) : work;
}

Picture plainResultOf(const Work& work, const Picture& source)
{
    return work.preset == "gaussian"    ? reference::gaussian(source, work.amount, true)
           : work.preset == "box"       ? reference::box(source, work.amount, true)
           : work.preset == "bilateral" ? reference::bilateral(source, work.amount, 3, 30.0 / 255, true)
                                        : ranked(source, work.amount, work.preset == "median" ? 0.5 : 1);
}

std::vector<Work> peerWorks(const BenchImages& images)
{
    const auto halve = [](const QString& method) {
        return resampling(presetWork("resize to half, " + method, "resize",
                                     {{"factor", "0.5"}, {"method", method}},
                                     [=](const HostImage& image) { return halved(image, method); }),
                          0.5);
    };
    const auto turn = [](const QString& method) {
        return resampling(presetWork("rotate 30, " + method, "rotate",
                                     {{"angle", "30"}, {"expand", "false"}, {"method", method}},
                                     [=](const HostImage& image) { return turned(image, 30, method); }),
                          1);
    };
    return allOn(
        images.noise,
        {neighbourhoodWork("gaussian", 2), neighbourhoodWork("gaussian", 8),
         neighbourhoodWork("gaussian", 32), neighbourhoodWork("box", 7), neighbourhoodWork("median", 1),
         neighbourhoodWork("median", 2), neighbourhoodWork("dilate", 7), neighbourhoodWork("bilateral", 5),
         halve("lanczos"), halve("bicubic"), turn("bilinear"), turn("bicubic"),
         presetWork("equalize", "equalize", {}, equalized),
         presetWork("equalize, grey", "equalize", {}, equalized).on(images.field),
         presetWork("clahe, grey", "clahe", {{"tiles", "8"}, {"clip_limit", "2"}},
                    [](const HostImage& image) { return locallyEqualized(image, 8, 2); })
             .on(images.field),
         // Few pixels are edges.
         presetWork(
             "canny, grey", "canny", {{"sigma", "1"}, {"low", "0.1"}, {"high", "0.2"}},
             [](const HostImage& image) { return cannyEdges(image, 1, 0.1, 0.2); }, 2000)
             .on(images.field),
         presetWork("distance-transform, grey", "distance-transform",
                    {{"invert", "true"}, {"max_distance", "216"}},
                    [](const HostImage& image) { return distancesToWhite(image, 216); })
             .on(images.blobs),
         presetWork(
             "guided, radius 8, grey", "guided", {{"radius", "8"}, {"epsilon", "0.01"}},
             [](const HostImage& image) { return guidedGrey(pictureOf(image), image.format.size, 8, 0.01); },
             100)
             .on(images.field),
         // At the default strength, noise would come back as it is.
         presetWork("nl-means, patch 5, search 11", "nl-means",
                    {{"patch", "2"}, {"search", "5"}, {"strength", "0.3"}},
                    [](const HostImage& image) { return nonLocalMeans(pictureOf(image), 5, 2, 0.3); })});
}

std::vector<Work> furtherPeerWorks(const BenchImages& images)
{
    const auto label = [&](int neighbours) {
        return presetWork(
                   QString("label, %1 neighbours").arg(neighbours), "label",
                   {{"threshold", "0.5"}, {"connectivity", QString::number(neighbours)}},
                   [=](const HostImage& image) { return labelled(image, neighbours == 8); }, 2000)
            .on(images.blobs);
    };
    Work laplacian = presetWork(
        "local-laplacian, RGB16", "local-laplacian", {{"levels", "8"}}, [](const HostImage& image) {
            return reference::localLaplacian(pictureOf(image), image.format.size, 8, 1, 1);
        });
    laplacian.tolerance = 2;
    return {label(4), label(8), laplacian.on(images.deepColors)};
}

std::vector<Work> loneWorks(const BenchImages& images)
{
    const auto lens = [](int radius) {
        return presetWork(
            QString("lens-blur, radius %1").arg(radius), "lens-blur", {{"radius", QString::number(radius)}},
            [=](const HostImage& image) { return discBlurred(pictureOf(image), radius); }, 200);
    };
    // The defaults of `bloom` and `pixelate` at 8K.
    constexpr int wide = 108;
    return allOn(
        images.noise,
        {neighbourhoodWork("gaussian", 100),
         asWideBlur(
             presetWork("bloom", "bloom",
                        {{"sigma", QString::number(wide)}, {"threshold", "0.6"}, {"intensity", "1.5"}},
                        [](const HostImage& image) { return bloomed(pictureOf(image), wide, 0.6, 1.5); }),
             wide),
         lens(8), lens(50),
         presetWork("motion-blur", "motion-blur", {{"length", "20"}, {"angle", "0"}},
                    [](const HostImage& image) -> Picture {
                        return [=](int x, int y) { return meanWithin(pictureOf(image), {x - 10, y, 21, 1}); };
                    }),
         neighbourhoodWork("median", 4),
         presetWork(
             "pixelate", "pixelate", {{"size", QString::number(wide)}},
             [](const HostImage& image) -> Picture {
                 return [=](int x, int y) {
                     return meanWithin(pictureOf(image), QRect(x / wide * wide, y / wide * wide, wide, wide) &
                                                             QRect({}, image.format.size));
                 };
             },
             200),
         presetWork("convolve 3x3", "convolve", {{"matrix", "0 -1 0; -1 5 -1; 0 -1 0"}},
                    [](const HostImage& image) { return sharpenedColors(pictureOf(image)); }),
         presetWork("unsharp", "unsharp", {{"sigma", "2"}, {"amount", "1"}},
                    [](const HostImage& image) { return unsharpened(pictureOf(image), 2); })});
}

std::vector<Work> stackWorks(const BenchImages& images)
{
    const Step blur{loadKernelSource("gaussian"), {{"sigma", "2"}}};
    const Work inverted{
        "gaussian, sigma 2, then invert", {blur, {loadKernelSource("invert")}}, [](const HostImage& image) {
            return reference::invert(reference::gaussian(pictureOf(image), 2));
        }};
    const Work look{"exposure, gaussian, unsharp, vignette",
                    {{loadKernelSource("exposure"), {{"stops", "0.7"}}},
                     blur,
                     {loadKernelSource("unsharp"), {{"sigma", "2"}, {"amount", "1"}}},
                     {loadKernelSource("vignette"), {{"centre", "300,200"}, {"strength", "0.5"}}}},
                    [](const HostImage& image) {
                        const QSize size = image.format.size;
                        const Picture soft =
                            reference::gaussian(remembered(exposed(pictureOf(image), 0.7), size), 2);
                        return vignetted(unsharpened(remembered(soft, size), 2), size, {300, 200}, 0.5);
                    },
                    0.51,
                    100};
    return allOn(images.noise, {inverted, look});
}

std::vector<Work> obviousWorks(const BenchImages& images)
{
    const auto blur = [](int sigma) {
        return obviousWork(QString("gaussian, sigma %1").arg(sigma), "gaussian",
                           {{"sigma", QString::number(sigma)}},
                           [=](const Picture& source) { return reference::gaussian(source, sigma, true); });
    };
    return allOn(images.noise,
                 {blur(2), asWideBlur(blur(8), 8), obviousWork("sharpen", "sharpen", {}, sharpened),
                  obviousWork("mean5", "mean5", {},
                              [](const Picture& source) { return reference::box(source, 2, true); }),
                  obviousWork("dilate, radius 7", "dilate", {{"r", "7"}},
                              [](const Picture& source) { return ranked(source, 7, 1); }),
                  obviousWork("bilateral, radius 5", "bilateral", {{"r", "5"}}, [](const Picture& source) {
                      return bilateralWithAlpha(source, 5, 3, 30.0 / 255);
                  })});
}

std::vector<Work> bandwidthWorks()
{
    const Values turn = {{"red", "0,1,0"}, {"green", "0,0,1"}, {"blue", "1,0,0"}, {"offset", "0,0,0"}};
    // With the threshold last, the others still decide the result of all five.
    const std::vector<PointFilter> filters = {
        {"remove-white", {}, [](const Pixel& c, int k) { return c[0] + c[1] + c[2] == 3 ? 0 : c[k]; }},
        {"invert", {}, [](const Pixel& c, int k) { return 1 - c[k]; }},
        {"color-matrix", turn, [](const Pixel& c, int k) { return c[(k + 1) % 3]; }},
        {"grayscale", {}, [](const Pixel& c, int) { return lumaOf(c); }},
        {"threshold", {{"threshold", "0.4321"}}, [](const Pixel& c, int) {
             return lumaOf(c) > 0.4321 ? 1.0 : 0.0;
         }}};
    std::vector<Work> works = {presetWork("sobel", "sobel", {{"gain", "0.25"}}, [](const HostImage& image) {
        return reference::sobel(pictureOf(image), 0.25);
    })};
    for (const PointFilter& filter : filters)
        works.push_back(pointWork(filter.preset, {filter}));
    works.push_back(pointWork("those five, fused", filters));
    return works;
}

HostImage exportOrThrow(Session& session, const HostImage& image, const Stack& stack)
{
    const Job job{{}, image, stack};
    const ExportRequest request{roomForResult(job)};
    return {serveOrThrow(session, job, request).format, request.target};
}

} // namespace lw
