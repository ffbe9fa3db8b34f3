// What reaches the stand-in for NVIDIA's driver, which refuses grids and blocks as a card does.

#include "tests/app/played_machine.h"
#include "tests/support/stand_in_cuda.h"

namespace lw::watchdog_test {
namespace {

class OnALaptop : public testing::Test, protected StandInCuda, public ProgramRunner {
protected:
    void SetUp() override
    {
        LW_SKIP_WITHOUT_STAND_IN_CUDA();
        environment.insert("LAMPWORK_SYSTEM_ROOT", root.path());
        saveImage(folder.filePath("photo.tif"), HostImage::allocate({photo}), nullptr);
        folder.store("native.cu", R"(
            __global__ void heavy(const uchar4* in, uchar4* out, int width, int height) {
                int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
                if (x < width && y < height) out[y * width + x] = in[y * width + x]; })");
    }

    /// Those of kernels with that in their name.
    std::vector<LoggedLaunch> launchesOf(const QString& command, const QString& kernel)
    {
        forgetLaunches();
        EXPECT_EQ(lampwork(command + " --backend cuda"), 0) << errors;
        std::vector<LoggedLaunch> found = launches();
        std::erase_if(found, [&](const LoggedLaunch& each) { return !each.kernel.contains(kernel); });
        return found;
    }

    static double threadsOf(const std::vector<LoggedLaunch>& launches)
    {
        double threads = 0;
        for (const LoggedLaunch& each : launches)
            threads += double(each.grid[0]) * each.grid[1] * each.block[0] * each.block[1];
        return threads;
    }

    void expectShortLaunches(const QString& command, const QString& kernel)
    {
        SCOPED_TRACE(command.toStdString());
        const std::vector<LoggedLaunch> parts = launchesOf(command, kernel);
        double total = 0;
        for (const LoggedLaunch& each : parts) {
            EXPECT_LT(each.milliseconds, 100);
            total += each.milliseconds;
        }
        EXPECT_GT(total, 2000);
        // The parts have grown.
        EXPECT_GT(total / double(parts.size()), 10);
    }

    const QSize photo{2048, 1536};
    ScratchFolder root;
};

TEST_F(OnALaptop, NoLaunchOfASlowKernelTakesATenthOfASecond)
{
    setCards({{.watchdogMilliseconds = 2000}});
    addBehaviour({.nanosecondsPerThread = 0.1});
    for (const char* marker : {"lw_run_", "heavy"})
        addBehaviour({.marker = marker, .nanosecondsPerThread = 1000});
    folder.store("flat.cl", R"(
        __kernel void heavy(__global const uchar4* in, __global uchar4* out, int n) {
            int i = get_global_id(0);
            if (i < n) out[i] = in[i]; })");
    folder.store("placed.cl",
                 "float4 filter(Image src, int2 p) { return (float)get_global_id(1) / get_global_size(1); }");
    expectShortLaunches("apply photo.tif -o out.tif -f kuwahara", "lw_run_");
    expectShortLaunches("apply photo.tif -o out.tif -f placed.cl", "lw_run_");
    expectShortLaunches("apply photo.tif -o out.tif -f native.cu", "heavy");
    expectShortLaunches("apply photo.tif -o out.tif -f native.cu --reach 0 --memory 8M", "heavy");
    expectShortLaunches("apply photo.tif -o out.tif -f flat.cl", "heavy");
    expectShortLaunches("bench photo.tif -f native.cu", "heavy");
}

TEST_F(OnALaptop, ACardIsPacedOnlyWhereItMayDriveADisplay)
{
    const QString command = "apply photo.tif -o out.tif -f native.cu";
    const QString card = addPciGpu(root, "0000:01:00.0", Vendor::Nvidia, "nvidia");
    root.store(card + "/drm/card1/card1-eDP-1/status", "disconnected\n");
    EXPECT_EQ(launchesOf(command, "heavy").size(), 1);

    root.store(card + "/drm/card1/card1-eDP-1/status", "connected\n");
    const std::vector<LoggedLaunch> parts = launchesOf(command, "heavy");
    ASSERT_GT(parts.size(), 1);
    EXPECT_LT(parts.size(), 10);
    EXPECT_LT(threadsOf({parts.front()}), 10'000);
    EXPECT_EQ(threadsOf(parts), pixelCount(photo));
}

TEST_F(OnALaptop, ABenchmarkTimesAQuickKernelInOneLaunch)
{
    setCards({{.watchdogMilliseconds = 2000}});
    const std::vector<LoggedLaunch> runs = launchesOf("bench photo.tif -f native.cu", "heavy");
    ASSERT_GT(runs.size(), 10);
    EXPECT_LT(threadsOf({runs.front()}), 10'000);
    EXPECT_EQ(threadsOf({runs.back()}), pixelCount(photo));
}

TEST_F(OnALaptop, AQuickStepSaysNothingOfTheNextOneWithTheSameKernel)
{
    setCards({{.watchdogMilliseconds = 2000}});
    for (const LoggedLaunch& each :
         launchesOf("apply photo.tif -o out.tif -f native.cu -f native.cu -f native.cu", "heavy"))
        EXPECT_LT(threadsOf({each}), pixelCount(photo));
}

TEST_F(OnALaptop, AKernelThatWouldLoseItsPlaceIsLaunchedWholeWithAWarning)
{
    setCards({{.watchdogMilliseconds = 2000}});
    const QString command = "apply photo.tif -o out.tif -f own.cu";
    folder.store("own.cu", "__device__ int column(uint3 blockIdx);\n" +
                               folder.bytesOf("native.cu").replace("x = blockIdx.x", "x = column(blockIdx)") +
                               "__device__ int column(uint3 blockIdx) { return blockIdx.x; }");
    EXPECT_EQ(launchesOf(command, "heavy").size(), 1);
    EXPECT_THAT(errors, testing::HasSubstr("cannot be launched in parts"));

    folder.store("own.cu", folder.bytesOf("native.cu") +
                               "int main() { dim3 gridDim(4, 4); heavy<<<gridDim, 1>>>(0, 0, 4, 4); }");
    EXPECT_GT(launchesOf(command, "heavy").size(), 1);
}

TEST_F(OnALaptop, GridsAndBlocksKeepToTheCard)
{
    saveImage(folder.filePath("tall.tif"), HostImage::allocate({{3, 600'000}}), nullptr);
    folder.store("rows.cu", R"(
        __global__ void rows(const uchar4* in, uchar4* out, int width, int height) {
            int y = blockIdx.y, x = blockIdx.x * blockDim.x + threadIdx.x;
            if (x < width) out[y * width + x] = in[y * width + x]; })");
    int rows = 0;
    for (const LoggedLaunch& each : launchesOf("apply tall.tif -o out.tif -f rows.cu", "rows"))
        rows += each.grid[1];
    EXPECT_EQ(rows, 600'000);
    EXPECT_GT(launchesOf("apply tall.tif -o out.tif -f flashlight", "lw_run_").size(), 1);

    addBehaviour({.largestBlock = 96});
    for (const QString filter : {"native.cu", "invert"})
        EXPECT_FALSE(launchesOf("apply in.png -o out.tif -f " + filter, {}).empty());
}

TEST_F(OnALaptop, TheArchitectureInConditionsIsTheCards)
{
    folder.store("arch.cu", R"(
        #if __CUDA_ARCH__ >= 890
        #define NAME newer
        #elif __CUDA_ARCH__ == 860 && CUDART_VERSION >= 11000
        #define NAME exact
        #else
        #error too old
        #endif
        __global__ void NAME(const uchar4* in, uchar4* out, int n) {
            static_assert(__CUDA_ARCH__ >= 860);
            int i = blockIdx.x * blockDim.x + threadIdx.x;
            if (i < n) out[i] = in[i]; })");
    const QString command = "apply in.png -o out.tif -f arch.cu";
    EXPECT_EQ(launchesOf(command, "exact").size(), 1);
    setCards({{.architecture = 89}});
    EXPECT_EQ(launchesOf(command, "newer").size(), 1);
    setCards({{.architecture = 75}});
    expectFailure(command + " --backend cuda", 1, "arch.cu:7:9: error: #error too old");
}

TEST_F(OnALaptop, AnOldNvrtcTakesTheBranchThatItsCardCanRun)
{
    LW_SKIP_WITHOUT_OLD_NVRTC();
    environment.insert("CUDA_HOME", oldNvrtcHome());
    folder.store("dot.cu", R"(
        __global__ void dot(const uchar4* in, uchar4* out, int n) {
            int i = blockIdx.x * blockDim.x + threadIdx.x;
        #if __CUDA_ARCH__ >= 610
            unsigned sum = __dp4a(in[i], make_uchar4(1, 1, 1, 0), 0u);
        #else
            unsigned sum = in[i].x + in[i].y + in[i].z;
        #endif
            out[i] = make_uchar4(sum / 3, sum / 3, sum / 3, 255); })");
    for (const int architecture : {50, 86}) {
        setCards({{.architecture = architecture}});
        const std::vector<LoggedLaunch> found = launchesOf("apply in.png -o out.tif -f dot.cu", "dot");
        ASSERT_EQ(found.size(), 1);
        EXPECT_EQ(std::pair(found[0].architecture, found[0].compilerVersion), std::pair(architecture, 11070));
    }
}

} // namespace
} // namespace lw::watchdog_test
