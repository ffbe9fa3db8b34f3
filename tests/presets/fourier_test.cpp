#include "tests/presets/preset_fixture.h"

#include <complex>
#include <numbers>

namespace lw {
namespace fourier_reference {

using Complex = std::complex<double>;
using std::numbers::pi;

/// Complex numbers, row by row.
struct Plane {
    Plane(QSize extent, const std::function<Complex(int, int)>& valueAt) : size(extent)
    {
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x)
                values.push_back(valueAt(x, y));
        }
    }

    /// It repeats, so negative frequencies have a place.
    Complex at(int x, int y) const
    {
        return values[(y + size.height()) % size.height() * size.width() + (x + size.width()) % size.width()];
    }

    QSize size;
    std::vector<Complex> values;
};

/// The sums of the definition, along the rows and then the columns. `sign` is -1 for forward.
Plane transformed(Plane plane, int sign)
{
    for (int axis = 0; axis < 2; ++axis) {
        const int length = plane.size.width();
        const Plane turns({length, 1},
                          [&](int k, int) { return std::polar(1.0, sign * 2 * pi * k / length); });
        plane = Plane(plane.size.transposed(), [&](int row, int frequency) {
            // Spelt out, since std::complex takes several times as long.
            double real = 0;
            double imaginary = 0;
            for (int x = 0, turn = 0; x < length; ++x) {
                const Complex& a = plane.values[row * length + x];
                const Complex& b = turns.values[turn];
                real += a.real() * b.real() - a.imag() * b.imag();
                imaginary += a.real() * b.imag() + a.imag() * b.real();
                turn += frequency - (turn + frequency >= length ? length : 0);
            }
            return Complex(real, imaginary);
        });
    }
    return plane;
}

Picture spectrum(const Picture& source, QSize size, bool tapers)
{
    const Plane tones(size, [&](int x, int y) {
        const Pixel c = source(x, y);
        const double fade =
            std::sin(pi * (x + 0.5) / size.width()) * std::sin(pi * (y + 0.5) / size.height());
        return (0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2]) * c[3] * (tapers ? fade * fade : 1);
    });
    const Plane waves = transformed(tones, -1);
    double strongest = 0;
    for (const Complex wave : waves.values)
        strongest = std::max(strongest, std::abs(wave));
    return [=](int x, int y) {
        const double tone = std::log1p(std::abs(waves.at(x - size.width() / 2, y - size.height() / 2))) /
                            std::log1p(strongest);
        return Pixel{tone, tone, tone, 1};
    };
}

/// Mirrored past each edge, and fading from the one mirror into the other.
Plane extended(const std::function<double(int, int)>& value, QSize size, QSize padded)
{
    const auto shares = [](int at, int length, int whole) {
        const auto mirrored = [&](int place) {
            place = (place + 2 * length * whole) % (2 * length);
            return std::min(place, 2 * length - 1 - place);
        };
        const double t = std::max((at - length + 0.5) / (whole - length), 0.0);
        const double fade = t * t * (3 - 2 * t);
        return std::array{std::pair(mirrored(at), 1 - fade), std::pair(mirrored(at - whole), fade)};
    };
    return {padded, [&](int x, int y) {
                double sum = 0;
                for (const auto& [u, across] : shares(x, size.width(), padded.width())) {
                    for (const auto& [v, down] : shares(y, size.height(), padded.height()))
                        sum += across * down * value(u, v);
                }
                return sum;
            }};
}

/// `response` is the blur's, at so many radians for each pixel.
Picture deconvolved(const Picture& source, QSize size, QSize padded, double noise,
                    const std::function<double(double)>& response)
{
    std::vector<Plane> channels;
    for (int k = 0; k < 4; ++k) {
        const auto term = [&](int x, int y) {
            return k < 3 ? source(x, y)[k] * source(x, y)[3] : 1 - source(x, y)[3];
        };
        const Plane waves = transformed(extended(term, size, padded), -1);
        const Plane sharp(padded, [&](int u, int v) {
            const double kept =
                response(2 * pi *
                         std::hypot(double(std::min(u, padded.width() - u)) / padded.width(),
                                    double(std::min(v, padded.height() - v)) / padded.height()));
            return waves.at(u, v) * kept * (1 + noise) / (kept * kept + noise) / double(pixelCount(padded));
        });
        channels.push_back(transformed(sharp, 1));
    }
    return [=](int x, int y) {
        return reference::withColors(source(x, y), [&](int k, double own) {
            return source(x, y)[3] > 0 ? channels[k].at(x, y).real() + own * channels[3].at(x, y).real() : 0;
        });
    };
}

} // namespace fourier_reference

namespace {

class FourierPasses : public PresetFixture {
protected:
    /// One size for all, since each has kernels of its own. Its width is a prime that VkFFT has no radix for.
    static constexpr QSize usualSize{37, 27};

    static std::vector<ImageFormat> everyKind()
    {
        return {{usualSize, Depth::UInt8, true},
                {usualSize, Depth::UInt16, true},
                {usualSize, Depth::Float32, true},
                reference::grayFormat(usualSize, Depth::UInt16)};
    }

    std::string complaintAbout(const QString& text)
    {
        EXPECT_TRUE(attempt(reference::noise({{4, 4}}), {textStep(text)}).isNull());
        return reply.failure().toStdString();
    }
};

TEST_P(FourierPasses, ForwardIsCentredAndScaledAndInverseUndoesIt)
{
    using namespace fourier_reference;
    const QString text = R"(
        // @pass @fourier
        float4 waves(Image src, int2 p) { return read(src, p); }
        // @pass @fourier inverse
        float4 back(Image waves, int2 p) { return read(waves, p); }
        float4 filter(Image waves, Image back, int2 p, bool undoes) { return read(undoes ? back : waves, p); })";
    // The last is too long for one launch.
    for (const QSize size : {usualSize, QSize(1, 1), QSize(1, 7), QSize(4, 1080)}) {
        SCOPED_TRACE(size.height());
        const HostImage image = reference::noise({size, Depth::Float32, true});
        const Picture source = reference::pictureOf(image);
        const auto wavesOf = [&](int k) {
            return transformed(
                {size, [&](int x, int y) { return Complex(source(x, y)[k], source(x, y)[k + 1]); }}, -1);
        };
        const Picture expected = [&, first = wavesOf(0), second = wavesOf(2)](int x, int y) {
            const Complex a =
                first.at(x - size.width() / 2, y - size.height() / 2) / double(pixelCount(size));
            const Complex b =
                second.at(x - size.width() / 2, y - size.height() / 2) / double(pixelCount(size));
            return Pixel{a.real(), a.imag(), b.real(), b.imag()};
        };
        EXPECT_LT(reference::largestError(run(image, {textStep(text)}), expected), 0.03);
        EXPECT_LT(reference::largestError(run(image, {textStep(text, {{"undoes", "true"}})}), source), 0.15);
        EXPECT_THAT(reply.diagnostics, testing::IsEmpty());
    }
}

TEST_P(FourierPasses, AreTimedAndRefuseTilesByName)
{
    const HostImage image = reference::noise({usualSize});
    run(image, {presetStep("spectrum")});
    QStringList names;
    for (const PassReport& pass : reply.steps.back().passes)
        names << pass.name;
    EXPECT_EQ(names, QStringList({"waves", "waves: VkFFT", "waves: join", "survey", "filter"}));

    Job job = jobFor(image, {presetStep("spectrum")});
    job.memory = 20'000;
    EXPECT_TRUE(attempt(job).isNull());
    EXPECT_THAT(reply.failure().toStdString(), testing::HasSubstr("@fourier needs the whole image"));
}

TEST_P(FourierPasses, TheInspectorSeesInsideThePassAndItsTransformAfterIt)
{
    const HostImage image = reference::imageOf({usualSize, Depth::Float32}, [](int, int) {
        return Pixel{0.25, 0.5, 0.75, 1};
    });
    Step step = textStep("// @pass @fourier\nfloat4 waves(Image src, int2 p) {\nreturn read(src, p);\n}\n"
                         "float4 filter(Image waves, int2 p) { return read(waves, p); }");
    step.lens = {Lens::Picture::Result, "p.x", {"test.cl", 3, 1}, QPoint(2, 1)};
    const ExamineResult seen = worker.run(jobFor(image, {step}), ExamineRequest());
    ASSERT_EQ(seen.failure(), "");
    EXPECT_EQ(seen.examination.visitCount, 1U);
    // An even picture has nothing but the frequency 0.
    EXPECT_NEAR(seen.examination.stages.at(1).value[3], 0, 1e-6);
}

TEST_P(FourierPasses, MisplacedAnnotationsAreErrors)
{
    using testing::HasSubstr;
    const QString pass =
        "\nfloat4 a(Image src, int2 p,\nImage m) // @matrix @default 1\n{ return read(src, p); }\n";
    const QString last = "\nfloat4 filter(Image src, int2 p) { return read(src, p); }";
    EXPECT_THAT(complaintAbout("// @fourier" + last), HasSubstr("cannot stand on 'filter'"));
    EXPECT_THAT(complaintAbout("// @fourier" + pass + last), HasSubstr("together with @pass"));
    EXPECT_THAT(complaintAbout("// @pass @fourier backward" + pass + last), HasSubstr("inverse"));
    EXPECT_THAT(complaintAbout("// @pass @fourier @store 8" + pass + last),
                HasSubstr("both @fourier and @store"));
    EXPECT_THAT(complaintAbout("// @pass @fourier\nvoid a(Output out, int2 p) {}" + last),
                HasSubstr("returns its pixel"));
    EXPECT_THAT(complaintAbout("// @pass @fourier @makes 16, 16" + pass +
                               "// @pass\nfloat4 b(Image a, int2 p) { return read(a, p); }\n"
                               "// @pass @fourier inverse\nfloat4 c(Image b, int2 p) { return read(b, p); }" +
                               last),
                HasSubstr("needs a @makes"));
    EXPECT_THAT(complaintAbout("// @pass @convolve src" + pass + last),
                HasSubstr("an Image that has @matrix"));
    EXPECT_THAT(complaintAbout("// @pass @convolve m, turned" + pass + last),
                HasSubstr("Unknown name 'turned'"));
    EXPECT_THAT(complaintAbout("// @pass @convolve m @makes 4, 4" + pass + last),
                HasSubstr("both @convolve and @makes"));
}

TEST_P(FourierPasses, Spectrum)
{
    for (const ImageFormat& format : everyKind()) {
        const HostImage image = reference::noise(format);
        for (const bool tapers : {false, true}) {
            const HostImage result =
                run(image, {presetStep("spectrum", {{"taper", tapers ? "true" : "false"}})});
            EXPECT_EQ(result.format.channels, format.channels);
            EXPECT_LT(reference::largestError(result, fourier_reference::spectrum(reference::pictureOf(image),
                                                                                  usualSize, tapers)),
                      format.depth == Depth::UInt8 ? 0.51 : 0.7);
        }
    }
}

TEST_P(FourierPasses, Deconvolve)
{
    const std::function<double(double)> bell = [](double angle) {
        return std::exp(-std::pow(1.5 * angle, 2) / 2);
    };
    const std::function<double(double)> disc = [](double angle) {
        return angle == 0 ? 1 : 2 * std::cyl_bessel_j(1, 2.5 * angle) / (2.5 * angle);
    };
    const Step undoDisc = presetStep("deconvolve", {{"shape", "Disc"}, {"radius", "2.5"}, {"noise", "0.05"}});
    for (const ImageFormat& format : everyKind()) {
        SCOPED_TRACE(int(format.depth));
        const HostImage image = reference::noise(format);
        const Picture source = reference::pictureOf(image);
        const double tolerance = format.depth == Depth::UInt8 ? 0.51 : 1;
        const HostImage result = run(image, {presetStep("deconvolve")});
        EXPECT_EQ(result.format.channels, format.channels);
        EXPECT_LT(reference::largestError(
                      result, fourier_reference::deconvolved(source, usualSize, {128, 128}, 0.01, bell)),
                  tolerance);
        EXPECT_LT(reference::largestError(
                      run(image, {undoDisc}),
                      fourier_reference::deconvolved(source, usualSize, {128, 128}, 0.05, disc)),
                  tolerance);
    }
}

TEST_P(FourierPasses, DeconvolveUndoesABlurUpToBordersThatDiffer)
{
    // In a microscope's units, dark on the left and bright on the right, with a stripe in the middle.
    const Picture scene = [](int x, int) {
        const double value =
            1000 + 800 * std::tanh((x - 18) / 6.0) + 900 * std::exp(-std::pow(x - 18, 2) / 8);
        return Pixel{value, value, value, 1};
    };
    const HostImage blurred =
        reference::imageOf(reference::grayFormat(usualSize, Depth::Float32), reference::gaussian(scene, 1.5));
    const auto errorOf = [&](const HostImage& image) {
        return reference::largestError(image, scene) / 65535;
    };
    EXPECT_GT(errorOf(blurred), 150);
    const Step step = presetStep("deconvolve", {{"noise", "0.001"}});
    EXPECT_LT(errorOf(run(blurred, {step})), 15);

    blurred.samples<float>()[2] = NAN;
    const HostImage holed = run(blurred, {step});
    EXPECT_EQ(
        std::ranges::count_if(holed.samples<float>(), [](float value) { return !std::isfinite(value); }), 1);
    EXPECT_NEAR(reference::pixelAt(holed, 3, 0)[0], scene(3, 0)[0], 15);
}

LW_RUN_ON_EVERY_BACKEND(FourierPasses);

} // namespace
} // namespace lw
