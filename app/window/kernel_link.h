#pragma once

#include "app/window/document.h"
#include "gpu/display/frame.h"
#include "gpu/library/library.h"
#include "widgets/editor/kernel_text.h"

namespace lw {

class BuildLog;
class EditorPanel;

/// Keeps the editor and the selected step on the same kernel, and brings each build's messages back to its
/// text.
class KernelLink : public QObject {
    Q_OBJECT

public:
    KernelLink(Document& document, EditorPanel& editor, BuildLog& log);

    void previewEntry(const LibraryEntry& entry);
    void showFrame(const Frame& frame);
    /// Does not wait for the pause in typing.
    void runTypedText();
    /// Adds the line right above the selected step's kernel, as an edit that can be undone.
    void annotateSelected(const QString& line);
    /// As the editor would, so that its steps follow it to `path`. False where it was not saved.
    bool saveKernel(const KernelText& kernel, const QString& path);

signals:
    /// A build has failed where the one before did not.
    void failureBegan();

private:
    std::vector<KernelSource> shownSources() const;
    void dropOutdatedFault();
    void followSelection();
    void noteKernelsInUse();
    void followFile(const QString& path);
    void showTexts();
    void dropEdits(const QString& path);

    Document& document_;
    EditorPanel& editor_;
    BuildLog& log_;
    /// The selected step that the editor has followed, and its path.
    std::pair<int, QString> followed_;
    /// By path: as the stack had them after its last change, and as their files had them when they were last
    /// seen.
    QMap<QString, QString> stackTexts_;
    QMap<QString, std::optional<QString>> fileTexts_;
    Outcome shown_;
    /// Of the stack whose fault the log shows, if it shows one.
    std::vector<KernelSource> faultedSources_;
    /// About the portability of the filter with this serial.
    Diagnostics warnings_;
    quint64 warnedSerial_ = 0;
};

} // namespace lw
