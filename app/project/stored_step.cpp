#include "app/project/stored_step.h"

#include "gpu/language/text_file.h"
#include "gpu/library/library.h"

#include <QFileInfo>

namespace lw {

KernelSource sourceOfStored(const StoredStep& stored)
{
    KernelSource source{stored.fileName.isEmpty() ? "untitled.cl" : stored.fileName};
    try {
        if (!stored.filter.isEmpty() || !stored.text)
            source = loadKernelSource(stored.filter);
    } catch (const Error&) {
        if (!stored.text)
            throw;
        if (namesKernelFile(stored.filter))
            source.path = stored.filter;
    }
    source.text = stored.text.value_or(source.text);
    return withOptionsOf(stored, source);
}

StoredStep storedStepOf(const Step& step, const Kernel& filter)
{
    const KernelSource& source = step.source;
    StoredStep stored{.text = source.text,
                      .kernel = source.kernel,
                      .bindings = source.bindings,
                      .includeFolders = source.includeFolders,
                      .defines = source.defines,
                      .reach = step.reach,
                      .values = step.values,
                      .name = step.name,
                      .from = step.from,
                      .opacity = step.opacity};
    (QFileInfo(source.path).isAbsolute() ? stored.filter : stored.fileName) = source.path;
    QStringList seen;
    for (const LibraryEntry& entry : libraryEntries()) {
        // Of two files with one id, the id means the first.
        if (entry.path == source.path && !seen.contains(entry.id))
            stored.filter = entry.id;
        seen << entry.id;
    }
    try {
        if (!stored.filter.isEmpty() && readTextFile(source.path).text == source.text)
            stored.text.reset();
    } catch (const Error&) {
        stored.text = source.text;
    }
    // Where the library lacks it, the name still gives the language.
    if (stored.text && !namesKernelFile(stored.filter))
        stored.fileName = QFileInfo(source.path).fileName();

    for (auto each = step.values.begin(); each != step.values.end(); ++each) {
        const bool isTable = std::ranges::any_of(filter.parameters, [&](const Parameter& parameter) {
            return parameter.name == each.key() && parameter.table != Parameter::Table::None;
        });
        if (step.images.contains(each.key()) || (isTable && QFileInfo(*each).isFile()))
            stored.files[each.key()] = QFileInfo(stored.values.take(each.key())).absoluteFilePath();
    }
    return stored;
}

QString nameOfStored(const StoredStep& stored)
{
    return stored.filter.isEmpty() ? stored.fileName : QFileInfo(stored.filter).fileName();
}

} // namespace lw
