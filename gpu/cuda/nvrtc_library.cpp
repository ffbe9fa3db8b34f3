#include "gpu/cuda/nvrtc_library.h"

#include "gpu/cuda/toolkits.h"

#include <QDir>
#include <QLibrary>

#include <dlfcn.h>
#include <map>

namespace lw::cuda {
namespace {

std::optional<Nvrtc> loadNvrtc(const QString& file)
{
    QLibrary library(file);
    Nvrtc api;
    bool complete = true;
#define LW_RESOLVE(name)                                                                                     \
    api.name = reinterpret_cast<decltype(api.name)>(library.resolve(#name));                                 \
    complete = complete && api.name;
    LW_NVRTC_FUNCTIONS(LW_RESOLVE)
#undef LW_RESOLVE
    if (!complete)
        return std::nullopt;

    api.nvrtcVersion(&api.major, &api.minor);
    int count = 0;
    api.nvrtcGetNumSupportedArchs(&count);
    api.architectures.resize(count);
    api.nvrtcGetSupportedArchs(api.architectures.data());

    Dl_info place = {};
    dladdr(reinterpret_cast<void*>(api.nvrtcVersion), &place);
    api.file = QFileInfo(QFile::decodeName(place.dli_fname)).canonicalFilePath();
    const QDir folder = QFileInfo(api.file).dir();
    // NVRTC opens this by name alone, which fails outside the library path unless it is loaded already.
    QLibrary(folder.filePath(QString("libnvrtc-builtins.so.%1.%2").arg(api.major).arg(api.minor))).load();
    for (const QString& root : QStringList(folder.filePath("..")) + toolkitRoots() + QStringList("/usr")) {
        const QString headers = root + "/include";
        if (api.includeFolders.isEmpty() && QFile::exists(headers + "/cuda_fp16.h"))
            api.includeFolders = {QDir::cleanPath(headers), QDir::cleanPath(headers + "/cccl")};
    }
    return api;
}

} // namespace

Nvrtc findNvrtc(int architecture, int driverVersion)
{
    const QStringList files = toolkitLibraries("libnvrtc.so.", {"13", "12", "11.2"});
    std::map<size_t, Nvrtc> loaded;
    const auto load = [&](size_t index) -> std::optional<NvrtcAbilities> {
        const std::optional<Nvrtc> api = loadNvrtc(files[qsizetype(index)]);
        if (!api)
            return std::nullopt;
        return loaded[index] = *api;
    };
    return loaded.at(chooseNvrtc(size_t(files.size()), load, architecture, driverVersion));
}

} // namespace lw::cuda
