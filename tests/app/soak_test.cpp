// One window is fed faulty and good kernels, or switched and reshaped. docs/protection.md says how to run
// the long forms.

#include "app/window/recovery.h"
#include "gpu/base/installation.h"
#include "gpu/display/held_kernels.h"
#include "tests/app/window_fixture.h"
#include "tests/support/faulty_kernels.h"
#include "tests/support/processes.h"
#include "tests/support/two_devices.h"
#include "widgets/editor/editor_panel.h"

#include <csignal>
#include <malloc.h>
#include <map>
#include <random>
#include <sys/wait.h>

namespace lw {
namespace {

/// Counts what a window holds.
class WithUsage : public WithWorkbench {
protected:
    struct Usage {
        qint64 kilobytes = 0;
        qint64 handles = 0;
        qint64 threads = 0;
        qint64 processes = 0;
        qint64 glObjects = 0;
        /// Of the whole card, so other programs count too. 0 without CUDA.
        qint64 deviceKilobytes = 0;
    };

    QList<int> ownWorkers() const
    {
        QList<int> ids = childrenOf(QCoreApplication::applicationPid(), "lampwork-worker");
        ids.removeIf([&](int id) { return strangers.contains(id); });
        return ids;
    }

    Usage report(const QString& when)
    {
        // Qt paints with a pool that grows to a thread for each core, and malloc keeps what was freed.
        QThreadPool::globalInstance()->waitForDone();
        malloc_trim(0);
        const qint64 deviceKilobytes = usedDeviceKilobytes();
        const qint64 id = QCoreApplication::applicationPid();
        const Usage usage{processField(id, "VmRSS").toLongLong(),
                          QDir("/proc/self/fd").entryList({"[0-9]*"}, QDir::AllEntries | QDir::System).size(),
                          threadCount(),
                          ownWorkers().size(),
                          glObjectCount(),
                          deviceKilobytes};
        std::printf(
            "%s: %lld kB, %lld handles, %lld threads, %lld workers, %lld GL objects, %lld kB on the card\n",
            qPrintable(when), usage.kilobytes, usage.handles, usage.threads, usage.processes, usage.glObjects,
            usage.deviceKilobytes);
        std::fflush(stdout);
        return usage;
    }

    static void expectFlat(const Usage& first, const Usage& last)
    {
        EXPECT_LE(last.handles, first.handles);
        // The system counts a thread for a moment after it has been waited for.
        EXPECT_TRUE(eventually([&] { return threadCount() <= first.threads; })) << last.threads << " threads";
        EXPECT_LE(last.processes, first.processes);
        EXPECT_LE(last.glObjects, first.glObjects);
        EXPECT_LT(last.deviceKilobytes, first.deviceKilobytes + 32'000);
        // AddressSanitizer keeps freed memory from being used again.
#ifndef __SANITIZE_ADDRESS__
        EXPECT_LT(last.kilobytes, first.kilobytes + 32'000);
#endif
    }

    /// Where CUDA is present, and the test opens it.
    std::unique_ptr<Device> card;

private:
    static qint64 threadCount()
    {
        return processField(QCoreApplication::applicationPid(), "Threads").toLongLong();
    }

    qint64 usedDeviceKilobytes() const
    {
        return card ? qint64(card->info().memory - card->freeMemory().value_or(0)) / 1024 : 0;
    }

    /// GL lists no objects, but drivers name them with small numbers.
    qint64 glObjectCount() const
    {
        constexpr GLuint largestName = 20'000;
        viewport->makeCurrent();
        QOpenGLExtraFunctions* gl = viewport->context()->extraFunctions();
        qint64 count = 0;
        for (GLuint name = 1; name <= largestName; ++name) {
            count += gl->glIsTexture(name) + gl->glIsBuffer(name) + gl->glIsFramebuffer(name) +
                     gl->glIsRenderbuffer(name) + gl->glIsProgram(name) + gl->glIsVertexArray(name);
        }
        viewport->doneCurrent();
        return count;
    }

    /// The workers of other tests in this process.
    const QList<int> strangers = childrenOf(QCoreApplication::applicationPid(), "lampwork-worker");
};

class Soak : public WithUsage {
protected:
    enum class Ending { ByItself, Picture, Stop, NextEdit, KilledWorker, KilledIdleWorker };
    struct Fault {
        QByteArray text;
        Ending ending = Ending::ByItself;
    };

    static constexpr const char* flood = R"(for (int i = 0; i < 20; ++i) printf("flood %d\n", i);)";

    std::vector<Fault> faults() const
    {
        const Fault compileError = {"float4 filter(Image src, int2 p) { return lost; }\n"};
        if (!deviceInfo().isGpu) {
            return {{wildWrite.toUtf8()},
                    {faulty::wildRead},
                    compileError,
                    {faulty::hugeStack},
                    {faulty::compilerCrash},
                    {faulty::compilerHang, Ending::Stop},
                    {faulty::divergentBarrier, Ending::Stop},
                    {faulty::endlessPrintf, Ending::Stop},
                    {faulty::endlessLoop, Ending::NextEdit},
                    {faulty::endlessLoop, Ending::KilledWorker}};
        }
        return {compileError, {flood, Ending::Picture}, {{}, Ending::KilledIdleWorker}};
    }

    /// The comment makes each text a new one, which is not held for an earlier fault.
    void enter(const QString& kernel)
    {
        const QString text = kernel + QString("// %1\n").arg(++entered);
        editor()->replaceText(text);
        window->editor().runTypedText();
        ASSERT_EQ(window->document().filter()->source.text, text);
    }

    /// Each differs from the one before. On a CPU there are only a few, so that most are found in the cache.
    void feedGood(const QString& firstStatement = {})
    {
        constexpr int levels = 4;
        level = (level + 1 + int(random() % (levels - 1))) % levels;
        QElapsedTimer timer;
        timer.start();
        enter(QString("float4 filter(Image src, int2 p) {\n    int unused = %1; %3\n"
                      "    return (float4)(read(src, p).xyz * %2 / 8, 1);\n}\n")
                  .arg(deviceInfo().isGpu ? entered : 0)
                  .arg(level + 1)
                  .arg(firstStatement));
        settle();
        if (lastEnding == Ending::NextEdit)
            waits["From the edit during a stuck run to its picture"].push_back(timer.elapsed());
        else if (lastEnding == Ending::KilledIdleWorker)
            waits["From an edit with no worker alive to its picture"].push_back(timer.elapsed());
        else if (lastEnding == Ending::Picture)
            waits["From an ordinary edit to its picture"].push_back(timer.elapsed());
        lastEnding = Ending::Picture;
        ASSERT_FALSE(frame.isStale) << frame.reply.failure().toStdString();
        ASSERT_LT(errorFrom(lastGood()), 0.51);
    }

    void feedFlood(const QString& statement)
    {
        QString printed;
        const QObject listener;
        QObject::connect(&viewport->renderer(), &Renderer::frameReady, &listener,
                         [&](const Frame& each) { printed += each.reply.printed; });
        ASSERT_NO_FATAL_FAILURE(feedGood(statement));
        EXPECT_TRUE(printed.contains("more bytes were left out")) << printed.size();
    }

    /// A worker that has printed holds more of the card, so the two counts that are compared each follow a
    /// print.
    void feedBeforeCounting()
    {
        feedGood(deviceInfo().isGpu ? R"(if (p.x + p.y == 0) printf("%d\n", p.x);)" : "");
    }

    void killWorkers() const
    {
        for (const int id : ownWorkers()) {
            kill(id, SIGKILL);
            siginfo_t ending;
            waitid(P_PID, id_t(id), &ending, WEXITED | WNOWAIT);
        }
    }

    void feedFaulty(const Fault& fault)
    {
        SCOPED_TRACE(fault.text.toStdString());
        if (fault.ending == Ending::Picture)
            return feedFlood(fault.text);
        lastEnding = fault.ending;
        if (fault.ending == Ending::KilledIdleWorker)
            return killWorkers();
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
        if (fault.ending == Ending::KilledWorker)
            killWorkers();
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

    Usage reportAfter(int done) { return report(QString("%1 kernels, %2 faulty").arg(done).arg(faultCount)); }

    void reportWaits()
    {
        for (auto& [what, times] : waits) {
            std::sort(times.begin(), times.end());
            std::printf("%s: median %lld ms, longest %lld ms, of %zu\n", what.c_str(),
                        times[times.size() / 2], times.back(), times.size());
        }
    }

    std::map<std::string, std::vector<qint64>> waits;
    Ending lastEnding = Ending::Picture;
    std::mt19937 random{unsigned(qEnvironmentVariableIntValue("LAMPWORK_SOAK_SEED"))};
    int entered = 0;
    int level = 0;
    int faultCount = 0;
};

TEST_P(Soak, OneWindowSurvivesAMixOfKernels)
{
    const int count = std::max(qEnvironmentVariableIntValue("LAMPWORK_SOAK_KERNELS"), 8);
    if (GetParam() == Backend::Cuda)
        card = openDevice(deviceInfo());
    start({{{folder.store("soak.cl", ""), ""}}});
    Recovery recovery(*window);
    ASSERT_NO_FATAL_FAILURE(feedGood());
    // Both textures are in use from the second frame on.
    ASSERT_NO_FATAL_FAILURE(feedBeforeCounting());
    Usage first = reportAfter(2);
    // The journal's lock is yet to come.
    ++first.handles;

    // Dealt like cards, so that every fault has its turn before any comes again.
    std::vector<Fault> deck;
    for (int done = 3; done < count; ++done) {
        const bool needsGood = lastEnding == Ending::NextEdit || lastEnding == Ending::KilledIdleWorker;
        if (needsGood || random() % 5 < 2) {
            ASSERT_NO_FATAL_FAILURE(feedGood()) << "Kernel " << done;
        } else {
            if (deck.empty()) {
                deck = faults();
                std::shuffle(deck.begin(), deck.end(), random);
            }
            ASSERT_NO_FATAL_FAILURE(feedFaulty(deck.back())) << "Kernel " << done;
            deck.pop_back();
            ++faultCount;
        }
        if (done % 25 == 0)
            reportAfter(done);
    }

    ASSERT_NO_FATAL_FAILURE(feedBeforeCounting());
    const Usage last = reportAfter(count);
    reportWaits();
    EXPECT_EQ(last.processes, 1);
    expectFlat(first, last);
    recovery.finish();
    QDir(stateFolder()).removeRecursively();
}

LW_RUN_ON_EVERY_BACKEND(Soak);

class Churn : public WithUsage, public TwoDevices {
protected:
    /// After so many rounds the window is as it was.
    static constexpr int period = 4;

    void switchDevice(int round)
    {
        if (card)
            return child<QToolButton>(backendId(round % 2 == 1 ? Backend::Cuda : Backend::OpenCl))->click();
        auto* devices = child<QComboBox>("devices");
        QTest::keyClick(devices, round % 2 == 1 ? Qt::Key_Down : Qt::Key_Up);
    }

    void churn(int round)
    {
        static const std::array<QSize, period> sizes = {{{1100, 700}, {1500, 950}, {1000, 640}, {1300, 800}}};
        const QString before = frame.reply.device.id;
        switchDevice(round);
        if (round % 2 == 0)
            trigger("protection");
        window->resize(sizes[size_t(round % period)]);
        child<QDockWidget>("editorDock")->setFloating(round % 2 == 1);
        child<QDockWidget>("filterDock")->setFloating(round % 2 == 0);
        ASSERT_TRUE(eventually([&] { return frame.reply.device.id != before; }));
        ASSERT_LT(errorFrom(inverted), 0.01) << frame.reply.failure().toStdString();
    }
};

TEST_P(Churn, SwitchesResizesAndUndockingsLeakNothing)
{
    if (const BackendStatus cuda = surveyBackend(Backend::Cuda); !cuda.devices.empty())
        card = openDevice(cuda.devices.front());
    else if (ids.size() < 2)
        GTEST_SKIP() << "There is neither CUDA nor PoCL, and so no second device.";
    const int count = std::max(qEnvironmentVariableIntValue("LAMPWORK_CHURN_ROUNDS") / period, 2) * period;
    // No preset, so that Protection decides its path.
    start({textStep("float4 filter(Image src, int2 p) { return (float4)(1 - read(src, p).xyz, 1); }")});
    // It would come into view from behind the editor, and start a worker of its own.
    child<QDockWidget>("galleryDock")->close();
    Usage first;
    for (int round = 1; round <= count; ++round) {
        ASSERT_NO_FATAL_FAILURE(churn(round)) << "Round " << round;
        const QString when = QString("%1 rounds").arg(round);
        if (round == period)
            first = report(when);
        else if (round == count)
            expectFlat(first, report(when));
        else if (round % (5 * period) == 0)
            report(when);
    }
}

INSTANTIATE_TEST_SUITE_P(On, Churn, testing::Values(Backend::OpenCl), testing::PrintToStringParamName());

} // namespace
} // namespace lw
