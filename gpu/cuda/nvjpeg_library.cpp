#include "gpu/cuda/nvjpeg_library.h"

#include "gpu/cuda/cuda_backend.h"
#include "gpu/cuda/toolkits.h"

#include <QLibrary>

namespace lw::cuda {
namespace {

/// 0 without a driver. Unlike driver(), this does not start it.
int majorVersionOfDriver()
{
    int version = 0;
    if (const auto ask = reinterpret_cast<decltype(&cuDriverGetVersion)>(
            QLibrary::resolve("cuda", 1, "cuDriverGetVersion")))
        ask(&version);
    return version / 1000;
}

std::optional<NvJpeg> loadNvJpeg(const QString& file, int newestMajor)
{
    QLibrary library(file);
    NvJpeg api;
    bool complete = true;
#define LW_RESOLVE(name, ...)                                                                                \
    api.nvjpeg##name = reinterpret_cast<decltype(api.nvjpeg##name)>(library.resolve("nvjpeg" #name));        \
    complete = complete && api.nvjpeg##name;
    LW_NVJPEG_FUNCTIONS(LW_RESOLVE)
#undef LW_RESOLVE
    if (!complete)
        return std::nullopt;
    api.nvjpegGetHardwareDecoderInfo = reinterpret_cast<decltype(api.nvjpegGetHardwareDecoderInfo)>(
        library.resolve("nvjpegGetHardwareDecoderInfo"));
    std::array<int, 3> version = {};
    for (int part = 0; part < 3; ++part)
        api.nvjpegGetProperty(part, &version[part]);
    api.version = QString("%1.%2.%3").arg(version[0]).arg(version[1]).arg(version[2]);
    return version[0] <= newestMajor ? std::optional(api) : std::nullopt;
}

std::optional<NvJpeg> findNvJpeg()
{
    if (const int newestMajor = majorVersionOfDriver(); newestMajor > 0) {
        for (const QString& file : toolkitLibraries("libnvjpeg.so.", {"13", "12", "11"})) {
            if (std::optional<NvJpeg> api = loadNvJpeg(file, newestMajor))
                return api;
        }
    }
    return std::nullopt;
}

} // namespace

const NvJpeg* nvJpeg()
{
    static const std::optional<NvJpeg> found =
        qgetenv("LAMPWORK_NVJPEG") == "off" ? std::nullopt : findNvJpeg();
    return found ? &*found : nullptr;
}

QString nvJpegVersion()
{
    const NvJpeg* api = nvJpeg();
    return api ? api->version : QString();
}

} // namespace lw::cuda
