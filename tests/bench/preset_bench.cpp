#include "gpu/base/noise_image.h"
#include "gpu/library/library.h"
#include "tests/bench/testbed.h"

namespace lw {
namespace {

/// Each work is timed against its base, or else against a copy.
struct RatioTable {
    QString subject;
    QString ratio;
    std::vector<Work> works;
    std::vector<Work> bases;
};

RatioTable wideRadii(const HostImage& noise)
{
    return {"Radius 100",
            "times radius 7",
            {neighbourhoodWork("box", 100).on(noise), neighbourhoodWork("dilate", 100).on(noise)},
            {neighbourhoodWork("box", 7).on(noise), neighbourhoodWork("dilate", 7).on(noise)}};
}

RatioTable besideRgba8(const QString& subject, const ImageFormat& format, const HostImage& noise,
                       const std::vector<Work>& works)
{
    RatioTable table{subject, "times RGBA8"};
    const HostImage image = noiseOfFormat(format);
    for (const Work& work : works) {
        table.bases.push_back(work.on(noise));
        Work& own = table.works.emplace_back(work.on(image));
        // In 65535ths, which is what floats can keep to.
        if (format.depth != Depth::UInt8)
            own.tolerance = own.tolerance > 1 ? 257 : 1;
    }
    return table;
}

RatioTable everyPreset(const HostImage& noise)
{
    RatioTable table{"At its defaults", "copies"};
    for (const LibraryEntry& entry : libraryEntries()) {
        Step step{loadKernelSource(entry.id)};
        const KernelPtr filter = parseKernel(step.source);
        for (const Parameter& parameter : filter->parameters) {
            if (parameter.isPicture())
                step.images[parameter.name] = noise;
        }
        table.works.push_back({.title = '`' + entry.id + '`', .stack = {step}, .image = noise});
    }
    return table;
}

void printRatioTable(Testbed& testbed, const RatioTable& table)
{
    printHeads(QStringList{table.subject} << testbed.heads("ms") << testbed.heads(table.ratio) << "Error");
    for (size_t index = 0; index < table.works.size(); ++index) {
        const Work& work = table.works[index];
        const std::vector<Testbed::Timing> own = testbed.time(work);
        const std::vector<Testbed::Timing> base =
            table.bases.empty() ? own : testbed.time(table.bases[index]);
        QStringList cells = {work.title};
        for (const Testbed::Timing& timing : own)
            cells << figureText(timing.milliseconds);
        for (size_t device = 0; device < own.size(); ++device)
            cells << figureText(own[device].milliseconds / (table.bases.empty() ? own[device].copyMilliseconds
                                                                                : base[device].milliseconds));
        printCells(cells << (work.expected ? testbed.errorOf(work) : "unchecked"));
    }
}

} // namespace

void benchPresets(const BenchSetting& setting)
{
    const HostImage noise = noiseImage(setting.size);
    RatioTable points{"Work", "copies", bandwidthWorks()};
    for (Work& work : points.works)
        work.image = noise;
    const Work& sobel = points.works.front();
    const Work& invert = *std::ranges::find(points.works, "invert", &Work::title);
    const std::vector<Work> deep = {neighbourhoodWork("gaussian", 2),
                                    neighbourhoodWork("gaussian", 8),
                                    neighbourhoodWork("gaussian", 32),
                                    neighbourhoodWork("box", 7),
                                    neighbourhoodWork("median", 1),
                                    neighbourhoodWork("median", 2),
                                    neighbourhoodWork("dilate", 7),
                                    neighbourhoodWork("bilateral", 5),
                                    sobel,
                                    invert};
    const std::vector<Work> grey = {invert, neighbourhoodWork("gaussian", 2),
                                    neighbourhoodWork("gaussian", 4), neighbourhoodWork("median", 1),
                                    neighbourhoodWork("median", 2)};
    const std::vector<RatioTable> tables = {
        points,
        wideRadii(noise),
        besideRgba8("On grey", reference::grayFormat(setting.size), noise, grey),
        besideRgba8("At 16 bits", {setting.size, Depth::UInt16, true}, noise, deep),
        besideRgba8("In floats", {setting.size, Depth::Float32, true}, noise, deep),
        everyPreset(noise)};

    std::vector<Work> all;
    for (const RatioTable& table : tables) {
        for (const std::vector<Work>* works : {&table.works, &table.bases}) {
            std::ranges::copy_if(*works, std::back_inserter(all), [&](const Work& work) {
                return std::ranges::none_of(all, [&](const Work& each) {
                    return each.title == work.title && each.image == work.image;
                });
            });
        }
    }
    Testbed testbed(setting);
    testbed.check(all);
    for (const RatioTable& table : tables)
        printRatioTable(testbed, table);
    testbed.requireAllRight();
}

} // namespace lw
