#include "gpu/language/source_limits.h"
#include "gpu/library/parse.h"
#include "tests/fuzz/mutation.h"
#include "tests/support/printers.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <cmath>

#include <QRandomGenerator>

namespace lw {
namespace {

using testing::HasSubstr;

const std::vector<KernelSource>& presetSources()
{
    static const std::vector<KernelSource> sources = kernelFilesIn(LAMPWORK_SOURCE_DIR "/kernels");
    return sources;
}

/// A filter either runs, with defaults that its own parameters accept, or says where the fault is.
testing::AssertionResult isCoherent(const Kernel& filter)
{
    for (const Diagnostic& each : filter.diagnostics) {
        const qsizetype lines = filter.preprocessed.files.value(each.at.file).count('\n') + 1;
        if (each.message.isEmpty() || each.at.file.isEmpty() || each.at.line > lines)
            return testing::AssertionFailure() << each.toString().toStdString();
    }
    if (!filter.isRunnable())
        return testing::AssertionSuccess();
    for (const Parameter& parameter : filter.parameters) {
        try {
            if (!parameter.defaultValue.isEmpty() && parameter.kind != Parameter::Kind::Image)
                parseValue(parameter, parameter.defaultValue, {640, 480});
        } catch (const Error& error) {
            return testing::AssertionFailure() << error.what();
        }
    }
    return testing::AssertionResult(!filter.passes.empty() || !filter.parts.empty());
}

std::string firstErrorOf(const QString& text, const QString& path = "a.cl")
{
    const KernelPtr filter = parseAndTranslate({path, text});
    for (const Diagnostic& each : filter->diagnostics) {
        if (each.severity == Severity::Error)
            return each.toString().toStdString();
    }
    return {};
}

QString randomPhrase(const QStringList& words, std::mt19937& random)
{
    QString text;
    for (auto count = 1 + random() % 7; count > 0; --count)
        text += words[qsizetype(random() % words.size())];
    return text;
}

TEST(FilterRobustness, SeededPrefixesOfEveryPresetParse)
{
    QRandomGenerator random(11);
    ASSERT_FALSE(presetSources().empty());
    for (KernelSource source : presetSources()) {
        ASSERT_TRUE(parseKernel(source)->isRunnable()) << source.path.toStdString();
        for (; !source.text.isEmpty(); source.text.chop(random.bounded(1, int(source.text.size()) / 100 + 3)))
            ASSERT_TRUE(isCoherent(*parseKernel(source))) << source.text.toStdString();
    }
}

TEST(FilterRobustness, SeededPrefixesOfEveryPresetAreTranslatedOrRefusedAtAPlace)
{
    QRandomGenerator random(12);
    const QString builtIns = "typedef int Image, Output; float4 read(), sample(); int2 size();\n";
    size_t translated = 0;
    for (const KernelSource& source : presetSources()) {
        if (languageOf(source.path) != Language::OpenClC)
            continue;
        const Tokens tokens = preprocess(builtIns + source.text, source.path, {}).tokens;
        for (size_t length = 0; length <= tokens.size(); length += random.bounded(1, int(length) / 150 + 2)) {
            try {
                translateToCuda(TokenSpan(tokens).first(length));
                ++translated;
            } catch (const SourceError& error) {
                ASSERT_GT(error.diagnostic.at.line, 0) << error.what();
            }
        }
    }
    EXPECT_GT(translated, presetSources().size());
}

TEST(FilterRobustness, DamagedPresetsRunOrSayWhy)
{
    std::mt19937 random(1);
    const std::vector<KernelSource>& sources = presetSources();
    int runnable = 0;
    constexpr int rounds = 1500;
    for (int round = 0; round < rounds; ++round) {
        KernelSource source = sources[round % sources.size()];
        source.text = mutated(source.text, sources[random() % sources.size()].text, random);
        const KernelPtr filter = parseAndTranslate(source);
        ASSERT_TRUE(isCoherent(*filter)) << source.text.toStdString();
        runnable += filter->isRunnable() ? 1 : 0;
    }
    EXPECT_GT(runnable, rounds / 20);
    EXPECT_LT(runnable, rounds);
}

TEST(FilterRobustness, AnyExpressionHasAValueOrAPlacedError)
{
    const QStringList words =
        QString("a~b.c~1~0~-~+~*~/~%~<<~>>~&~|~!~?~:~(~)~,~.~1e308~64~max(~ceil(~[~]~<~==~ ~0x").split('~');
    std::mt19937 random(2);
    int valid = 0;
    for (int round = 0; round < 10'000; ++round) {
        const QString text = randomPhrase(words, random);
        try {
            const Expression expression = Expression::parse(text, {"a.cl", 3, 1});
            expression.evaluate([&](const QString& name) {
                EXPECT_TRUE(expression.variables().contains(name)) << text.toStdString();
                return -1e300;
            });
            ++valid;
        } catch (const SourceError& error) {
            ASSERT_EQ(error.diagnostic.at.line, 3) << text.toStdString();
        }
    }
    EXPECT_GT(valid, 100);
}

TEST(FilterRobustness, AnAcceptedValueIsInRangeAndCanBeWrittenBack)
{
    const QStringList words = QString("1~0~9~25~-~+~.~,~,~ ~%~e~e99~nan~inf~0x~true~٣").split('~');
    std::mt19937 random(3);
    int accepted = 0;
    for (int round = 0; round < 20'000; ++round) {
        using enum Parameter::Kind;
        const Parameter parameter{.name = "p",
                                  .kind = std::array{Plain, Toggle, Color, Point, Length}[random() % 5],
                                  .scalar =
                                      std::array{Scalar::Float, Scalar::UChar, Scalar::Int}[random() % 3],
                                  .count = int(random() % 4)};
        const QString text = randomPhrase(words, random);
        Numbers numbers;
        try {
            numbers = parseValue(parameter, text, {640, 480});
        } catch (const Error& error) {
            ASSERT_THAT(error.what(), HasSubstr("'p'"));
            continue;
        }
        ++accepted;
        for (const Number number : numbers) {
            ASSERT_TRUE(number >= lowestValue(parameter.scalar) && number <= highestValue(parameter.scalar))
                << text.toStdString();
        }
        ASSERT_THAT(parseValue(parameter, formatValue(parameter, numbers), {640, 480}),
                    testing::Pointwise(testing::FloatEq(), numbers))
            << text.toStdString();
    }
    EXPECT_GT(accepted, 200);
}

TEST(FilterRobustness, RefusesWhatIsPastTheLimits)
{
    const QString filter = "float4 filter(Image src, int2 p) { return %1; }";
    const auto nested = [](int depth) { return QString(depth, '(') + '1' + QString(depth, ')'); };
    EXPECT_EQ(firstErrorOf(filter.arg(nested(100))), "");
    EXPECT_THAT(firstErrorOf(filter.arg(nested(100'000))), HasSubstr("nested"));
    EXPECT_THAT(firstErrorOf("// @reach " + nested(100'000) + '\n' + filter.arg(1)), HasSubstr("a.cl:1:"));
    EXPECT_THAT(firstErrorOf("// @reach 1" + QString("+1").repeated(100'000) + '\n' + filter.arg(1)),
                HasSubstr("a.cl:1:"));
    EXPECT_THAT(firstErrorOf(QString(sourceLimit::characters + 1, ' ')), HasSubstr("characters"));

    const QTemporaryDir folder;
    QFile header(folder.filePath("again.h"));
    ASSERT_TRUE(header.open(QIODevice::WriteOnly));
    header.write("#ifndef ONCE\n#include \"again.h\"\n#endif\n");
    header.close();
    const QString include = "#include \"again.h\"\n";
    EXPECT_THAT(firstErrorOf(include, folder.filePath("a.cl")), HasSubstr("Includes are nested"));
    EXPECT_THAT(
        firstErrorOf("#define ONCE\n" + include.repeated(sourceLimit::includes + 1), folder.filePath("a.cl")),
        HasSubstr("includes"));
}

} // namespace
} // namespace lw
