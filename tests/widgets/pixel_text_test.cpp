#include "widgets/inspector/inspector_panel.h"
#include "widgets/pixel_text.h"

#include "gpu/library/parse.h"

#include <QTreeWidget>

#include <gmock/gmock.h>

namespace lw {
namespace {

std::string briefOf(const ImageFormat& format, const std::vector<double>& pixel,
                    const std::vector<double>& bands = {})
{
    return PixelText({{}, pixel, bands, format}).brief.join(" | ").toStdString();
}

ImageFormat grayOf(Depth depth)
{
    return {.depth = depth, .isGray = true, .channels = 1};
}

TEST(PixelText, GivesTheFilesOwnNumbers)
{
    EXPECT_EQ(briefOf({.hasAlpha = true}, {0, 0.2, 1, 128.0F / 255}), "R 0 | G 51 | B 255 | A 128");
    EXPECT_EQ(briefOf({.depth = Depth::UInt16}, {1, 1.0F / 65535, 0.2, 1}), "R 65535 | G 1 | B 13107");
    EXPECT_EQ(briefOf({.depth = Depth::Float32}, {1234.567F, -0.1F, INFINITY, 1}),
              "R 1234.567 | G -0.1 | B inf");
    EXPECT_EQ(briefOf({.depth = Depth::Int16, .hasAlpha = true}, {-32768, 40, 7, 1}),
              "R -32768 | G 40 | B 7 | A 32767");
    EXPECT_EQ(briefOf(grayOf(Depth::Int8), {-5, -5, -5, 1}), "Gray -5");
    EXPECT_EQ(briefOf(grayOf(Depth::Int32), {16777217, 16777217, 16777217, 1}), "Gray 16777217");
    EXPECT_EQ(briefOf(grayOf(Depth::UInt32), {4294967295, 4294967295, 4294967295, 1}), "Gray 4294967295");
    EXPECT_EQ(briefOf({}, {}), "");
}

TEST(PixelText, AGrayFileHasOneNumberUntilAFilterColoursIt)
{
    const ImageFormat format{.hasAlpha = true, .isGray = true};
    EXPECT_EQ(briefOf(format, {0.2, 0.2, 0.2, 1}), "Gray 51 | A 255");
    EXPECT_EQ(briefOf(format, {0.2, 0.2, 1, 1}), "R 51 | G 51 | B 255 | A 255");
}

TEST(PixelText, ManyBandsAreShortenedAndAlsoGivenWhole)
{
    EXPECT_EQ(briefOf({}, {0, 0, 0, 1}, {0.2}), "R 0 | G 0 | B 0 | 4: 51");
    const PixelText text({{}, {11, 11, 11, 1}, {12, 13, 14, 15, 16, 17, 18, 19, -20}, grayOf(Depth::Int16)});
    EXPECT_EQ(text.brief.join('|'), "Gray 11|2: 12|3: 13|4: 14|5: 15|6: 16|7: 17|and 3 more");
    EXPECT_EQ(text.whole.simplified(), "Gray 11 2: 12 3: 13 4: 14 5: 15 6: 16 7: 17 8: 18 9: 19 10: -20");
}

TEST(PixelText, NamesEveryDepth)
{
    EXPECT_EQ(formatText({}), "8-bit RGB");
    EXPECT_EQ(formatText(grayOf(Depth::Int16)), "signed 16-bit gray");
    EXPECT_EQ(formatText(grayOf(Depth::UInt32)), "32-bit gray");
    EXPECT_TRUE(
        formatText({.depth = Depth::Float32, .furtherBands = 5}).startsWith("float RGB with 5 further band"));
}

TEST(PixelText, TheInspectorKeepsWholeNumbers)
{
    InspectorPanel panel;
    panel.setSubject(parseKernel({"test.cl", "float4 filter(Image src, int2 p) { return 0; }"}),
                     {{7, 5}, Depth::Int32});
    ExamineResult result;
    result.examination.stages.assign(2, {.value = {-123456, 40.25, 33554432, 1}});
    panel.showExamination(result, {});
    const auto* list = panel.findChild<QTreeWidget*>("pixelStages");
    const auto row = [&](int index) {
        const QTreeWidgetItem* item = list->topLevelItem(index);
        return QStringList{item->text(1), item->text(2), item->text(3)}.join(' ');
    };
    ASSERT_EQ(list->topLevelItemCount(), 3);
    EXPECT_EQ(row(1), "-123456 40.25 33554432");
    EXPECT_EQ(row(2), "-123456 40 ≈33554432");
}

} // namespace
} // namespace lw
