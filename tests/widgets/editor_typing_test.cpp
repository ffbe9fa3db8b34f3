#include "tests/widgets/editor_fixture.h"

#include "widgets/editor/editor_look.h"

namespace lw {
namespace {

class EditorTyping : public EditorFixture {
protected:
    bool waitForCompletions() const
    {
        return QTest::qWaitFor([this] { return inTab<QFrame>("completion")->isVisible(); });
    }

    QString hoverAt(int line, int column) const
    {
        const long position = editor()->positionAt(line, column);
        const QPoint point(editor()->send(CodeEditor::SCI_POINTXFROMPOSITION, 0, position) + 2,
                           editor()->send(CodeEditor::SCI_POINTYFROMPOSITION, 0, position) + 4);
        QHelpEvent event(QEvent::ToolTip, point, editor()->viewport()->mapToGlobal(point));
        QApplication::sendEvent(editor()->viewport(), &event);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
    }

    CodeStyle styleAt(int line, int column) const
    {
        return editor()->styleAt(editor()->positionAt(line, column));
    }
};

TEST_F(EditorTyping, RebuildsOnceAfterAPauseAndAtOnceOnCtrlEnter)
{
    edit("");
    type("int x;");
    EXPECT_TRUE(runs.isEmpty());
    ASSERT_TRUE(waitForRunOf("int x;"));
    EXPECT_EQ(runs.size(), 1);

    const QSignalSpy requests(&panel, &EditorPanel::rebuildRequested);
    key(Qt::Key_Return, Qt::ControlModifier);
    key(Qt::Key_Enter, Qt::ControlModifier | Qt::KeypadModifier);
    EXPECT_EQ(requests.size(), 2);
    EXPECT_EQ(runs.size(), 3);
    EXPECT_EQ(text(), "int x;");
}

TEST_F(EditorTyping, IndentsBlocksAndClosesNothingItself)
{
    edit("");
    type("f() { // why\nif (x) {\ng(\n}\n}");
    EXPECT_EQ(text(), "f() { // why\n    if (x) {\n        g(\n    }\n}");

    edit("{\n\tif (x) {", "tabs.cl");
    type("\ny");
    EXPECT_EQ(text(), "{\n\tif (x) {\n\t\ty");
}

TEST_F(EditorTyping, TogglesCommentsAsOneStep)
{
    const QString original = "  a\n\n    b\n";
    edit(original.toUtf8());
    key(Qt::Key_A, Qt::ControlModifier);
    key(Qt::Key_Slash, Qt::ControlModifier);
    EXPECT_EQ(text(), "  // a\n\n  //   b\n");
    key(Qt::Key_Slash, Qt::ControlModifier);
    EXPECT_EQ(text(), original);
    panel.undo();
    EXPECT_EQ(text(), "  // a\n\n  //   b\n");
    key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(text(), original);
}

TEST_F(EditorTyping, MovesLinesAndChangesTabByKey)
{
    const QString first = edit("");
    edit("a\n    b\n", "b.cl");
    key(Qt::Key_Up);
    key(Qt::Key_Backtab, Qt::ShiftModifier);
    key(Qt::Key_Up, Qt::AltModifier);
    key(Qt::Key_Tab, Qt::ControlModifier);
    ASSERT_EQ(runs.size(), 2);
    EXPECT_EQ(runs[0].text, "b\na\n");
    EXPECT_EQ(runs[1].path, first);
    EXPECT_TRUE(panel.hasEditorFocus());
}

TEST_F(EditorTyping, LeavesTheWindowItsShortcuts)
{
    edit("x");
    for (const Qt::Key each : {Qt::Key_O, Qt::Key_0, Qt::Key_1, Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Q}) {
        key(each, Qt::ControlModifier);
        QShortcut shortcut(QKeySequence(Qt::CTRL | each), &window);
        const QSignalSpy activations(&shortcut, &QShortcut::activated);
        key(each, Qt::ControlModifier);
        EXPECT_EQ(activations.size(), 1) << char(each);
    }
    QShortcut letter(Qt::Key_A, &window);
    type("a");
    EXPECT_EQ(text(), "xa");
}

TEST_F(EditorTyping, CompletionChangesNothingUntilPicked)
{
    edit("");
    for (const char* ending : {"\n", "(", "\t", "o;"}) {
        type("smo");
        ASSERT_TRUE(waitForCompletions());
        type(ending);
        EXPECT_FALSE(inTab<QFrame>("completion")->isVisible());
    }
    EXPECT_EQ(text(), "smo\nsmo(smo smoo;");

    edit("", "fast.cl");
    type("smo");
    key(Qt::Key_Down);
    type("\n");
    EXPECT_EQ(text(), "smo\n");
}

TEST_F(EditorTyping, CompletesBuiltInsAnnotationsAndOwnNames)
{
    edit("float strength;\n");
    for (const char* start : {"smo", " stre", " // @spec"}) {
        type(start);
        ASSERT_TRUE(waitForCompletions());
        key(Qt::Key_Down);
        type("\n");
    }
    EXPECT_EQ(text(), "float strength;\nsmoothstep strength // @specialize");

    edit("__synct", "b.cu");
    key(Qt::Key_Space, Qt::ControlModifier);
    key(Qt::Key_Tab);
    EXPECT_EQ(text(), "__syncthreads");
}

TEST_F(EditorTyping, CompletesTheNamesOfEarlierSteps)
{
    edit("// @step gaussian --as soft\n// @step invert --mask @s");
    key(Qt::Key_Space, Qt::ControlModifier);
    key(Qt::Key_Tab);
    EXPECT_TRUE(text().endsWith("--mask @soft"));
}

TEST_F(EditorTyping, CallTipFollowsTheArgument)
{
    edit("");
    const auto* tip = inTab<QLabel>("callTip");
    type("sample(src, (float2)(1, ");
    EXPECT_TRUE(tip->isVisible());
    EXPECT_TRUE(tip->text().contains("<b> float2 p</b>"));
    type("2))");
    EXPECT_FALSE(tip->isVisible());
    type(" // @range ");
    EXPECT_TRUE(tip->isVisible() && tip->text().contains("MIN MAX"));
    type("0 1\n");
    EXPECT_FALSE(tip->isVisible());
}

TEST_F(EditorTyping, HighlightsByLanguage)
{
    const QByteArray source = "__kernel float4 x = read(size, 1.5e-3f); // a @range 0 @rnage\n"
                              "/* int\n"
                              "int */ __global__ \"//\" int";
    edit(source);
    EXPECT_EQ(styleAt(1, 1), CodeStyle::Keyword);
    EXPECT_EQ(styleAt(1, 10), CodeStyle::Type);
    EXPECT_EQ(styleAt(1, 21), CodeStyle::BuiltIn);
    EXPECT_EQ(styleAt(1, 26), CodeStyle::Plain);
    EXPECT_EQ(styleAt(1, 36), CodeStyle::Number);
    EXPECT_EQ(styleAt(1, 45), CodeStyle::LineComment);
    EXPECT_EQ(styleAt(1, 47), CodeStyle::Annotation);
    EXPECT_EQ(styleAt(1, 57), CodeStyle::LineComment);
    EXPECT_EQ(styleAt(3, 1), CodeStyle::BlockComment);
    EXPECT_EQ(styleAt(3, 8), CodeStyle::Plain);
    EXPECT_EQ(styleAt(3, 24), CodeStyle::Type);

    edit(source, "b.cu");
    EXPECT_EQ(styleAt(1, 1), CodeStyle::Plain);
    EXPECT_EQ(styleAt(3, 8), CodeStyle::Keyword);

    edit("//\u00A0@range\u00A00", "c.cl");
    EXPECT_EQ(styleAt(1, 5), CodeStyle::Annotation);
}

TEST_F(EditorTyping, ColoursAreReadableOnLightAndDark)
{
    const auto luminance = [](const QColor& color) {
        return 0.2126 * std::pow(color.redF(), 2.2) + 0.7152 * std::pow(color.greenF(), 2.2) +
               0.0722 * std::pow(color.blueF(), 2.2) + 0.05;
    };
    edit("");
    for (const QColor& base : {QColor(0x2a2a2a), QColor(Qt::white)}) {
        QPalette palette;
        palette.setColor(QPalette::Base, base);
        window.setPalette(palette);
        EXPECT_EQ(editor()->send(CodeEditor::SCI_STYLEGETBACK, 0), base.rgb() & 0xffffff);
        for (int style = 1; style <= int(CodeStyle::AnnotationValue); ++style) {
            const double ratio = luminance(codeColor(CodeStyle(style), palette)) / luminance(base);
            EXPECT_GE(std::max(ratio, 1 / ratio), 4.5) << style;
        }
    }
}

TEST_F(EditorTyping, HoverExplainsBuiltInsAndProblems)
{
    const QString path = edit("/*中*/ oops = mix(a, b, t);\nx // @reach 0");
    EXPECT_TRUE(hoverAt(1, 15).contains("linear blend"));
    EXPECT_TRUE(hoverAt(2, 6).contains("tiling"));

    panel.setDiagnostics({{Severity::Error, {path, 1, 7}, "no <b>oops</b>"},
                          {Severity::Warning, {path, 99, 99}, "past the end"},
                          {Severity::Error, {"other.cl", 1, 1}, "elsewhere"}});
    const auto isSquiggled = [&](int line, int column) {
        return editor()->send(CodeEditor::SCI_INDICATORALLONFOR, editor()->positionAt(line, column)) != 0;
    };
    EXPECT_TRUE(!isSquiggled(1, 6) && isSquiggled(1, 7) && isSquiggled(1, 10) && !isSquiggled(1, 11));
    EXPECT_EQ(hoverAt(2, 13), "past the end");
    panel.insertLine(path, 1, "// new");
    EXPECT_EQ(hoverAt(2, 8), "no <b>oops</b>");

    panel.setDiagnostics({});
    EXPECT_FALSE(isSquiggled(2, 8));
    EXPECT_EQ(editor()->markersAtLine(1), 0U);
}

TEST_F(EditorTyping, FindsInBothDirectionsAndWraps)
{
    edit("é sum Sum summit");
    const auto found = [&] { return editor()->send(CodeEditor::SCI_GETSELECTIONSTART); };
    key(Qt::Key_F, Qt::ControlModifier);
    type("sum");
    EXPECT_EQ(found(), 3);
    type("\n");
    EXPECT_EQ(found(), 7);
    EXPECT_EQ(child<QLabel>("findOutcome")->text(), "2 of 3");
    key(Qt::Key_Return, Qt::ShiftModifier);
    key(Qt::Key_Return, Qt::ShiftModifier);
    EXPECT_EQ(found(), 11);
    child<QToolButton>("wholeWord")->click();
    child<QToolButton>("matchCase")->click();
    EXPECT_EQ(child<QLabel>("findOutcome")->text(), "1 of 1");
    key(Qt::Key_Escape);
    EXPECT_TRUE(panel.hasEditorFocus());
}

TEST_F(EditorTyping, ReplacesOneOrAllAsOneStep)
{
    edit("a b a b a");
    key(Qt::Key_H, Qt::ControlModifier);
    type("a");
    child<QLineEdit>("replaceText")->setText("aa");
    child<QToolButton>("replaceOne")->click();
    EXPECT_EQ(text(), "aa b a b a");
    child<QToolButton>("replaceAll")->click();
    EXPECT_EQ(text(), "aaaa b aa b aa");
    panel.undo();
    EXPECT_EQ(text(), "aa b a b a");
    child<QLineEdit>("replaceText")->clear();
    child<QToolButton>("replaceAll")->click();
    EXPECT_EQ(text(), " b  b ");
}

TEST_F(EditorTyping, GoesToALine)
{
    edit("a\n  b\nc");
    answer([](QWidget* dialog) {
        static_cast<QInputDialog*>(dialog)->setIntValue(2);
        static_cast<QDialog*>(dialog)->accept();
    });
    key(Qt::Key_G, Qt::ControlModifier);
    EXPECT_EQ(editor()->cursorPosition(), 4);
}

TEST_F(EditorTyping, InsertedLineIsOneStepAndRunsAtOnce)
{
    const QString path = edit("a\n  b");
    panel.insertLine(path, 2, "// @bind x=input");
    ASSERT_EQ(runs.size(), 1);
    EXPECT_EQ(runs[0].text, "a\n  // @bind x=input\n  b");
    panel.undo();
    panel.insertLine(path, 9, "c");
    EXPECT_EQ(text(), "a\n  b\nc\n");
}

} // namespace
} // namespace lw
