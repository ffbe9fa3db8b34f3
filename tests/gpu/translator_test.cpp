#include "gpu/language/translate/translator.h"
#include "tests/gpu/conformance.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

#include <random>

namespace lw {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string translatorComplaint(const QString& text)
{
    try {
        translateToCuda(openClProgram(text, {}).tokens);
    } catch (const SourceError& error) {
        return error.what();
    }
    return {};
}

TEST(Translator, RefusesAtTheLineOfTheFault)
{
    const std::pair<const char*, const char*> cases[] = {
        {"void f() {\n int a = 1\n a++; }", "test.cl:2:11: error: Expected ';'"},
        {"void f() {\n flaot4 a; }", "test.cl:2:2: error: Unknown type name 'flaot4'"},
        {"void f() {\n f(1 2); }", "test.cl:2:6: error: Expected ')'"},
        {"void f() {\n", "Expected '}' at the end"},
        {"void f(float2 a) {\n a.z; }", "test.cl:2:4: error: A vector of 2 has no component 'z'"},
        {"void f(float2 a) {\n a.xx = a; }", "test.cl:2:4: error: A component cannot be assigned twice"},
        {"void f(float2 a) {\n (float4)(a, 1); }", "test.cl:2:2: error: A vector of 4 is given 3"},
        {"void f(\n image3d_t a);", "test.cl:2:2: error: The type 'image3d_t' is not available on CUDA"},
        {"void f() {\n ({ return; }); }", "test.cl:2:5: error: On CUDA a statement expression"},
        {"int a[2][2] = {\n [0][1] = 1 };", "test.cl:2:2: error: On CUDA a designator"},
        {"int a[] = {[4000000000] = 1};", "may skip at most"},
    };
    for (const auto& [text, expected] : cases)
        EXPECT_THAT(translatorComplaint(text), HasSubstr(expected));
}

TEST(Translator, LimitsNestingButNotLength)
{
    for (const QString opening :
         {"(", "{", "-", "a = ", "a ? a : ", "(int)", "sizeof ", "if (a) ", "struct {", "a["})
        EXPECT_THAT(translatorComplaint("void f() {" + (opening + ' ').repeated(5000)),
                    HasSubstr("nested more"));
    EXPECT_EQ(translatorComplaint("void f(int a) {" + QString("if (a) a++; else ").repeated(1000) + "a" +
                                  QString(" + a").repeated(5000) + "; }"),
              "");
}

TEST(Translator, DamagedProgramsAreTranslatedOrRefused)
{
    const Tokens whole = openClProgram(R"(
        typedef enum { A } E; struct S { int2 lo; union { float x; }; }; constant int t[] = {[1] = 2};
        kernel __attribute__((reqd_work_group_size(1, 1, 1))) void k(constant float4* in, local int* l, void* v) {
            local int a[2], *p = v; struct S s = {.lo = (int2)(1)};
            for (int i = 0; i < 2; ++i) { s.lo.yx.xy <<= i; p[i] = in->wzyx.x > 0 ? vec_step(s.x) : *l << i; }
            switch (A) { case 0: printf("%v2d", s.lo < 1 ? s.lo : (int2){1, 2}); } })",
                                       {})
                             .tokens;
    std::mt19937 random(4);
    int translated = 0;
    for (int round = 0; round < 3000; ++round) {
        Tokens tokens = whole;
        for (int change = 0; change <= round % 3; ++change) {
            const auto place = tokens.begin() + qsizetype(random() % tokens.size());
            if (random() % 2 == 0)
                tokens.erase(place);
            else
                *place = whole[random() % whole.size()];
        }
        tokens.resize(round % 10 == 0 ? random() % tokens.size() : tokens.size());
        try {
            translateToCuda(tokens);
            ++translated;
        } catch (const SourceError& error) {
            ASSERT_GT(error.diagnostic.at.line, 0) << error.what();
        }
    }
    EXPECT_GT(translated, 50);
}

TEST(Translator, SendsOnlyThePreludeInUse)
{
    const std::string text =
        translateToCuda(openClProgram("float f(float2 a, float step) { return sin(a.x) * step; }", {}).tokens)
            .text.toStdString();
    EXPECT_THAT(text, HasSubstr("LW_MATH1(sin)"));
    for (const char* unused : {"(cos", "(step", "image2d_t", "uchar4", "LW_OPERATOR"})
        EXPECT_THAT(text, Not(HasSubstr(unused)));
}

class TranslatedCuda : public WithNvrtc {
protected:
    static Compilation compile(const QString& text) { return compileOpenCl(nvrtc(), text, {"k"}); }
};

TEST_F(TranslatedCuda, ErrorsKeepTheAuthorsLineAndColumn)
{
    // NVRTC 12.0 and older never do.
    const bool quotesLines = nvrtc().compile("int x = missing;", {}).log.contains('^');
    for (const QString line :
         {"float4 b = (float4)(a.wzy, @missing);", "a.xy = a.x > 0 ? a.zw : a.lo * @missing;",
          "int new = 1 << @missing;", "a = TWICE(a) + TWICE(@missing);", "a = a @% a;", "a.x @+= a;",
          "local char c[2], *p = @missing;", "int4 i = @convert_int4(a.xy);", "a = a @+ (int4)(1);",
          "a.x = @dot(a, a.xy);", "int2 p = 3; p = p @* 0.5f;", "int2 p = 3; p @*= 0.5;"}) {
        const QString log = compile("#define TWICE(x) (2 * (x))\nkernel void k(float4 a) {\n" +
                                    QString(line).remove('@') + "\n}")
                                .log;
        // NVRTC indents the line that it quotes, and the caret under it, by two.
        const QRegularExpressionMatch match =
            QRegularExpression(R"(lw_file_0\((\d+)\): error(?:[^^]*\n  ( *)\^)?)").match(log);
        EXPECT_EQ(match.captured(1), "3") << log.toStdString();
        if (quotesLines) {
            EXPECT_EQ(match.capturedLength(2), line.indexOf('@')) << log.toStdString();
        }
    }
}

TEST_F(TranslatedCuda, IsAsLeanAsCudaWrittenByHand)
{
    const Compilation result = compile(R"(
        kernel void k(global const float4* restrict in, global const uint4* restrict packed, global float4* restrict out,
                      global uint4* restrict bytes) {
            local float4 tile[64];
            const int x = get_global_id(0);
            tile[get_local_id(0)] = in[x];
            barrier(CLK_LOCAL_MEM_FENCE);
            float4 sums[4];
            #pragma unroll
            for (int i = 0; i < 4; ++i)
                sums[i] = fma(tile[(x + i) & 63], 0.5f, (float4)(i));
            sums[0].xz += sums[1].wy;
            out[x] = clamp(sums[0] + sums[1] * sums[2] - (float4)(sums[3].zyx, sums[3].w), 0.0f, 1.0f);
            union { uint4 words; uchar4 pixels[4]; } both;
            both.words = packed[x];
            both.pixels[2] = convert_uchar4_sat_rte(convert_float4(as_uchar4(both.words.x)) * sums[0]);
            bytes[x] = both.words;
        })");
    ASSERT_TRUE(result.binary) << result.log.toStdString();
    const std::string ptx = result.assembly.toStdString();
    for (const char* wanted : {"ld.global.nc.v4", "st.global.v4", "ld.shared.v4", "st.shared.v4", ".sat."})
        EXPECT_THAT(ptx, HasSubstr(wanted));
    EXPECT_FALSE(result.assembly.contains(
        QRegularExpression(R"(\.local|\bcall|(ld|st)\.(global|shared)(\.nc)?\.(?!v4|nc))")))
        << ptx;
}

} // namespace
} // namespace lw
