#include "tests/app/program_fixture.h"

#include <QScopeGuard>

#include <unistd.h>

namespace lw {
namespace {

class CacheFolder : public ProgramOnEveryBackend {
protected:
    CacheFolder()
    {
        environment.remove("POCL_CACHE_DIR");
        environment.insert("TMPDIR", temporary.path());
    }

    QString arguments() const { return "apply in.png -o out.png -f invert" + backend(); }

    void expectResultAndNoLitter() const
    {
        EXPECT_EQ(errors, "");
        EXPECT_LT(errorOf("out.png", inverted), 0.01);
        EXPECT_EQ(temporary.names(), QStringList());
        QFile::remove(folder.filePath("out.png"));
    }

    /// With a small disk of its own as the cache. Gives the exit status.
    int runOnDisk(const QString& options, const QString& command)
    {
        QDir(folder.path()).mkdir("disk");
        environment.insert("XDG_CACHE_HOME", folder.filePath("disk"));
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(folder.path());
        shell.start("unshare",
                    {"-rm", "sh", "-c", "mount -t tmpfs -o " + options + " none disk && " + command,
                     QCoreApplication::applicationDirPath() + "/lampwork"});
        const bool hasEnded = shell.waitForFinished(120'000);
        errors = shell.readAllStandardError().toStdString();
        return hasEnded && shell.exitStatus() == QProcess::NormalExit ? shell.exitCode() : -1;
    }

    ScratchFolder temporary;
};

TEST_P(CacheFolder, OneThatIsAFileOrCannotBeMadeCostsOnlyTime)
{
    environment.insert("XDG_CACHE_HOME", folder.store("file", "mine"));
    ASSERT_EQ(lampwork(arguments()), 0) << errors;
    expectResultAndNoLitter();
    EXPECT_EQ(folder.bytesOf("file"), "mine");

    environment.remove("XDG_CACHE_HOME");
    environment.insert("HOME", folder.filePath("file/home"));
    ASSERT_EQ(lampwork(arguments()), 0) << errors;
    expectResultAndNoLitter();
}

TEST_P(CacheFolder, OneThatIsFullOrReadOnlyCostsOnlyTime)
{
    if (runOnDisk("size=4k", "true") != 0)
        GTEST_SKIP() << "This system lets no user mount a disk in a namespace: " << errors;
    for (const char* options : {"ro", "size=64k", "nr_inodes=4", "noexec"}) {
        SCOPED_TRACE(options);
        ASSERT_EQ(runOnDisk(options, "\"$0\" " + arguments()), 0) << errors;
        expectResultAndNoLitter();
    }
}

TEST_P(CacheFolder, TheWindowOpensOnAFullOne)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY") || runOnDisk("size=4k", "true") != 0)
        GTEST_SKIP() << "It takes a display, and a system that lets a user mount a disk in a namespace.";
    environment.insert("DISPLAY", qEnvironmentVariable("DISPLAY"));
    environment.insert("XDG_STATE_HOME", folder.filePath("state"));
    // A kernel that does not compile stays in the journal, where it gets once GL has started.
    folder.store("mine.cl", "float4 filter(Image src, int2 p) { return unknown; }");
    const QString openUntilJournalled =
        "{ echo >disk/full; \"$0\" in.png -f mine.cl" + backend() +
        " & "
        "until [ -d state/lampwork/journal ]; do kill -0 $! || exit 1; sleep 0.05; done; kill $!; }";
    EXPECT_EQ(runOnDisk("size=4k", openUntilJournalled), 0) << errors;
}

TEST_P(CacheFolder, AStandInThatOthersMayWriteIsLeftAlone)
{
    const QString name = QString("lampwork-pocl-%1").arg(geteuid());
    temporary.store(name + "/theirs", "");
    QFile::setPermissions(temporary.filePath(name),
                          QFile::permissions(temporary.filePath(name)) | QFile::WriteOther);
    environment.insert("XDG_CACHE_HOME", folder.store("file", ""));
    ASSERT_EQ(lampwork(arguments()), 0) << errors;
    EXPECT_EQ(QDir(temporary.filePath(name)).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
              QStringList("theirs"));
}

TEST_P(CacheFolder, OneThatIsLostUnderARunningWorkerCostsOnlyTime)
{
    const QByteArray shared = qgetenv("POCL_CACHE_DIR");
    const auto restore = qScopeGuard([&] { qputenv("POCL_CACHE_DIR", shared); });
    qputenv("POCL_CACHE_DIR", QFile::encodeName(folder.filePath("cache")));
    Worker worker;
    for (const int turn : {0, 1, 2}) {
        // Another text each time, so that it has to be compiled.
        const Step step =
            textStep(QString("float4 filter(Image src, int2 p) { float4 turn%1 = read(src, p);\n"
                             "return (float4)(1 - turn%1.xyz, turn%1.w); }")
                         .arg(turn));
        const ExportedImage reply =
            worker.exportImage({.device = {GetParam()}, .image = input, .stack = {step}});
        const HostImage& result = reply.image;
        ASSERT_EQ(reply.failure().toStdString(), "") << turn;
        EXPECT_LT(reference::largestError(result, inverted), 0.01);
        QDir(folder.filePath("cache")).removeRecursively();
        if (turn == 1)
            folder.store("cache", "");
    }
}

LW_RUN_ON_EVERY_BACKEND(CacheFolder);

} // namespace
} // namespace lw
