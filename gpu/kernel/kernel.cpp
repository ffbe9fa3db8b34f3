#include "gpu/kernel/kernel.h"

#include <QFileInfo>

namespace lw {

QString roleId(Role role)
{
    static const QStringList ids = {"input",          "output",  "in-place", "image",    "width",
                                    "height",         "size",    "count",    "channels", "pitch-bytes",
                                    "pitch-elements", "sampler", "local",    "scratch",  "parameter",
                                    "derived",        "pass",    "position", "buffer"};
    return ids[int(role)];
}

const Argument* Pass::find(Role role) const
{
    const auto found = std::find_if(arguments.begin(), arguments.end(),
                                    [&](const Argument& each) { return each.role == role; });
    return found == arguments.end() ? nullptr : &*found;
}

bool Pass::fillsBuffer() const
{
    return std::any_of(arguments.begin(), arguments.end(), [](const Argument& each) {
        return each.role == Role::Buffer && !each.variable.isConst;
    });
}

bool Kernel::hasCsv() const
{
    const std::vector<const Argument*> all = allArguments(*this);
    return std::any_of(all.begin(), all.end(),
                       [](const Argument* each) { return each->csvRows.has_value(); });
}

QStringList Kernel::includedFiles() const
{
    QStringList files = preprocessed.files.keys();
    files.removeAll(source.path);
    return files;
}

std::vector<const Argument*> allArguments(const Kernel& kernel)
{
    std::vector<const Argument*> all;
    for (const Pass& pass : kernel.passes) {
        for (const Argument& argument : pass.arguments)
            all.push_back(&argument);
    }
    for (const Argument& global : kernel.globals)
        all.push_back(&global);
    return all;
}

Language languageOf(const QString& path)
{
    return QFileInfo(path).suffix().startsWith("cu", Qt::CaseInsensitive) ? Language::CudaCpp
                                                                          : Language::OpenClC;
}

} // namespace lw
