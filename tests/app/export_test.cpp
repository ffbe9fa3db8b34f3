#include "app/export/cpp_writer.h"
#include "app/window/export_dialog.h"
#include "gpu/language/text_file.h"
#include "gpu/library/library.h"
#include "tests/app/export_fixture.h"
#include "tests/support/random_graphs.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTimer>

namespace lw {
namespace {

using testing::HasSubstr;

/// Padded structs, percentages, tables, a buffer, an output, rows, repeats, a choice of passes and another
/// size.
constexpr const char* richFilter = R"(// @name Rich
// @space linear if linear
// @edge mirror
// @result width - 2, height + 1
typedef struct { uchar on; float3 tint; short steps[3]; float gain; } Wash;
typedef struct { uchar code; int2 at; } Corner;
// @arg wash.on @default 1
// @arg wash.tint @default 1 0.5 0.25
// @arg wash.steps @default 1 2 3
// @arg wash.gain @value 3 / 4 + (width % 2) / 8
#define HALF(c) ((c) * 0.5f)

// @pass
void count(Image src, int2 p,
           __global uint* bright, // @output
           __global Corner* corners) // @count 1 @csv bright > 0
{
    // Those above the middle.
    if (read(src, p).x > 0.5f)
        atomic_inc(bright);
    if (p.x == 0 && p.y == 0) {
        corners[0].code = 7;
        corners[0].at = size(src);
    }
}

// @pass @repeat turns @group 8 4
float4 smear(Image smear, int2 p, bool linear,
             int turns, // @default 3 @range 1 9
             int shift, // @value turn + 1
             __local float4* own) // @count group.x * group.y
{
    int item = get_local_id(1) * 8 + get_local_id(0);
    own[item] = read(smear, p + (int2)(shift, 0));
    barrier(CLK_LOCAL_MEM_FENCE);
    return HALF(own[item ^ 1] + read(smear, p));
}

// @when turns > 2
float4 filter(Image smear, int2 p, Wash wash, __global const uint* bright, Image other,
              Image mask,   // @matrix @default 1 2; 3 4
              float2 centre, // @point @default 30% 60%
              int radius,    // @length @range 1 500 @default 20% @specialize
              __constant float* weights) // @count radius @value i + 1 @normalize
{
    float4 c = 0;
    for (int k = 0; k < radius; ++k)
        c += weights[k] * read(smear, p - (int2)(0, k));
    if (wash.on && distance(convert_float2(p), centre) < radius)
        c.xyz *= wash.tint * wash.gain * wash.steps[2] / read(mask, (int2)(1, 1)).x;
    return mix(c, read(other, p), (*bright % 5) / 10.0f);
}
)";

constexpr const char* planeKernel = R"(
__kernel void shade(__global const float* in, __global float* out, int width, int height, float keep)
{
    int x = get_global_id(0), y = get_global_id(1);
    out[y * width + x] = keep * in[y * width + x] + (1 - keep) * in[y * width + width - 1 - x];
}
)";

using Exporting = ExportFixture;

TEST_P(Exporting, ARichStackGivesLampworksPictureAtAnySize)
{
    folder.store("rich.cl", richFilter);
    folder.store("shade.cl", planeKernel);
    storeNoise("first.pam", {{41, 27}, Depth::UInt8, true});
    storeNoise("second.pam", {{203, 131}, Depth::UInt8, false});
    const QString rich = "-f rich.cl -p linear=true -p other=in.png";
    exportAll({rich + " --csv rows.csv -f shade.cl -p keep=0.75"});
    // A changed parameter takes effect.
    const QByteArray header = folder.bytesOf("p0/filters.h");
    ASSERT_THAT(header.toStdString(), HasSubstr("double keep = 0.75;"));
    folder.store("p0/filters.h", QByteArray(header).replace("keep = 0.75", "keep = 0.25"));
    buildAll(1);

    const QString changed = rich + " -f shade.cl -p keep=0.25";
    expectSamePicture(0, changed, "first.pam");
    const QString printed = expectSamePicture(0, changed, "second.pam");
    EXPECT_EQ(folder.bytesOf("rows.csv"), "code,at_0,at_1\n7,203,131\n");
    ASSERT_THAT(printed.toStdString(), HasSubstr("bright: "));
    ASSERT_EQ(lampwork("apply second.pam -o x.png --report report.json " + changed + backend()), 0) << errors;
    EXPECT_EQ(printed.section("bright: ", 1).trimmed().toInt(),
              json("report.json")["filters"][0]["outputs"]["bright"].toInt());

    storeNoise("deep.pam", {{3, 3}, Depth::UInt16});
    EXPECT_THAT(execute(folder.filePath("build/p0/filter"), "deep.pam x.pam").text.toStdString(),
                HasSubstr("exported for 8-bit images"));
}

TEST_P(Exporting, PresetsThatAskForOpacityOrTheFilesDepth)
{
    expectAllMatch({"-f dilate -f median -f gaussian -f clahe", "-f equalize"}, Depth::UInt8);
}

TEST_P(Exporting, FourierTransformsAreBuiltWithVkFftAndSaySo)
{
    const QString stack =
        "-f deconvolve -f convolve -p flip=true -p \"matrix=" + QString("1 2 -1 ").repeated(147) + '"';
    for (const auto& [options, needsIt] : {std::pair(stack, true), {"-f convolve", false}}) {
        ASSERT_EQ(lampwork("export --overwrite -o said " + options + backend()), 0) << errors;
        EXPECT_EQ(output.find("VkFFT") != std::string::npos, needsIt);
        for (const char* file : {"said/README.md", "said/CMakeLists.txt"})
            EXPECT_EQ(folder.bytesOf(file).contains("VkFFT"), needsIt) << file;
    }
    expectAllMatch({stack}, Depth::UInt8);
}

TEST_P(Exporting, SeededGraphs)
{
    QRandomGenerator random(2);
    QStringList stacks = {
        "-f open --as opened -f exposure -p stops=0.5 -f invert --mask @opened --opacity 0.5"};
    while (stacks.size() < 3) {
        // A mask from a file suits only one of the two sizes.
        if (const QString stack = optionsOf(randomGraph(random, presetStep("auto-levels"), {}));
            stack.contains('@') && !stack.contains("mask.pam"))
            stacks << stack;
    }
    expectAllMatch(stacks, Depth::UInt8);
    EXPECT_THAT(folder.bytesOf("p0/filters.cpp").toStdString(), HasSubstr("// Invert + Mask"));
}

const QByteArray twoOpenClKernels = R"(
int mirrored(int x, int width) { return width - 1 - x; }
__kernel void flip(__global const uchar4* src, __global uchar4* dst)
{
    int width = get_global_size(0), row = get_global_id(1) * width;
    dst[row + get_global_id(0)] = src[row + mirrored(get_global_id(0), width)];
}
__kernel void fade(__global const uchar4* src, __global uchar4* dst)
{
    int at = get_global_id(1) * get_global_size(0) + get_global_id(0);
    dst[at] = src[at] / (uchar4)(2, 3, 4, 1);
}
)";

const QByteArray twoCudaKernels = R"(
#include <sys/types.h>
texture<float, 2> picture;
namespace tone {
const int unused = 3;
__constant__ float gain; // @default 0.5
__device__ int mirrored(int x, int width) { return width - 1 - x; }
template <int Divisor>
__global__ void fade(const u_char* src, u_char* dst, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height)
        dst[y * width + x] = gain * src[y * width + x] / Divisor;
}
}
__global__ void flip(float* dst, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y, spare;
    if (x < width && y < height)
        dst[y * width + x] = tex2D(picture, tone::mirrored(x, width), y);
}
)";

const QString stepsOfOneCudaFile = "-f two.cu:fade<2> -f two.cu:flip -f two.cu:fade<3>";

const QByteArray openClPipeline = R"(// @pipeline count scan remap
__kernel void count(__global const uchar* src, __global uint* hist, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1);
    if (x < width && y < height)
        atomic_inc(&hist[src[y * width + x]]);
}
__kernel void scan(__global const uint* hist, __global uchar* curve, int width, int height)
{
    uint sum = 0;
    for (int i = 0; i < 256; ++i)
        curve[i] = (sum += hist[i]) * 255 / (width * height);
}
__kernel void remap(__global const uchar* src, __global const uchar* curve, __global uchar* dst, int width)
{
    int i = get_global_id(1) * width + get_global_id(0);
    dst[i] = curve[src[i]];
}
)";

const QByteArray cudaPipeline = R"(
__device__ int place(int width) { return (blockIdx.y * blockDim.y + threadIdx.y) * width + blockIdx.x * blockDim.x + threadIdx.x; }
__global__ void split(const float* in, float* low, float* high, int width, int height)
{
    const int at = place(width);
    low[at] = fminf(in[at], 0.5f);
    high[at] = fmaxf(in[at], 0.5f);
}
__global__ void join(const float* a, const float* b, float* out, int width, int height, float gain)
{
    const int at = place(width);
    out[at] = gain * a[at] * b[at];
}
void run(const float* in, float* low, float* high, float* out, int width, int height, dim3 grid)
{
    split<<<grid, dim3(16, 16)>>>(in, low, high, width, height);
    join<<<grid, dim3(16, 16)>>>(low, high, out, width, height, 1.5f);
}
)";

TEST_P(Exporting, KernelsOfOneFileShareItsSource)
{
    folder.store("pair.cl", twoOpenClKernels);
    folder.store("two.cu", twoCudaKernels);
    folder.store("equalise.cl", openClPipeline);
    folder.store("pipeline/two.cu", cudaPipeline);
    QStringList stacks = {"-f pair.cl:fade -f pair.cl:flip -f pair.cl:fade", "-f equalise.cl"};
    if (GetParam() == Backend::Cuda)
        stacks << stepsOfOneCudaFile << "-f pipeline/two.cu";
    storeNoise("first.pam", {{41, 27}, Depth::UInt8, true});
    exportAll(stacks);
    buildAll(stacks.size());
    for (int number = 0; number < stacks.size(); ++number) {
        EXPECT_THAT(expectSamePicture(number, stacks[number], "first.pam").toStdString(),
                    testing::Not(testing::ContainsRegex("error|warning")));
        EXPECT_EQ(QDir(folder.filePath(QString("p%1/original").arg(number)))
                      .entryList(QDir::Dirs | QDir::NoDotAndDotDot)
                      .size(),
                  1);
    }
}

/// These take minutes.
class ExportingAll : public ExportFixture {
protected:
    void SetUp() override
    {
        if (!qEnvironmentVariableIsSet("LAMPWORK_TEST_ALL_EXPORTS"))
            GTEST_SKIP() << "LAMPWORK_TEST_ALL_EXPORTS is not set.";
        ExportFixture::SetUp();
    }

    static QString optionsFor(const QString& name)
    {
        QString options = "-f " + name;
        const KernelPtr filter = parseKernel(loadKernelSource(name));
        for (const Parameter& parameter : filter->parameters) {
            if (parameter.isPicture())
                options += " -p " + parameter.name + "=first.pam";
        }
        return options;
    }

    static QStringList presetsAfter(const QString& before)
    {
        QStringList stacks;
        for (const LibraryEntry& entry : libraryEntries()) {
            if (entry.isPreset)
                stacks << before + optionsFor(entry.id);
        }
        return stacks;
    }
};

TEST_P(ExportingAll, Presets)
{
    expectAllMatch(presetsAfter({}), Depth::UInt8);
}

TEST_P(ExportingAll, PresetsOnFloats)
{
    expectAllMatch(presetsAfter("-f invert "), Depth::UInt16);
}

TEST_P(ExportingAll, NativeKernels)
{
    QStringList stacks;
    for (const QFileInfo& file :
         QDir(LAMPWORK_SOURCE_DIR "/tests/native/kernels").entryInfoList(QDir::Files)) {
        const KernelPtr filter = parseKernel(loadKernelSource(file.filePath()));
        const bool lacksTable = std::ranges::any_of(filter->parameters, [](const Parameter& each) {
            return each.defaultValue.isEmpty() && !each.isPicture();
        });
        if (filter->isRunnable() && !lacksTable && (file.suffix() == "cl" || GetParam() == Backend::Cuda))
            stacks << optionsFor(file.filePath());
    }
    expectAllMatch(stacks, Depth::UInt8);
}

LW_RUN_ON_EVERY_BACKEND(Exporting);
LW_RUN_ON_EVERY_BACKEND(ExportingAll);

class ExportCommand : public testing::Test, public ProgramRunner {};

TEST_F(ExportCommand, SaysWhatItAssumedOfTheDevice)
{
    folder.store(
        "half.cl",
        "#ifndef cl_khr_fp16\n#error needs halves\n#endif\nfloat4 filter(Image src, int2 p) { return 0; }");
    expectFailure("export -f half.cl -o out --backend opencl", 1, "needs halves");
    folder.store("either.cl", "#if defined cl_khr_fp64 && !defined __clang__\n#endif\nfloat4 filter(Image "
                              "src, int2 p) { return 0; }");
    ASSERT_EQ(lampwork("export -f either.cl -o out --backend opencl"), 0) << errors;
    EXPECT_THAT(folder.bytesOf("out/kernels/either.cl").toStdString(),
                testing::HasSubstr("with cl_khr_fp64=1, no __clang__."));
}

TEST_F(ExportCommand, KeepsTheAuthorsTextAndLeavesOutWhatItDoesNotUse)
{
    folder.store("rich.cl", richFilter);
    ASSERT_EQ(lampwork("export -f rich.cl -p other=in.png -o cl"), 0) << errors;
    EXPECT_TRUE(folder.bytesOf("cl/kernels/rich.cl").startsWith(richFilter));
    EXPECT_THAT(folder.bytesOf("cl/kernels/rich_prelude.cl").toStdString(),
                testing::Not(HasSubstr("lw_sample")));
    EXPECT_THAT(folder.bytesOf("cl/filters.cpp").toStdString(), HasSubstr("set<float>({16, 20, 24}, "));

    ASSERT_EQ(lampwork("export -f rich.cl -p other=in.png -o cu --backend cuda"), 0) << errors;
    EXPECT_THAT(folder.bytesOf("cu/kernels/rich.cu").toStdString(),
                HasSubstr("    // Those above the middle.\n"));
    EXPECT_EQ(folder.bytesOf("cu/original/rich/rich.cl"), richFilter);
}

TEST_F(ExportCommand, TakesASecondImageOfAnySizeSinceTheInputsIsOpen)
{
    EXPECT_EQ(lampwork("export -f optical-flow -p other=in.png -o flow"), 0) << errors;
}

TEST_F(ExportCommand, NvccCompilesTheKernels)
{
    if (QStandardPaths::findExecutable("nvcc").isEmpty())
        GTEST_SKIP() << "nvcc is not installed.";
    folder.store("rich.cl", richFilter);
    folder.store("ends.cl", "float4 filter(Image src, int2 p) { return p.x ? INFINITY : NAN; }\n");
    ASSERT_EQ(lampwork("export -f rich.cl -p other=in.png -f ends.cl -o cu --backend cuda"), 0) << errors;
    for (const QString name : {"rich", "ends"}) {
        EXPECT_EQ(
            QProcess::execute("nvcc", {"-std=c++17", "-Werror=all-warnings", "-I", folder.filePath("cu"),
                                       "-c", folder.filePath("cu/kernels/" + name + ".cu"), "-o",
                                       folder.filePath(name + ".o")}),
            0);
    }
}

TEST_F(ExportCommand, NvccCompilesKernelsOfOneFileAsOne)
{
    if (QStandardPaths::findExecutable("nvcc").isEmpty())
        GTEST_SKIP() << "nvcc is not installed.";
    folder.store("two.cu", twoCudaKernels);
    ASSERT_EQ(lampwork("export -o cu " + stepsOfOneCudaFile), 0) << errors;
    EXPECT_EQ(QDir(folder.filePath("cu/kernels")).entryList({"two*.cu"}), QStringList("two.cu"));
    EXPECT_EQ(folder.bytesOf("cu/kernels/two.cu").count("int lw_across"), 2);
    EXPECT_THAT(folder.bytesOf("cu/filters.cpp").toStdString(), HasSubstr("(two_program, \"tone::gain\""));
    EXPECT_EQ(
        QProcess::execute("nvcc", {"-std=c++17", "-Werror=all-warnings", "-I", folder.filePath("cu"), "-c",
                                   folder.filePath("cu/kernels/two.cu"), "-o", folder.filePath("two.o")}),
        0);
}

TEST_F(ExportCommand, NvccCompilesAPipeline)
{
    if (QStandardPaths::findExecutable("nvcc").isEmpty())
        GTEST_SKIP() << "nvcc is not installed.";
    folder.store("two.cu", cudaPipeline);
    ASSERT_EQ(lampwork("export -o cu -f two.cu"), 0) << errors;
    EXPECT_EQ(QDir(folder.filePath("cu/kernels")).entryList({"two*.cu"}), QStringList("two.cu"));
    EXPECT_THAT(folder.bytesOf("cu/filters.h").toStdString(), HasSubstr("gain = 1.5"));
    EXPECT_EQ(
        QProcess::execute("nvcc", {"-std=c++17", "-Werror=all-warnings", "-I", folder.filePath("cu"), "-c",
                                   folder.filePath("cu/kernels/two.cu"), "-o", folder.filePath("two.o")}),
        0);
}

TEST_F(ExportCommand, RefusesWithTheReason)
{
    const QString kernels = LAMPWORK_SOURCE_DIR "/tests/native/kernels/";
    folder.store("broken.cl", "float4 filter(Image src, int2 p) { return nothing; }");
    expectFailure("export -f invert", 2, "with -o");
    expectFailure("export -o out", 2, "with -f");
    expectFailure("export -f invert -o in.png", 1, "is a file");
    expectFailure("export -f blend -o out", 1, "is not set");
    expectFailure("export -f broken.cl -o out", 1, "broken.cl:1:43: error");
    expectFailure("export -o out --backend opencl -f " + kernels + "pitched.cu", 1, "for CUDA only");
    folder.store("twin.cu", readTextFile(kernels + "pitched.cu").text.toUtf8());
    expectFailure("export -o out -f twin.cu -f " + kernels + "pitched.cu", 1, "cannot hold both");
}

TEST_F(ExportCommand, ReplacesNothingUnasked)
{
    folder.store("out/main.cpp", "mine");
    folder.store("out/notes.txt", "mine too");
    expectFailure("export -f invert -o out", 1, "main.cpp");
    EXPECT_EQ(QDir(folder.filePath("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 2);
    EXPECT_EQ(folder.bytesOf("out/main.cpp"), "mine");

    ASSERT_EQ(lampwork("export -f invert -o out --overwrite"), 0) << errors;
    EXPECT_NE(folder.bytesOf("out/main.cpp"), "mine");
    EXPECT_EQ(folder.bytesOf("out/notes.txt"), "mine too");
    EXPECT_EQ(lampwork("export -f invert -o out"), 0) << errors;

    folder.store("out/kernels/own.cl", "float4 filter(Image src, int2 p) { return read(src, p); }");
    expectFailure("export -f out/kernels/own.cl -o out --overwrite", 1, "which it is made from");
}

TEST(ExportedExpressions, KeepTheArithmeticOfAnnotations)
{
    const auto spelt = [](const char* text) {
        return CppWriter({}).codeOf(Expression::parse(text, {}).fold<Formula>(
            [](double number) { return Formula(number); },
            [](const QString& name) { return Formula::variable(name, 1); }, Formula::of));
    };
    EXPECT_EQ(spelt("1 / 2 + (a > b) / 2"), "0.5 + double(a > b) / 2");
    EXPECT_EQ(spelt("a * b % 3 - -min(a, 0x10)"), "std::fmod(a * b, 3) - -std::fmin(a, 16)");
    EXPECT_EQ(spelt("a - (b - a) / (a * b) < 1 == b || a && b"),
              "(a - (b - a) / (a * b) < 1) == b || (a && b)");
}

TEST(ExportDialog, AsksBeforeReplacing)
{
    const ScratchFolder folder;
    folder.store("main.cpp", "mine");
    ExportDialog dialog(
        {.image = reference::noise({{5, 3}, Depth::UInt16}), .stack = {{loadKernelSource("invert")}}}, {},
        nullptr);
    dialog.show();
    dialog.findChild<QLineEdit*>("exportFolder")->setText(folder.path());
    const auto exportAndAnswer = [&](QMessageBox::ButtonRole role, const char* awaited) {
        QTimer answer;
        QObject::connect(&answer, &QTimer::timeout, [&] {
            const auto* box = dialog.findChild<QMessageBox*>();
            for (QAbstractButton* button : box ? box->buttons() : QList<QAbstractButton*>()) {
                if (box->buttonRole(button) == role)
                    button->click();
            }
        });
        answer.start(10);
        dialog.findChild<QPushButton*>("startExport")->click();
        return QTest::qWaitFor(
            [&] {
                return dialog.findChild<QPlainTextEdit*>("exportMessage")->toPlainText().contains(awaited);
            },
            60'000);
    };
    ASSERT_TRUE(exportAndAnswer(QMessageBox::RejectRole, "Nothing was written"));
    EXPECT_EQ(folder.names(), QStringList("main.cpp"));
    ASSERT_TRUE(exportAndAnswer(QMessageBox::DestructiveRole, "cmake --build"));
    EXPECT_THAT(folder.bytesOf("README.md").toStdString(), HasSubstr("16-bit"));
}

} // namespace
} // namespace lw
