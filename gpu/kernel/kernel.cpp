#include "gpu/kernel/kernel.h"

#include "gpu/language/parser.h"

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

const Argument* Kernel::findArgument(const QString& argument) const
{
    const std::vector<const Argument*> all = allArguments(*this);
    const auto found = std::ranges::find(all, argument, &Argument::name);
    return found == all.end() ? nullptr : *found;
}

QStringList Kernel::includedFiles() const
{
    QStringList files = preprocessed.files.keys();
    files.removeIf(
        [&](const QString& each) { return each == source.path || each.startsWith(":/kernels/prelude/"); });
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

QStringList argumentNamesOf(const Kernel& kernel, const QString& function)
{
    QStringList names;
    const QString wanted =
        function.isEmpty() ? kernel.source.kernel.section('<', 0, 0).section("::", -1).trimmed() : function;
    if (function.isEmpty() && !kernel.passes.empty()) {
        for (const Argument* each : allArguments(kernel))
            names << each->name();
        return names;
    }
    for (const Declaration* each : kernel.outline.kernels()) {
        if (!wanted.isEmpty() && each->name != wanted)
            continue;
        for (const Variable& variable :
             Parser(kernel.preprocessed, kernel.language, kernel.outline.scope).arguments(each->arguments))
            names << variable.name;
        break;
    }
    return names;
}

Language languageOf(const QString& path)
{
    return QFileInfo(path).suffix().startsWith("cu", Qt::CaseInsensitive) ? Language::CudaCpp
                                                                          : Language::OpenClC;
}

} // namespace lw
