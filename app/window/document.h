#pragma once

#include "app/project/stack_links.h"
#include "app/window/document_contents.h"
#include "app/window/selected_step.h"

#include <QObject>

namespace lw {

/// The time at which values are shown and set.
struct Playhead {
    double seconds = 0;
    /// Any value that is set gets a keyframe.
    bool records = false;
    /// Of the frame that was in view before.
    double secondsBefore = 0;
};

/// The image in front and its stack of filters. The image itself never changes.
class Document : public QObject {
    Q_OBJECT

public:
    const DocumentContents& contents() const { return contents_; }
    /// Brings another to the front, and gives the one that was there.
    DocumentContents exchange(DocumentContents other);
    /// Starts afresh with that image. A placeholder's preview stays, but for its points and drawings, unless
    /// it only demonstrates.
    void setImage(const LoadedImage& image, const QString& path) { exchange(withPreviewOn(image, path)); }
    /// `isShared` copies the preview of any image.
    DocumentContents withPreviewOn(const LoadedImage& image, const QString& path,
                                   bool isShared = false) const;
    /// Keeps the stack, and can be undone.
    void replaceImage(const LoadedImage& image, const QString& path);
    const LoadedImage& image() const { return contents_.now.image; }
    const QString& path() const { return contents_.now.path; }

    const StackEntries& entries() const { return contents_.now.entries; }
    int selectedIndex() const { return contents_.now.selected; }
    /// Null for none.
    const StackEntry* selected() const { return selectedIndex() < 0 ? nullptr : &entries()[selectedIndex()]; }
    void select(int index);
    bool endsAtSelection() const { return contents_.view.endsAtSelection; }
    void setEndsAtSelection(bool isOn);
    /// These only change what is shown, and are nothing to undo.
    const ViewRange& viewRange() const { return contents_.view.range; }
    void setViewRange(const ViewRange& range);
    /// As in StoredView.
    void setPacing(std::optional<double> duration, const QString& rate);
    /// Whoever moves these two tells those who show them.
    void setPlace(int frame, int loopFirst, std::optional<int> loopLast);
    const Playhead& playhead() const { return playhead_; }
    void setPlayhead(const Playhead& playhead) { playhead_ = playhead; }
    const PinnedResult& pin() const { return contents_.pin; }
    void setPin(const PinnedResult& pin);

    /// Both replace the preview, or else add one after the selected step. The second takes the values and
    /// options that this kernel had last.
    void preview(const Step& step);
    void previewKernel(const QString& path, const QString& text);
    bool hasPreview() const { return previewIndex() >= 0; }
    /// The user did not choose the preview, so their own images open without it.
    void markAsDemonstration() { demonstrationId_ = selected() ? selected()->id : 0; }
    void apply();
    /// Before another kernel is chosen: applies a preview whose values the user has set.
    void keepAdjustedPreview(const QString& chosenPath);
    void discardPreview();

    void remove(int index);
    void duplicate(int index);
    void move(int from, int to);
    void setOn(int index, bool isOn);
    void setEntries(const StackEntries& entries, int selected, std::optional<Depth> depth = {});
    void append(const StackEntries& further);
    std::optional<Depth> depth() const { return contents_.now.depth; }
    void setDepth(std::optional<Depth> depth);

    /// A kernel has one text for all its steps. Where it has none, it is previewed.
    void editKernel(const QString& path, const QString& text);
    /// The same, but it leaves the selection alone.
    void setKernelText(const QString& path, const QString& text);
    void renameKernel(const QString& oldPath, const QString& newPath);
    /// Has the selected step built anew, or all that include files.
    void rebuild();
    void rereadIncludes();
    /// For kernels that are opened from now on.
    void setPreprocessorOptions(const QStringList& includeFolders, const QStringList& defines);

    SelectedStep step() { return SelectedStep(*this); }
    /// These are of the selected step, and null or empty without one.
    KernelPtr filter() const { return selected() ? selected()->filter : nullptr; }
    std::vector<Parameter> parameters() const
    {
        return selected() ? selected()->parameters : std::vector<Parameter>();
    }
    /// What it works on, and its points and lengths refer to.
    QSize inputSize() const { return selected() ? selected()->inputSize : image().image.format.size; }
    /// One of buffersLeftBy() its kernel, to view in place of the result until another step is selected. That
    /// is nothing to undo or to save. Empty for the result.
    QString shownBuffer() const;
    void showBuffer(const QString& argument);

    /// One step of undoing, which joins the one before if that was of the same gesture.
    void change(const std::function<void(DocumentState&)>& edit, const QString& gesture = {});
    /// Until then, changes of one value are one step of undoing.
    void endGesture() { gesture_.clear(); }
    void undo() { travel(contents_.undoable, contents_.redoable); }
    void redo() { travel(contents_.redoable, contents_.undoable); }
    bool canUndo() const { return !contents_.undoable.empty(); }
    bool canRedo() const { return !contents_.redoable.empty(); }

    /// The steps that run: all, or those up to the selected one.
    std::vector<const StackEntry*> running(bool endsAtSelection = false) const;
    Stack stack(bool endsAtSelection = false) const;
    Stack stackUpTo(int row) const;
    /// The same as stack(), but with the buffer that is shown.
    Stack shownStack(bool endsAtSelection) const;
    /// Invalid where the stack cannot run. Up to the selection, it is that of the buffer that is shown.
    QSize resultSize(bool endsAtSelection = false) const;
    /// Why a step that is switched on is left out; empty if none is.
    QString whyIncomplete() const;

    /// Without a project, saving the picture saves the work.
    void markSaved(const DocumentState& state, const QString& projectPath,
                   const QString& projectChecksum = {});
    /// Also in the history, since the file at `from` is no more.
    void moveImage(const QString& from, const QString& to);

signals:
    void aboutToRebuild();
    void imageChanged();
    /// Another step, or none, is selected, or its text or bindings changed.
    void filterChanged();
    /// The texts of kernels may have changed, and not by the editor.
    void restored();
    /// After anything that may change the picture.
    void changed();
    /// A value has got a keyframe, since the playhead records.
    void recorded();
    /// What an edit has done to other steps.
    void notice(const QString& text);

private:
    /// The last, since a pipeline is previewed as several.
    int previewIndex() const;
    bool onlyDemonstrates() const;
    bool holds(int index) const { return index >= 0 && index < int(entries().size()); }
    void tell(const QStringList& sentences);
    int lastRow(bool endsAtSelection) const;
    StackEntries entriesToRun(int lastRow) const;
    void settle();
    void travel(std::vector<DocumentState>& from, std::vector<DocumentState>& to);
    void announce(bool isRestored = false);

    DocumentContents contents_;
    Playhead playhead_;
    QString gesture_;
    int lastId_ = 0;
    int demonstrationId_ = 0;
    int lastRevision_ = 0;
    /// By path, how each kernel was last set.
    QMap<QString, StackEntry> remembered_;
    KernelSource defaults_;
    /// With the id of its step.
    std::pair<int, QString> shownBuffer_;
    LoadedImage announcedImage_;
    std::pair<int, KernelPtr> announcedStep_;
};

} // namespace lw
