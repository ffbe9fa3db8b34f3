#include "gpu/language/preprocessor.h"
#include "gpu/language/source_limits.h"
#include "tests/support/printers.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <random>

namespace lw {
namespace {

using testing::HasSubstr;

/// The tokens with a space between them, then each diagnostic on a line.
QString preprocessedText(const QString& text, const PreprocessorOptions& options = {},
                         const QString& path = "a.cl")
{
    const Preprocessed result = preprocess(text, path, options);
    QStringList words;
    for (const Token& each : result.tokens)
        words.append(each.text);
    QString all = words.join(' ');
    for (const Diagnostic& each : result.diagnostics)
        all += '\n' + each.toString();
    return all;
}

std::string preprocessorComplaint(const QString& text)
{
    const Diagnostics diagnostics = preprocess(text, "a.cl", {}).diagnostics;
    return diagnostics.empty() ? "" : diagnostics.back().toString().toStdString();
}

TEST(Preprocessor, CutsTokensAsCompilersDo)
{
    EXPECT_EQ(preprocessedText(""), "");
    EXPECT_EQ(preprocessedText("a+++b>>=1.e-3f...x.s0<<<0x1p+2"), "a ++ + b >>= 1.e-3f...x.s0 << < 0x1p+2");
    EXPECT_EQ(preprocessedText("1'000 L'\\'' \"a//\\\"\"b"), "1'000 L'\\'' \"a//\\\"\" b");
    EXPECT_EQ(preprocessedText("R\"x(a)\"\n#b)x\"c"), "R\"x(a)\"\n#b)x\" c");
    EXPECT_EQ(preprocessedText("fl\\\noat x\\ \r\ny; // a \\\n b\nc"), "float xy ; c");
}

TEST(Preprocessor, ExpandsMacros)
{
    const std::pair<const char*, const char*> cases[] = {
        {"#define A A B\n#define B A\nA B", "A A A B"},
        {"#define F(x) x F\nF(1)(2) F\n(3) F", "1 F ( 2 ) 3 F F"},
        {"#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)", "2 * 9 * g"},
        {"#define I(x) x\n#define R I(R\nR) I(I)(1)", "R I ( 1 )"},
        {"#define S(x) #x\n#define X(x) S(x)\n#define N 4\nS( N  \"\\n\" ) X(a N+N)",
         R"("N \"\\n\"" "a 4+4")"},
        {"#define C(a,b,c) [a##b##c]\nC(1,2,3) C(,x,) C(,,) C(<,,<) C(a b,,c d)",
         "[ 123 ] [ x ] [ ] [ << ] [ a bc d ]"},
        {"#define N 1\n#define N2 two\n#define C(a,b) a##b a\nC(N,2)", "two 1"},
        {"#define V(a,...) a(__VA_ARGS__)\nV(f) V(f,(1,2),3)", "f ( ) f ( ( 1 , 2 ) , 3 )"},
        {"#define V(a,r...) f(a,##r)\nV(1) V(1,2)", "f ( 1 ) f ( 1 , 2 )"},
        {"#define V(...) f(0 __VA_OPT__(,) __VA_ARGS__)\nV() V(1)", "f ( 0 ) f ( 0 , 1 )"},
        {"#define E()\n#define O (x)\nE() O\n#undef O\nO", "( x ) O"},
        {"#define F(x) x\nF(\n#undef F\n#if 0\n1\n#else\n2\n#endif\n)", "2"},
        {"#define L __LINE__\n\nL __FILE__ __COUNTER__ __COUNTER__", "3 \"a.cl\" 0 1"},
    };
    for (const auto& [text, expected] : cases)
        EXPECT_EQ(preprocessedText(text), expected) << text;
}

TEST(Preprocessor, EvaluatesConditions)
{
    for (const QString condition :
         {"1 + 2 * 3 == 7", "-1 > 0u", "-1 < 0", "(-8 >> 1) == -4", "-7 / 2 == -3 && -7 % 2 == -1",
          "1 || 1 / 0", "0 ? 1 / 0 : 2", "!unknown", "defined TWO && defined(TWO) && !defined THREE",
          "HAS_TWO", "'a' == 97 && '\\n' == 10 && '\\377' < 0", "0x10 + 010 + 0b10 == 26UL", "(1 << 63) / -1",
          "~0 == -1", "(6 & 3 | 8 ^ 1) == 11", "2 >= 2 && 2 <= 2 && 1 != 2",
          "__OPENCL_VERSION__ == CL_VERSION_1_2", "defined(__has_include) && !__has_include(<none.h>)"}) {
        const QString text = "#define TWO 2\n#define HAS_TWO defined(TWO)\n"
                             "#if !(%1)\nno\n#elif %1\nyes\n#elif 1 / 0\n#else\nno\n#endif";
        EXPECT_EQ(preprocessedText(text.arg(condition)), "yes") << condition.toStdString();
    }
    EXPECT_EQ(
        preprocessedText("#if 0\ndon't\n#what\n#if (\n#else\nno\n#endif\n#endif\n#ifndef A\nyes\n#endif"),
        "yes");
}

TEST(Preprocessor, OptionsOverridePredefinedMacros)
{
    EXPECT_EQ(preprocessedText(
                  "__CUDA_ARCH__ A F(2) E __OPENCL_VERSION__",
                  {.language = Language::CudaCpp, .defines = {"__CUDA_ARCH__=900", "A", "F(x)=x==x", "E="}}),
              "900 1 2 == 2 __OPENCL_VERSION__");
}

TEST(Preprocessor, LeavesPragmasToTheCompiler)
{
    const Tokens tokens = preprocess("#define N 4\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
                                     "# pragma unroll N // why\n_Pragma(\"unroll\")",
                                     "a.cl", {})
                              .tokens;
    ASSERT_EQ(tokens.size(), 3U);
    EXPECT_EQ(tokens[0].text, "#pragma OPENCL EXTENSION cl_khr_fp64 : enable");
    EXPECT_EQ(tokens[1].text, "#pragma unroll 4");
    EXPECT_EQ(tokens[2].text, "#pragma unroll");
    EXPECT_EQ(tokens[2].kind, TokenKind::Directive);
}

TEST(Preprocessor, KeepsPositionsAndComments)
{
    const Preprocessed result = preprocess(
        "// one\n#define F(x) -x // no\n#if 0\n// no\n#endif\n\tF( a\\\n) F /* two */ b", "a.cl", {});
    ASSERT_EQ(result.tokens.size(), 4U);
    EXPECT_EQ(result.tokens[0].at, (Location{"a.cl", 6, 2}));
    EXPECT_EQ(result.tokens[1].at, (Location{"a.cl", 6, 5}));
    EXPECT_EQ(result.tokens[3].at, (Location{"a.cl", 7, 15}));
    ASSERT_EQ(result.comments.size(), 2U);
    EXPECT_EQ(result.comments[0].text, "// one");
    EXPECT_EQ(result.comments[1].at, (Location{"a.cl", 7, 5}));
    EXPECT_EQ(result.comments[1].position, 3U);
}

TEST(Preprocessor, ReportsFaultsWhereTheyAre)
{
    const std::pair<const char*, const char*> cases[] = {
        {"a /* b", "a.cl:1:3: error"},
        {"\n \"b", "a.cl:2:2: error"},
        {"R\"(b", "a.cl:1:2: error"},
        {"\n#if 1", "a.cl:2:1: error"},
        {"#endif", "#endif without #if"},
        {"#if 1\n#else\n#else", "a.cl:3:1: error"},
        {"#if 1 / 0\n#endif", "a.cl:1:7: error"},
        {"#error don't go", "error: #error don't go"},
        {"#warning hm", "a.cl:1:1: warning: #warning hm"},
        {"#define A 1\n#define A 2", "a.cl:2:9: warning"},
        {"#define F(a) a\n F(1,2)", "a.cl:2:2: error"},
        {"#define F(a) a\n F(1", "a.cl:2:2: error"},
        {"#define F(a) #b", "a.cl:1:14: error"},
        {"#define F(a) a##+\nF(x)", "a.cl:2:1: error"},
        {"#define H #\nH define", "Stray '#'"},
        {"\n#include <none.h>", "a.cl:2:1: error: Cannot find"},
    };
    for (const auto& [text, expected] : cases)
        EXPECT_THAT(preprocessorComplaint(text), HasSubstr(expected)) << text;
}

TEST(Preprocessor, FindsIncludes)
{
    const QTemporaryDir folder;
    QDir(folder.path()).mkdir("more");
    const std::pair<QString, QByteArray> files[] = {{"a.h", "#pragma once\nnear"},
                                                    {"more/a.h", "far"},
                                                    {"more/b.h", "#include \"a.h\"\n#warning here"},
                                                    {"self.h", "#include \"self.h\""}};
    for (const auto& [name, text] : files) {
        QFile file(folder.filePath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(text);
    }
    const PreprocessorOptions options{.includeFolders = {folder.filePath("more")}};
    const QString path = folder.filePath("main.cl");
    const QString text = "#include \"a.h\"\n#include \"more/../a.h\"\n#define B <b.h>\n#include B\nend";

    EXPECT_EQ(preprocessedText(text, options, path),
              "near far end\n" + folder.filePath("more/b.h") + ":2:1: warning: #warning here");
    EXPECT_EQ(preprocess(text, path, options).files.size(), 4);
    EXPECT_THAT(preprocessedText("#include \"self.h\"", {}, path).toStdString(),
                HasSubstr("nested more than 64"));
}

TEST(Preprocessor, KeepsTheToolkitsHeadersForLater)
{
    EXPECT_EQ(
        preprocessedText("#include <cuda_fp16.h>\n#include \"opencv2/core.hpp\"\n#include \"host.h\"\nx",
                         {.language = Language::CudaCpp}),
        "#include <cuda_fp16.h> #include <opencv2/core.hpp> x\n"
        "a.cl:3:1: warning: Cannot find the include file 'host.h'; going on without it.");
}

TEST(Preprocessor, RefusesWhatIsPastItsLimits)
{
    const auto nested = [](const QString& opening, int depth) {
        return opening.repeated(depth) + "1" + QString(depth, ')');
    };
    EXPECT_THAT(preprocessorComplaint("#define D(x) x x\n" + nested("D(", 40)), HasSubstr("Macros expand"));
    EXPECT_THAT(preprocessorComplaint("#define P(x) x##x\n#define D(x) P(x)\n" + nested("D(", 60)),
                HasSubstr("Macros expand"));
    EXPECT_THAT(preprocessorComplaint("#define I(x) x\n" + nested("I(", 300)), HasSubstr("nested more"));
    EXPECT_THAT(preprocessorComplaint("#if " + nested("(", 5000)), HasSubstr("nested more"));
    EXPECT_THAT(preprocessorComplaint(QString("#if 1\n").repeated(300)), HasSubstr("nested more"));
    EXPECT_THAT(preprocessorComplaint(QString(sourceLimit::characters + 1, ' ')), HasSubstr("characters"));
    EXPECT_THAT(preprocessorComplaint(QString(sourceLimit::tokens + 1, ';')), HasSubstr("tokens"));
}

TEST(Preprocessor, AnyTextGivesTokensOrAPlacedError)
{
    const QStringList pieces =
        QString("\n#define A ~\n#define F(x,...) ~\n#if ~\n#else\n~\n#endif\n~\n#include "
                "~\n~\n~A~F(~F~x~(~)~)~,~#~##~ ~"
                "__VA_ARGS__~__VA_OPT__(~defined ~__has_include(~_Pragma(~\"s\"~'~\\~/*~*/~R\"(~1~-~/~<")
            .split('~');
    std::mt19937 random(1);
    for (int round = 0; round < 10000; ++round) {
        QString text;
        for (auto count = random() % 24; count > 0; --count)
            text += pieces[qsizetype(random() % pieces.size())];
        const Preprocessed result = preprocess(text, "a.cl", {});
        for (const Token& each : result.tokens)
            ASSERT_TRUE(!each.text.isEmpty() && each.at.line > 0) << text.toStdString();
        for (const Diagnostic& each : result.diagnostics)
            ASSERT_TRUE(each.at.line > 0 && each.at.line <= text.count('\n') + 1) << text.toStdString();
    }
}

} // namespace
} // namespace lw
