#include "gpu/library/parse.h"
#include "tests/support/printers.h"
#include "widgets/gallery/filter_catalog.h"
#include "widgets/gallery/miniature.h"

#include <gmock/gmock.h>

namespace lw {
namespace {

TEST(FilterCatalog, ListsMenusFromLightToCreateAndFindsWordsAnywhere)
{
    FilterCatalog catalog;
    catalog.refresh();
    QStringList menus;
    for (const CatalogEntry& entry : catalog.entries())
        menus << entry.menu;
    menus.erase(std::unique(menus.begin(), menus.end()), menus.end());
    QStringList expected = {"Light",      "Colour",   "Histogram", "Blur", "Denoise", "Detail", "Edges",
                            "Morphology", "Geometry", "Stylize",   "Time", "Analyse", "Create"};
    expected.removeIf([&](const QString& menu) { return !menus.contains(menu); });
    EXPECT_EQ(menus, expected);

    const CatalogEntry entry{
        {"user:old-film"}, parseKernel({"a.cl", "// @name Sepia\n// @help Brown and grey.\n"}), "Colour"};
    for (const char* words : {"", "SEP", "old film", "color brown", " gray "})
        EXPECT_NE(entry.fit(words), CatalogEntry::Fit::None) << words;
    EXPECT_EQ(entry.fit("sepia blur"), CatalogEntry::Fit::None);
}

TEST(FilterCatalog, KnowsTheWordsThatPeopleUse)
{
    FilterCatalog catalog;
    catalog.refresh();
    const QMap<QString, QString> meant = {{"black and white", "grayscale"},
                                          {"Brightness", "brightness-contrast"},
                                          {"flip", "flip"},
                                          {"mirror", "flip"},
                                          {"sharpen", "unsharp"},
                                          {"blur", "gaussian"},
                                          {"horizon", "straighten"},
                                          {"count  cells", "label"},
                                          {"threshold", "threshold"},
                                          {"color noise", "wavelet-denoise"}};
    for (const QString& words : meant.keys()) {
        const auto fitOf = [&](const CatalogEntry& entry) { return entry.fit(words); };
        EXPECT_EQ(std::ranges::max_element(catalog.entries(), {}, fitOf)->file.id, meant[words]);
    }
}

TEST(Miniature, AveragesByAlphaAndKeepsTheDepth)
{
    const HostImage image = HostImage::allocate({{400, 2}, Depth::Float32, true});
    for (size_t at = 0; at < image.samples<float>().size(); ++at)
        image.samples<float>()[at] = at / 4 % 2 == 0 ? (at % 4 == 3 ? 1 : 8) : (at % 4 == 3 ? 0 : 3);
    const HostImage small = miniatureOf(image, {100, 100});
    EXPECT_EQ(small.format, (ImageFormat{{100, 1}, Depth::Float32, true}));
    EXPECT_EQ(small.samples<float>()[40], 8);
    EXPECT_EQ(small.samples<float>()[43], 0.5);
    EXPECT_EQ(miniatureOf(image, {400, 400}), image);
}

TEST(Miniature, OfOneSignedChannelKeepsItsNumbers)
{
    const HostImage image = HostImage::allocate({{6, 1}, Depth::Int16, false, true, {}, 1, 2});
    std::ranges::copy(std::array<qint16, 6>{-40, -20, 7, 7, 300, 500}, image.samples<qint16>().begin());
    const HostImage small = miniatureOf(image, {3, 3});
    EXPECT_EQ(small.format, (ImageFormat{{3, 1}, Depth::Int16, false, true, {}, 1}));
    EXPECT_TRUE(std::ranges::equal(small.samples<qint16>(), std::array{-30, 7, 400}));
}

TEST(Miniature, LengthsShrinkOnlyAsFarAsTheyCanBeSeen)
{
    const auto valuesFor = [](const QString& length, QSize size) {
        Kernel filter;
        filter.parameters = {
            {.name = "size", .kind = Parameter::Kind::Length, .defaultValue = length},
            {.name = "at", .kind = Parameter::Kind::Point, .count = 2, .defaultValue = "400,80"},
            {.name = "gain", .defaultValue = "7"}};
        return miniatureValues(filter, size, {100, 50});
    };
    EXPECT_EQ(valuesFor("200", {400, 200}), (Values{{"size", "50"}, {"at", "100,20"}}));
    EXPECT_EQ(valuesFor("16", {8000, 4000})["size"], "5");
    EXPECT_EQ(valuesFor("1", {8000, 4000})["size"], "1");
    EXPECT_FALSE(valuesFor("30%", {8000, 4000}).contains("size"));
}

} // namespace
} // namespace lw
