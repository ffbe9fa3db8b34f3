#include "app/window/debug_bar.h"
#include "gpu/backends/backends.h"
#include "gpu/debug/pixel_marks.h"
#include "gpu/debug/sanitizer_log.h"
#include "gpu/library/parse.h"
#include "tests/app/program_fixture.h"
#include "tests/app/window_fixture.h"

#include <QFile>
#include <QSignalSpy>
#include <QStandardPaths>

namespace lw::cuda_debugging_test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// The statement is on line 5.
QByteArray kernelWith(const QByteArray& statement)
{
    return R"(__global__ void k(const uchar4* in, uchar4* out, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height) return;
    )" + statement +
           "\n}\n";
}

/// The statement is on line 7, between a write to shared memory and a read of it.
QByteArray tiledKernelWith(const QByteArray& statement)
{
    return R"(// @group 16 16
__global__ void k(const uchar4* in, uchar4* out, int width, int height)
{
    __shared__ uchar4 tile[256];
    int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y, item = threadIdx.y * 16 + threadIdx.x;
    tile[item] = in[min(y, height - 1) * width + min(x, width - 1)];
    )" + statement +
           R"(
    if (x < width && y < height) out[y * width + x] = tile[255 - item];
})";
}

/// Only for reading logs: no card is given it.
const QByteArray readsRowBelow = kernelWith("out[y * width + x] = in[min(y + 1, height) * width + x];");

/// The logs with findings are excerpts from compute-sanitizer 2025.3.1.
SanitizerReport reportOf(const QByteArray& kernel, QSize group, const QString& log)
{
    const KernelPtr filter = parseKernel({"k.cu", kernel});
    const LaunchNote note{
        .step = 0,
        .files = {"k.cu"},
        .memories = {{"in", 0x7ff89b000000, 1228800, 4}, {"out", 0x7ff89b22c000, 1228800, 4}},
        .imageSize = {640, 480},
        .resultSize = {640, 480},
        .groupSize = group};
    return readSanitizerLog("========= COMPUTE-SANITIZER\n" + log, {note, *filter});
}

TEST(SanitizerLog, GivesAStrayReadItsBufferIndexAndPixels)
{
    const SanitizerReport report =
        reportOf(readsRowBelow, {32, 8}, R"(========= Invalid __global__ read of size 4 bytes
=========     at k(int, int, const uchar4 *, uchar4 *, int, int)+0x170 in lw_file_0:5
=========     by thread (0,7,0) in block (3,59,0)
=========     Access to 0x7ff89b12c180 is out of bounds
=========     and is 385 bytes after the nearest allocation at 0x7ff89b000000 of size 1228800 bytes
=========
========= Invalid __global__ read of size 4 bytes
=========     at k(int, int, const uchar4 *, uchar4 *, int, int)+0x170 in lw_file_0:5
=========     by thread (1,7,0) in block (3,59,0)
=========     Access to 0x7ff89b12c184 is out of bounds
=========
========= Invalid __global__ read of size 4 bytes
=========     at k(int, int, const uchar4 *, uchar4 *, int, int)+0x170 in lw_file_0:5
=========     by thread (2,7,0) in blo)");
    ASSERT_EQ(report.findings.size(), 1U);
    EXPECT_EQ(report.findings[0].at, (Location{"k.cu", 5, 0}));
    EXPECT_EQ(report.findings[0].message,
              "Out-of-bounds read of 'in' at index 307296; the valid range is 0 to 307199. "
              "Thread (0, 7) of block (3, 59) at pixel (96, 479), image 640x480.");
    EXPECT_EQ(mergedPixels(report.findings[0].pixels), QList{QRect(96, 479, 2, 1)});
}

TEST(SanitizerLog, ReadsRacesBarriersAndSharedMemory)
{
    const SanitizerReport report =
        reportOf(tiledKernelWith(""), {16, 16},
                 R"(========= Error: Potential RAW hazard detected at __shared__ 0x77c in block (4,0,0) :
=========     Write Thread (15,13,0) at k(const uchar4 *, uchar4 *, int, int)+0x160 in lw_file_0:6
=========     Read Thread (0,2,0) at k(const uchar4 *, uchar4 *, int, int)+0x1c0 in lw_file_0:8
=========     Current Value : 157
=========
========= Barrier error detected. Divergent thread(s) in warp.
=========     at k(const uchar4 *, uchar4 *, int, int)+0x180 in lw_file_0:7
=========     by thread (0,0,0) in block (3,1,0)
=========
========= Invalid __shared__ read of size 4 bytes
=========     at k(const uchar4 *, uchar4 *, int, int)+0x190 in lw_file_0:8
=========     by thread (0,15,0) in block (36,1,0)
=========     Access to 0x800 is out of bounds
=========
========= ERROR SUMMARY: 16896 errors
)");
    ASSERT_EQ(report.findings.size(), 3U);
    EXPECT_EQ(report.findings[0].at.line, 8);
    EXPECT_THAT(report.findings[0].message.toStdString(),
                ContainsRegex("race on 'tile'.* at k.cu:6.*pixel .79, 13.*pixel .64, 2"));
    EXPECT_EQ(report.findings[1].at.line, 7);
    EXPECT_EQ(report.findings[1].kind, Finding::Kind::Divergence);
    EXPECT_THAT(report.findings[2].message.toStdString(), HasSubstr("shared memory, through 'tile'"));
}

TEST(SanitizerLog, IsCleanOnlyOnItsOwnSummary)
{
    const auto problemOf = [](const QString& log) {
        return reportOf(readsRowBelow, {32, 8}, log).problem.toStdString();
    };
    EXPECT_EQ(problemOf("========= ERROR SUMMARY: 0 errors\n"), "");
    EXPECT_EQ(problemOf("========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)\n"), "");
    EXPECT_THAT(problemOf(""), HasSubstr("without a summary"));
    EXPECT_THAT(problemOf("========= ERROR SUMMARY: 1 error\n"), HasSubstr("counts errors"));
    EXPECT_THAT(
        problemOf("========= Error: Device not supported.\n=========\n========= ERROR SUMMARY: 0 errors\n"),
        HasSubstr("Device not supported"));
}

bool hasGpu()
{
    return !surveyBackend(Backend::Cuda).devices.empty();
}

bool canSanitize()
{
    return hasGpu() && !QStandardPaths::findExecutable("compute-sanitizer").isEmpty();
}

class DebugCuda : public testing::Test, public ProgramRunner {
protected:
    int debug(const QByteArray& kernel, const QString& stack = "-f k.cu")
    {
        folder.store("k.cu", kernel);
        return lampwork("debug --timeout 100 " + stack);
    }
};

TEST_F(DebugCuda, AToolThatChecksNothingIsAnError)
{
    const QString tool =
        folder.store("compute-sanitizer", "#!/bin/sh\necho '========= ERROR SUMMARY: 0 errors' >$4\n");
    QFile::setPermissions(tool, QFile::ReadOwner | QFile::ExeOwner);
    environment.insert("PATH", folder.path());
    EXPECT_EQ(debug(kernelWith("out[y * width + x] = in[y * width + x];")), 1);
    EXPECT_THAT(errors,
                HasSubstr(hasGpu() ? "could not check the kernel" : "on an NVIDIA GPU, and there is none"));
    EXPECT_THAT(output, Not(HasSubstr("No findings")));
}

class DebugCudaOnGpu : public DebugCuda {
protected:
    void SetUp() override
    {
        if (!canSanitize())
            GTEST_SKIP() << "This needs an NVIDIA GPU and compute-sanitizer.";
    }
};

TEST_F(DebugCudaOnGpu, PassesACleanStackAndMeasuresItsReach)
{
    EXPECT_EQ(
        debug("// @reach 1\n" + kernelWith("out[y * width + x] = in[y * width + min(x + 2, width - 1)];"),
              "-f k.cu -f k.cu"),
        0)
        << errors;
    EXPECT_THAT(errors, HasSubstr("The measured reach is 2, but the declared one is 1"));
    EXPECT_THAT(output,
                HasSubstr("memcheck, racecheck, synccheck, initcheck on a 71x37 copy. It does not check"));
}

TEST_F(DebugCudaOnGpu, AStackOfBothLanguagesIsCheckedUpToItsFirstFinding)
{
    if (QStandardPaths::findExecutable("oclgrind").isEmpty())
        GTEST_SKIP() << "Oclgrind is not installed.";
    folder.store("own.cl", "float4 filter(Image src, int2 p) { return read(src, p); }");
    EXPECT_EQ(debug(tiledKernelWith(""), "-f own.cl -f invert -f k.cu -f own.cl"), 1);
    EXPECT_THAT(errors, ContainsRegex("k.cu:8:1: error: Data race on 'tile'"));
    EXPECT_THAT(output, HasSubstr("own.cl: No findings"));
    EXPECT_THAT(output, HasSubstr("The later filters were not checked."));
}

class CudaDebugButton : public WithWorkbench {};

TEST_P(CudaDebugButton, MarksARaceInTheEditorAndTheViewport)
{
    if (!canSanitize())
        GTEST_SKIP() << "This needs compute-sanitizer.";
    const QByteArray kernel = tiledKernelWith("/* barrier */");
    start({{{folder.store("k.cu", kernel), kernel}}});
    const auto check = [&] {
        trigger("debug");
        ASSERT_TRUE(eventually([&] { return !child<QPushButton>("cancelDebugging")->isVisible(); }));
    };
    QSignalSpy marks(window->findChild<DebugBar*>(), &DebugBar::pixelsMarked);
    check();
    EXPECT_FALSE(
        child<QListWidget>("problemList")->findItems("Data race on 'tile'", Qt::MatchContains).isEmpty())
        << label("debugMessage").toStdString();
    EXPECT_NE(editor()->markersAtLine(7), 0U);
    ASSERT_EQ(marks.size(), 1);
    EXPECT_FALSE(marks[0][0].value<QList<QRect>>().isEmpty());

    retype("/* barrier */", "__syncthreads();");
    check();
    EXPECT_THAT(label("debugMessage").toStdString(), HasSubstr("No findings"));
}

INSTANTIATE_TEST_SUITE_P(On, CudaDebugButton, testing::Values(Backend::Cuda),
                         testing::PrintToStringParamName());

} // namespace
} // namespace lw::cuda_debugging_test
