#include "gpu/kernel/keyframes.h"
#include "tests/support/frames.h"
#include "tests/support/worker_fixture.h"

#include <random>

namespace lw {
namespace {

using reference::Pixel;
using testing::ElementsAre;
using testing::HasSubstr;

Numbers numbersAt(const Parameter& parameter, const QString& value, double seconds)
{
    return parseValue(parameter, valueAt(value, seconds), {200, 100});
}

TEST(Keyframes, NumbersGoStraightAndChoicesHold)
{
    const Parameter point{.name = "pos", .kind = Parameter::Kind::Point, .count = 2};
    const QString path = "1s:10,20; 3s:50%,100% ;4 s: 0 0";
    EXPECT_THAT(numbersAt(point, path, 0), ElementsAre(10, 20));
    EXPECT_THAT(numbersAt(point, path, 2), ElementsAre(55, 60));
    EXPECT_THAT(numbersAt(point, path, 3.5), ElementsAre(50, 50));
    EXPECT_THAT(numbersAt(point, path, 9), ElementsAre(0, 0));
    EXPECT_THAT(numbersAt({.scalar = Scalar::Int}, "0s:0;1s:10", 0.26), ElementsAre(3));

    const Parameter mode{
        .kind = Parameter::Kind::Choice, .scalar = Scalar::Int, .choices = {{"A", 0}, {"B", 7}}};
    EXPECT_THAT(numbersAt(mode, "0s:A;0.067s:B", 0.06), ElementsAre(0));
    EXPECT_THAT(numbersAt(mode, "0s:A;0.067s:B", 2.0 / 30), ElementsAre(7));
}

TEST(Keyframes, EachIsCheckedAtOnce)
{
    const auto complaintAbout = [](const QString& value) {
        try {
            parseValue({.name = "gain", .range = Range{0, 5}}, value, {1, 1});
        } catch (const Error& error) {
            return error.message().toStdString();
        }
        return std::string();
    };
    EXPECT_THAT(complaintAbout("0s:1;9s:6"), HasSubstr("6 is out of range for 'gain'"));
    EXPECT_THAT(complaintAbout("2s:1;1s:2"), HasSubstr("1s follows 2s"));
    EXPECT_THAT(complaintAbout("0s:1;2"), HasSubstr("'2' is none"));
    EXPECT_THAT(complaintAbout("0s:1 2s:3"), HasSubstr("with ';' before the next"));
}

TEST(Keyframes, AnyThatAreSetAreMetAndCanBeTakenAway)
{
    std::mt19937 random(7);
    for (int round = 0; round < 50; ++round) {
        QString value = "1";
        std::map<int, int> set;
        for (int key = 0; key < 8; ++key) {
            const int frame = int(random() % 40);
            value = withKeyframe(value,
                                 {frame * 1001 / 30000.0, QString::number(set[frame] = int(random() % 99))});
        }
        ASSERT_EQ(parseKeyframes(value).size(), set.size());
        for (const auto& [frame, number] : set)
            EXPECT_THAT(numbersAt({}, value, frame * 1001 / 30000.0), ElementsAre(number));
        EXPECT_EQ(withoutKeyframes(value, 0, 2), QString::number(set.rbegin()->second));
    }
}

Step filterOf(const QString& name, const QString& text)
{
    return {{"/" + name + ".cl", text}};
}

const Step adding = filterOf("adding", R"(
    float4 filter(Image src, int2 p,
                  Image last, // @previous
                  float gain) // @default 1
    { return (float4)(read(last, p).xyz + gain * read(src, p).xyz / 1024, 1); })");

const Step shifting = filterOf("shifting", R"(
    // @reach 0
    float4 filter(Image src, int2 p,
                  Image other) // @frame -1
    { return read(other, p); })");

TEST(TimeNeeds, FollowTheStack)
{
    EXPECT_FALSE(timeNeedsOf(Stack{presetStep("invert")}).changes);
    EXPECT_TRUE(timeNeedsOf(Stack{adding}).carriesState);
    EXPECT_EQ(timeNeedsOf(Stack{presetStep("exposure", {{"stops", "0s:0;3s:1"}})}).lastKeySeconds, 3);
    EXPECT_THAT(timeNeedsOf(Stack{presetStep("temporal-denoise"), shifting}).offsets,
                ElementsAre(-3, -2, -1, 1, 2));
}

class Frames : public InWorker {
protected:
    HostImage runFrame(const Stack& stack, int index)
    {
        return run(frames[size_t(index)], stackAtFrame(stack, frames, index, take));
    }

    Pixel sumUpTo(int last, int x, int y, double lastGain = 1) const
    {
        Pixel sum = {0, 0, 0, 1};
        for (int index = 0; index <= last; ++index) {
            for (int k = 0; k < 3; ++k)
                sum[k] += (index == last ? lastGain : 1) *
                          reference::pixelAt(frames[size_t(index)], x, y)[k] / 1024;
        }
        return sum;
    }

    std::vector<HostImage> frames = noiseFrames({{19, 13}}, 4);
    const quint64 take = newTestTake();
};

TEST_P(Frames, AStateHasFloatsAndOutlastsAnEdit)
{
    // Each frame adds under a quarter of a code.
    const Step enlarging = filterOf(
        "enlarging", "float4 filter(Image src, int2 p) { return (float4)(256 * read(src, p).xyz, 1); }");
    const auto expectSum = [&](const Step& step, int index, double lastGain) {
        EXPECT_LT(reference::largestError(runFrame({step, enlarging}, index),
                                          [&](int x, int y) {
                                              return reference::withColors(
                                                  sumUpTo(index, x, y, lastGain),
                                                  [](int, double v) { return 256 * v; });
                                          }),
                  0.51)
            << index;
        EXPECT_FALSE(reply.hasLostState);
    };
    for (int index = 0; index < 3; ++index)
        expectSum(adding, index, 1);
    Step edited = adding;
    edited.values["gain"] = "0.5";
    expectSum(edited, 2, 0.5);
    expectSum(adding, 2, 1);
    expectSum(adding, 3, 1);

    worker.stop();
    runFrame({adding, enlarging}, 3);
    EXPECT_TRUE(reply.hasLostState);
}

TEST_P(Frames, AStateMakesRoomForAStillInTiles)
{
    const HostImage image = reference::noise({{37, 23}, Depth::Float32, true});
    run(image, stackAt({presetStep("trails")}, {.take = 77}));
    Job job = jobFor(image, {presetStep("invert")});
    job.memory = 9'000;
    EXPECT_FALSE(attempt(job).isNull()) << reply.failure().toStdString();
}

TEST_P(Frames, AStateRefusesTilesAndOtherFramesOfIt)
{
    Job job = jobFor(reference::noise({{301, 203}}), {adding});
    job.memory = 300'000;
    EXPECT_TRUE(attempt(job).isNull());
    EXPECT_THAT(reply.failure().toStdString(), HasSubstr("keeps a state from frame to frame"));

    Moment moment{.take = take, .frame = 1, .near = {{-1, 0, frames[0]}}};
    EXPECT_TRUE(attempt(frames[1], stackAt({adding, shifting}, moment)).isNull());
    EXPECT_THAT(reply.failure().toStdString(), HasSubstr("depends on all the frames before"));
    EXPECT_TRUE(attempt(frames[0], {shifting}).isNull());
    EXPECT_THAT(reply.failure().toStdString(), HasSubstr("this image has only one"));
}

TEST_P(Frames, AnotherFrameHasBeenThroughTheEarlierStepsAtItsOwnTime)
{
    const Step timed = filterOf("timed", R"(
        // @reach 0
        float4 filter(Image src, int2 p,
                      float t,    // @time @range 0 0.25 @default 0.1
                      float lift, // @default 0
                      int n)      // @value frame
        { return (float4)(0.5f * read(src, p).x, t + lift, n / 8.0f, 1); })");
    Step keyed = timed;
    keyed.values["lift"] = "0s:0;0.4s:0.4";
    for (const int index : {0, 1, 3}) {
        const int before = std::max(index - 1, 0);
        EXPECT_LT(reference::largestError(
                      runFrame({keyed, shifting}, index),
                      [&](int x, int y) {
                          return Pixel{0.5 * reference::pixelAt(frames[size_t(before)], x, y)[0],
                                       std::fmod(0.1 + before / 10.0, 0.25) + before / 10.0, before / 8.0, 1};
                      }),
                  0.51)
            << index;
    }
}

TEST_P(Frames, ANativeKernelKeepsItsBuffersAndReadsOtherFrames)
{
    const Step native = filterOf("native", R"(
        __kernel void hold(__global const uchar4* src, __global uchar4* dst,
                           __global const uchar4* before, // @frame -1
                           __global const uchar4* last,   // @previous
                           __global uchar4* most,         // @previous
                           __global uint* runs,           // @previous @count 1 @output
                           int width, int height)
        {
            int x = get_global_id(0), y = get_global_id(1), i = y * width + x;
            if (x >= width || y >= height)
                return;
            if (i == 0)
                *runs += 1;
            most[i] = max(most[i], src[i]);
            dst[i] = (uchar4)(most[i].x, before[i].y, last[i].z + 3, 255);
        })");
    for (const int index : {0, 1, 1, 2}) {
        EXPECT_LT(reference::largestError(
                      runFrame({native}, index),
                      [&](int x, int y) {
                          double most = 0;
                          for (int each = 0; each <= index; ++each)
                              most = std::max(most, reference::pixelAt(frames[size_t(each)], x, y)[0]);
                          return Pixel{most,
                                       reference::pixelAt(frames[size_t(std::max(index - 1, 0))], x, y)[1],
                                       3 * (index + 1) / 255.0, 1};
                      }),
                  0.01)
            << index;
        EXPECT_EQ(reply.steps.front().outputs["runs"], index + 1);
    }
}

/// By the standards' formulas, with chroma where the format puts it.
Pixel colourOf(const HostImage& image, int x, int y)
{
    const YuvFormat& yuv = image.yuv;
    const QSize size = image.format.size;
    const QSize small = yuv.chromaSize(size);
    const auto code = [&](size_t index) -> double {
        return yuv.bits > 8 ? image.planes().samples<quint16>()[index]
                            : image.planes().samples<quint8>()[index];
    };
    const double u = yuv.chromaStep.width() == 1 ? x : yuv.isChromaLeft ? x / 2.0 : (x - 0.5) / 2;
    const double v = yuv.chromaStep.height() == 1 ? y : yuv.isChromaTop ? y / 2.0 : (y - 0.5) / 2;
    const double step = 1 << (yuv.bits - 8);
    const double all = (1 << yuv.bits) - 1;
    const auto chroma = [&](size_t plane) {
        double sum = 0;
        for (const double row : {std::floor(v), std::floor(v) + 1}) {
            for (const double column : {std::floor(u), std::floor(u) + 1})
                sum += (1 - std::abs(column - u)) * (1 - std::abs(row - v)) *
                       code(pixelCount(size) + plane * pixelCount(small) +
                            size_t(std::clamp(int(row), 0, small.height() - 1) * small.width() +
                                   std::clamp(int(column), 0, small.width() - 1)));
        }
        return (sum - 128 * step) / (yuv.isFullRange ? all : 224 * step);
    };
    const double stored = code(size_t(y) * size_t(size.width()) + size_t(x));
    const double luma = yuv.isFullRange ? stored / all : (stored - 16 * step) / (219 * step);
    const double red = luma + 2 * (1 - yuv.red) * chroma(1);
    const double blue = luma + 2 * (1 - yuv.blue) * chroma(0);
    return {red, (luma - yuv.red * red - yuv.blue * blue) / (1 - yuv.red - yuv.blue), blue, 1};
}

const std::vector<YuvFormat> planeFormats = {
    {.bits = 8},
    {.bits = 8, .isChromaLeft = false, .isFullRange = true, .red = 0.299, .blue = 0.114},
    {.bits = 10, .isChromaTop = true, .red = 0.2627, .blue = 0.0593},
    {.bits = 10, .chromaStep = {2, 1}},
    {.bits = 12, .chromaStep = {1, 1}}};

TEST_P(Frames, PlanesBecomeThePixelsOfTheStandardOnTheHostAndTheDevice)
{
    std::mt19937 random(3);
    for (const YuvFormat& yuv : planeFormats) {
        HostImage image = HostImage::allocate({{21, 15}, yuv.bits > 8 ? Depth::UInt16 : Depth::UInt8});
        image.yuv = yuv;
        if (yuv.bits > 8)
            std::ranges::generate(image.planes().samples<quint16>(),
                                  [&] { return random() % (1U << yuv.bits); });
        else
            std::ranges::generate(image.planes().samples<quint8>(), [&] { return random() % 256; });
        const HostImage onHost = withPixels(image);
        EXPECT_LT(reference::largestError(onHost, std::bind_front(colourOf, image)), 0.51) << yuv.bits;
        EXPECT_TRUE(std::ranges::equal(run(image, {}).bytes(), onHost.bytes()));
        if (yuv.bits == 8) {
            EXPECT_TRUE(std::ranges::equal(render(image, {}, {image.format.size}).bytes(), onHost.bytes()));
        }
    }
}

TEST_P(Frames, AResultComesAsPlanesThatHoldItsColours)
{
    // Chroma is a plane in space, which halving and interpolating keep only if they agree on its place.
    const reference::Picture slope = [](int x, int y) {
        return Pixel{0.1 + x / 26.0, 0.9 - y / 20.0, 0.5 + (y - x) / 50.0, 1};
    };
    for (const YuvFormat& yuv : planeFormats) {
        const Job job =
            jobFor(reference::imageOf({{21, 15}, yuv.bits > 8 ? Depth::UInt16 : Depth::UInt8}, slope), {});
        const ExportRequest request{.target = roomForResult(job), .planes = yuv};
        const ExportResult result = worker.run(job, request);
        ASSERT_TRUE(result.holdsPlanes) << result.failure().toStdString();
        const HostImage planes{.format = result.format, .pixels = request.target, .yuv = yuv};
        for (int y = 2; y < 13; ++y) {
            for (int x = 2; x < 19; ++x) {
                for (int k = 0; k < 3; ++k)
                    ASSERT_NEAR(colourOf(planes, x, y)[k], slope(x, y)[k], 2.2 / (1 << yuv.bits)) << yuv.bits;
            }
        }
    }
    const Job job = jobFor(reference::noise({{4, 4}, Depth::UInt8, true}), {});
    EXPECT_FALSE(worker.run(job, ExportRequest{.target = roomForResult(job), .planes = {8}}).holdsPlanes);
}

LW_RUN_ON_EVERY_BACKEND(Frames);

} // namespace
} // namespace lw
