#include "gpu/language/text_file.h"
#include "tests/bench/npp_peer.h"
#include "tests/bench/python_peers.h"
#include "tests/bench/require_match.h"
#include "tests/bench/speed_chart.h"
#include "tests/bench/testbed.h"

#include <cstdio>

namespace lw {
namespace {

/// Halide 21's apps have to be built for the card, and so are not rerun. These are their times in device
/// copies, on an H200 whose copy took 0.067 ms. Its non-local means works on RGB floats.
const QMap<QString, double> halideInCopies = {{"nl-means, patch 5, search 11", 53.5 / 0.067},
                                              {"local-laplacian, RGB16", 2.61 / 0.067}};

void addNpp(const std::vector<Work>& works, const DeviceInfo& device, PeerTimes& times)
{
    try {
        if (device.backend != Backend::Cuda)
            throw Error("It needs CUDA.");
        for (const Work& work : works) {
            if (work.preset.isEmpty())
                continue;
            const PeerResult npp = runNpp(work.preset, work.amount, work.image, device.index, 21);
            times[work.title]["NPP"] = npp.milliseconds;
            const double error = sampledError(
                npp.image, plainResultOf(work, reference::pictureOf(work.image)), work.samples / 4);
            if (error > 1)
                std::printf("NPP's %s is off by %.1f.\n", qPrintable(work.title), error);
        }
    } catch (const Error& error) {
        std::printf("NPP is left out: %s\n", error.what());
    }
}

/// Ends a table whose ratios stand in the columns from `first` on.
std::vector<double> printMeans(const std::vector<std::vector<double>>& ratios, qsizetype first,
                               const QString& unit, qsizetype columns)
{
    QStringList cells(columns);
    cells[0] = QString("Geometric mean of %1").arg(std::ranges::count_if(ratios.front(), [](double each) {
        return !std::isnan(each);
    }));
    std::vector<double> means;
    for (const std::vector<double>& ofDevice : ratios)
        cells[first++] = figureText(means.emplace_back(geometricMean(ofDevice)), unit);
    printCells(cells);
    return means;
}

std::vector<SpeedUp> besidePeers(Testbed& testbed, const std::vector<Work>& works, const PeerTimes& peers,
                                 double copyMilliseconds)
{
    const QStringList ratioHeads = testbed.heads("times as fast");
    const QStringList heads = QStringList{"Work"} << testbed.heads("ms") << "Fastest peer"
                                                  << "Its ms" << ratioHeads << "Error"
                                                  << "Other peers, ms";
    printHeads(heads);
    std::vector<SpeedUp> rows;
    std::vector<std::vector<double>> ratios(ratioHeads.size());
    for (const Work& work : works) {
        const std::vector<Testbed::Timing> timings = testbed.time(work);
        QMap<QString, double> others = peers[work.title];
        if (halideInCopies.contains(work.title))
            others["Halide"] = halideInCopies[work.title] * copyMilliseconds;
        const QString peer =
            others.isEmpty() ? QString() : std::min_element(others.begin(), others.end()).key();
        const double theirs = others.isEmpty() ? NAN : others.take(peer);

        QStringList cells = {work.title};
        for (const Testbed::Timing& timing : timings)
            cells << figureText(timing.milliseconds);
        cells << peer << figureText(theirs);
        SpeedUp row{work.title, peer};
        for (size_t device = 0; device < timings.size(); ++device) {
            ratios[device].push_back(row.ratios.emplace_back(theirs / timings[device].milliseconds));
            cells << figureText(row.ratios.back(), "x");
        }
        QStringList slower;
        for (auto each = others.begin(); each != others.end(); ++each)
            slower << each.key() + ' ' + figureText(*each);
        printCells(cells << testbed.errorOf(work) << slower.join(", "));
        if (!std::isnan(row.ratios.front()))
            rows.push_back(row);
    }
    const std::vector<double> means = printMeans(ratios, ratioHeads.size() + 3, "x", heads.size());
    if (!rows.empty())
        rows.push_back({"Geometric mean", {}, means});
    return rows;
}

void besideACopy(Testbed& testbed, const std::vector<Work>& works, bool hasMean)
{
    const QStringList ratioHeads = testbed.heads("copies");
    const QStringList heads = QStringList{"Work"} << testbed.heads("ms") << ratioHeads << "Error";
    printHeads(heads);
    std::vector<std::vector<double>> copies(ratioHeads.size());
    for (const Work& work : works) {
        const std::vector<Testbed::Timing> timings = testbed.time(work);
        QStringList cells = {work.title};
        for (const Testbed::Timing& timing : timings)
            cells << figureText(timing.milliseconds);
        for (size_t device = 0; device < timings.size(); ++device)
            cells << figureText(
                copies[device].emplace_back(timings[device].milliseconds / timings[device].copyMilliseconds));
        printCells(cells << testbed.errorOf(work));
    }
    if (hasMean)
        printMeans(copies, ratioHeads.size() + 1, {}, heads.size());
}

void printRatio(Testbed& testbed, const Work& work, const Work& base)
{
    const std::vector<Testbed::Timing> own = testbed.time(work);
    const std::vector<Testbed::Timing> other = testbed.time(base);
    QStringList cells = {work.title, base.title};
    for (size_t device = 0; device < own.size(); ++device)
        cells << figureText(own[device].milliseconds / other[device].milliseconds, "x");
    printCells(cells);
}

} // namespace

void benchFilters(const BenchSetting& setting, const QString& chartPath)
{
    const BenchImages images(setting.size);
    PythonPeers python(images);
    Testbed testbed(setting);
    const std::vector<Work> compared = peerWorks(images);
    const std::vector<Work> further = furtherPeerWorks(images);
    const std::vector<Work> lone = loneWorks(images);
    const std::vector<Work> stacks = stackWorks(images);
    const std::vector<Work> obvious = obviousWorks(images);
    std::vector<Work> all;
    for (const std::vector<Work>* works : {&further, &compared, &stacks, &obvious, &lone})
        all.insert(all.end(), works->begin(), works->end());
    testbed.check(all);

    PeerTimes peers = python.time();
    addNpp(compared, setting.devices.front(), peers);
    const double copy = testbed.time(compared.front()).front().copyMilliseconds;
    const std::vector<SpeedUp> speedUps = besidePeers(testbed, compared, peers, copy);
    besidePeers(testbed, further, peers, copy);
    if (!chartPath.isEmpty()) {
        QStringList backends;
        for (const DeviceInfo& device : setting.devices)
            backends << backendName(device.backend);
        const QString title = QString("Times as fast as the fastest peer, at %1x%2 on an %3")
                                  .arg(setting.size.width())
                                  .arg(setting.size.height())
                                  .arg(setting.devices.front().name);
        writeTextFile(chartPath, {speedChart(title, backends, speedUps)});
    }
    std::printf("\nA device copy takes %.4f ms.\n", copy);
    besideACopy(testbed, lone, false);
    besideACopy(testbed, stacks, false);
    besideACopy(testbed, obvious, true);
    printHeads(QStringList{"Work", "Against"} << testbed.heads("times as long"));
    printRatio(testbed, lone.front(), neighbourhoodWork("gaussian", 32).on(images.noise));
    printRatio(testbed, stacks.front(), compared.front());
    testbed.requireAllRight();
}

} // namespace lw
