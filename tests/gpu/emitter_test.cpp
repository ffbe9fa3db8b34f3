#include "gpu/language/emitter.h"
#include "gpu/language/lexer.h"
#include "gpu/language/preprocessor.h"
#include "tests/support/printers.h"

#include <gtest/gtest.h>

#include <random>

namespace lw {
namespace {

QString emittedText(const QString& text, const QString& path = "a.cl")
{
    return emitSource(preprocess(text, path, {}).tokens).text;
}

/// The tokens as a compiler places them.
Tokens readAsCompiler(const EmittedSource& source)
{
    Tokens tokens;
    Lexer lexer(source.text, {});
    QString file;
    int shift = 0;
    while (const std::optional<Lexeme> lexeme = lexer.next()) {
        if (lexeme->is("#")) {
            const Lexemes line = lexer.restOfLine();
            shift = line.at(1).text.toInt() - lexeme->at.line - 1;
            file = source.files.value(line.at(2).text.chopped(1).section('_', 2).toInt());
        } else {
            tokens.push_back(
                {lexeme->kind, lexeme->text, {file, lexeme->at.line + shift, lexeme->at.column}});
        }
    }
    return tokens;
}

TEST(Emitter, PlainCodeKeepsItsShape)
{
    EXPECT_EQ(emittedText("a<b<c>> d; // e\n\n  #pragma unroll\n\tf<<<1>>>/**/g"),
              "#line 1 \"lw_file_0\"\na<b<c>> d;\n\n  #pragma unroll\n f<<<1>>>    g\n");
}

TEST(Emitter, ReturnsToTheColumnAfterALongExpansion)
{
    EXPECT_EQ(emittedText("#define A 1 + 2\nx = A;"),
              "#line 2 \"lw_file_0\"\nx = 1 + 2\n#line 2 \"lw_file_0\"\n     ;\n");
}

TEST(Emitter, NeverPartsANameFromItsCall)
{
    EXPECT_TRUE(emittedText("#define A as_float\nA(1)").contains("as_float("));
}

TEST(Emitter, TextDoesNotDependOnThePath)
{
    EXPECT_EQ(emittedText("a b", "/one/a.cl"), emittedText("a b", "/two/b.cl"));
}

TEST(Emitter, OneVeryLongLineStaysSmall)
{
    EXPECT_LT(emittedText("#define A 100\n" + QString("A,").repeated(50000)).size(), 3'000'000);
}

TEST(Emitter, AnyTokensComeBackInTheirPlaces)
{
    const Tokens choices =
        tokensAt("a L R 1 1e .5 . ... + ++ - > >> >= = / * < : ; \"s\" 'c' \"é\" R\"(\n)\"", {});
    std::mt19937 random(2);
    for (int round = 0; round < 300; ++round) {
        Tokens tokens;
        Location at{"a", 1, 1};
        for (int count = 0; count < 40; ++count) {
            if (random() % 6 == 0)
                at = {random() % 4 == 0 ? "b" : "a", int(1 + random() % 14), int(1 + random() % 5)};
            at.column += int(random() % 4);
            tokens.push_back(choices[random() % choices.size()]);
            tokens.back().at = at;
        }
        const EmittedSource source = emitSource(tokens);
        const Tokens read = readAsCompiler(source);
        ASSERT_EQ(read.size(), tokens.size()) << source.text.toStdString();
        for (size_t index = 0; index < tokens.size(); ++index) {
            ASSERT_EQ(read[index].text, tokens[index].text) << source.text.toStdString();
            if (index == 0 || tokens[index].at != tokens[index - 1].at) {
                ASSERT_EQ(read[index].at, tokens[index].at) << source.text.toStdString();
            }
        }
    }
}

} // namespace
} // namespace lw
