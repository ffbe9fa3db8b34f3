#pragma once

#include "app/window/document_contents.h"

#include <QDir>

// A project or recipe names its images, so those that no file holds are written beside it.
namespace lw {

/// By the path that each came from, which is empty for one that came from no file.
using ImagesByPath = QMap<QString, LoadedImage>;

/// `STEM.SUFFIX`, with a number after the stem where a file has that name.
QString freePathIn(const QDir& folder, const QString& stem, const QString& suffix,
                   const QStringList& taken = {});

/// Those whose pixels are in memory, and whose files are there no longer. Gives them without metadata.
ImagesByPath goneFurtherImages(const StackEntries& entries);

/// Writes images beside a project under free names, and takes them away again unless it is confirmed.
class KeptImages {
public:
    KeptImages() = default;
    KeptImages(const KeptImages&) = delete;
    KeptImages& operator=(const KeptImages&) = delete;
    ~KeptImages();

    /// Warns and throws like saveImage().
    QStringList write(const ImagesByPath& images, const Project& project, const QString& projectPath,
                      FileProgress& progress);
    /// A free name for a further file, which is then taken away likewise.
    QString claim(const QString& projectPath, const QString& ending, const QString& suffix);
    /// By the old ones.
    const QMap<QString, QString>& paths() const { return paths_; }
    void confirm() { isConfirmed_ = true; }

private:
    QMap<QString, QString> paths_;
    QStringList claimed_;
    bool isConfirmed_ = false;
};

} // namespace lw
