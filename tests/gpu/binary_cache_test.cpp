#include "gpu/device/binary_cache.h"
#include "gpu/run/program_store.h"
#include "tests/gpu/conformance.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace lw {
namespace {

class BinaryCacheOnDisk : public testing::Test {
protected:
    static Compilation filledWith(char letter, int bytes = 1000)
    {
        return {Binary{QByteArray(bytes, letter), {"first", "second"}}, "a warning", "some PTX"};
    }

    QString pathOf(const QString& key) const { return cache_.folder() + '/' + key + ".bin"; }

    QByteArray bytesOf(const QString& key) const
    {
        QFile file(pathOf(key));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void overwrite(const QString& key, const QByteArray& bytes) const
    {
        QFile file(pathOf(key));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QTemporaryDir home_;
    BinaryCache cache_{home_.filePath("not yet/thére")};
};

TEST_F(BinaryCacheOnDisk, AnotherInstanceFindsAllThatWasStored)
{
    EXPECT_FALSE(cache_.find("a"));
    cache_.store("a", filledWith('a'));
    const Compilation found = BinaryCache(cache_.folder()).find("a").value_or(Compilation{Binary()});
    EXPECT_EQ(found.binary->code, QByteArray(1000, 'a'));
    EXPECT_EQ(found.binary->symbols, (QStringList{"first", "second"}));
    EXPECT_EQ(found.log, "a warning");
    EXPECT_EQ(found.assembly, "some PTX");
    EXPECT_EQ(cache_.usage().entries, 1);
    EXPECT_EQ(cache_.usage().bytes, bytesOf("a").size());
}

TEST_F(BinaryCacheOnDisk, EveryPartOfTheKeyCounts)
{
    const QSet<QByteArray> keys = {BinaryCache::keyOf("a", "b", {"c"}), BinaryCache::keyOf("x", "b", {"c"}),
                                   BinaryCache::keyOf("a", "x", {"c"}), BinaryCache::keyOf("a", "b", {"x"}),
                                   BinaryCache::keyOf("ac", "b", {}),   BinaryCache::keyOf("a", "cb", {})};
    EXPECT_EQ(keys.size(), 6);
}

TEST_F(BinaryCacheOnDisk, AnyDamageIsAMissThatTheNextStoreMends)
{
    cache_.store("a", filledWith('a', 20));
    const QByteArray whole = bytesOf("a");
    ASSERT_TRUE(whole.startsWith("Lampwork binary 1\n"));
    for (qsizetype index = 0; index < whole.size(); ++index) {
        QByteArray flipped = whole;
        flipped[index] = char(flipped[index] ^ 3);
        for (const QByteArray& damaged : {flipped, whole.left(index), QByteArray(whole + '\0')}) {
            overwrite("a", damaged);
            ASSERT_FALSE(cache_.find("a")) << index;
        }
    }
    overwrite("b", whole);
    EXPECT_FALSE(cache_.find("b")) << "An entry under another's name.";
    cache_.store("a", filledWith('a'));
    EXPECT_TRUE(cache_.find("a"));
}

TEST_F(BinaryCacheOnDisk, PastTheLimitTheLeastRecentlyUsedGo)
{
    BinaryCache small(cache_.folder(), 46'000);
    QDateTime time = QDateTime::currentDateTime().addDays(-1);
    for (const char* key : {"a", "b", "c", "d"}) {
        small.store(key, filledWith(*key, 10'000));
        QFile file(pathOf(key));
        time = time.addSecs(60);
        ASSERT_TRUE(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime));
    }
    ASSERT_TRUE(small.find("a"));
    small.store("e", filledWith('e', 10'000));
    EXPECT_LE(small.usage().bytes, small.limit());
    EXPECT_EQ(QDir(small.folder()).entryList(QDir::Files), (QStringList{"a.bin", "d.bin", "e.bin"}));

    small.clear();
    EXPECT_TRUE(QDir(small.folder()).isEmpty());
}

TEST_F(BinaryCacheOnDisk, ReadersNeverSeeAnotherProcessWriting)
{
    constexpr int bytes = 100'000;
    cache_.store("shared", filledWith('a', bytes));
    std::vector<pid_t> children;
    for (const char letter : {'b', 'c', 'd', 'e'}) {
        if (children.emplace_back(fork()) != 0)
            continue;
        for (int round = 0; round < 40; ++round) {
            cache_.store("shared", filledWith(letter, bytes));
            const std::optional<Compilation> found = cache_.find("shared");
            if (!found || found->binary->code.count(found->binary->code[0]) != bytes)
                _exit(1);
        }
        _exit(0);
    }
    for (const pid_t child : children) {
        int status = -1;
        waitpid(child, &status, 0);
        EXPECT_EQ(status, 0);
    }
    EXPECT_EQ(cache_.usage().entries, 1);
}

TEST_F(BinaryCacheOnDisk, AFullDiskKeepsTheOldEntryAndLeavesNothingBehind)
{
    cache_.store("a", filledWith('a'));
    {
        rlimit before = {};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full = {100, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        for (const int bytes : {500, 500'000}) {
            cache_.store("a", filledWith('x', bytes));
            cache_.store("b", filledWith('x', bytes));
        }
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
    }
    EXPECT_EQ(cache_.find("a").value_or(filledWith('x')).binary->code, QByteArray(1000, 'a'));
    EXPECT_EQ(cache_.usage().entries, 1);
}

TEST_F(BinaryCacheOnDisk, AReadOnlyFolderIsStillRead)
{
    cache_.store("a", filledWith('a'));
    const QFile::Permissions readOnly = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup |
                                        QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
    for (const QString& path : {pathOf("a"), cache_.folder(), home_.path()})
        QFile::setPermissions(path, readOnly);
    const auto restore = qScopeGuard([&] {
        for (const QString& path : {cache_.folder(), home_.path()})
            QFile::setPermissions(path, readOnly | QFile::WriteOwner);
    });
    // Permissions do not bind root.
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    if (user == 0 && seteuid(nobody) != 0)
        GTEST_SKIP() << "Root cannot become another user here.";

    cache_.store("b", filledWith('b'));
    cache_.clear();
    EXPECT_TRUE(cache_.find("a"));
    EXPECT_FALSE(cache_.find("b"));
    ASSERT_EQ(seteuid(user), 0);
}

class CachedPrograms : public OpenClConformance {};

TEST_P(CachedPrograms, RunAsCompiledOnesDoUntilTheSourceChanges)
{
    const QTemporaryDir folder;
    for (const auto& [value, isCached] : {std::pair(1, false), {1, true}, {2, false}, {1, true}}) {
        BinaryCache cache(folder.path());
        const QString text = QString("kernel void k(global int* out) { *out = %1; }").arg(value);
        const Build built = compileProgram(device().compiler(), cache,
                                           {.code = {openClProgram(text, {"k"}).tokens}, .kernels = {"k"}});
        ASSERT_TRUE(built.compilation.binary);
        EXPECT_EQ(built.wasCached, isCached);
        const auto out = upload(std::vector{0});
        const auto program = device().load(*built.compilation.binary);
        program->launch(0, {{1, 1}, {1, 1}, {out.get()}});
        EXPECT_EQ(download<int>(*out), std::vector{value});
    }
}

LW_RUN_ON_EVERY_BACKEND(CachedPrograms);

} // namespace
} // namespace lw
