// What some implementations of OpenCL get wrong unless Lampwork helps them. `./dev test-opencl` runs these
// there.

#include "gpu/opencl/opencl_quirks.h"
#include "tests/support/worker_fixture.h"

namespace lw {
namespace {

TEST(Implementation, IsTheOneAskedFor)
{
    const QString wanted = qEnvironmentVariable("LAMPWORK_TEST_OPENCL");
    if (wanted.isEmpty())
        GTEST_SKIP() << "Only ./dev test-opencl asks for one.";
    Worker worker;
    const Job job = {
        .device = {Backend::OpenCl}, .image = reference::noise({{3, 3}}), .stack = {presetStep("invert")}};
    const ExportResult reply = worker.exportImage(job);
    ASSERT_EQ(reply.failure(), "");

    // Some tests use the worker's choice, and others open a device in their own process.
    std::vector<DeviceInfo> devices = surveyBackend(Backend::OpenCl).devices;
    devices.push_back(reply.device);
    for (const DeviceInfo& device : devices) {
        EXPECT_THAT(device.driver.toStdString(), testing::StartsWith(wanted.toStdString()));
        if (const int largest = qEnvironmentVariableIntValue("LAMPWORK_TEST_LARGEST_GROUP"); largest > 0) {
            EXPECT_EQ(device.largestGroup, largest);
        }
    }
}

TEST(Implementation, ALogLosesItsChatterAndKeepsItsMessages)
{
    const QString messages = "lw_file_1:20:9: warning: equality comparison result unused\n"
                             "   20 | remark: a == 1;\n"
                             "warning: lw_file_1:3:1: unused variable 'loop'\n"
                             "error: <unknown>:0:0: stack frame too large";
    EXPECT_EQ(
        opencl::withoutChatter("Compilation started\n" + messages +
                               "\n1 warning and 2 errors generated.\nLinking done\n"
                               "Options used by backend compiler: -cl-std=CL1.2\n"
                               "remark: <unknown>:0:0: Kernel was 16-way vectorized2 gathers\n"
                               "warning: <unknown>:0:0: loop not unrolled: the optimizer was unable to\n"
                               "Kernel \"k\" was successfully vectorized (16)\nDone."),
        messages);
}

class Implementations : public InWorker {
protected:
    const HostImage image = reference::noise({{131, 5}, Depth::UInt8, true});
};

TEST_P(Implementations, AFloat3ArgumentKeepsItsLanes)
{
    const Step step =
        textStep("__attribute__((noinline)) float first(float3 v, float by) { return v.x * by; }\n"
                 "float4 filter(Image src, int2 p, float3 v) // @default 0.5 0.25 0\n"
                 "{ return (float4)(first(v, read(src, p).x)); }");
    EXPECT_LT(reference::largestError(run(image, {step}),
                                      [&](int x, int y) {
                                          const double half = reference::pixelAt(image, x, y)[0] / 2;
                                          return reference::Pixel{half, half, half, half};
                                      }),
              0.51);
}

/// With fma or without it, a code is the exact product rounded once.
TEST_P(Implementations, ValuesBesideATieGetTheNearestCode)
{
    for (const auto& [depth, highest] : {std::pair(8, 255), std::pair(16, 65535)}) {
        const HostImage values = HostImage::allocate({{highest / 255, 255}, Depth::Float32, true});
        const std::span<float> samples = values.samples<float>();
        for (int code = 0; code < highest; ++code) {
            const auto tie = float((code + 0.5) / highest);
            std::ranges::copy(std::array{std::nextafter(tie, 0.0F), tie, std::nextafter(tie, 1.0F),
                                         float(code) / float(highest)},
                              &samples[size_t(4) * code]);
        }
        const HostImage result =
            run(values,
                {textStep(
                    QString("// @pass @store %1\nfloat4 stored(Image src, int2 p) { return read(src, p); }\n"
                            "float4 filter(Image stored, int2 p) { return read(stored, p); }")
                        .arg(depth))});
        int wrong = 0;
        for (size_t index = 0; index < samples.size(); ++index) {
            const auto code = float(std::rint(double(samples[index]) * highest));
            wrong += result.samples<float>()[index] != code * (1.0F / float(highest)) ? 1 : 0;
        }
        EXPECT_EQ(wrong, 0) << depth;
    }
}

TEST_P(Implementations, AWarningAndAPrintfArriveWithoutChatter)
{
    LW_SKIP_WITHOUT_COLUMNS(device().compiler());
    run(image, {textStep("float4 filter(Image src, int2 p) {\n"
                         "    int letters = 'ab';\n"
                         "    if (p.x == 7 && p.y == 2) printf(\"seen %d\\n\", p.x + letters - letters);\n"
                         "    return read(src, p);\n}")});
    EXPECT_EQ(reply.printed, "seen 7\n");
    ASSERT_EQ(reply.diagnostics.size(), 1U) << reply.compilerLog.toStdString();
    EXPECT_THAT(reply.diagnostics.front().toString().toStdString(),
                testing::StartsWith("test.cl:2:19: warning: "));

    run(image, {presetStep("color-matrix")});
    EXPECT_THAT(reply.diagnostics, testing::IsEmpty());
    EXPECT_EQ(reply.printed + reply.compilerLog.trimmed(), "");
}

LW_RUN_ON_EVERY_BACKEND(Implementations);

} // namespace
} // namespace lw
