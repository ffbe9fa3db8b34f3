#include "gpu/language/preprocessor.h"
#include "tests/support/worker_fixture.h"

namespace lw::macros_test {
namespace {

using testing::HasSubstr;

bool holds(const QString& condition, const PreprocessorOptions& options = {})
{
    const Preprocessed result = preprocess("#if " + condition + "\nyes\n#endif", "a", options);
    EXPECT_THAT(result.diagnostics, testing::IsEmpty()) << condition.toStdString();
    return !result.tokens.empty();
}

TEST(Macros, LimitsHaveTheirValuesInConditions)
{
    const QMap<QString, QString> limits = {
        {"CHAR_BIT", QString::number(CHAR_BIT)},       {"SCHAR_MIN", QString::number(SCHAR_MIN)},
        {"USHRT_MAX", QString::number(USHRT_MAX)},     {"INT_MIN", QString::number(INT_MIN)},
        {"INT_MAX", QString::number(INT_MAX)},         {"UINT_MAX", QString::number(UINT_MAX)},
        {"LONG_MAX", QString::number(INT64_MAX)},      {"ULONG_MAX", QString::number(UINT64_MAX)},
        {"FLT_MIN_EXP", QString::number(FLT_MIN_EXP)}, {"DBL_MANT_DIG", QString::number(DBL_MANT_DIG)}};
    for (const Language language : {Language::OpenClC, Language::CudaCpp}) {
        for (auto each = limits.begin(); each != limits.end(); ++each)
            EXPECT_TRUE(holds(QString("defined %1 && %1 == %2").arg(each.key(), *each), {language}))
                << each.key().toStdString();
        EXPECT_TRUE(holds("LONG_MIN < 0 && LONG_MIN + LONG_MAX == -1 && UINT_MAX < -1", {language}));
    }
    EXPECT_THAT(preprocess("#if FLT_MAX > 0\n#endif", "a.cl", {}).diagnostics.at(0).message.toStdString(),
                HasSubstr("'FLT_MAX' is none"));
    EXPECT_TRUE(preprocess("#undef INT_MAX\n#ifdef INT_MAX\nno\n#endif", "a.cl", {}).tokens.empty());
}

TEST(Macros, TheCompilerIsAskedOnceAndOnlyForNamesThatMayBeItsOwn)
{
    QStringList asked;
    const MacroLookup compiler = [&](const QString& name) {
        asked << name;
        return lookupIn({{"cl_khr_fp16", "1"}, {"__vendor__", "0x20"}})(name);
    };
    EXPECT_TRUE(holds("cl_khr_fp16 && defined cl_khr_fp16 && !cl_khr_fp64 && !defined(cl_khr_fp64) && MINE "
                      "== 32 && !RADIUS && "
                      "!defined __BLUR_H__",
                      {.defines = {"MINE=__vendor__"}, .compilersMacro = compiler}));
    EXPECT_EQ(asked, QStringList({"cl_khr_fp16", "cl_khr_fp64", "__vendor__"}));
}

TEST(Macros, OnlyADeviceCanRefuseAKernelForWhatItLacks)
{
    const QString text = "#ifndef cl_khr_fp16\n#error needs halves\n#endif";
    EXPECT_THAT(preprocess(text, "a.cl", {}).diagnostics, testing::IsEmpty());
    EXPECT_TRUE(hasErrors(preprocess(text, "a.cl", {.compilersMacro = lookupIn({})}).diagnostics));
}

using DeviceMacros = InWorker;

TEST_P(DeviceMacros, AnExtensionIsDefinedJustWhereItsCodeCompiles)
{
    const HostImage image = reference::noise({{5, 3}, Depth::UInt8});
    const QMap<QString, QString> uses = {{"cl_khr_fp64", "double d = p.x; c = d * d;"},
                                         {"cl_khr_fp16", "half h = p.x; c = sqrt(h * h);"},
                                         {"cl_intel_subgroups", "c = intel_sub_group_shuffle(c, 0u);"},
                                         {"cl_never_made", "c = never_made();"}};
    for (auto each = uses.begin(); each != uses.end(); ++each) {
        const QString filter = "float4 filter(Image src, int2 p) { float c = 0; %1 return %2; }\n";
        const QString withIt =
            "#pragma OPENCL EXTENSION " + each.key() + " : enable\n" + filter.arg(*each, "1.0f + c");
        const bool compiles = !attempt(image, {textStep(withIt)}).isNull();
        const HostImage result = run(image, {textStep("#ifdef " + each.key() + '\n' + withIt + "#else\n" +
                                                      filter.arg("", "c") + "#endif")});
        // Some compilers take more than they promise.
        const bool isDefined = reference::pixelAt(result, 1, 1)[0] == 1;
        EXPECT_TRUE(isDefined ? compiles : !compiles || each.key() != "cl_khr_fp64")
            << each.key().toStdString();
    }
}

TEST_P(DeviceMacros, AConditionSeesWhatTheCodeDoes)
{
    if (GetParam() == Backend::Cuda)
        GTEST_SKIP() << "Translated OpenCL C has no compiler's macros.";
    const HostImage result = run(reference::noise({{5, 3}, Depth::UInt8}), {textStep(R"(
        #ifndef __has_attribute
        #define __has_attribute(x) 0
        #endif
        #if __has_attribute(nothing) || FP_ILOGB0 >= 0
        #error wrong
        #endif
        float4 filter(Image src, int2 p) {
        #if __INT_MAX__ == 0x7fffffff && __SIZEOF_LONG__ == 8 && defined __VERSION__ && !defined __CUDACC__
            return __SIZEOF_LONG__ / 8.0f;
        #else
            return 0.0f;
        #endif
        })")});
    EXPECT_EQ(reference::pixelAt(result, 1, 1)[0], 1);
}

LW_RUN_ON_EVERY_BACKEND(DeviceMacros);

} // namespace
} // namespace lw::macros_test
