#include "tests/app/played_machine.h"
#include "tests/support/stand_in_cuda.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lw::device_choice_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Choosing : public OnPlayedMachine {
protected:
    /// The id of the device that inverted the picture.
    QString deviceThatRuns(const QString& options = {})
    {
        EXPECT_EQ(lampwork("apply in.png -o out.png -f invert --report report.json " + options), 0) << errors;
        EXPECT_LT(errorOf("out.png", inverted), 0.51);
        return json("report.json")["device"].toString();
    }
};

TEST_F(Choosing, ADiscreteCardComesBeforeAnIntegratedOneWithMoreMemory)
{
    playOpenClDevices({"name=Processor", "name=Iris gpu integrated memory=16000000000",
                       "name=Radeon gpu memory=2000000000"});
    EXPECT_EQ(deviceThatRuns(), "opencl:radeon");
    EXPECT_EQ(errors, "");
    EXPECT_EQ(deviceThatRuns("--device opencl:iris"), "opencl:iris");
}

TEST_F(Choosing, PassesOverWhatIsTooOldOrBuildsNothingAndSaysSo)
{
    playOpenClDevices({"name=Clover gpu version=1.1", "name=Broken gpu broken memory=3000000000",
                       "name=Crashing gpu crashes memory=2000000000", "name=Iris gpu integrated",
                       "name=Ancient version=1.0", "name=Processor"});
    EXPECT_EQ(deviceThatRuns(), "opencl:iris");
    EXPECT_THAT(errors,
                AllOf(HasSubstr("Clover cannot be used through OpenCL"), HasSubstr("has OpenCL 1.1"),
                      HasSubstr("Broken cannot be used through OpenCL. It cannot build a trial kernel"),
                      HasSubstr("Crashing cannot be used through OpenCL. Its driver crashed"),
                      HasSubstr("Running on Iris instead"), Not(HasSubstr("Ancient"))));

    EXPECT_EQ(deviceThatRuns("--device opencl:processor"), "opencl:processor");
    EXPECT_EQ(errors, "");
    expectFailure("apply in.png -o other.png -f invert --device opencl:clover", 1, "has OpenCL 1.1");
    ASSERT_EQ(lampwork("devices --json"), 0);
    EXPECT_EQ(QJsonDocument::fromJson(output.c_str()).array().size(), 2);
    EXPECT_THAT(errors, HasSubstr("Broken cannot be used"));
}

TEST_F(Choosing, AMendedDeviceIsChosenAtOnceAndAPassedTrialIsRemembered)
{
    playOpenClDevices({"name=Radeon gpu broken", "name=Processor"});
    EXPECT_EQ(deviceThatRuns(), "opencl:processor");
    playOpenClDevices({"name=Radeon gpu", "name=Processor"});
    EXPECT_EQ(deviceThatRuns(), "opencl:radeon");

    playOpenClDevices({"name=Radeon gpu broken", "name=Processor"});
    ASSERT_EQ(lampwork("devices"), 0);
    EXPECT_THAT(output, HasSubstr("opencl:radeon"));
    ASSERT_EQ(lampwork("doctor"), 0);
    EXPECT_THAT(output, HasSubstr("It cannot build a trial kernel"));
    EXPECT_EQ(deviceThatRuns(), "opencl:processor");
}

TEST_F(Choosing, ACommandOnTheCpuNamesAGpuThatNoDriverOffers)
{
    playOpenClDevices({"name=Processor"});
    addPciGpu(root, "0000:03:00.0", Vendor::Amd, "amdgpu");
    EXPECT_EQ(deviceThatRuns(), "opencl:processor");
    EXPECT_THAT(errors, AllOf(HasSubstr("AMD 1002:25a2"), HasSubstr("lampwork doctor")));
    deviceThatRuns("--backend opencl");
    EXPECT_EQ(errors, "");
}

TEST_F(Choosing, ACardThatNoNvrtcKnowsOrThatLoadsNothingIsPassedOver)
{
    LW_SKIP_WITHOUT_STAND_IN_CUDA();
    const StandInCuda cuda;
    for (const char* variable : {"LD_LIBRARY_PATH", stand_in::folderVariable})
        environment.insert(variable, qEnvironmentVariable(variable));
    environment.remove("CUDA_VISIBLE_DEVICES");
    playOpenClDevices({"name=Processor"});

    cuda.setCards({{.name = "Fermi", .architecture = 21}});
    EXPECT_EQ(deviceThatRuns(), "opencl:processor");
    EXPECT_THAT(errors, AllOf(HasSubstr("Fermi cannot be used through CUDA"), HasSubstr("sm_21")));

    cuda.setCards({{.name = "Ampere"}});
    cuda.machine().failure = {"cuModuleLoadData"};
    EXPECT_EQ(deviceThatRuns(), "opencl:processor");
    EXPECT_THAT(
        errors,
        HasSubstr("Ampere cannot be used through CUDA. It cannot build a trial kernel: CUDA reports"));
}

/// Its array suggests groups of 1024.
const QByteArray kernelForAnyGroup = R"(
    #define MOST 1024
    __kernel void k(__global const uchar4* in, __global uchar4* out, int n) {
        __local uchar4 tile[MOST];
        int i = get_global_id(0), l = get_local_id(0);
        tile[l] = in[min(i, n - 1)];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (i < n) out[i] = (uchar4)((uchar3)(255) - tile[l].xyz, tile[l].w);
    })";

using Limits = OnPlayedMachine;

TEST_F(Limits, GroupsKeepToWhatTheKernelAllows)
{
    playOpenClDevices({"gpu kernelGroup=64"});
    folder.store("any.cl", kernelForAnyGroup);
    folder.store("plain.cl", R"(
        __kernel void k(__global const uchar4* in, __global uchar4* out, int width, int height) {
            int i = get_global_id(1) * width + get_global_id(0);
            out[i] = (uchar4)((uchar3)(255) - in[i].xyz, in[i].w); })");
    for (const QString filter : {"invert", "any.cl", "plain.cl"}) {
        ASSERT_EQ(lampwork("apply in.png -o out.png -f " + filter), 0) << errors;
        EXPECT_LT(errorOf("out.png", inverted), 0.51) << filter.toStdString();
    }
    folder.store("fixed.cl", "// @group 16 16\n" + folder.bytesOf("plain.cl"));
    expectFailure("apply in.png -o no.png -f fixed.cl", 1, "A group of 16x16 is too large");
}

TEST_F(Limits, AGroupShrinksUntilItsLocalMemoryFitsOrIsRefused)
{
    playOpenClDevices({"gpu localMemory=32768"});
    folder.store("wide.cl", R"(
        // @arg held @count 16 * group.x
        __kernel void k(__global const float4* in, __global float4* out, int n, __local float4* held) {
            int i = get_global_id(0), l = 16 * get_local_id(0);
            held[l] = in[min(i, n - 1)];
            barrier(CLK_LOCAL_MEM_FENCE);
            if (i < n) out[i] = (float4)(1.0f - held[l].xyz, held[l].w); })");
    ASSERT_EQ(lampwork("apply in.png -o out.png -f wide.cl"), 0) << errors;
    EXPECT_LT(errorOf("out.png", inverted), 0.51);
    EXPECT_THAT(errors, AllOf(HasSubstr("in groups of 128x1"), Not(HasSubstr("in groups of 256x1"))));

    // Its two arrays cannot have 32 KB each.
    folder.store("both.cl", R"(
        __kernel void k(__global const float4* in, __global float4* out, int n, __local float4* held) {
            __local float4 own[256];
            int i = get_global_id(0), l = get_local_id(0);
            own[l] = held[l] = in[min(i, n - 1)];
            barrier(CLK_LOCAL_MEM_FENCE);
            if (i < n) out[i] = (float4)(1.0f - held[l].xyz, own[l].w); })");
    ASSERT_EQ(lampwork("apply in.png -o both.png -f both.cl"), 0) << errors;
    EXPECT_LT(errorOf("both.png", inverted), 0.51);

    folder.store("large.cl", folder.bytesOf("wide.cl").replace("@count 16 * group.x", "@count 5000"));
    expectFailure("apply in.png -o no.png -f large.cl", 1, "80000 bytes of local memory");
}

TEST_F(Limits, NoBufferPassesTheLargestAllocation)
{
    const HostImage large = reference::noise({{701, 503}, Depth::UInt16});
    saveImage(folder.filePath("large.png"), large, nullptr);
    folder.store("native.cl", R"(// @reach 0
        __kernel void k(__global const float4* in, __global float4* out, int width, int height) {
            int i = get_global_id(1) * width + get_global_id(0);
            out[i] = in[i] * in[i]; })");
    const QString stack = " -f gaussian -f native.cl -f blend -p other=large.png -f equalize";
    ASSERT_EQ(lampwork("apply large.png -o whole.png" + stack), 0) << errors;
    playOpenClDevices({"allocation=2500000"});
    ASSERT_EQ(lampwork("apply large.png -o cut.png" + stack), 0) << errors;
    EXPECT_EQ(folder.bytesOf("cut.png"), folder.bytesOf("whole.png"));
}

} // namespace
} // namespace lw::device_choice_test
