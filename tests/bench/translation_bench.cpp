#include "tests/bench/translation_bench.h"

#include "gpu/backends/backends.h"
#include "gpu/base/median.h"
#include "gpu/kernel/call.h"
#include "gpu/library/parse.h"
#include "gpu/run/program_store.h"
#include "tests/bench/translation_kernels.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>
#include <random>

namespace lw {
namespace {

constexpr QSize translationImageSize(7680, 4320);

struct TimedImage {
    double milliseconds = 0;
    std::vector<quint8> samples;
};

std::unique_ptr<Program> loadOrThrow(Device& device, const Compilation& compilation)
{
    if (!compilation.binary)
        throw Error(compilation.log);
    return device.load(*compilation.binary);
}

TimedImage runOneOfPair(Device& cuda, const KernelPair& pair, Language language, const Buffer& source)
{
    const bool isTranslated = language == Language::OpenClC;
    const QString text =
        isTranslated ? cuda.compiler().prepare({language, preprocess(pair.openCl, "k.cl", {}).tokens}).text
                     : QString(pair.cuda);
    const auto program = loadOrThrow(cuda, cuda.compiler().compile(text, {"k"}));

    const QSize size = translationImageSize;
    const auto target = cuda.allocate(source.size);
    cuda.fill(*target, 0, target->size, isTranslated ? 0 : 255);
    Launch launch{
        size / 16, {16, 16}, {&source, target.get(), byValue(size.width()), byValue(size.height())}};
    std::unique_ptr<Texture> in;
    std::unique_ptr<Texture> out;
    if (pair.usesImages) {
        using enum TextureFormat::Use;
        in = cuda.createTexture({.size = size, .use = isTranslated ? OpenClImage : CudaTexture});
        out = cuda.createTexture({.size = size, .use = isTranslated ? OpenClImage : CudaSurface});
        in->copyFrom(source);
        out->copyFrom(*target);
        launch.arguments[0] = in.get();
        launch.arguments[1] = out.get();
    }

    std::vector<double> times(21);
    for (double& time : times) {
        // An untimed launch first, so that the timed one never waits for the host.
        program->launch(0, launch);
        const auto start = cuda.mark();
        program->launch(0, launch);
        time = cuda.mark()->millisecondsSince(*start);
    }
    if (out)
        out->copyTo(*target);
    TimedImage result{medianOf(times), std::vector<quint8>(target->size)};
    cuda.read(*target, 0, std::as_writable_bytes(std::span(result.samples)));
    return result;
}

void compareWithHandWrittenCuda(Device& cuda)
{
    std::vector<quint32> pixels(pixelCount(translationImageSize));
    std::ranges::generate(pixels, std::mt19937(1));
    const auto source = cuda.allocate(pixels.size() * sizeof(quint32));
    cuda.write(*source, 0, std::as_bytes(std::span(pixels)));

    std::printf("%-26s %14s %12s %7s %19s\n", "7680x4320 RGBA8", "translated ms", "by hand ms", "ratio",
                "largest difference");
    for (const KernelPair& pair : kernelPairs) {
        const TimedImage translated = runOneOfPair(cuda, pair, Language::OpenClC, *source);
        const TimedImage byHand = runOneOfPair(cuda, pair, Language::CudaCpp, *source);
        int difference = 0;
        for (size_t index = 0; index < byHand.samples.size(); ++index)
            difference = std::max(difference, std::abs(translated.samples[index] - byHand.samples[index]));
        std::printf("%-26s %14.3f %12.3f %7.2f %19d\n", pair.name, translated.milliseconds,
                    byHand.milliseconds, translated.milliseconds / byHand.milliseconds, difference);
        if (difference > 1)
            throw Error(QString("The two kernels of '%1' give different images.").arg(pair.name));
    }
}

/// From the text to a loaded program.
double millisecondsToBuild(Device& device, const QString& cacheFolder, const QString& text)
{
    QElapsedTimer timer;
    timer.start();
    BinaryCache cache(cacheFolder);
    const KernelPtr filter = parseKernel({"vignette.cl", text});
    const Build build = compileProgram(device.compiler(), cache, filter->frontEnd->textToCheck(*filter));
    const auto program = loadOrThrow(device, build.compilation);
    return double(timer.nsecsElapsed()) / 1e6;
}

void compareCacheWithCompiling(Device& device)
{
    const QString vignette = R"(// @reach 0
        float4 filter(Image src, int2 p, float2 centre, float strength)
        {
            float d = distance(convert_float2(p), centre) / length(convert_float2(size(src)));
            float4 c = read(src, p);
            return (float4)(c.xyz * (%1f - strength * d), c.w);
        })";
    const QTemporaryDir folder;
    std::vector<double> compiled;
    std::vector<double> cached;
    for (int round = 0; round < 9; ++round) {
        // A constant that no run has had before defeats the drivers' own caches.
        const QString text = vignette.arg(1 + QRandomGenerator::global()->generateDouble(), 0, 'f', 7);
        compiled.push_back(millisecondsToBuild(device, folder.path(), text));
        cached.push_back(millisecondsToBuild(device, folder.path(), text));
    }
    std::printf("%-26s %14.1f %12.1f %7.3f   %s\n", qPrintable(backendName(device.info().backend)),
                medianOf(cached), medianOf(compiled), medianOf(cached) / medianOf(compiled),
                qPrintable(device.info().name));
}

} // namespace

void benchTranslation(Device& cuda)
{
    compareWithHandWrittenCuda(cuda);
    std::printf("\n%-26s %14s %12s %7s\n", "Vignette, text to program", "cached ms", "compiled ms", "ratio");
    compareCacheWithCompiling(cuda);
    if (const BackendStatus openCl = surveyBackend(Backend::OpenCl); !openCl.devices.empty())
        compareCacheWithCompiling(*openDevice(openCl.devices.front()));
}

} // namespace lw
