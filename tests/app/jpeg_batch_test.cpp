#include "gpu/base/memory_shelf.h"
#include "tests/app/stand_in_fixture.h"

namespace lw {
namespace {

TEST(MemoryShelf, HandsOnOnlyWhatWasGivenBackAndUnderANewId)
{
    MemoryShelf shelf;
    std::shared_ptr<SharedMemory> first = shelf.take(5000);
    first->bytes()[4999] = std::byte(7);
    const std::shared_ptr<SharedMemory> second = shelf.take(5000);
    EXPECT_EQ(second->bytes()[4999], std::byte(0));
    const quint64 id = std::exchange(first, nullptr)->id();
    const std::shared_ptr<SharedMemory> third = shelf.take(5000);
    EXPECT_EQ(third->bytes()[4999], std::byte(7));
    EXPECT_NE(third->id(), id);
    EXPECT_EQ(shelf.take(300)->bytes().size(), 300U);
}

TEST(MemoryShelf, PagesAreFreedThoughAWorkerStillHasThemMapped)
{
    MemoryShelf shelf;
    std::shared_ptr<SharedMemory> lent = shelf.take(5000);
    const auto asAWorkerGetsIt = [&] {
        return SharedMemory::adopt(dup(lent->descriptor()), lent->id(), lent->firstId(), false);
    };
    const std::shared_ptr<SharedMemory> kept = asAWorkerGetsIt();
    lent.reset();
    lent = shelf.take(5000);
    EXPECT_EQ(asAWorkerGetsIt()->mapping(), kept->mapping());

    lent->write(4999, std::array{std::byte(7)});
    shelf.clear();
    EXPECT_EQ(kept->bytes()[4999], std::byte(7));
    lent.reset();
    EXPECT_EQ(kept->bytes()[4999], std::byte(0));
}

// nvJPEG cannot start on the stand-in, so where it is installed each JPEG is first sent in vain.
TEST_F(ProgramOnStandIn, LargeJpegsThatTheCardCannotDecodeGoTheCpusWay)
{
    const QSize size(2311, 1777);
    saveImage(folder.filePath("a.jpg"), HostImage::allocate({size}), nullptr);
    const QByteArray sound = folder.bytesOf("a.jpg");
    folder.store("b.jpg", sound.left(sound.size() / 2));
    folder.store("c.jpg", sound);
    EXPECT_EQ(lampwork("apply a.jpg b.jpg c.jpg -o out/ -f invert" + onCard()), 1);
    EXPECT_THAT(errors,
                testing::ContainsRegex("a\\.jpg.*b\\.jpg': the file is truncated or damaged.*c\\.jpg"));
    for (const char* name : {"out/a.jpg", "out/c.jpg"})
        EXPECT_EQ(loadImage(folder.filePath(name)).image.format.size, size);
    EXPECT_FALSE(QFile::exists(folder.filePath("out/b.jpg")));

    EXPECT_EQ(lampwork("doctor"), 0);
    EXPECT_THAT(output, testing::HasSubstr("nvJPEG"));
}

} // namespace
} // namespace lw
