#include "tests/app/program_fixture.h"
#include "tests/support/faulty_kernels.h"
#include "tests/support/processes.h"

#include <QTest>

#include <csignal>

namespace lw {
namespace {

class Survival : public ProgramOnEveryBackend {
protected:
    void expectFault(const QByteArray& kernel, const QString& options, const char* cause)
    {
        folder.store("bad.cl", kernel);
        expectFailure("apply in.png -o out.png -f bad.cl " + options + backend(), 1, cause);
        EXPECT_THAT(errors, testing::HasSubstr("bad.cl"));
    }

    /// Gives the worker, once it is at its job.
    int startEndlessRun(QProcess& program)
    {
        folder.store("bad.cl", faulty::endlessLoop);
        environment.insert("TMPDIR", folder.path());
        environment.insert("POCL_CACHE_DIR", poclCache.path());
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(folder.path());
        program.start(QCoreApplication::applicationDirPath() + "/lampwork",
                      QProcess::splitCommand("apply in.png -o out.png -f bad.cl" + backend()));
        int id = 0;
        // The device starts ahead of the job, so only its work shows that the job has begun.
        EXPECT_TRUE(QTest::qWaitFor(
            [&] {
                id = childrenOf(program.processId(), "lampwork-worker").value(0);
                return ticksOfFurtherThreads(id) > 20;
            },
            60'000));
        return id;
    }

    void expectNoFileLeft() const
    {
        EXPECT_EQ(folder.names(), QStringList({"bad.cl", "in.png"}));
        EXPECT_EQ(temporaryFiles(), QStringList());
    }

    /// A process that starts another program in itself looks ended for a moment, so this waits for both.
    void expectNoFileLeftBy(int worker) const
    {
        EXPECT_TRUE(QTest::qWaitFor(
            [&] { return hasEnded(worker) && folder.names().size() == 2 && temporaryFiles().isEmpty(); },
            60'000));
        expectNoFileLeft();
    }

    QStringList temporaryFiles() const
    {
        return QDir(poclCache.filePath("lampwork/pocl")).entryList({"tempfile_*"});
    }

    ScratchFolder poclCache;
};

TEST_P(Survival, ACrashNamesTheKernelOrItsCompiler)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    expectFault(faulty::wildRead, "", "segmentation fault");
    expectFault(faulty::compilerCrash, "", "the compiler failed");
}

TEST_P(Survival, AFaultInAStackNamesItsOwnKernelOnly)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    folder.store("good.cl", "float4 filter(Image src, int2 p) { return read(src, p + 1); }\n");
    const auto expectBlamed = [&](const QByteArray& kernel, const QString& options, const char* message) {
        folder.store("bad.cl", kernel);
        expectFailure("apply in.png -o out.png -f good.cl -f bad.cl -f good.cl -f invert " + options +
                          backend(),
                      1, message);
    };
    expectBlamed(faulty::wildRead, "", "in.png: bad.cl crashed: a segmentation fault");
    expectBlamed(faulty::compilerCrash, "", "in.png: bad.cl crashed: the compiler failed");
    // What runs before it is in the cache by now.
    expectBlamed(faulty::endlessLoop, "--timeout 3", "in.png: bad.cl: Stopped at the timeout");
}

TEST_P(Survival, TheTimeoutEndsACompiler)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    expectFault(faulty::compilerHang, "--timeout 1", "timeout of 1 s");
}

TEST_P(Survival, ABufferBeyondTheMemoryIsRefused)
{
    expectFault("float4 filter(Image src, int2 p,\n__global const float4* all) // @buffer @count 1000000000\n"
                "{ return all[p.x]; }\n",
                "--memory 64M", "memory");
}

TEST_P(Survival, AFloodOfPrintfIsCutShort)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    folder.store("loud.cl",
                 "float4 filter(Image src, int2 p) {\n"
                 "    for (int i = 0; i < 200; ++i) printf(\"flood %d\\n\", i);\n    return 0;\n}\n");
    ASSERT_EQ(lampwork("apply in.png -o out.png -f loud.cl" + backend()), 0) << errors;
    EXPECT_LT(output.size(), 70'000);
    EXPECT_THAT(output, testing::EndsWith("more bytes were left out)\n"));
}

TEST_P(Survival, TheOtherImagesOfABatchGoOn)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    folder.store("photos/a.png", folder.bytesOf("in.png"));
    saveImage(folder.filePath("photos/b.png"), reference::noise({{41, 90}}), nullptr);
    folder.store("photos/c.png", folder.bytesOf("in.png"));
    folder.store("bad.cl", "float4 filter(Image src, int2 p) {\n"
                           "    if (p.y == 89) *(volatile __global int*)(size_t)(16 + 4 * p.x) = 1;\n"
                           "    return read(src, p);\n}\n");
    EXPECT_EQ(lampwork("apply photos -o out/ -f bad.cl" + backend()), 1);
    EXPECT_THAT(errors, testing::HasSubstr("b.png: bad.cl"));
    EXPECT_EQ(QDir(folder.filePath("out")).entryList(QDir::Files | QDir::Hidden),
              QStringList({"a.png", "c.png"}));
    EXPECT_LT(errorOf("out/c.png", reference::pictureOf(input)), 0.01);
}

TEST_P(Survival, AWorkerKilledAtItsJobIsReported)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    QProcess program;
    const int id = startEndlessRun(program);
    ASSERT_GT(id, 0);
    ASSERT_EQ(kill(id, SIGKILL), 0);
    ASSERT_TRUE(program.waitForFinished());
    EXPECT_EQ(program.exitCode(), 1);
    EXPECT_THAT(program.readAllStandardError().toStdString(),
                testing::HasSubstr("bad.cl crashed: it was killed"));
    expectNoFileLeft();
}

TEST_P(Survival, AWorkerEndsWithItsParentAndLeavesNoFile)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    QProcess program;
    const int id = startEndlessRun(program);
    poclCache.store("lampwork/pocl/tempfile_in_use", "");
    ASSERT_EQ(lampwork("devices"), 0);
    EXPECT_TRUE(temporaryFiles().contains("tempfile_in_use"));
    program.kill();
    ASSERT_TRUE(program.waitForFinished());
    expectNoFileLeftBy(id);
}

TEST_P(Survival, AStandInForTheCacheGoesWithAKilledParent)
{
    LW_SKIP_UNLESS_ON_A_CPU();
    poclCache.store("lampwork", "");
    QProcess program;
    const int id = startEndlessRun(program);
    EXPECT_EQ(folder.names().filter("lampwork-pocl").size(), 1);
    program.kill();
    ASSERT_TRUE(program.waitForFinished());
    expectNoFileLeftBy(id);
}

LW_RUN_ON_EVERY_BACKEND(Survival);

} // namespace
} // namespace lw
