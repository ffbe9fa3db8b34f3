#include "tests/app/window_fixture.h"

namespace lw {
namespace {

class Results : public WithWorkbench {
protected:
    Step kernelStep(const QByteArray& text, const Values& values = {}) const
    {
        return {{folder.store(QString("k%1.cl").arg(qHash(text)), text), text}, values};
    }

    const QByteArray turnLeft = "// @result input.y, input.x\n"
                                "float4 filter(Image src, int2 p) {\n"
                                "    return read(src, (int2)(size(src).x - 1 - p.y, p.x));\n}\n";
};

TEST_P(Results, OutputsAreShownAndRowsSavedAsCsv)
{
    start({kernelStep(R"(typedef struct { int x; } Row;
// @pass
void find(Image src, int2 p,
          int columns, // @default 3
          __global uint* found, // @output
          __global Row* rows) // @count 300 @csv found
{
    if (p.y == 0 && p.x < columns) {
        atomic_inc(found);
        rows[p.x].x = 10 * p.x;
    }
}
float4 filter(Image src, int2 p) { return read(src, p); })")});
    EXPECT_EQ(label("filterOutputs"), "found: 3");
    window->document().step().setValue("columns", "2");
    settle();
    viewport->zoomTo(2);
    settle();
    EXPECT_EQ(label("filterOutputs"), "found: 2");

    answerFileName(folder.filePath("rows"));
    trigger("saveCsv");
    EXPECT_EQ(folder.bytesOf("rows.csv"), "x\n0\n10\n");
    trigger("discard");
    EXPECT_FALSE(child<QLabel>("filterOutputs")->isVisible());
    EXPECT_FALSE(child<QAction>("saveCsv")->isEnabled());
}

TEST_P(Results, AnotherSizeIsShownProbedAndBuiltOn)
{
    start({kernelStep(turnLeft)});
    const reference::Picture turned = [&](int x, int y) { return original(200 - y, x); };
    EXPECT_LT(screenError(turned, {0, 0, 133, 201}), 0.6);
    EXPECT_EQ(label("pixelStatus"), "133 × 201 from 201 × 133, 8-bit RGB");
    moveMouse(positionOf(5, 190));
    settle();
    EXPECT_TRUE(
        label("pixelStatus").startsWith(QString("5, 190    R %1 ").arg(qRound(255 * turned(5, 190)[0]))));

    trigger("apply");
    window->document().preview(presetStep("flashlight"));
    EXPECT_EQ(window->document().inputSize(), QSize(133, 201));
    settle();
    drag(positionOf(10, 10), positionOf(20, 180));
    EXPECT_EQ(value("pos"), "20,180");

    trigger("removeStep");
    trigger("removeStep");
    EXPECT_LT(errorFrom(original), 0.6);
    EXPECT_EQ(viewport->transform().imageSize(), image.format.size);
}

TEST_P(Results, AStalePictureKeepsItsOwnSize)
{
    start();
    window->document().preview(kernelStep(QByteArray(turnLeft).replace("p.x", "oops")));
    EXPECT_LT(errorFrom(original), 0.6);
    EXPECT_TRUE(frame.isStale);
    EXPECT_EQ(viewport->transform().imageSize(), image.format.size);
}

TEST_P(Results, AMatrixIsTypedOrChosenAndChecked)
{
    start({kernelStep("float4 filter(Image src, int2 p, Image m) // @matrix @default 0 0; 1 0\n"
                      "{ return (float4)(read(m, (int2)(0, 1)).xyz, 1); }\n")});
    const auto errorFromGrey = [&](double grey) {
        return errorFrom([=](int, int) { return reference::Pixel{grey, grey, grey, 1}; });
    };
    auto* field = child<QPlainTextEdit>("m");
    EXPECT_EQ(field->toPlainText(), "0 0\n1 0");
    field->setPlainText("0 0\n1/5 0");
    ASSERT_TRUE(eventually([&] { return !value("m").isEmpty(); }));
    EXPECT_LT(errorFromGrey(0.2), 0.6);

    field->setPlainText("0 0\n1");
    ASSERT_TRUE(eventually([&] { return child<QLabel>("m/fault")->isVisible(); }));
    EXPECT_LT(errorFromGrey(0.2), 0.6);

    answerFileName(folder.store("m.txt", "0,0\r\n0.6,0\r\n"));
    child<QToolButton>("m/choose")->click();
    ASSERT_TRUE(eventually([&] { return value("m").endsWith("m.txt"); }));
    EXPECT_FALSE(child<QLabel>("m/fault")->isVisible());
    EXPECT_LT(errorFromGrey(0.6), 0.6);
}

TEST_P(Results, TheEditMenuCutsAndPastesWhereTheFocusIs)
{
    start({presetStep("invert")});
    EXPECT_FALSE(child<QAction>("cut")->isEnabled());
    const QString text = editor()->text();
    editor()->setFocus();
    editor()->selectAll();
    trigger("cut");
    EXPECT_EQ(editor()->text(), "");
    trigger("paste");
    EXPECT_EQ(editor()->text(), text);
}

LW_RUN_ON_EVERY_BACKEND(Results);

} // namespace
} // namespace lw
