// One window is fed faulty and good kernels. docs/protection.md says how to run a long one.

#include "app/window/recovery.h"
#include "gpu/display/held_kernels.h"
#include "tests/app/window_fixture.h"
#include "tests/support/faulty_kernels.h"
#include "tests/support/processes.h"
#include "widgets/editor/editor_panel.h"

#include <csignal>
#include <random>

namespace lw {
namespace {

class Soak : public WithWorkbench {
protected:
    enum class Ending { ByItself, Stop, NextEdit, KilledWorker };
    struct Fault {
        QByteArray text;
        Ending ending = Ending::ByItself;
    };
    struct Usage {
        qint64 kilobytes = 0;
        qint64 handles = 0;
        qint64 threads = 0;
        qint64 processes = 0;
    };

    std::vector<Fault> faults() const
    {
        std::vector<Fault> all = {{wildWrite.toUtf8()},
                                  {faulty::wildRead},
                                  {"float4 filter(Image src, int2 p) { return lost; }\n"}};
        if (!deviceInfo().isGpu) {
            all.insert(all.end(), {{faulty::hugeStack},
                                   {faulty::compilerCrash},
                                   {faulty::compilerHang, Ending::Stop},
                                   {faulty::divergentBarrier, Ending::Stop},
                                   {faulty::endlessPrintf, Ending::Stop},
                                   {faulty::endlessLoop, Ending::NextEdit},
                                   {faulty::endlessLoop, Ending::KilledWorker}});
        }
        return all;
    }

    /// The comment makes each text a new one, which is not held for an earlier fault.
    void enter(const QString& kernel)
    {
        const QString text = kernel + QString("// %1\n").arg(++entered);
        editor()->replaceText(text);
        window->editor().runTypedText();
        ASSERT_EQ(window->document().filter()->source.text, text);
    }

    /// A few levels only, so that most are found in the cache. Each differs from the one before.
    void feedGood()
    {
        constexpr int levels = 4;
        level = (level + 1 + int(random() % (levels - 1))) % levels;
        enter(QString("float4 filter(Image src, int2 p) { return (float4)(read(src, p).xyz * %1 / 8, 1); }\n")
                  .arg(level + 1));
        ASSERT_LT(errorFrom(lastGood()), 0.51);
        ASSERT_FALSE(frame.isStale) << frame.reply.failure().toStdString();
    }

    void feedFaulty(const Fault& fault)
    {
        SCOPED_TRACE(fault.text.toStdString());
        enter(fault.text);
        const QString text = editor()->text();
        if (fault.ending != Ending::ByItself) {
            ASSERT_TRUE(eventually(
                [&] { return child<QToolButton>("stop")->isVisible() || viewport->renderer().isIdle(); }));
        }
        if (fault.ending == Ending::NextEdit)
            return;
        if (fault.ending == Ending::Stop)
            trigger("stopKernel");
        if (fault.ending == Ending::KilledWorker) {
            for (const int id : ownWorkers())
                kill(id, SIGKILL);
        }
        settle();
        ASSERT_TRUE(frame.isStale);
        ASSERT_THAT(frame.reply.failure().toStdString(), testing::HasSubstr("soak.cl"));
        ASSERT_LT(errorFrom(lastGood()), 0.51);
        ASSERT_EQ(editor()->text(), text);
        ASSERT_TRUE(editor()->isUndoAvailable());
    }

    reference::Picture lastGood() const
    {
        return [this](int x, int y) {
            return reference::withColors(original(x, y), [&](int, double v) { return v * (level + 1) / 8; });
        };
    }

    QList<int> ownWorkers() const
    {
        QList<int> ids = childrenOf(QCoreApplication::applicationPid());
        ids.removeIf([&](int id) { return strangers.contains(id); });
        return ids;
    }

    Usage report(int done) const
    {
        const qint64 id = QCoreApplication::applicationPid();
        const Usage usage{processField(id, "VmRSS").toLongLong(),
                          QDir("/proc/self/fd").entryList({"[0-9]*"}, QDir::AllEntries | QDir::System).size(),
                          processField(id, "Threads").toLongLong(), ownWorkers().size()};
        std::printf("%d kernels, %d faulty: %lld kB, %lld handles, %lld threads, %lld workers\n", done,
                    faultCount, usage.kilobytes, usage.handles, usage.threads, usage.processes);
        std::fflush(stdout);
        return usage;
    }

    /// The workers of other tests in this process.
    const QList<int> strangers = childrenOf(QCoreApplication::applicationPid());
    std::mt19937 random{unsigned(qEnvironmentVariableIntValue("LAMPWORK_SOAK_SEED"))};
    int entered = 0;
    int level = 0;
    int faultCount = 0;
};

TEST_P(Soak, OneWindowSurvivesAMixOfKernels)
{
    LW_SKIP_UNLESS_FAULTS_ARE_SAFE();
    const int count = std::max(qEnvironmentVariableIntValue("LAMPWORK_SOAK_KERNELS"), 8);
    start({{{folder.store("soak.cl", ""), ""}}});
    Recovery recovery(*window);
    ASSERT_NO_FATAL_FAILURE(feedGood());
    const Usage first = report(1);

    // Dealt like cards, so that every fault has its turn before any comes again.
    std::vector<Fault> deck;
    bool needsGood = false;
    for (int done = 2; done <= count; ++done) {
        if (needsGood || done == count || random() % 5 < 2) {
            ASSERT_NO_FATAL_FAILURE(feedGood()) << "Kernel " << done;
            needsGood = false;
        } else {
            if (deck.empty()) {
                deck = faults();
                std::shuffle(deck.begin(), deck.end(), random);
            }
            ASSERT_NO_FATAL_FAILURE(feedFaulty(deck.back())) << "Kernel " << done;
            needsGood = deck.back().ending == Ending::NextEdit;
            deck.pop_back();
            ++faultCount;
        }
        if (done % 25 == 0 && done < count)
            report(done);
    }

    const Usage last = report(count);
    EXPECT_EQ(last.processes, 1);
    // The journal's lock is one more.
    EXPECT_LE(last.handles, first.handles + 1);
#ifndef __SANITIZE_ADDRESS__
    EXPECT_LT(last.kilobytes, first.kilobytes + 32'000);
#endif
    recovery.finish();
    QDir(stateFolder()).removeRecursively();
}

LW_RUN_ON_EVERY_BACKEND(Soak);

} // namespace
} // namespace lw
