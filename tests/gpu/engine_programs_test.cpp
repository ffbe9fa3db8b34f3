#include "gpu/language/text_file.h"
#include "gpu/library/library.h"
#include "tests/gpu/conformance.h"
#include "tests/support/planning.h"

#include <gmock/gmock.h>

namespace lw {
namespace {

using testing::ContainsRegex;
using testing::Not;

class EngineProgramsOnCuda : public WithNvrtc {
protected:
    /// The PTX of a program that compiles without a word, and keeps its variables in registers.
    static std::string leanAssembly(const ProgramSource& source)
    {
        const Compilation result = nvrtc().compile(nvrtc().prepare(source).text, source.kernels);
        EXPECT_TRUE(result.binary);
        EXPECT_EQ(result.log, "");
        std::string ptx = result.assembly.toStdString();
        EXPECT_THAT(ptx, Not(ContainsRegex(R"(\.local|call\.uni)")));
        return ptx;
    }
};

TEST_F(EngineProgramsOnCuda, HelperKernelsAreLean)
{
    for (const auto& [file, kernel] : {std::pair("resample.cl", "lw_resample"), {"repack.cl", "lw_unpack"}}) {
        const std::string ptx = leanAssembly(ownProgram(file, {kernel}).text().joined());
        EXPECT_THAT(ptx, ContainsRegex(R"(ld\.global(\.nc)?\.v4)")) << file;
        EXPECT_THAT(ptx, ContainsRegex(R"(st\.global\.v4)")) << file;
    }
}

TEST_F(EngineProgramsOnCuda, PointFiltersUseWideAccessesAtEveryDepth)
{
    const QString vignette = R"(// @reach 0
        float4 filter(Image src, int2 p, float2 centre, float strength)
        {
            float d = distance(convert_float2(p), centre) / length(convert_float2(size(src)));
            float4 c = read(src, p);
            return (float4)(c.xyz * (1.0f - strength * d), c.w);
        })";
    const QString sepia = readTextFile(LAMPWORK_SOURCE_DIR "/resources/templates/1-pixel-filter.cl").text;
    for (const QString& text : {vignette, sepia}) {
        for (const Depth depth : {Depth::UInt8, Depth::UInt16, Depth::Float32}) {
            const std::string ptx = leanAssembly(programOf({{"point.cl", text}}, {{64, 64}, depth}));
            const std::string width = depth == Depth::UInt16 ? "v(2|4)" : "v4";
            EXPECT_THAT(ptx, ContainsRegex(R"(ld\.global\.nc\.)" + width));
            EXPECT_THAT(ptx, ContainsRegex(R"(st\.global\.)" + width));
        }
    }
}

TEST_F(EngineProgramsOnCuda, AGreyResultNeedsNoCheckWhereTheCompilerSeesEqualChannels)
{
    for (const char* name : {"invert", "gaussian", "median"}) {
        const std::string ptx =
            leanAssembly(programOf({loadKernelSource(name)}, {.size = {64, 64}, .channels = 1}));
        EXPECT_THAT(ptx, Not(ContainsRegex("atom\\.|red\\.global"))) << name;
    }
}

} // namespace
} // namespace lw
