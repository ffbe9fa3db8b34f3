#pragma once

#include "app/window/document.h"
#include "gpu/display/frame.h"
#include "gpu/filter/library.h"

namespace lw {

class BuildLog;
class EditorPanel;

/// Keeps the editor and the preview on the same kernel, and brings each build's messages back to its text.
class KernelLink : public QObject {
    Q_OBJECT

public:
    KernelLink(Document& document, EditorPanel& editor, BuildLog& log);

    void previewEntry(const LibraryEntry& entry);
    void showFrame(const Frame& frame);

signals:
    /// A build has failed where the one before did not.
    void failureBegan();

private:
    void followPreview();
    void rebuild();

    Document& document_;
    EditorPanel& editor_;
    BuildLog& log_;
    QString previewedPath_;
    Reply shown_;
    /// About the portability of the filter with this serial.
    Diagnostics warnings_;
    quint64 warnedSerial_ = 0;
};

} // namespace lw
