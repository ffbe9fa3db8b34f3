#pragma once

#include "app/files/image_file.h"
#include "app/project/stack_entry.h"

namespace lw {

/// What one step of undoing brings back.
struct DocumentState {
    LoadedImage image;
    /// Empty for an image that came from no file.
    QString path;
    StackEntries entries;
    /// The step that the panels and the editor are about, or -1.
    int selected = -1;
    /// Of the result, where that is not the image's.
    std::optional<Depth> depth;

    /// Has the image, and the steps' further images, come from another file.
    void moveImage(const QString& from, const QString& to);
};

/// A result that is kept, or a file, to compare later results with.
struct PinnedResult {
    /// What is shown of the pair, apart from the split.
    enum class Look { Result, Difference, HeatMap };

    /// What the split and the difference show. Null for none.
    HostImage image;
    /// What the figures are against: the same, but as a file holds it.
    HostImage reference;
    /// Empty for a result.
    QString path;
    Look look = Look::Result;
};

/// One open image with all that belongs to it.
struct DocumentContents {
    DocumentState now;
    /// As opened or last saved. Nothing where no file holds even its image.
    std::optional<DocumentState> saved;
    /// Its image is the sample picture or a blank one, which can be had again.
    bool hasStockImage = false;
    QString projectPath;
    /// Of that file as opened or last saved, which tells whether something else has changed it.
    QString projectChecksum;
    /// Its selection is the state's, and the viewport has the rest while the document is in front.
    StoredView view;
    PinnedResult pin;
    QJsonObject unknown;
    /// While it is behind another: the paths of the kernels that are to follow their files.
    QStringList uneditedKernels;
    std::vector<DocumentState> undoable;
    std::vector<DocumentState> redoable;

    /// Unchanged since it was opened.
    static DocumentContents of(const DocumentState& state) { return {state, state, state.path.isEmpty()}; }
    QString title() const;
    bool hasUnsavedWork() const;
    /// The sample picture or a blank one, with nothing on it but a preview.
    bool isPlaceholder() const;
    /// Also by way of a link.
    bool hasImageAt(const QString& path) const;
    Project toProject() const;
};

} // namespace lw
