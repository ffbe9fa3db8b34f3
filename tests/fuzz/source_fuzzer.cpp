#include "gpu/check/portability.h"
#include "tests/fuzz/mutation.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <cstdio>
#include <unistd.h>

namespace lw {
namespace {

/// The file outlives a crash or a hang, and then holds its cause.
void keepInput(const KernelSource& source)
{
    QFile file("fuzz-input.txt");
    if (file.open(QIODevice::WriteOnly))
        file.write(source.text.toUtf8());
}

void fuzz(const std::vector<KernelSource>& seeds, int seconds, unsigned seed)
{
    constexpr unsigned secondsForOneInput = 20;
    constexpr qsizetype longestKept = 20'000;
    std::mt19937 random(seed);
    std::vector<KernelSource> pool = seeds;
    int inputs = 0;
    int runnable = 0;
    for (const QDeadlineTimer end(seconds * 1000); !end.hasExpired(); ++inputs) {
        const size_t index = random() % pool.size();
        KernelSource source = random() % 8 == 0 ? seeds[index] : pool[index];
        source.text = mutated(source.text, pool[random() % pool.size()].text, random);
        keepInput(source);
        alarm(secondsForOneInput);
        const KernelPtr filter = parseAndTranslate(source);
        findPortabilityProblems(*filter);
        // Going on from texts that still parse lets changes add up.
        if (filter->isRunnable() && source.text.size() < longestKept) {
            pool[index] = source;
            ++runnable;
        }
    }
    QFile::remove("fuzz-input.txt");
    std::printf("%d inputs from %zu files, %d of them runnable\n", inputs, seeds.size(), runnable);
}

} // namespace
} // namespace lw

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    std::vector<lw::KernelSource> seeds;
    for (const QString& folder : arguments.mid(3))
        std::ranges::move(lw::kernelFilesIn(folder), std::back_inserter(seeds));
    if (seeds.empty()) {
        std::fputs("Usage: lampwork_fuzz SECONDS SEED FOLDER...\n"
                   "After a crash or a hang, fuzz-input.txt holds the text that caused it.\n",
                   stderr);
        return 2;
    }
    lw::fuzz(seeds, arguments[1].toInt(), arguments[2].toUInt());
}
