#include "gpu/library/library.h"
#include "tests/app/window_fixture.h"
#include "widgets/gallery/gallery_panel.h"
#include "widgets/gallery/gallery_view.h"

namespace lw {
namespace {

class Gallery : public WithWorkbench {
protected:
    ~Gallery() override { QDir(userLibraryFolder()).removeRecursively(); }

    static void keepKernel(const QString& name, const QByteArray& text)
    {
        QDir().mkpath(userLibraryFolder());
        QFile file(userLibraryFolder() + '/' + name + ".cl");
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    /// The search comes first, so that no time goes into the other thumbnails.
    void searchFor(const QString& words)
    {
        child<QLineEdit>("gallerySearch")->setText(words);
        trigger("gallery");
    }

    GalleryView& view() const { return *child<GalleryView>("galleryView"); }
    ThumbnailMaker& maker() const { return window->findChild<GalleryPanel*>()->maker(); }
    QListWidgetItem* tile(const QString& name) const
    {
        return view().findItems(name, Qt::MatchExactly).value(0);
    }
    QImage pictureOf(const QString& name) const
    {
        return tile(name)->data(Qt::DecorationRole).value<QImage>();
    }
    QString captionOf(const QString& name) const
    {
        return tile(name)->data(GalleryView::captionRole).toString();
    }
    void awaitThumbnails() const
    {
        QCoreApplication::processEvents();
        ASSERT_TRUE(eventually([&] { return !maker().isBusy(); }));
    }

    static HostImage flat(quint32 abgr)
    {
        HostImage result = HostImage::allocate({{600, 300}});
        std::ranges::fill(result.samples<quint32>(), abgr);
        return result;
    }
};

TEST_P(Gallery, ShowsTheOpenImageThroughEachFilterWhileInView)
{
    start();
    EXPECT_FALSE(maker().isBusy());
    window->document().setImage({flat(0xff302010)}, {});
    searchFor("invert");
    awaitThumbnails();
    EXPECT_EQ(pictureOf("Invert").width(), qRound(144 * window->devicePixelRatioF()));
    EXPECT_EQ(pictureOf("Invert").pixel(70, 30), 0xffefdfcf);
    EXPECT_TRUE(pictureOf("Vignette").isNull());

    child<QDockWidget>("editorDock")->raise();
    QCoreApplication::processEvents();
    window->document().setImage({flat(0xff000000)}, {});
    EXPECT_FALSE(maker().isBusy());
    EXPECT_TRUE(pictureOf("Invert").isNull());
    trigger("gallery");
    awaitThumbnails();
    EXPECT_EQ(pictureOf("Invert").pixel(70, 30), 0xffffffff);
}

TEST_P(Gallery, GoesOnPastKernelsThatCannotRun)
{
    keepKernel("broken", "float4 filter(Image src, int2 p) { return nothing; }");
    keepKernel("pair", "float4 filter(Image src, int2 p, Image other) { return read(other, p); }");
    keepKernel("strip", "// @result 1000, 100\nfloat4 filter(Image src, int2 p) { return read(src, p); }");
    start();
    searchFor("user:");
    awaitThumbnails();
    EXPECT_EQ(captionOf("broken"), "Does not run");
    EXPECT_THAT(tile("broken")->toolTip().toStdString(), testing::HasSubstr("nothing"));
    EXPECT_EQ(captionOf("pair"), "Needs a second image");
    EXPECT_NEAR(double(pictureOf("strip").width()) / pictureOf("strip").height(), 10, 0.5);
}

TEST_P(Gallery, GivesUpOnAnEndlessKernel)
{
    if (deviceInfo().isGpu)
        GTEST_SKIP() << "Endless kernels are for CPU devices.";
    keepKernel("endless",
               "float4 filter(Image src, int2 p) { volatile int go = 1; while (go) {} return 0; }");
    start();
    maker().setTimeout(0.5);
    searchFor("user:");
    awaitThumbnails();
    EXPECT_THAT(tile("endless")->toolTip().toStdString(), testing::HasSubstr("timeout"));
}

TEST_P(Gallery, IsSearchedAndChosenFromByKeyboard)
{
    start();
    searchFor("no such filter");
    EXPECT_EQ(label("galleryHelp"), "No filter matches.");
    type("INVERT\n");
    EXPECT_LT(errorFrom(inverted), 0.6);
    EXPECT_THAT(editor()->text().toStdString(), testing::HasSubstr("@name Invert"));

    key(Qt::Key_Escape);
    key(Qt::Key_Down);
    const QList<QListWidgetItem*> tiles = view().tiles();
    EXPECT_EQ(tiles.size(), exampleEntries().size() + libraryEntries().size());
    EXPECT_EQ(view().currentItem(), tiles[0]);
    for (qsizetype index = 1; index < tiles.size(); ++index)
        key(Qt::Key_Right);
    EXPECT_EQ(view().currentItem(), tiles.last());
    key(Qt::Key_Up);
    EXPECT_LT(view().visualItemRect(view().currentItem()).top(), view().visualItemRect(tiles.last()).top());
    type("vignette\n");
    EXPECT_EQ(window->document().filter()->name, "Vignette");
}

LW_RUN_ON_EVERY_BACKEND(Gallery);

} // namespace
} // namespace lw
