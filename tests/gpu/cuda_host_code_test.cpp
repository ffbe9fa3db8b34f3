// The CUDA backend's host code, called directly over the stand-in driver.

#include "tests/gpu/conformance.h"
#include "tests/support/reference.h"
#include "tests/support/stand_in_cuda.h"

#include <gmock/gmock.h>
#include <thread>

namespace lw::cuda_host_code_test {
namespace {

using stand_in::Code;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class CudaHostCode : public testing::Test {
protected:
    void SetUp() override { LW_SKIP_WITHOUT_STAND_IN_CUDA(); }

    static std::unique_ptr<Device> open(const QString& id = StandInCuda::cardId)
    {
        return openDevice(chooseDevice({Backend::Cuda, id}));
    }

    static Binary binaryFor(Device& device)
    {
        const QString text = R"(
            kernel void plain(global int* out) { *out = 1; }
            __attribute__((reqd_work_group_size(64, 1, 1))) kernel void bounded(global int* out) { *out = 1; }
            kernel void sharing(global int* out, local int* more) {
                local int own[5120];
                own[*out] = more[*out] = 1;
                barrier(CLK_LOCAL_MEM_FENCE);
                *out = own[out[1]] + more[out[1]];
            })";
        const Compilation compiled = compileOpenCl(device.compiler(), text, {"plain", "bounded", "sharing"});
        if (!compiled.binary)
            throw Error(compiled.log);
        return *compiled.binary;
    }

    void expectMisuse(const std::function<void()>& work, const char* code, const char* reason) const
    {
        EXPECT_THAT(work, ThrowsMessage<DeviceError>(HasSubstr(code)));
        EXPECT_THAT(cuda.takeMisuses().join('\n').toStdString(), HasSubstr(reason));
    }

    int handles() const { return cuda.handlesOf(QCoreApplication::applicationPid()); }

    enum Entry { Plain, Bounded, Sharing };
    StandInCuda cuda;
};

TEST_F(CudaHostCode, TheStandInRefusesWhatADriverDoes)
{
    LW_IN_OWN_PROCESS();
    cuda.setCards(
        {{.name = "New", .architecture = 89, .largestBlock = 512}, {.name = "Old", .architecture = 75}});
    const Binary foreign = binaryFor(*open("cuda:old"));
    const auto device = open("cuda:new");
    const auto program = device->load(binaryFor(*device));
    const auto buffer = device->allocate(100);
    const auto launching = [&](Entry kernel, const Launch& launch) {
        return [&, kernel, launch] { program->launch(kernel, launch); };
    };
    const char* invalid = "CUDA_ERROR_INVALID_VALUE";
    expectMisuse(launching(Plain, {{1, 65536}, {1, 1}, {buffer.get()}}), invalid, "grid is too large");
    expectMisuse(launching(Plain, {{1, 1}, {1, 1}, {buffer.get()}, 65536}), invalid, "grid is too large");
    expectMisuse(launching(Plain, {{1, 1}, {32, 17}, {buffer.get()}}), invalid, "too large for the card");
    expectMisuse(launching(Bounded, {{1, 1}, {65, 1}, {buffer.get()}}), "OUT_OF_RESOURCES", "for the kernel");
    expectMisuse(launching(Sharing, {{1, 1}, {1, 1}, {buffer.get(), LocalMemory{80 << 10}}}), invalid,
                 "too much shared memory");
    expectMisuse([&] { device->fill(*buffer, 1, 100, 0); }, invalid, "outside any allocation");
    expectMisuse([&] { device->load(foreign); }, "NO_BINARY_FOR_GPU", "another architecture");
    std::jthread([&] { expectMisuse([&] { device->allocate(1); }, "INVALID_CONTEXT", "no context"); }).join();
    EXPECT_TRUE(cuda.launches().empty());
}

TEST_F(CudaHostCode, EventsTellSimulatedTimeAndAWatchdogSpoilsTheContext)
{
    LW_IN_OWN_PROCESS();
    cuda.setCards({{.watchdogMilliseconds = 2000}});
    cuda.addBehaviour({.marker = "plain", .nanosecondsPerThread = 1e6});
    const auto device = open();
    const auto program = device->load(binaryFor(*device));
    const auto buffer = device->allocate(100);
    const auto millisecondsOf = [&](Entry kernel, int groups) {
        const Interval interval = device->time([&] {
            program->launch(kernel, {{groups, 3}, {64, 1}, {buffer.get()}});
        });
        return interval.end->millisecondsSince(*interval.start);
    };
    EXPECT_NEAR(millisecondsOf(Plain, 10), 1920, 0.1);
    EXPECT_LT(millisecondsOf(Bounded, 11), 0.1);
    const LoggedLaunch first = cuda.launches().at(0);
    EXPECT_EQ(first.kernel, "plain");
    EXPECT_THAT(first.grid, ElementsAre(10, 3, 1));
    EXPECT_THAT(first.block, ElementsAre(64, 1, 1));
    EXPECT_NEAR(first.milliseconds, 1920, 0.1);

    const auto timesOut = ThrowsMessage<DeviceError>(HasSubstr("CUDA_ERROR_LAUNCH_TIMEOUT"));
    EXPECT_THAT([&] { millisecondsOf(Plain, 11); }, timesOut);
    EXPECT_THAT([&] { device->allocate(1); }, timesOut);
}

TEST_F(CudaHostCode, StaticAndDynamicSharedMemoryTogetherMayPass48KiB)
{
    LW_IN_OWN_PROCESS();
    const auto device = open();
    const auto program = device->load(binaryFor(*device));
    const auto buffer = device->allocate(100);
    for (const size_t kibibytes : {1, 28, 30, 79, 40}) {
        program->launch(Sharing, {{1, 1}, {1, 1}, {buffer.get(), LocalMemory{kibibytes << 10}}});
        EXPECT_EQ(cuda.launches().back().sharedBytes, (20 + kibibytes) << 10);
    }
}

TEST_F(CudaHostCode, NoFailingCallLeaksAHandle)
{
    LW_IN_OWN_PROCESS();
    // It keeps the context alive, whose end would free everything.
    const auto keeper = open();
    const Binary binary = binaryFor(*keeper);
    std::vector<std::byte> bytes(64 * 4);
    const auto useEverything = [&] {
        const auto device = open();
        const auto program = device->load(binary);
        const auto buffer = device->allocate(bytes.size());
        const auto pin = device->pin(bytes);
        device->order(Lane::Kernels, *device->upload(*buffer, bytes).end);
        for (const auto use : {TextureFormat::Use::OpenClImage, TextureFormat::Use::CudaLinearTexture})
            device->createTexture({.size = {8, 8}, .use = use})->copyFrom(*buffer);
        const Interval run = device->time([&] { program->launch(Plain, {{1, 1}, {1, 1}, {buffer.get()}}); });
        run.end->millisecondsSince(*run.start);
        device->download(*buffer, bytes).end->wait();
    };
    const int before = handles();
    for (const char* call :
         {"cuDevicePrimaryCtxRetain", "cuCtxSetCurrent", "cuStreamCreate", "cuModuleLoadData",
          "cuModuleGetFunction", "cuMemAlloc", "cuMemHostRegister", "cuEventCreate", "cuEventRecord",
          "cuStreamWaitEvent", "cuMemcpyHtoDAsync", "cuArray3DCreate", "cuTexObjectCreate",
          "cuSurfObjectCreate", "cuMemcpy2DAsync", "cuMemcpyDtoDAsync", "cuLaunchKernel", "cuMemcpyDtoHAsync",
          "cuEventSynchronize"}) {
        stand_in::Failure& failure = cuda.machine().failure;
        int spared = 0;
        do {
            failure = {call, Code::OutOfMemory, spared++, 1};
            QString message;
            try {
                useEverything();
            } catch (const DeviceError& error) {
                message = error.message();
            }
            EXPECT_EQ(message.contains("CUDA_ERROR_OUT_OF_MEMORY"), failure.times < 1)
                << call << ' ' << spared;
            ASSERT_EQ(handles(), before) << call << ' ' << spared;
        } while (failure.times < 1);
        EXPECT_GT(spared, 1) << call << " was never called.";
    }
    cuda.machine().failure = {};
}

TEST_F(CudaHostCode, BytesComeBackThroughBuffersAndTextures)
{
    LW_IN_OWN_PROCESS();
    const auto device = open();
    const HostImage image = reference::noise({{13, 7}, Depth::UInt16, true});
    const size_t size = image.format.byteCount();
    for (const auto use : {TextureFormat::Use::OpenClImage, TextureFormat::Use::CudaLinearTexture}) {
        const auto source = device->allocate(size);
        const auto target = device->allocate(size);
        const auto texture = device->createTexture({image.format.size, Depth::UInt16, 4, use});
        device->write(*source, 0, image.pixels->bytes());
        texture->copyFrom(*source);
        texture->copyTo(*target);
        std::vector<std::byte> bytes(size);
        device->read(*target, 0, bytes);
        EXPECT_TRUE(std::ranges::equal(bytes, image.pixels->bytes()));
    }
}

} // namespace
} // namespace lw::cuda_host_code_test
