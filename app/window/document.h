#pragma once

#include "app/files/image_file.h"
#include "gpu/engine/job.h"

#include <QObject>

namespace lw {

/// An image, the filters applied to it, and the one that is being previewed on top of those. The image
/// itself never changes.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is empty for an image that came from no file. The preview stays, but for its points.
    void setImage(const LoadedImage& image, const QString& path);
    const LoadedImage& image() const { return image_; }
    const QString& path() const { return path_; }

    /// Replaces the preview, values and all.
    void preview(const Step& step);
    /// Replaces the preview, with the values and options that this kernel had last.
    void previewKernel(const QString& path, const QString& text);
    void changeSource(const std::function<void(FilterSource&)>& change);
    void renameKernel(const QString& oldPath, const QString& newPath);
    /// For kernels that are opened from now on.
    void setPreprocessorOptions(const QStringList& includeFolders, const QStringList& defines);

    /// Null without a preview.
    FilterPtr filter() const { return preview_ ? preview_->filter : nullptr; }
    /// While the kernel has errors, those of its last good text.
    std::vector<Parameter> parameters() const
    {
        return preview_ ? preview_->parameters : std::vector<Parameter>();
    }
    Values values() const { return preview_ ? stepOf(*preview_).values : Values(); }
    void setValue(const QString& name, const QString& value, const HostImage& pixels = {});
    void resetValue(const QString& name);

    void apply();
    void discardPreview();
    /// Takes back the preview if there is one, and else the last applied filter.
    void undo();
    void redo();
    bool canUndo() const { return preview_ || !applied_.empty(); }
    bool canRedo() const { return !undone_.empty(); }

    /// The applied filters, then the preview: what is shown, and what is saved.
    Stack stack() const;
    /// What the previewed filter works on, and its points and lengths refer to.
    QSize inputSize() const { return inputSize_; }
    /// Invalid where the stack cannot run.
    QSize resultSize() const;
    QStringList appliedNames() const;
    bool hasUnsavedSteps() const;
    /// Whether the user has chosen or adjusted the preview since the image was opened, and not saved it.
    bool hasUnsavedPreview() const { return preview_ && isPreviewTouched_ && stack() != saved_; }
    void markSaved(const Stack& stack);

signals:
    void imageChanged();
    /// Another kernel, or none, is previewed, or its text or bindings changed.
    void filterChanged();
    /// After anything that may change the picture.
    void changed();

private:
    struct Setting {
        /// Its values may include some that the kernel's present text has no use for.
        Step step;
        FilterPtr filter;
        std::vector<Parameter> parameters;
        /// Set when it is applied.
        QSize inputSize;
    };
    struct Undone {
        Setting setting;
        bool wasApplied = false;
    };

    Step stepOf(const Setting& setting) const;
    QSize inputSizeOf(const Setting& setting) const;
    QSize resultSizeOf(const Setting& setting) const;
    void show(std::optional<Setting> setting);

    LoadedImage image_;
    QString path_;
    QSize inputSize_;
    std::vector<Setting> applied_;
    std::optional<Setting> preview_;
    std::vector<Undone> undone_;
    QMap<QString, Setting> remembered_;
    FilterSource defaults_;
    Stack saved_;
    bool isPreviewTouched_ = false;
};

} // namespace lw
