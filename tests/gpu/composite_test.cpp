#include "gpu/library/composite.h"
#include "gpu/library/library.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace lw {
namespace {

class Composites : public testing::Test {
protected:
    KernelPtr parse(const QString& text) const { return parseKernel({folder.filePath("own.cl"), text}); }

    void expectFault(const QString& text, int line, const char* words) const
    {
        const KernelPtr kernel = parse(text);
        ASSERT_FALSE(kernel->isRunnable()) << text.toStdString();
        EXPECT_EQ(kernel->diagnostics.back().at.line, line) << text.toStdString();
        QString all;
        for (const Diagnostic& each : kernel->diagnostics)
            all += each.toString();
        EXPECT_THAT(all.toStdString(), testing::HasSubstr(words));
    }

    ScratchFolder folder;
};

TEST_F(Composites, TakeTheirParametersFromWhatTheyFeed)
{
    const KernelPtr kernel = parse(R"(// @name Glow
        // @step gaussian -p sigma=$size --as name
        // @step blend --from @input -p other=@name -p mode=Screen --opacity $strength --mask $where
        // @step convolve -p "matrix=0 1 0; 1 1 1; 0 1 0" --opacity 0.25
        // @step erode -p radius=$radius
        // @arg size @default 7 @range 1 20 @help How far it spreads.)");
    ASSERT_TRUE(kernel->isRunnable()) << kernel->diagnostics.back().toString().toStdString();
    EXPECT_TRUE(kernel->diagnostics.empty());
    EXPECT_EQ(kernel->name, "Glow");
    EXPECT_TRUE(kernel->passes.empty());
    ASSERT_EQ(kernel->parts.size(), 4U);
    EXPECT_EQ(kernel->parts[0].name, "name");
    EXPECT_EQ(kernel->parts[1].from, "input");
    EXPECT_EQ(
        kernel->parts[1].values,
        (Values{{"other", "@name"}, {"mode", "Screen"}, {"--opacity", "$strength"}, {"--mask", "$where"}}));
    EXPECT_EQ(kernel->parts[2].values["matrix"], "0 1 0; 1 1 1; 0 1 0");
    EXPECT_EQ(kernel->parts[2].opacity, 0.25);

    ASSERT_EQ(kernel->parameters.size(), 4U);
    const Parameter& size = kernel->parameters[0];
    EXPECT_EQ(std::tie(size.name, size.defaultValue, size.help),
              std::tuple("size", "7", "How far it spreads."));
    EXPECT_EQ(size.range, (Range{1, 20}));
    EXPECT_EQ(size.kind, Parameter::Kind::Length);
    EXPECT_TRUE(findParameter(kernel->parameters, "where").isPicture());
    EXPECT_EQ(findParameter(kernel->parameters, "strength").range, (Range{0, 1}));
    EXPECT_EQ(kernel->parameters[3], parseKernel(loadKernelSource("erode"))->parameters[0]);
    EXPECT_EQ(parse("// @step flashlight-classic")->ownSize,
              parseKernel(loadKernelSource("flashlight-classic"))->ownSize);
}

TEST_F(Composites, TheirPartsAreTheirIncludes)
{
    const QString header = folder.store("more/gain.h", "#define GAIN LEVEL\n");
    const QString part =
        folder.store("a part.cl", "#include <gain.h>\nfloat4 filter(Image src, int2 p) { return GAIN; }");
    KernelSource source{folder.filePath("own.cl"), "// @step 'a part.cl' -I more -D LEVEL=3"};
    source.revision = 5;
    const KernelPtr kernel = parseKernel(source);
    ASSERT_TRUE(kernel->isRunnable());
    EXPECT_THAT(kernel->includedFiles(), testing::UnorderedElementsAre(header, part));
    EXPECT_EQ(kernel->parts[0].source.defines, QStringList("LEVEL=3"));
    EXPECT_EQ(kernel->parts[0].source.revision, 5);

    source.includeTexts = kernel->preprocessed.files;
    QFile::remove(part);
    QFile::remove(header);
    EXPECT_EQ(parseKernel(source)->parts, kernel->parts);
}

TEST_F(Composites, FaultsPointAtTheirLine)
{
    folder.store("bad.cl", "float4 filter(Image src, int2 p) {");
    for (const auto& [line, words] : std::vector<std::pair<const char*, const char*>>{
             {"@step", "takes a filter"},
             {"@step gausian", "Did you mean 'gaussian'"},
             {"@step gone.cl", "gone.cl"},
             {"@step bad.cl", "bad.cl:1:"},
             {"@step gaussian -p sigam=1", "Did you mean 'sigma'"},
             {"@step gaussian -p sigma=1000", "out of range"},
             {"@step gaussian -p sigma=@first", "no picture"},
             {"@step gaussian -p sigma=$1", "no parameter's name"},
             {"@step gaussian -p 'sigma=1", "never closed"},
             {"@step gaussian 3", "no use for '3'"},
             {"@step gaussian -D A", "no effect on the preset"},
             {"@step gaussian --csv a.csv", "csv"},
             {"@step invert --as first", "already"},
             {"@step invert --from @frist", "Did you mean 'first'"},
             {"@step invert --mask @own --as own", "No earlier step"},
             {"@step invert --mask mask.png", "never a file"},
             {"@step invert --opacity 2", "from 0 to 1"},
             {"@step convolve -p matrix=weights.csv", "never a file"},
             {"@step blend", "needs the picture 'other'"},
             {"@step blend -p other=$size", "another kind"},
             {"@step invert --opacity $size", "out of range"},
             {"@arg sise @default 1", "Did you mean 'size'"},
             {"@arg size @default 1000", "out of range"},
             {"@arg size @range 0 1000", "within the step's own"},
             {"@arg size @range 50 60", "another @default"},
             {"@reach 2", "no effect"}})
        expectFault(QString("// @step gaussian -p sigma=$size --as first\n// ") + line, 2, words);
}

TEST_F(Composites, NestingHasLimits)
{
    folder.store("own.cl", "// @step other.cl");
    folder.store("other.cl", "// @step ./own.cl");
    expectFault("// @step other.cl", 1, "step of itself");

    folder.store("level1.cl", "// @step invert");
    for (int level = 2; level <= 8; ++level)
        folder.store(QString("level%1.cl").arg(level),
                     "// @step level" + QByteArray::number(level - 1) + ".cl");
    EXPECT_TRUE(parse("// @step level7.cl")->isRunnable());
    expectFault("// @step level8.cl", 1, "at most 8 deep");

    folder.store("dot.cl", "float4 filter(Image src, int2 p) { return 0; }");
    folder.store("sixteen.cl", QByteArray("// @step dot.cl\n").repeated(16));
    const QString full = QString("// @step sixteen.cl\n").repeated(16);
    EXPECT_TRUE(parse(full)->isRunnable());
    expectFault(full + "// @step dot.cl", 17, "256");
}

TEST_F(Composites, AFileWithCodeIsNone)
{
    const QString code =
        "float4 filter(Image src, int2 p,\nfloat by // @step 0.1 @default 3\n) { return by; }";
    const KernelPtr kernel = parse(code);
    EXPECT_TRUE(kernel->diagnostics.empty());
    EXPECT_EQ(kernel->parameters.at(0).defaultValue, "3");
    EXPECT_EQ(parse("// @step invert\n" + code)->diagnostics.at(0).severity, Severity::Warning);
}

TEST_F(Composites, AWrittenLineReadsBack)
{
    const QString name = "it's \"a\\b\".cl";
    const QString path = folder.store(name, "float4 filter(Image src, int2 p) { return 0; }");
    EXPECT_EQ(parse(stepLineOf({name}))->parts.at(0).source.path, path);
}

} // namespace
} // namespace lw
