#pragma once

#include "gpu/kernel/native/native_program.h"
#include "gpu/language/text_file.h"
#include "gpu/library/parse.h"
#include "gpu/plan/placing.h"
#include "gpu/session/check.h"
#include "gpu/session/session.h"
#include "tests/support/devices.h"
#include "tests/support/planning.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace lw {

/// Red, green, blue and alpha, from 0 to 255 whatever the image's depth.
using Rgba = std::array<double, 4>;

struct Picture {
    HostImage image;

    static Picture random(QSize size, bool hasAlpha = false, Depth depth = Depth::UInt8, unsigned seed = 1)
    {
        Picture picture{HostImage::allocate({size, depth, hasAlpha})};
        std::mt19937 generator(seed);
        for (size_t index = 0; index < pixelCount(size) * 4; ++index) {
            const quint16 code = index % 4 == 3 && !hasAlpha ? 65535 : quint16(generator());
            if (depth == Depth::UInt8)
                picture.image.samples<quint8>()[index] = quint8(code);
            else if (depth == Depth::UInt16)
                picture.image.samples<quint16>()[index] = code;
            else
                picture.image.samples<float>()[index] = float(code) / 65535;
        }
        return picture;
    }

    int width() const { return image.format.size.width(); }
    int height() const { return image.format.size.height(); }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width() && y < height(); }

    /// Repeats the edge.
    double operator()(int x, int y, int channel) const
    {
        const int index =
            4 * (std::clamp(y, 0, height() - 1) * width() + std::clamp(x, 0, width() - 1)) + channel;
        if (image.format.depth == Depth::UInt8)
            return image.samples<quint8>()[index];
        return image.format.depth == Depth::UInt16 ? image.samples<quint16>()[index] / 257.0
                                                   : image.samples<float>()[index] * 255.0;
    }
};

/// What a channel of the result should be; NaN where the kernel promises nothing.
using Reference = std::function<double(const Picture& input, int x, int y, int channel)>;

inline KernelSource sourceAt(const QString& relativePath)
{
    const QString path = LAMPWORK_SOURCE_DIR "/" + relativePath.section(':', 0, 0);
    return {path, readTextFile(path).text, relativePath.section(':', 1)};
}

inline QString messagesOf(const Diagnostics& diagnostics)
{
    QStringList lines;
    for (const Diagnostic& each : diagnostics)
        lines << each.toString();
    return lines.join('\n');
}

inline testing::AssertionResult matches(const Picture& result, const Picture& input,
                                        const Reference& reference, int channels = 3,
                                        double tolerance = 1.001)
{
    int compared = 0;
    for (int y = 0; y < input.height(); ++y) {
        for (int x = 0; x < input.width(); ++x) {
            for (int channel = 0; channel < channels; ++channel) {
                const double expected = std::clamp(reference(input, x, y, channel), 0.0, 255.0);
                compared += std::isnan(expected) ? 0 : 1;
                if (!std::isnan(expected) && !(std::abs(result(x, y, channel) - expected) <= tolerance)) {
                    return testing::AssertionFailure()
                           << "channel " << channel << " at " << x << "," << y << " is "
                           << result(x, y, channel) << ", not " << expected;
                }
            }
        }
    }
    return compared > 0 ? testing::AssertionSuccess() : testing::AssertionFailure() << "nothing was compared";
}

struct NativeRun {
    ExportResult reply;
    Picture result;

    std::string log() const { return messagesOf(reply.diagnostics).toStdString(); }
};

/// The device is opened once for all tests, since that takes a GPU longer than most of them run.
inline NativeRun runOn(const DeviceInfo& device, const Stack& stack, const Picture& input, quint64 memory = 0)
{
    // Never destroyed, since a driver may be gone by then, and so never a leak either.
    static auto& sessions = *new QMap<QString, Session*>;
    Session*& session = sessions[device.id];
    if (!session)
        session = new Session(*openDevice(device).release());
    const Job job{{}, input.image, stack, memory};
    const ExportRequest request{roomForResult(job)};
    const ExportResult result = session->serve(job, request);
    return {result,
            {result.isDone() ? HostImage{result.format, request.target}
                             : HostImage::allocate(input.image.format)}};
}

inline testing::AssertionResult hasSameBits(const NativeRun& tiled, const NativeRun& whole)
{
    if (!tiled.reply.isDone() || !whole.reply.isDone())
        return testing::AssertionFailure() << "tiled: " << tiled.log() << "\nwhole: " << whole.log();
    const auto own = tiled.result.image.pixels->bytes();
    const auto differing = std::ranges::mismatch(own, whole.result.image.pixels->bytes()).in1;
    if (differing == own.end())
        return testing::AssertionSuccess();
    const auto pixel = (differing - own.begin()) / tiled.result.image.format.bytesPerPixel();
    return testing::AssertionFailure()
           << "differs at " << pixel % tiled.result.width() << "," << pixel / tiled.result.width() << " in "
           << tiled.reply.tiles << " tiles";
}

/// Empty where there is none. It needs no device.
inline std::string tileObstacleOf(const Step& step, QSize size)
{
    const KernelPtr filter = parseKernel(step.source);
    if (!filter->isRunnable())
        return messagesOf(filter->diagnostics).toStdString();
    Step withPictures = step;
    for (const Parameter& parameter : filter->parameters) {
        if (parameter.isPicture())
            withPictures.values[parameter.name] = "@input";
    }
    try {
        BoundGraph(parsedGraphOf({{size}}, {withPictures}), {}).tileNeedsOf(1);
        return {};
    } catch (const SourceError& error) {
        return error.message().toStdString();
    }
}

#ifdef LAMPWORK_HAS_CUDA
/// Empty if the program for a tile compiles without a word.
inline std::string nvrtcMessagesForTile(const KernelSource& source)
{
    static const std::unique_ptr<Compiler> compiler = openOfflineCudaCompiler();
    const KernelPtr filter = parseKernel(source);
    BinaryCache cache;
    const ProgramSource placed = withPlace(nativeProgram(*filter, {}, NativeExtent::Tile).joined());
    const Build build = compileProgram(
        *compiler, cache, {.language = placed.language, .code = {placed.tokens}, .kernels = placed.kernels});
    return (messagesOf(build.messages.diagnostics) + build.messages.log.trimmed()).toStdString();
}
#endif

/// The role of each argument, with the layout of an image; or the messages, if it cannot run.
inline QString rolesOf(const KernelSource& source)
{
    const KernelPtr filter = parseKernel(source);
    QStringList roles;
    for (const Argument* each : allArguments(*filter))
        roles << roleId(each->role) +
                     (each->isImage() && each->role != Role::Scratch ? ':' + each->layout.id() : "");
    return filter->isRunnable() ? roles.join(' ') : messagesOf(filter->diagnostics);
}

class NativeFixture : public OnEveryBackend {
protected:
    NativeRun run(const Stack& stack, const Picture& input) const
    {
        return runOn(deviceInfo(), stack, input);
    }
    NativeRun run(const QString& code, const Picture& input, const Values& values = {}) const
    {
        return run(Stack{{{"kernel.cl", code}, values}}, input);
    }
};

} // namespace lw
