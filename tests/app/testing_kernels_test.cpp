#include "app/cases/expected_numbers.h"
#include "app/cases/lossless_image.h"
#include "app/project/loaded_stack.h"
#include "tests/app/program_fixture.h"
#include "tests/app/window_fixture.h"

#include <cmath>

namespace lw::testing_kernels_test {
namespace {

using testing::HasSubstr;

/// Adds to the red of the pixel (3, 2), and lists the first three pixels of the top row.
const QByteArray marking = R"(typedef struct { int x; float share; } Row;
// @pass
void list(Image src, int2 p,
          __global uint* count, // @output
          __global Row* rows)   // @csv count @count 3
{
    if (p.y == 0 && p.x < 3)
        rows[atomic_inc(count)] = (Row){p.x, p.x / 4.0f};
}
float4 filter(Image src, int2 p, int add) // @default 0 @range 0 100
{
    return read(src, p) + (float4)(p.x == 3 && p.y == 2 ? add / 255.0f : 0, 0, 0, 0);
}
)";

/// Grey of 51 in 255, with more red at (3, 2).
HostImage flat(const ImageFormat& format, double add = 0)
{
    return reference::imageOf(format, [add](int x, int y) {
        return reference::Pixel{(51 + (x == 3 && y == 2 ? add : 0)) / 255, 0.2, 0.2, 1};
    });
}

const QSize small(5, 4);

TEST(ReferenceFigures, AreInTheCoarserDepthWhateverTheChannels)
{
    const HostImage result = flat({small}, 12);
    for (const ImageFormat& format : {ImageFormat{small}, ImageFormat{small, Depth::UInt16},
                                      ImageFormat{small, Depth::Float32}, reference::grayFormat(small)}) {
        for (const ImageDifference& found :
             {measureDifference(result, flat(format)), measureDifference(flat(format), result)}) {
            EXPECT_EQ(found.largest, 12);
            EXPECT_EQ(found.worstPixel(), QPoint(3, 2));
            EXPECT_DOUBLE_EQ(found.mean, 12.0 / 60);
            EXPECT_EQ(found.differingPixels, 1);
            // 10 log10(255² / (144 / 60))
            EXPECT_NEAR(found.psnr(), 44.3287, 1e-4);
        }
    }
    EXPECT_EQ(measureDifference(result, result).psnr(), INFINITY);
    EXPECT_NEAR(measureDifference(flat({small, Depth::Float32}, 12), flat({small, Depth::Float32})).psnr(),
                44.3287, 1e-4);

    const HostImage translucent = flat({small, Depth::UInt16, true}, 12);
    translucent.samples<quint16>()[3] = 257 * 250;
    EXPECT_DOUBLE_EQ(measureDifference(translucent, result).mean, 5.0 / 80);
}

TEST(ReferenceFigures, HoldCountsAgainstTheOtherFilesNumbers)
{
    const HostImage labels = HostImage::allocate(reference::grayFormat({2, 1}, Depth::Int32, 1));
    const HostImage stored = HostImage::allocate(reference::grayFormat({2, 1}, Depth::UInt16));
    std::ranges::copy(std::array{700, -2}, labels.samples<qint32>().begin());
    std::ranges::copy(std::array{700, 0}, stored.samples<quint16>().begin());
    const ImageDifference found = measureDifference(labels, stored);
    EXPECT_EQ(found.largest, 2);
    EXPECT_EQ(found.differingPixels, 1);
    EXPECT_EQ(found.leftOutBands, 1);
}

TEST(ReferenceFigures, NanIsNeitherBlackNorUnmentioned)
{
    const HostImage floats = HostImage::allocate(reference::grayFormat({3, 1}, Depth::Float32));
    const HostImage codes = HostImage::allocate(reference::grayFormat({3, 1}));
    std::ranges::copy(std::array{0.0F, NAN, INFINITY}, floats.samples<float>().begin());
    std::ranges::copy(std::array{0, 0, 255}, codes.samples<quint8>().begin());
    const ImageDifference found = measureDifference(codes, floats);
    EXPECT_FALSE(found.isWithin(1e9));
    EXPECT_EQ(found.notFinitePixels, 2);
    EXPECT_EQ(found.worstPixel(), QPoint(1, 0));
    EXPECT_TRUE(std::isnan(found.psnr()));
    EXPECT_EQ(measureDifference(floats, floats).sharedNanPixels, 1);
}

TEST(ExpectedPictures, KeepEveryNumberOrAreRefused)
{
    const ScratchFolder folder;
    const HostImage floats = reference::noise({small, Depth::Float32, true});
    std::ranges::copy(std::array{NAN, -3e30F, INFINITY, 0.0F}, floats.samples<float>().begin());
    const HostImage hidden = reference::noise({small, Depth::UInt16, true});
    hidden.samples<quint16>()[3] = 0;
    HostImage twoBands = reference::noise(reference::grayFormat(small, Depth::Float32, 2));
    twoBands.format.encoding = ColorEncoding::linear();
    for (const HostImage& image :
         {floats, hidden, reference::noise(reference::grayFormat(small, Depth::Int32, 3)), twoBands}) {
        const QString path = folder.filePath("a." + losslessSuffixFor(image.format));
        saveLosslessly(path, image);
        EXPECT_TRUE(std::ranges::equal(loadImage(path).image.bytes(), image.bytes())) << qPrintable(path);
    }
    const QByteArray before = folder.bytesOf("a.png");
    EXPECT_THROW(saveLosslessly(folder.filePath("a.png"), floats), Error);
    EXPECT_EQ(folder.bytesOf("a.png"), before);
}

TEST(ExpectedNumbers, CountsAreExactAndRowsComeInAnyOrder)
{
    TestCase expected{.outputs = NamedOutputs{{"count", 1e6}, {"mean", 0.5}}};
    EXPECT_EQ(differencesOfOutputs({{"count", 1e6}, {"mean", 0.500004}, {"other", 1}}, expected).join(' '),
              "");
    EXPECT_EQ(differencesOfOutputs({{"count", 1e6 + 1}, {"mean", NAN}}, expected).size(), 2);
    EXPECT_THAT(differencesOfOutputs({{"count", 1e6}, {"means", 0.5}}, expected).join(' ').toStdString(),
                HasSubstr("Did you mean 'means'?"));

    const ScratchFolder folder;
    expected.rows = folder.store("r.csv", "\xEF\xBB\xBF\"x\",\"y\"\r\n1, 0.5\r\n\r\n2,nan\r\n1,0.5\r\n");
    const auto said = [&](const char* rows) {
        return differencesOfRows(rows, expected).join(' ').toStdString();
    };
    EXPECT_EQ(said("x,y\n2,-nan\n1,0.500001\n1,0.5\n"), "");
    EXPECT_THAT(said("x,y\n2,nan\n2,nan\n1,0.5\n"), HasSubstr("line 5 is missing: 1,0.5"));
    EXPECT_THAT(said("x,y\n2,nan\n1,0.5\n1,0.5\n7,7\n"), HasSubstr("is not expected: 7,7"));
    EXPECT_THAT(said("x,z\n"), HasSubstr("The columns are x,z"));
    expected.rowsAreInOrder = true;
    EXPECT_THAT(said("x,y\n2,nan\n1,0.5\n1,0.5\n"), HasSubstr("out of order"));
}

class WithFlatFiles : public ProgramRunner {
protected:
    WithFlatFiles()
    {
        saveImage(folder.filePath("flat.png"), flat({small}), nullptr);
        saveImage(folder.filePath("marked.png"), flat({small, Depth::UInt16}, 12), nullptr);
        folder.store("k.cl", marking);
    }

    void storeCase(const QString& name, const QByteArray& keys) const
    {
        folder.store(name, R"({"format": "lampwork-test", "version": 1, )" + keys + '}');
    }

    static QByteArray stackOf(const QByteArray& kernel, int add = 0)
    {
        return R"("input": "../flat.png", "stack": [{"filter": "../)" + kernel +
               R"(", "parameters": {"add": )" + QByteArray::number(add) + "}}], ";
    }
};

class ReferenceCommand : public testing::Test, public WithFlatFiles {};

TEST_F(ReferenceCommand, ComparesTwoFiles)
{
    EXPECT_EQ(lampwork("compare flat.png --reference marked.png -o map.png --report r.json"), 1);
    EXPECT_THAT(output, testing::AllOf(HasSubstr("12, at pixel (3, 2)"), HasSubstr("44.33 dB"),
                                       HasSubstr("1 of 20")));
    EXPECT_NEAR(json("r.json")["comparison"]["psnr"].toDouble(), 44.3287, 1e-4);
    EXPECT_LT(errorOf("map.png",
                      [](int x, int y) {
                          const double heat = x == 3 && y == 2 ? 1 : 0;
                          return reference::Pixel{heat, heat, 0, 1};
                      }),
              0.01);
    EXPECT_EQ(lampwork("compare flat.png --reference marked.png --tolerance 12"), 0) << errors;
    expectFailure("compare in.png --reference flat.png -o m.png", 1,
                  "the result is 41x27, and the reference is 5x4");
    expectFailure("compare flat.png --reference marked.png -o marked.png", 2, "would replace");
    expectFailure("compare flat.png --reference marked.png --report marked.png", 2, "would replace");
    expectFailure("compare --reference marked.png", 2, "Name an input");
}

TEST_F(ReferenceCommand, TestFailsWithoutACase)
{
    folder.store("work.lwrecipe", R"({"format": "lampwork-recipe", "version": 1, "stack": []})");
    expectFailure("test", 1, "There is no test case");
    expectFailure("test work.lwrecipe", 1, "names it as its \"project\"");
    expectFailure("test gone", 1, "There is no file or folder");
    expectFailure("test in.png", 1, "is neither a test case");
}

TEST_F(ReferenceCommand, ACaseThatCouldMisleadIsRefused)
{
    const QByteArray stack = stackOf("k.cl");
    for (const auto& [keys, words] : std::initializer_list<std::pair<QByteArray, const char*>>{
             {stack + R"("expected": {})", "It expects nothing"},
             {stack + R"("expected": {"picture": "a.png", "output": {}})", "Did you mean 'outputs'?"},
             {stack + R"("expected": {"outputs": {"n": "many"}})", "expected.outputs.n must be a number"},
             {stack + R"("expected": {"picture": "a.png"}, "tolerance": -1)", "tolerance must be from 0"},
             {stack + R"("expected": {"picture": "a.png"}, "size": "4x4")", "Give one or the other"},
             {R"("stack": [{"filter": "invert", "parameter": {}}])", "Did you mean 'parameters'?"},
             {R"("expected": {"picture": "a.png"})", "It has no \"stack\""}}) {
        storeCase("a.lwtest", keys);
        EXPECT_THAT([&] { readTestCase(folder.filePath("a.lwtest")); },
                    testing::ThrowsMessage<Error>(HasSubstr(words)));
    }
    const QString newer = folder.store("b.lwtest", R"({"format": "lampwork-test", "version": 2, "new": 1})");
    EXPECT_THAT([&] { readTestCase(newer); },
                testing::ThrowsMessage<Error>(HasSubstr("from a newer Lampwork")));
}

TEST_F(ReferenceCommand, NeitherAStackNorACaseIsReplaced)
{
    const QByteArray header = "{'descr': '|u1', 'fortran_order': False, 'shape': (2, 4, 5, 1), }\n";
    const QByteArray frames =
        QByteArray("\x93NUMPY\1\0", 8) + char(header.size()) + '\0' + header + QByteArray(40, 51);
    folder.store("two.npy", frames);
    expectFailure("compare flat.png --reference two.npy", 1, "several frames");
    storeCase("c/a.lwtest", stackOf("k.cl") + R"("expected": {"picture": "../two.npy"})");
    EXPECT_EQ(lampwork("test --update c"), 1);
    EXPECT_EQ(folder.bytesOf("two.npy"), frames);
    expectFailure("test --junit k.cl c", 2, "is not replaced");
    storeCase("other.lwtest", R"("note": "<")");
    expectFailure("test --junit other.lwtest c", 2, "is no report");
}

class TestCommandOn : public OnEveryBackend, public WithFlatFiles {
protected:
    int run(const QString& arguments) { return lampwork(arguments + " --backend " + backendId(GetParam())); }
};

TEST_P(TestCommandOn, SaysWhyEachFailsAndGoesOn)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    folder.store("broken.cl", "float4 filter(Image src, int2 p, int add)\n{ return 1 +; }");
    folder.store("crash.cl", wildWrite.toUtf8().replace("int2 p", "int2 p, int add"));
    folder.store("c/rows.csv", "x,share\n2,0.5\n0,0\n1,0.25\n");
    const QByteArray marked =
        R"("expected": {"picture": "../marked.png", "outputs": {"count": 3}, "rows": "rows.csv"})";
    storeCase("c/1 <&\x01>.lwtest", stackOf("broken.cl") + R"("expected": {"picture": "../flat.png"})");
    storeCase("c/2.lwtest", stackOf("crash.cl") + R"("expected": {"picture": "../flat.png"})");
    storeCase("c/3.lwtest", stackOf("k.cl") + marked);
    storeCase("c/4.lwtest", stackOf("k.cl", 11) + marked);
    storeCase("c/5.lwtest", stackOf("k.cl") + marked + R"(, "backend": "cuda")");
    folder.store("c/4.lwtest", "\xEF\xBB\xBF" + folder.bytesOf("c/4.lwtest").replace(", ", ",\r\n"));

    EXPECT_EQ(run("test c c/4.lwtest --junit out/r.xml -o out"), 1);
    for (const char* words : {"broken.cl:2:", "crashed", "FAIL   c/3.lwtest [opencl]", "12, at pixel (3, 2)",
                              "PASS   c/4.lwtest", "SKIP   c/5.lwtest", "1 passed, 3 failed, 1 skipped"})
        EXPECT_THAT(output, HasSubstr(words));
    EXPECT_LT(errorOf("out/3-opencl-actual.png", reference::pictureOf(flat({small}))), 0.01);
    EXPECT_TRUE(QFileInfo::exists(folder.filePath("out/3-opencl-heat.png")));
    QStringList seen;
    QXmlStreamReader xml(folder.bytesOf("out/r.xml"));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            seen << (xml.name() == u"testcase" ? xml.attributes().value("name") : xml.name()).toString();
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_EQ(seen.join(' ').toStdString(), "testsuites testsuite c/1 <&\\x01>.lwtest error c/2.lwtest error "
                                            "c/3.lwtest failure c/4.lwtest c/5.lwtest skipped");
    EXPECT_THAT(folder.bytesOf("out/r.xml").toStdString(),
                HasSubstr(R"(tests="5" failures="1" errors="2" skipped="1")"));

    EXPECT_EQ(run("test c/4.lwtest --timeout 0.001"), 1);
    EXPECT_THAT(output, HasSubstr("Stopped at the timeout"));
    expectFailure("test c --junit marked.png", 2, "is not replaced");

    environment.insert("CUDA_VISIBLE_DEVICES", "");
    EXPECT_EQ(lampwork("test c/4.lwtest --junit out/r.xml"), 0) << output;
    EXPECT_THAT(folder.bytesOf("out/r.xml").toStdString(),
                HasSubstr(R"(name="cuda" tests="1" failures="0" errors="0" skipped="1")"));
    expectFailure("test c/5.lwtest", 1, "No case was run");
}

TEST_P(TestCommandOn, UpdatesAProjectsCaseButNoInput)
{
    folder.store("work.lampwork", R"({"format": "lampwork-project", "version": 1, "image": "flat.png",
                                      "stack": [{"filter": "k.cl", "parameters": {"add": 12}}]})");
    storeCase("c/own.lwtest", R"("project": "../work.lampwork", "note": "mine",
                                 "expected": {"picture": "new.png", "outputs": {"count": 9}, "rows": "new.csv"})");
    storeCase("c/same.lwtest", stackOf("k.cl", 12) + R"("expected": {"picture": "../flat.png"})");
    const QByteArray before = folder.bytesOf("flat.png");
    EXPECT_EQ(run("test --update"), 1);
    EXPECT_THAT(output, HasSubstr("0 passed, 1 failed, 0 skipped, 1 updated"));
    EXPECT_EQ(folder.bytesOf("flat.png"), before);
    EXPECT_LT(errorOf("c/new.png", reference::pictureOf(flat({small}, 12))), 0.01);
    EXPECT_EQ(json("c/own.lwtest")["expected"]["outputs"]["count"].toInt(), 3);
    EXPECT_EQ(json("c/own.lwtest")["note"].toString(), "mine");

    EXPECT_EQ(run("test work.lampwork"), 0) << output;
    EXPECT_THAT(output, HasSubstr("1 passed, 0 failed"));
    EXPECT_EQ(run("compare flat.png --recipe c/same.lwtest --reference marked.png --tolerance 0"), 0)
        << errors;
}

LW_RUN_ON_EVERY_BACKEND(TestCommandOn);

class ReferenceInWindow : public WithWorkbench {
protected:
    void expectVerdict(const QString& verdict, const char* figures)
    {
        EXPECT_TRUE(eventually([&] {
            return label("referenceVerdict") == verdict && label("referenceFigures").contains(figures);
        })) << qPrintable(label("referenceVerdict") + ": " + label("referenceFigures"));
    }

    ProgramRunner program;
};

TEST_P(ReferenceInWindow, FiguresFollowEditsAndTheResultBecomesACase)
{
    const ScratchFolder& files = program.folder;
    start();
    window->document().setImage({flat({small})}, {});
    window->document().preview(textStep(marking));
    saveImage(files.filePath("ref.tif"), flat({small, Depth::Float32}), nullptr);
    answerFileName(files.filePath("ref.tif"));
    trigger("chooseReference");
    expectVerdict("Identical", "0 of 20");
    window->document().step().setValue("add", "12");
    expectVerdict("Past tolerance", "Largest 12 · Mean 0.2 · PSNR 44.33 dB · Pixels that differ: 1 of 20");
    child<QDoubleSpinBox>("referenceTolerance")->setValue(12);
    EXPECT_EQ(label("referenceVerdict"), "Within tolerance");
    child<QDoubleSpinBox>("referenceTolerance")->setValue(0);

    trigger("showHeatMap");
    viewport->zoomTo(32);
    trigger("worstPixel");
    EXPECT_LT(QLineF(positionOf(3, 2), viewport->rect().center()).length(), 3);
    EXPECT_TRUE(
        eventually([&] { return viewport->grabFramebuffer().pixelColor(positionOf(3, 2)) == Qt::yellow; }));
    EXPECT_EQ(viewport->grabFramebuffer().pixelColor(positionOf(1, 2)), Qt::black);

    files.store("mark-expected.png", "another's");
    files.store("mark.cl", "another's");
    answerFileName(files.filePath("mark"));
    trigger("saveTestCase");
    EXPECT_EQ(files.names().join(' '),
              "in.png mark-2.cl mark-expected-2.png mark-expected.csv mark-expected.png "
              "mark-image.png mark.cl mark.lwtest ref.tif");
    EXPECT_EQ(files.bytesOf("mark-expected.png") + files.bytesOf("mark.cl"), "another'sanother's");
    EXPECT_EQ(window->document().filter()->source.path, files.filePath("mark-2.cl"));
    const QString test = "test --backend " + backendId(GetParam());
    EXPECT_EQ(program.lampwork(test), 0) << program.output;

    activate();
    retype("add / 255.0f", "add /");
    expectVerdict("Not compared", "There is no result");
    EXPECT_FALSE(child<QAction>("worstPixel")->isEnabled());
    files.store("mark-2.cl", QByteArray(marking).replace("p.x == 3", "p.x == 4"));
    EXPECT_EQ(program.lampwork(test), 1);
    EXPECT_THAT(program.output, HasSubstr("2 of 20"));
}

TEST_P(ReferenceInWindow, ACaseOfABlankImageSavesItsKernelOnlyIfAllowed)
{
    const ScratchFolder& files = program.folder;
    const QString kernel = files.store("k.cl", "// older\n" + marking);
    start();
    window->document().setImage({blankImage(small)}, {});
    window->document().preview({{kernel, marking}});
    settle();
    for (const char* button : {"Cancel", "Save and Go On"}) {
        EXPECT_EQ(files.names().join(' '), "in.png k.cl");
        EXPECT_TRUE(files.bytesOf("k.cl").startsWith("// older"));
        answerFileName(files.filePath("k.lwtest"));
        answerBox("edits that are not saved", button);
        trigger("saveTestCase");
    }
    EXPECT_EQ(files.bytesOf("k.cl"), marking);
    const QJsonDocument saved = program.json("k.lwtest");
    EXPECT_EQ(saved["size"].toString(), "5x4");
    EXPECT_EQ(saved["stack"][0].toObject(), (QJsonObject{{"filter", "k.cl"}}));
    EXPECT_EQ(saved["expected"]["outputs"]["count"].toInt(), 3);
}

LW_RUN_ON_EVERY_BACKEND(ReferenceInWindow);

TEST(HeatCover, KeepsOneHotPixelWhenZoomedOut)
{
    QImage map(1001, 701, QImage::Format_RGB32);
    map.fill(Qt::black);
    map.setPixelColor(613, 407, Qt::yellow);
    QImage screen(101, 71, QImage::Format_RGB32);
    screen.fill(Qt::gray);
    QPainter painter(&screen);
    HeatCover(map).paint(painter, screen.rect(), QTransform::fromScale(0.1, 0.1));
    EXPECT_EQ(screen.pixelColor(61, 40), Qt::yellow);
    EXPECT_EQ(screen.pixelColor(58, 40), Qt::black);
}

} // namespace
} // namespace lw::testing_kernels_test
