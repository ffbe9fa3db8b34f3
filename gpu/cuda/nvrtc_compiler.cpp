#include "gpu/cuda/nvrtc_compiler.h"

#include "gpu/cuda/cuda_backend.h"
#include "gpu/device/line_info.h"
#include "gpu/language/stand_in_headers.h"
#include "gpu/language/text_file.h"
#include "gpu/language/token_ranges.h"
#include "gpu/language/translate/translator.h"

#include <QScopeGuard>

#include <algorithm>
#include <limits>
#include <malloc.h>
#include <mutex>

namespace lw::cuda {
namespace {

/// NVRTC has no host headers, so only the toolkit's device headers stay and ours stand in for the rest.
EmittedSource withStandInHeaders(const Tokens& tokens)
{
    StandInHeaders headers = standInHeadersFor(tokens);
    EmittedSource emitted = emitSource(headers.code);
    if (mentions(tokens,
                 {"numeric_limits", "is_same", "is_same_v", "is_floating_point", "is_floating_point_v"}) &&
        std::ranges::none_of(headers.code,
                             [](const Token& each) { return each.text.startsWith("#include <cuda/std"); }))
        headers.text += readTextFile(":/kernels/prelude/cuda_headers/type_facts.cuh").text;
    emitted.text.prepend(readTextFile(":/kernels/prelude/cuda_headers/standard.cuh").text + headers.text);
    return emitted;
}

/// That option saves a fifth of the time. It is in the text so that it is in the cache's key.
constexpr const char* quickCompileNote = "\n// Compiled with -Ofc=mid.\n";

/// Otherwise glibc hands NVRTC's heap back after each compile, and the next one faults it in again.
/// These are the values that glibc itself moves to once a program has freed a large block.
void keepFreedMemory()
{
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
}

} // namespace

NvrtcCompiler::NvrtcCompiler(int architecture, int driverVersion)
    : nvrtc_(findNvrtc(architecture, driverVersion)), driverVersion_(driverVersion),
      target_(targetFor(nvrtc_, architecture, driverVersion))
{
    options_ = {(target_.isCubin ? "-arch=sm_" : "-arch=compute_") + QByteArray::number(target_.architecture),
                "-std=c++17", "-default-device"};
    // NVRTC's own cache would store a second copy of every binary.
    if (std::pair(nvrtc_.major, nvrtc_.minor) >= std::pair(12, 9))
        options_ << "-no-cache";
    for (const QString& folder : nvrtc_.includeFolders)
        options_ << "-I" + folder.toLocal8Bit();
}

EmittedSource NvrtcCompiler::prepare(const ProgramSource& source) const
{
    EmittedSource emitted = source.language == Language::OpenClC ? translateToCuda(source.tokens)
                                                                 : withStandInHeaders(source.tokens);
    if (source.allowsQuickCompile && nvrtc_.major >= 13)
        emitted.text += quickCompileNote;
    return emitted;
}

Compilation NvrtcCompiler::compile(const QString& text, const QStringList& kernels)
{
    static std::once_flag once;
    std::call_once(once, keepFreedMemory);

    const auto require = [&](nvrtcResult result) {
        if (result != NVRTC_SUCCESS)
            throw DeviceError(Tr::tr("NVRTC failed with %1.").arg(nvrtc_.nvrtcGetErrorString(result)));
    };
    nvrtcProgram program = nullptr;
    require(nvrtc_.nvrtcCreateProgram(&program, text.toUtf8().constData(), "lampwork", 0, nullptr, nullptr));
    const auto destroy = qScopeGuard([&] { nvrtc_.nvrtcDestroyProgram(&program); });
    const auto fetch = [&](auto getSize, auto get) {
        size_t size = 0;
        require(getSize(program, &size));
        QByteArray bytes(qsizetype(size), '\0');
        require(get(program, bytes.data()));
        return bytes;
    };

    for (const QString& kernel : kernels)
        require(nvrtc_.nvrtcAddNameExpression(program, kernel.toUtf8().constData()));
    std::vector<const char*> options;
    for (const QByteArray& option : std::as_const(options_))
        options.push_back(option.constData());
    if (std::pair(nvrtc_.major, nvrtc_.minor) >= std::pair(12, 4) && isTranslatedCuda(text))
        options.push_back("-minimal");
    if (text.endsWith(quickCompileNote))
        options.push_back("-Ofc=mid");
    if (text.endsWith(lineInfoNote))
        options.push_back("-lineinfo");
    const nvrtcResult status = nvrtc_.nvrtcCompileProgram(program, int(options.size()), options.data());

    Compilation result;
    result.log =
        QString::fromUtf8(fetch(nvrtc_.nvrtcGetProgramLogSize, nvrtc_.nvrtcGetProgramLog).constData());
    if (status != NVRTC_SUCCESS && !result.log.trimmed().isEmpty())
        return result;
    require(status);

    const QByteArray ptx = fetch(nvrtc_.nvrtcGetPTXSize, nvrtc_.nvrtcGetPTX);
    result.assembly = QString::fromUtf8(ptx.constData());
    result.binary = {target_.isCubin ? fetch(nvrtc_.nvrtcGetCUBINSize, nvrtc_.nvrtcGetCUBIN) : ptx, {}};
    for (const QString& kernel : kernels) {
        const char* symbol = nullptr;
        require(nvrtc_.nvrtcGetLoweredName(program, kernel.toUtf8().constData(), &symbol));
        result.binary->symbols << (kernel.startsWith('&') ? "&" : "") + QString(symbol);
    }
    return result;
}

QString NvrtcCompiler::identity() const
{
    return QStringList{"cuda", QString::number(driverVersion_), nvrtc_.file,
                       QString("%1.%2").arg(nvrtc_.major).arg(nvrtc_.minor), options_.join(' ')}
        .join('\n');
}

std::unique_ptr<Compiler> openOfflineCompiler()
{
    constexpr int oldestThatEveryNvrtcSupports = 75;
    return std::make_unique<NvrtcCompiler>(oldestThatEveryNvrtcSupports, std::numeric_limits<int>::max());
}

} // namespace lw::cuda
