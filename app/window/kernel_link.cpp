#include "app/window/kernel_link.h"

#include "gpu/check/portability.h"
#include "gpu/source/text_file.h"
#include "widgets/editor/build_log.h"
#include "widgets/editor/editor_panel.h"
#include "widgets/plain_text.h"

#include <QFileInfo>

namespace lw {
namespace {

KernelOrigin originOf(const QString& path)
{
    if (isPresetPath(path))
        return KernelOrigin::Preset;
    return QFileInfo(path).isAbsolute() ? KernelOrigin::File : KernelOrigin::Unsaved;
}

} // namespace

KernelLink::KernelLink(Document& document, EditorPanel& editor, BuildLog& log)
    : document_(document), editor_(editor), log_(log)
{
    editor.setLibraryFolder(userLibraryFolder());
    connect(&document, &Document::filterChanged, this, &KernelLink::followPreview);
    connect(&editor, &EditorPanel::kernelChanged, this,
            [this](const KernelText& kernel) { document_.previewKernel(kernel.path, kernel.text); });
    connect(&editor, &EditorPanel::rebuildRequested, this, &KernelLink::rebuild);
    connect(&editor, &EditorPanel::includeChanged, this, &KernelLink::rebuild);
    connect(&editor, &EditorPanel::kernelRenamed, &document, &Document::renameKernel);
    connect(&editor, &EditorPanel::kernelClosed, this, [this](const QString& path) {
        if (path == previewedPath_)
            document_.discardPreview();
    });
    connect(&log, &BuildLog::locationActivated, &editor, &EditorPanel::showLocation);
}

void KernelLink::previewEntry(const LibraryEntry& entry)
{
    try {
        // The tab of an edited copy wins over the file.
        const std::optional<KernelText> open = editor_.kernel(entry.path);
        const QString text = open ? open->text : readTextFile(entry.path).text;
        editor_.open({entry.path, text}, originOf(entry.path));
        document_.previewKernel(entry.path, text);
    } catch (const Error& error) {
        showError(&editor_, error.message());
    }
}

void KernelLink::showFrame(const Frame& frame)
{
    Reply reply = frame.reply;
    if (const FilterPtr filter = document_.filter()) {
        // What is beyond the device itself is an error of the run.
        if (std::exchange(warnedSerial_, filter->serial) != filter->serial)
            warnings_ = findPortabilityProblems(*filter);
        reply.diagnostics.insert(reply.diagnostics.end(), warnings_.begin(), warnings_.end());
    }
    if (!reply.printed.isEmpty())
        log_.appendKernelOutput(reply.printed);
    if (reply.diagnostics == shown_.diagnostics && reply.compilerLog == shown_.compilerLog)
        return;
    log_.showBuild(reply.diagnostics, reply.compilerLog);
    editor_.setDiagnostics(reply.diagnostics);
    if (std::exchange(shown_, reply).isDone() && !reply.isDone())
        emit failureBegan();
}

void KernelLink::followPreview()
{
    const FilterPtr filter = document_.filter();
    const QString path = filter ? filter->source.path : QString();
    editor_.setIncludes(filter ? filter->includedFiles() : QStringList());
    if (std::exchange(previewedPath_, path) != path && filter)
        editor_.open({path, filter->source.text}, originOf(path));
}

void KernelLink::rebuild()
{
    // Text that was typed a moment ago goes along, or the old text would be built first.
    const std::optional<KernelText> kernel = editor_.kernel(previewedPath_);
    document_.changeSource([&](FilterSource& source) {
        source.text = kernel ? kernel->text : source.text;
        ++source.revision;
    });
}

} // namespace lw
