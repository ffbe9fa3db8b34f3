#include "gpu/language/text_file.h"
#include "tests/app/window_fixture.h"
#include "widgets/gallery/gallery_view.h"
#include "widgets/scopes/scope_panel.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

namespace lw {
namespace {

class Seeing : public WithWorkbench {
protected:
    void showScope(ScopePanel::Kind kind) const
    {
        trigger("viewRange");
        child<QComboBox>("scopeKind")->setCurrentIndex(int(kind));
    }

    /// Two blocks of 12-bit grey on a darker ground.
    static HostImage cells()
    {
        return reference::imageOf(reference::grayFormat({201, 133}, Depth::UInt16), [](int x, int y) {
            const int code = QRect(20, 10, 30, 20).contains(x, y)  ? 3000
                             : QRect(150, 90, 8, 6).contains(x, y) ? 4000
                                                                   : 200;
            return reference::Pixel{code / 65535.0, code / 65535.0, code / 65535.0, 1};
        });
    }
};

TEST_P(Seeing, TheHistogramFollowsTheResultOnlyWhileInView)
{
    start({textStep("float4 filter(Image src, int2 p, int red) // @default 10\n"
                    "{ return (float4)(red, p.x < 67 ? 100 : 200, 0, 255) / 255; }\n")});
    const auto* chart = child<HistogramChart>("histogram");
    window->document().setValue("red", "20");
    settle();
    EXPECT_EQ(chart->heightOf(0, 20), 0);

    showScope(ScopePanel::Kind::Histogram);
    ASSERT_TRUE(eventually([&] { return chart->heightOf(0, 20) == 1; }));
    EXPECT_NEAR(chart->heightOf(1, 100), 1.0 / 3, 1e-9);
    EXPECT_NEAR(chart->heightOf(3, 147), 2.0 / 3, 1e-9);
    child<QToolButton>("histogramLogarithmic")->click();
    EXPECT_NEAR(chart->heightOf(1, 100), std::log1p(67 * 133) / std::log1p(201 * 133), 1e-9);

    for (int red = 21; red <= 40; ++red) {
        window->document().setValue("red", QString::number(red));
        QCoreApplication::processEvents();
    }
    settle();
    EXPECT_EQ(chart->heightOf(0, 40), 1);
    EXPECT_EQ(chart->heightOf(0, 20), 0);
}

TEST_P(Seeing, DraggingOnTheHistogramChangesTheViewAndNoPixelAndIsKeptInTheProject)
{
    start();
    window->document().setImage({cells()}, {});
    showScope(ScopePanel::Kind::Histogram);
    auto* chart = child<HistogramChart>("histogram");
    ASSERT_TRUE(eventually([&] { return chart->heightOf(0, 0) == 1; }));
    EXPECT_EQ(child<QLineEdit>("rangeWhite")->text(), "4000");

    const QPoint to(qRound(chart->columnOf(3000 / 65535.0)), 20);
    QTest::mousePress(chart, Qt::LeftButton, {}, to + QPoint(10, 0));
    QMouseEvent move(QEvent::MouseMove, to, chart->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(chart, &move);
    settle();
    const ViewRange range = window->document().viewRange();
    EXPECT_NEAR(range.levels.white * 65535, 3000, 15);
    EXPECT_GT(viewport->grabFramebuffer().pixelColor(positionOf(30, 20)).red(), 252);
    EXPECT_FALSE(window->document().canUndo());
    EXPECT_TRUE(window->sceneLink().job().stack.empty());

    Project project = window->document().contents().toProject();
    project.image = folder.filePath("cells.png");
    writeProject(folder.filePath("cells.lwproj"), project);
    EXPECT_TRUE(readProject(folder.filePath("cells.lwproj")).view.range == range);
}

TEST_P(Seeing, TheWaveformTheVectorscopeAndAProfileShowTheResult)
{
    start({textStep("float4 filter(Image src, int2 p) { return (float4)(p.x / 200.0f, 0, 0, 1); }")});
    showScope(ScopePanel::Kind::Waveform);
    const auto* waveform = child<WaveformChart>("waveform");
    ASSERT_TRUE(eventually([&] { return waveform->trace(101).width() == 201; }));
    EXPECT_GT(waveform->trace(101).pixelColor(160, 20).red(), 200);
    EXPECT_EQ(waveform->trace(101).pixelColor(160, 60), Qt::black);

    showScope(ScopePanel::Kind::Vectorscope);
    const auto hasColor = [&](double red, double blue) {
        const QPointF at = VectorscopeChart::placeOf(red, 0, blue) * 64;
        return child<VectorscopeChart>("vectorscope")
                   ->trace(64)
                   .pixelColor(int(at.x()), int(at.y()))
                   .alpha() > 0;
    };
    ASSERT_TRUE(eventually([&] { return hasColor(1, 0); }));
    EXPECT_FALSE(hasColor(0, 1));

    showScope(ScopePanel::Kind::Profile);
    drag(positionOf(40, 30), positionOf(120, 30));
    settle();
    EXPECT_EQ(child<ProfileChart>("lineProfile")->describe(0.5), "80, 30: 102 0 0");
}

TEST_P(Seeing, LargePixelsShowTheFilesNumbers)
{
    start();
    window->document().setImage({cells()}, {});
    viewport->setOutlook({.zoom = 64, .centre = {20, 10}});
    settle();
    EXPECT_EQ(viewport->numbers().linesAt({20, 10}), QStringList("3000"));
    EXPECT_EQ(viewport->numbers().linesAt({19, 10}), QStringList("200"));
    viewport->zoomTo(8);
    settle();
    EXPECT_TRUE(viewport->numbers().isEmpty());
}

TEST_P(Seeing, APinnedResultIsTheOtherSideAndTheBaseOfADifference)
{
    start({presetStep("gaussian", {{"sigma", "9"}})});
    trigger("pinResult");
    trigger("showDifference");
    settle();
    EXPECT_EQ(frame.range.levels, (Levels{0, 0}));

    trigger("pinResult");
    window->document().preview(presetStep("invert"));
    trigger("pinResult");
    window->document().preview(
        textStep("float4 filter(Image src, int2 p)\n"
                 "{ return (float4)(1 - read(src, p).xyz - (p.x > 150 ? 7 / 255.0f : 0), 1); }"));
    EXPECT_LT(screenError(inverted, {0, 30, 90, 20}), 0.51);
    trigger("showDifference");
    settle();
    EXPECT_EQ(frame.range.levels, (Levels{-7, 7}));
    EXPECT_EQ(viewport->grabFramebuffer().pixelColor(positionOf(20, 20)),
              QColor(stopsOf(ViewRange::Map::Diverging)[2]));
    EXPECT_EQ(window->sceneLink().job().stack.size(), 1U);
}

TEST_P(Seeing, TheTableSortsAndARowLeadsToItsPlace)
{
    start();
    window->document().setImage({cells()}, {});
    window->document().preview(presetStep("label"));
    child<QPushButton>("showTableButton")->click();
    auto* table = child<QTableView>("tableView");
    const QAbstractItemModel* model = table->model();
    ASSERT_TRUE(eventually([&] { return model->rowCount() == 2 && table->isEnabled(); }));
    EXPECT_THAT(label("tableSummary").toStdString(), testing::HasSubstr("count: 2"));
    EXPECT_EQ(model->index(0, 1).data(), "600");
    table->sortByColumn(1, Qt::AscendingOrder);
    EXPECT_EQ(model->index(0, 1).data(), "48");
    table->setCurrentIndex(model->index(0, 1));
    EXPECT_LT(QLineF(viewport->transform().toImage(viewport->transform().screenCentre()), {154, 93}).length(),
              1);

    window->document().setValue("min_area", "100");
    EXPECT_TRUE(eventually([&] { return model->rowCount() == 1; }));
}

TEST_P(Seeing, TheFirstPhotoOpensWithoutTheDemonstrationButWithAChosenFilter)
{
    start({presetStep("flashlight")});
    window->document().markAsDemonstration();
    EXPECT_TRUE(window->document().withPreviewOn({cells()}, "a.png").now.entries.empty());
    window->document().preview(presetStep("flashlight"));
    EXPECT_EQ(window->document().withPreviewOn({cells()}, "a.png").now.entries.size(), 1U);
}

TEST_P(Seeing, EachExampleOpensWithItsImageAndRuns)
{
    start();
    trigger("gallery");
    auto* gallery = child<GalleryView>("galleryView");
    ASSERT_EQ(exampleEntries().size(), 4U);
    for (int index = 0; index < (GetParam() == Backend::Cuda ? 4 : 3); ++index) {
        emit gallery->chosen(gallery->tiles().value(index));
        settle();
        EXPECT_EQ(window->document().filter()->source.text, readTextFile(exampleEntries()[index].path).text);
        EXPECT_EQ(window->document().image().image.format.depth, index == 2 ? Depth::UInt16 : Depth::UInt8);
        EXPECT_EQ(frame.reply.failure(), "");
    }
}

LW_RUN_ON_EVERY_BACKEND(Seeing);

} // namespace
} // namespace lw
