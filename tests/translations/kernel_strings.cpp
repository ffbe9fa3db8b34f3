#include "tests/translations/kernel_strings.h"

#include "gpu/kernel/kernel.h"
#include "gpu/language/text_file.h"
#include "gpu/library/parse.h"
#include "gpu/library/preset_words.h"

#include <QDirIterator>

namespace lw {
namespace {

QString markedString(const QString& context, QString text, const QString& note = {})
{
    if (text.isEmpty())
        return {};
    text.replace('\\', R"(\\)").replace('"', R"(\")");
    return (note.isEmpty() ? QString() : "//: " + note + '\n') +
           QString("QT_TRANSLATE_NOOP(\"%1\", \"%2\");\n").arg(context, text);
}

std::vector<KernelPtr> filtersUnder(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(folder, {"*.cl", "*.cu", "*.dctl"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); !path.startsWith(folder + "/prelude/"))
            paths << path;
    }
    paths.sort();
    std::vector<KernelPtr> filters;
    for (const QString& path : paths) {
        filters.push_back(parseKernel({path, readTextFile(path).text}));
        if (!filters.back()->isRunnable())
            throw Error(path + " has errors, so its strings are not known.");
    }
    return filters;
}

QString stringsOfPreset(const Kernel& preset)
{
    const QString context = PresetWords::contextOf(preset.source.path);
    QString code =
        markedString(PresetWords::menuContext, preset.menu) + markedString(context, preset.name) +
        markedString(context, preset.help) +
        markedString(context, preset.keywords, "What people search for, with ASCII commas between");
    for (const Parameter& parameter : preset.parameters) {
        code += markedString(context, parameter.name.section('.', -1), "A parameter's label");
        code += markedString(context, parameter.help);
        if (parameter.special)
            code +=
                markedString(context, parameter.special->name, "In place of a number for " + parameter.name);
        for (const Choice& choice : parameter.choices)
            code += markedString(context, choice.name, "A choice for " + parameter.name);
    }
    return code;
}

} // namespace

QString stringsOutsideTheCode(const QString& root)
{
    QString code;
    for (const KernelPtr& preset : filtersUnder(root + "/kernels"))
        code += stringsOfPreset(*preset);
    for (const KernelPtr& filter : filtersUnder(root + "/resources/templates"))
        code += markedString(PresetWords::templateContext, filter->name);
    for (const KernelPtr& example : filtersUnder(root + "/docs/examples/first-steps")) {
        for (const QString& text : {example->name, example->help})
            code += markedString(PresetWords::contextOf(example->source.path), text);
    }
    // QScintilla comes without Chinese.
    for (const char* entry : {"&Undo", "&Redo", "Cu&t", "&Copy", "&Paste", "Delete", "Select All"})
        code += markedString("QsciScintilla", entry);
    return code;
}

} // namespace lw
