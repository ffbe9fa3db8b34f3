#include "app/window/compare_dialog.h"
#include "tests/app/program_fixture.h"
#include "tests/app/window_fixture.h"
#include "tests/support/two_devices.h"

#include <cmath>

namespace lw::compare_test {
namespace {

using testing::HasSubstr;

HostImage floatRow(const std::vector<float>& reds)
{
    HostImage image = HostImage::allocate({{int(reds.size()), 1}, Depth::Float32});
    std::ranges::fill(image.samples<float>(), 1.0F);
    for (size_t x = 0; x < reds.size(); ++x)
        image.samples<float>()[4 * x] = reds[x];
    return image;
}

QRgb colorAt(const HostImage& map, int x)
{
    const auto pixel = map.samples<quint8>().subspan(4 * size_t(x));
    return qRgb(pixel[0], pixel[1], pixel[2]);
}

TEST(ImageDifference, CountsCodeValues)
{
    const HostImage one = reference::noise({{5, 4}, Depth::UInt16, true});
    const HostImage other = reference::noise({{5, 4}, Depth::UInt16, true});
    EXPECT_TRUE(measureDifference(one, other).isWithin(0));
    other.samples<quint16>()[0] ^= 1;
    other.samples<quint16>()[4 * 13 + 3] ^= 256;

    const ImageDifference difference = measureDifference(one, other);
    EXPECT_EQ(difference.largest, 256);
    EXPECT_EQ(difference.largestAt, QPoint(3, 2));
    EXPECT_DOUBLE_EQ(difference.mean, 257.0 / 80);
    EXPECT_EQ(difference.differingPixels, 2);
    EXPECT_TRUE(difference.isWithin(256));
    EXPECT_FALSE(difference.isWithin(255));
    const HostImage reduced = drawHeatMap(one, other, 256, 3);
    ASSERT_EQ(reduced.format.size, QSize(2, 2));
    EXPECT_GT(qBlue(colorAt(reduced, 0)), 240);
    EXPECT_EQ(colorAt(reduced, 1), qRgb(255, 255, 0));
    EXPECT_EQ(colorAt(reduced, 2), qRgb(0, 0, 0));
}

TEST(ImageDifference, CountsEveryBandInItsOwnNumbers)
{
    const ImageFormat format = reference::grayFormat({5, 3}, Depth::Int32, 2);
    const HostImage one = reference::noise(format);
    const HostImage other = reference::noise(format);
    other.part(2).samples<qint32>()[7] ^= 1;
    const ImageDifference difference = measureDifference(one, other);
    EXPECT_EQ(difference.largest, 1);
    EXPECT_EQ(difference.largestAt, QPoint(2, 1));
    EXPECT_DOUBLE_EQ(difference.mean, 1.0 / 45);
    EXPECT_EQ(colorAt(drawHeatMap(one, other, 1), 7), qRgb(255, 255, 0));
}

TEST(ImageDifference, NanDiffersUnlessBothHaveIt)
{
    const HostImage one = floatRow({NAN, INFINITY, 0.0F, NAN, INFINITY, 0.25F});
    const HostImage other = floatRow({-NAN, INFINITY, -0.0F, 1, -INFINITY, 0.75F});
    const ImageDifference difference = measureDifference(one, other);
    EXPECT_EQ(difference.differingPixels, 3);
    EXPECT_EQ(difference.notFinitePixels, 2);
    EXPECT_EQ(difference.largest, 65535 / 2.0);
    EXPECT_EQ(difference.mean, difference.largest / 16);
    EXPECT_FALSE(difference.isWithin(1e30));
    const HostImage map = drawHeatMap(one, other, difference.largest);
    EXPECT_EQ(colorAt(map, 0), qRgb(0, 0, 0));
    EXPECT_EQ(colorAt(map, 3), qRgb(255, 255, 255));
}

TEST(DevicePair, IsCudaAgainstOpenClWhereItCanBe)
{
    const BackendStatus cuda{Backend::Cuda, {{"cuda:a", Backend::Cuda}, {"cuda:b", Backend::Cuda}}};
    const BackendStatus openCl{Backend::OpenCl, {{"opencl:a"}}};
    const auto pairFor = [&](const QStringList& ids, std::optional<Backend> backend = {}) {
        const DevicePair pair = chooseDevicePair(ids, backend, {cuda, openCl});
        return pair[0].id + ' ' + pair[1].id;
    };
    EXPECT_EQ(pairFor({}), "cuda:a opencl:a");
    EXPECT_EQ(pairFor({}, Backend::Cuda), "cuda:a cuda:b");
    EXPECT_EQ(pairFor({"opencl:a"}), "opencl:a cuda:a");
    EXPECT_EQ(pairFor({"cuda:b", "cuda:a"}), "cuda:b cuda:a");
    EXPECT_THAT([&] { pairFor({}, Backend::OpenCl); },
                testing::ThrowsMessage<Error>(HasSubstr("needs two devices, and there is only opencl:a")));
}

/// Marks three pixels with where its buffer lies, which no two processes agree on.
const QByteArray unrepeatable = R"(float4 filter(Image src, int2 p, __global const uint* any) // @buffer
{
    ulong address = (ulong)any >> 12;
    return p.y == 2 && p.x < 3 ? convert_float4((ulong4)(address) >> (ulong4)(0, 8, 16, 24) & 255) / 255 : read(src, p);
})";

class CompareCommand : public testing::Test, public TwoDevices, public ProgramRunner {
protected:
    void SetUp() override
    {
        if (ids.size() != 2)
            GTEST_SKIP() << "PoCL is not installed.";
        devices = " --device " + ids.join(" --device ");
    }

    QString devices;
};

TEST_F(CompareCommand, PassesEqualResults)
{
    ASSERT_EQ(lampwork("compare in.png -f invert --tolerance 0 --report r.json" + devices), 0) << errors;
    EXPECT_THAT(output, HasSubstr("0 of 1107"));
    const QJsonValue comparison = json("r.json")["comparison"];
    EXPECT_EQ(comparison["largest"].toDouble(-1), 0);
    for (const int side : {0, 1}) {
        EXPECT_EQ(comparison["devices"][side]["device"].toString(), ids[side]);
        EXPECT_GT(comparison["devices"][side]["ms"].toDouble(), 0);
    }
}

TEST_F(CompareCommand, FailsBeyondTheToleranceAndShowsWhere)
{
    folder.store("k.cl", unrepeatable);
    const int status = lampwork("compare in.png -f k.cl --tolerance 0 -o map.png --report r.json" + devices);
    if (status == 0)
        GTEST_SKIP() << "Addresses are not random here.";
    EXPECT_EQ(status, 1);
    EXPECT_THAT(errors, HasSubstr("more than the tolerance of 0"));
    EXPECT_EQ(json("r.json")["comparison"]["differing_pixels"].toInt(), 3);
    const HostImage map = loadImage(folder.filePath("map.png")).image;
    EXPECT_EQ(colorAt(map, 2 * 41 + 2), qRgb(255, 255, 0));
    EXPECT_EQ(colorAt(map, 2 * 41 + 3), qRgb(0, 0, 0));
    EXPECT_EQ(lampwork("compare in.png -f k.cl --tolerance 255" + devices), 0) << errors;
}

TEST_F(CompareCommand, RefusesWhatItCannotDo)
{
    folder.store("bad.cl", "float4 filter(Image src, int2 p) {");
    expectFailure("compare in.png -f bad.cl -o map.png" + devices, 1, "bad.cl:1:34: error");
    expectFailure("compare in.png -f invert -o in.png", 2, "would replace");
    expectFailure("compare in.png -f invert --tolerance -1", 2, "--tolerance takes");
    expectFailure("compare in.png -f invert --device a --device b --device c", 2, "takes two devices");
    expectFailure("compare -f invert", 2, "Name an input image");
}

TEST_F(CompareCommand, CheckWarnsAndStillPasses)
{
    folder.store(
        "k.cl",
        "// @group 8 8\nfloat4 filter(Image src, int2 p) {\n  if (p.x) barrier(CLK_LOCAL_MEM_FENCE);\n"
        "  return 0;\n}\n");
    EXPECT_EQ(lampwork("check k.cl --device " + ids[0]), 0);
    EXPECT_THAT(errors, HasSubstr("k.cl:3:12: warning: Not all of a group"));
}

class CompareInWindow : public WithWorkbench {};

TEST_P(CompareInWindow, ShowsFiguresAndHeatMap)
{
    start(
        {textStep("// @group 8 8\nfloat4 filter(Image src, int2 p) { double one = 1; return (float)one; }")});
    const QListWidget* problems = child<QListWidget>("problemList");
    ASSERT_EQ(problems->count(), 1);
    EXPECT_THAT(problems->item(0)->text().toStdString(), HasSubstr("cl_khr_fp64"));

    const TwoDevices two;
    if (two.ids.size() != 2)
        GTEST_SKIP() << "PoCL is not installed.";
    answer([&](QWidget* dialog) {
        auto* again = dialog->findChild<QPushButton*>("compareAgain");
        EXPECT_TRUE(eventually([&] { return again->isEnabled(); }));
        EXPECT_NE(dialog->findChild<QComboBox*>("firstDevice")->currentIndex(),
                  dialog->findChild<QComboBox*>("secondDevice")->currentIndex());
        EXPECT_EQ(label("compareVerdict"), "The results are the same.");
        EXPECT_EQ(child<QLabel>("heatMap")->pixmap().toImage().pixel(0, 0), qRgb(0, 0, 0));
        QStringList texts;
        for (const QLabel* each : dialog->findChildren<QLabel*>())
            texts << each->text();
        EXPECT_TRUE(texts.contains("0 of 26733"));

        again->click();
        child<QPushButton>("closeComparison")->click();
        EXPECT_TRUE(eventually([&] { return again->isEnabled(); }));
        EXPECT_EQ(label("compareVerdict"), "Cancelled.");
        dialog->close();
    });
    trigger("compareDevices");
}

TEST_P(CompareInWindow, EachDevicePlaysUpToTheFrameInView)
{
    const TwoDevices two;
    if (two.ids.size() != 2)
        GTEST_SKIP() << "PoCL is not installed.";
    const Step step = textStep(R"(
        float4 filter(Image src, int2 p,
                      Image last,          // @previous
                      __constant float* t) // @count abs(frame - 3) @value 0.2
        { return (float4)(read(last, p).xyz + t[0], 1); })");
    const auto atFrame = [&](int index) {
        return FrameJob{{.image = image, .stack = stackAt({step}, {.frame = index})},
                        {{image}, {}, {.duration = 1}},
                        index};
    };
    const Comparison comparison = compareDevices(
        atFrame(2).job, {deviceInfo(), deviceInfo()}, nullptr, 0, [&](Worker& worker, const Job& job) {
            return FrameJob{job, atFrame(2).reel, 2}.readyOn(worker, Interruption());
        });
    ASSERT_TRUE(comparison.difference);
    for (const DeviceRun& run : comparison.runs)
        EXPECT_EQ(colorAt(run.result, 0), qRgb(153, 153, 153));

    const CompareDialog dialog(atFrame(4), nullptr);
    EXPECT_TRUE(eventually([&] { return dialog.findChild<QPushButton*>("compareAgain")->isEnabled(); }));
    EXPECT_THAT(dialog.findChild<QLabel*>("compareVerdict")->text().toStdString(),
                HasSubstr("Frame 3 failed"));
}

LW_RUN_ON_EVERY_BACKEND(CompareInWindow);

} // namespace
} // namespace lw::compare_test
