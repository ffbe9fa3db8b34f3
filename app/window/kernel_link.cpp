#include "app/window/kernel_link.h"

#include "app/project/pipeline_steps.h"
#include "gpu/check/portability.h"
#include "gpu/language/text_file.h"
#include "gpu/library/step_binding.h"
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

std::optional<QString> textOfKernelFile(const QString& path)
{
    try {
        return QFileInfo(path).isAbsolute() ? std::optional(readTextFile(path).text) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

KernelLink::KernelLink(Document& document, EditorPanel& editor, BuildLog& log)
    : document_(document), editor_(editor), log_(log)
{
    editor.setLibraryFolder(userLibraryFolder());
    connect(&document, &Document::filterChanged, this, &KernelLink::followSelection);
    connect(&document, &Document::restored, this, &KernelLink::showTexts);
    connect(&editor, &EditorPanel::kernelChanged, this,
            [this](const KernelText& kernel) { document_.editKernel(kernel.path, kernel.text); });
    connect(&editor, &EditorPanel::rebuildRequested, this, [this] {
        // Text that was typed a moment ago goes first, or the old text would be built anew.
        editor_.runTypedText();
        document_.rebuild();
    });
    connect(&editor, &EditorPanel::includeChanged, &document, &Document::rereadIncludes);
    connect(&editor, &EditorPanel::kernelRenamed, &document, &Document::renameKernel);
    connect(&editor, &EditorPanel::kernelClosed, this, &KernelLink::dropEdits);
    connect(&document, &Document::changed, this, &KernelLink::noteKernelsInUse);
    connect(&document, &Document::changed, this, &KernelLink::dropOutdatedFault);
    connect(&editor, &EditorPanel::fileChanged, this, &KernelLink::followFile);
    connect(&log, &BuildLog::locationActivated, &editor, &EditorPanel::showLocation);
}

void KernelLink::previewEntry(const LibraryEntry& entry)
{
    try {
        // An edited copy wins over the file.
        const std::optional<KernelText> open = editor_.kernel(entry.path);
        const auto used = std::ranges::find_if(document_.entries(),
                                               [&](const StackEntry& each) { return each.uses(entry.path); });
        const QString text = open                                ? open->text
                             : used != document_.entries().end() ? used->step.source.text
                                                                 : readTextFile(entry.path).text;
        document_.keepAdjustedPreview(entry.path);
        editor_.open({entry.path, text}, originOf(entry.path));
        document_.previewKernel(entry.path, text);
    } catch (const Error& error) {
        showError(&editor_, error.message());
    }
}

void KernelLink::showFrame(const Frame& frame)
{
    Outcome outcome = frame.reply;
    if (const KernelPtr filter = document_.filter()) {
        // What is beyond the device itself is an error of the run.
        if (std::exchange(warnedSerial_, filter->serial) != filter->serial)
            warnings_ = findPortabilityProblems(*filter);
        outcome.diagnostics.insert(outcome.diagnostics.end(), warnings_.begin(), warnings_.end());
        std::ranges::copy(errorsOfPipeline(*document_.selected()), std::back_inserter(outcome.diagnostics));
    }
    faultedSources_ =
        outcome.status == Outcome::Status::Faulted ? shownSources() : std::vector<KernelSource>();
    if (!outcome.printed.isEmpty())
        log_.appendKernelOutput(outcome.printed);
    if (outcome.diagnostics == shown_.diagnostics && outcome.compilerLog == shown_.compilerLog)
        return;
    log_.showBuild(outcome.diagnostics, outcome.compilerLog);
    editor_.setDiagnostics(outcome.diagnostics);
    if (std::exchange(shown_, outcome).isDone() && !outcome.isDone())
        emit failureBegan();
}

void KernelLink::runTypedText()
{
    editor_.runTypedText();
}

void KernelLink::annotateSelected(const QString& line)
{
    const KernelPtr filter = document_.filter();
    const KernelSource& source = filter->source;
    // Its tab may have been closed.
    editor_.open({source.path, source.text}, originOf(source.path));
    editor_.insertLine(source.path, lineForAnnotations(*filter), line);
}

bool KernelLink::saveKernel(const KernelText& kernel, const QString& path)
{
    // Its tab may have been closed.
    editor_.open(kernel, originOf(kernel.path));
    return editor_.saveKernel(kernel.path, path);
}

std::vector<KernelSource> KernelLink::shownSources() const
{
    std::vector<KernelSource> sources;
    for (const StackEntry* entry : document_.running(document_.endsAtSelection()))
        sources.push_back(entry->step.source);
    return sources;
}

/// The next run may take long, and meanwhile the log must not say that the kernel has crashed or is not run.
void KernelLink::dropOutdatedFault()
{
    if (faultedSources_.empty() || faultedSources_ == shownSources())
        return;
    faultedSources_.clear();
    shown_.diagnostics.clear();
    shown_.compilerLog.clear();
    log_.showBuild({}, {});
}

void KernelLink::followSelection()
{
    const KernelPtr filter = document_.filter();
    QStringList includes;
    for (const StackEntry& entry : document_.entries())
        includes += entry.filter ? entry.filter->includedFiles() : QStringList();
    includes.removeDuplicates();
    editor_.setIncludes(includes);
    const std::pair step(filter ? document_.selected()->id : 0, filter ? filter->source.path : QString());
    if (std::exchange(followed_, step) != step && filter)
        editor_.open({step.second, filter->source.text}, originOf(step.second));
}

void KernelLink::noteKernelsInUse()
{
    QMap<QString, QString> texts;
    for (const StackEntry& entry : document_.entries()) {
        if (entry.filter)
            texts[entry.step.source.path] = entry.step.source.text;
    }
    const QMap<QString, QString> before = std::exchange(stackTexts_, texts);
    if (before.keys() == texts.keys())
        return;
    editor_.setKernelsInUse(texts.keys());
    for (const QString& path : texts.keys()) {
        if (!before.contains(path))
            fileTexts_[path] = textOfKernelFile(path);
    }
}

/// An edited text stays.
void KernelLink::followFile(const QString& path)
{
    const std::optional<QString> text = textOfKernelFile(path);
    if (text && std::exchange(fileTexts_[path], text) == stackTexts_.value(path))
        document_.setKernelText(path, *text);
}

void KernelLink::showTexts()
{
    for (const StackEntry& entry : document_.entries()) {
        const KernelText wanted{entry.step.source.path, entry.step.source.text};
        const std::optional<KernelText> shown = entry.filter ? editor_.kernel(wanted.path) : std::nullopt;
        if (!shown || shown->text == wanted.text)
            continue;
        // What the stack had is still in its history or its own tab.
        if (stackTexts_.value(wanted.path) != shown->text)
            editor_.keepCopyOf(wanted.path);
        editor_.setText(wanted);
    }
}

/// A preview goes with its tab. Other steps go back to their file, or keep their text where they have none.
void KernelLink::dropEdits(const QString& path)
{
    const auto isOfKernel = [&](const StackEntry& each) { return each.uses(path); };
    if (std::ranges::any_of(document_.entries(),
                            [&](const StackEntry& each) { return each.isPreview && isOfKernel(each); }))
        document_.discardPreview();
    if (const std::optional<QString>& text = fileTexts_[path] = textOfKernelFile(path))
        document_.setKernelText(path, *text);
}

} // namespace lw
