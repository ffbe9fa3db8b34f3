#include "gpu/library/parse.h"
#include "tests/app/window_fixture.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/inspector/inspector_panel.h"

#include <QScrollBar>

namespace lw {
namespace {

class Inspecting : public WithWorkbench {
protected:
    QString cell(const char* list, int row, int column) const
    {
        const QTreeWidgetItem* item = child<QTreeWidget>(list)->topLevelItem(row);
        return item ? item->text(column) : QString();
    }

    void enterWatch(const QString& expression, int line) const
    {
        auto* field = child<QLineEdit>("watchedExpression");
        field->setText(expression);
        child<QSpinBox>("watchedLine")->setValue(line);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void inspectPixel()
    {
        QTest::mouseClick(viewport, Qt::LeftButton, Qt::ControlModifier, positionOf(150, 40));
        settle();
    }
};

TEST_P(Inspecting, AClickShowsThePixelAndAWatchItsVariables)
{
    start({textStep("float4 filter(Image src, int2 p) {\n    float gain = p.x / 100.0f;\n"
                    "    return gain * read(src, p);\n}\n")});
    QTest::mouseClick(viewport, Qt::LeftButton, Qt::ControlModifier, positionOf(150, 40));
    settle();
    EXPECT_NEAR(cell("pixelStages", 0, 2).toDouble(), original(150, 40)[1], 1e-4);
    EXPECT_NEAR(cell("pixelStages", 1, 2).toDouble(), 1.5 * original(150, 40)[1], 1e-4);

    editor()->goTo(2, 12);
    trigger("watchExpression");
    settle();
    EXPECT_EQ(cell("watchedValues", 0, 3), "1.5");
    QTest::mouseClick(viewport, Qt::LeftButton, {}, positionOf(25, 40));
    settle();
    EXPECT_EQ(cell("watchedValues", 0, 3), "0.25");

    child<QComboBox>("lensPicture")->setCurrentIndex(int(Lens::Picture::Expression));
    settle();
    EXPECT_EQ(viewport->grabFramebuffer().pixelColor(positionOf(200, 100)), QColor(LensSummary::ramp.back()));
    EXPECT_FALSE(window->sceneLink().job().stack.back().lens.isOn()) << "What is saved has no lens.";

    // An edit that takes the variable away leaves the result in view, and says why.
    retype("gain = p.x / 100.0f;\n    return gain", "g = 1; return g");
    EXPECT_FALSE(frame.isStale);
    EXPECT_THAT(label("watchNote").toStdString(), testing::HasSubstr("gain"));
    EXPECT_LT(screenError(original, {60, 60, 100, 60}), 0.6);
}

TEST_P(Inspecting, AWatchDoesNotFalsifyThePixel)
{
    start({textStep(R"(float next(float* state) { return *state += 0.25f; }
        float4 filter(Image src, int2 p) {
            float state = 0;
            if (p.x > 100) state = 0.5f;
            else state = 0.125f;
            return (float4)(next(&state));
        })")});
    inspectPixel();
    enterWatch("next(&state)", 4);
    settle();
    EXPECT_EQ(cell("watchedValues", 0, 3), "0.75") << "The line's branch has run.";
    EXPECT_EQ(cell("pixelStages", 1, 1), "0.75");
    EXPECT_THAT(label("watchNote").toStdString(), testing::HasSubstr("differently"));
}

TEST_P(Inspecting, AWatchThatCrashesIsBlamedAndNotItsKernel)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    start({textStep(R"(float peek(__global float* at) { return *at; }
        float4 filter(Image src, int2 p) {
            return (float4)(0.75f);
        })")});
    inspectPixel();
    enterWatch("p.y", 3);
    settle();
    ASSERT_EQ(cell("watchedValues", 0, 3), "40");
    child<QComboBox>("lensPicture")->setCurrentIndex(int(Lens::Picture::Expression));
    enterWatch("peek((__global float*)(size_t)(8 * p.x))", 3);
    EXPECT_EQ(cell("watchedValues", 0, 3), "") << "These were the values of another expression.";
    EXPECT_EQ(label("watchNote"), "Computing…");
    settle();
    EXPECT_THAT(label("watchNote").toStdString(), testing::StartsWith("The expression crashed"));
    EXPECT_EQ(cell("pixelStages", 1, 1), "0.75");
    EXPECT_FALSE(frame.isStale);
}

TEST_P(Inspecting, AWatchFollowsTheEditorAndStaysWithItsKernel)
{
    const QString header = folder.store("half.h", "float halved(float v) {\n    return v / 2;\n}\n");
    const Step step{{folder.filePath("main.cl"), "#include \"half.h\"\nfloat4 filter(Image src, int2 p) {\n"
                                                 "    return (float4)(halved(p.x));\n}\n"}};
    start({textStep("float4 filter(Image src, int2 p) { return read(src, p); }"), step});
    window->document().select(1);
    inspectPixel();
    window->editor().showLocation({header, 2, 12});
    trigger("watchExpression");
    EXPECT_EQ(child<QComboBox>("watchedFile")->currentText(), "half.h");
    EXPECT_TRUE(child<QComboBox>("watchedFile")->isVisible());

    window->editor().showLocation({step.source.path, 1, 1});
    enterWatch("p.y", 3);
    window->document().select(0);
    EXPECT_EQ(child<QLineEdit>("watchedExpression")->text(), "");
    window->document().select(1);
    settle();
    EXPECT_EQ(cell("watchedValues", 0, 3), "40");
    EXPECT_EQ(child<QTreeWidget>("watchedValues")->headerItem()->text(3), "Value before 'return'");
}

TEST(InspectorPanels, ShowWholeValuesWhenNarrow)
{
    InspectorPanel panel;
    panel.setSubject(parseKernel({"test.cl", "float4 filter(Image src, int2 p) { return 0; }"}), {{8, 8}});
    panel.resize(480, 150);
    panel.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&panel));
    ExamineResult reply;
    reply.format.hasAlpha = true;
    reply.examination = {
        std::vector(12, Examination::Stage{"pass #1", {1, 1}, {-0.12345F, 0.12345F, 0.12345F, 0.12345F}}),
        {{"pass", {}, QStringList(4, "0.75686276")}},
        1};
    const auto expectWhole = [&](const char* name, int lastColumn) {
        panel.showExamination(reply, {});
        QCoreApplication::processEvents();
        const auto* list = panel.findChild<QTreeWidget*>(name);
        const QTreeWidgetItem* last = list->topLevelItem(list->topLevelItemCount() - 1);
        const QString widest = list->topLevelItem(0)->text(lastColumn);
        EXPECT_TRUE(list->isVisible());
        EXPECT_GE(list->columnWidth(lastColumn), list->fontMetrics().horizontalAdvance(widest));
        EXPECT_EQ(list->horizontalScrollBar()->maximum(), 0);
        EXPECT_LE(list->visualItemRect(last).bottom(), list->viewport()->height());
    };
    expectWhole("pixelStages", 4);
    panel.watch({"test.cl", 1}, "c");
    expectWhole("watchedValues", 3);
}

LW_RUN_ON_EVERY_BACKEND(Inspecting);

} // namespace
} // namespace lw
