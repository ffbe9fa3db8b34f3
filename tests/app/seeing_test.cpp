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
    window->document().step().setValue("red", "20");
    settle();
    EXPECT_EQ(chart->heightOf(0, 20), 0);

    showScope(ScopePanel::Kind::Histogram);
    ASSERT_TRUE(eventually([&] { return chart->heightOf(0, 20) == 1; }));
    EXPECT_NEAR(chart->heightOf(1, 100), 1.0 / 3, 1e-9);
    EXPECT_NEAR(chart->heightOf(3, 147), 2.0 / 3, 1e-9);
    child<QToolButton>("histogramLogarithmic")->click();
    EXPECT_NEAR(chart->heightOf(1, 100), std::log1p(67 * 133) / std::log1p(201 * 133), 1e-9);

    for (int red = 21; red <= 40; ++red) {
        window->document().step().setValue("red", QString::number(red));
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
    EXPECT_TRUE(eventually([&] { return label("referenceVerdict") == "Identical"; }));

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
    int differing = 0;
    for (int index = 0; index < 50 * 133; ++index) {
        const reference::Pixel c = inverted(151 + index % 50, index / 50);
        differing += c[0] + c[1] + c[2] > 1e-6 ? 1 : 0;
    }
    EXPECT_TRUE(eventually([&] { return label("referenceVerdict") == "Past tolerance"; }));
    EXPECT_THAT(label("referenceFigures").toStdString(),
                testing::AllOf(testing::StartsWith("Largest 7 "),
                               testing::EndsWith(std::to_string(differing) + " of 26733")));
    EXPECT_EQ(viewport->grabFramebuffer().pixelColor(positionOf(20, 20)),
              QColor(stopsOf(ViewRange::Map::Diverging)[2]));
    EXPECT_EQ(window->sceneLink().job().stack.size(), 1U);
}

TEST_P(Seeing, ADifferenceFromCountedSamplesIsInEachSidesOwnNumbers)
{
    start();
    window->document().setImage({cells()}, {});
    HostImage counted = HostImage::allocate(reference::grayFormat({201, 133}, Depth::Int32));
    std::ranges::copy(cells().samples<const quint16>(), counted.samples<qint32>().begin());
    counted.samples<qint32>()[500] -= 9;
    window->document().setPin({.image = counted, .reference = counted});
    trigger("showDifference");
    settle();
    EXPECT_EQ(frame.range.levels, (Levels{-9, 9}));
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

    window->document().step().setValue("min_area", "100");
    EXPECT_TRUE(eventually([&] { return model->rowCount() == 1; }));
}

TEST_P(Seeing, AClickFindsItsRowAndTheCsvFileKeepsTheTablesOrder)
{
    start();
    window->document().setImage({cells()}, {});
    window->document().preview(presetStep("label"));
    trigger("showTable");
    auto* table = child<QTableView>("tableView");
    ASSERT_TRUE(eventually([&] { return table->model()->rowCount() == 2 && table->isEnabled(); }));
    table->sortByColumn(1, Qt::AscendingOrder);
    EXPECT_EQ(table->model()->index(0, 8).data(), "0.06104 (4000)");
    for (const auto& [pixel, row] :
         {std::pair(QPoint(25, 12), 1), {QPoint(153, 92), 0}, {QPoint(90, 60), -1}}) {
        QTest::mouseClick(viewport, Qt::LeftButton, {}, positionOf(pixel.x(), pixel.y()));
        EXPECT_EQ(table->currentIndex().row(), row);
    }
    EXPECT_EQ(viewport->transform().zoom(), 1);

    answerFileName(folder.filePath("cells.csv"));
    trigger("saveCsv");
    const QList<QByteArray> lines = folder.bytesOf("cells.csv").split('\n');
    ASSERT_EQ(lines.size(), 4);
    EXPECT_TRUE(lines[0].startsWith("label,area,") && lines[1].startsWith("2,48,") &&
                lines[2].startsWith("1,600,"));
}

TEST_P(Seeing, AThresholdIsAutoOrGivenInTheFilesNumbers)
{
    start();
    window->document().setImage({cells()}, {});
    window->document().preview(presetStep("label"));
    const auto retypeField = [&](const char* name, const char* text) {
        child<QLineEdit>(name)->selectAll();
        QTest::keyClicks(child<QLineEdit>(name), text);
        settle();
    };
    EXPECT_EQ(child<QLineEdit>("threshold")->text(), "Auto");
    retypeField("threshold/file", "3000\r");
    EXPECT_EQ(label("filterOutputs"), "count: 1\nlevel: 0.04578 (3000)");
    retypeField("threshold/file", "2999\r");
    EXPECT_THAT(label("filterOutputs").toStdString(), testing::StartsWith("count: 2"));
    retypeField("threshold", "auto\r");
    EXPECT_EQ(value("threshold"), "-1");
}

TEST_P(Seeing, GreyBandsHaveNumbersAndNoColours)
{
    start();
    const auto* box = child<QComboBox>("rangeChannel");
    EXPECT_GE(box->findText("Red"), 0);
    window->document().setImage({reference::noise(reference::grayFormat({9, 5}, Depth::UInt16, 2))}, {});
    window->document().setViewRange({.band = 2});
    EXPECT_EQ(box->count(), 3);
    EXPECT_EQ(box->itemText(0) + ", " + box->currentText(), "Band 1, Band 3");
}

TEST_P(Seeing, AnAdjustedPreviewStaysWhenAnotherFilterIsChosenOrImageOpened)
{
    start();
    Document& document = window->document();
    chooseFilter("invert");
    chooseFilter("exposure");
    ASSERT_EQ(document.entries().size(), 1U);
    document.step().setValue("stops", "0.5");
    chooseFilter("invert");
    ASSERT_EQ(document.entries().size(), 2U);
    EXPECT_EQ(document.entries().front().step.values.value("stops"), "0.5");
    EXPECT_TRUE(document.withPreviewOn({cells()}, "a.png").now.entries.empty());

    // The values that it brings from before are no new work.
    chooseFilter("exposure");
    trigger("gallery");
    type("grayscale\r");
    EXPECT_EQ(document.entries().size(), 2U);
    EXPECT_EQ(document.entries().back().name(), "Grayscale");
    QTest::keyClick(child<QLineEdit>("gallerySearch"), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(document.entries().back().name(), "Exposure");
}

TEST_P(Seeing, ALargePictureGivesWayToAPanelThatIsWanted)
{
    start();
    const QSize usual = viewport->size();
    trigger("largePicture");
    ASSERT_TRUE(eventually(
        [&] { return viewport->width() > usual.width() + 300 && viewport->height() > usual.height(); }));
    trigger("showTable");
    EXPECT_TRUE(eventually([&] { return viewport->size() == usual; }));
    EXPECT_FALSE(child<QAction>("largePicture")->isChecked());
    EXPECT_TRUE(eventually([&] { return !child<QTableView>("tableView")->visibleRegion().isEmpty(); }));
}

TEST_P(Seeing, AnExamplesTileShowsItsOwnImageOrThatItNeedsCuda)
{
    start();
    trigger("gallery");
    const QList<QListWidgetItem*> tiles = child<GalleryView>("galleryView")->tiles();
    const auto pictureOf = [&](int index) { return tiles[index]->data(Qt::DecorationRole).value<QImage>(); };
    const auto captionOf = [&](int index) { return tiles[index]->data(GalleryView::captionRole).toString(); };
    ASSERT_TRUE(eventually([&] { return !pictureOf(3).isNull() || !captionOf(3).isEmpty(); }));
    EXPECT_EQ(captionOf(3), GetParam() == Backend::Cuda ? "" : "Needs CUDA");
    // The sample picture's shape, where the open image's is 1.51.
    EXPECT_NEAR(double(pictureOf(0).width()) / pictureOf(0).height(), 1.6, 0.03);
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
