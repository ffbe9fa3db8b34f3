#pragma once

#include <QSet>
#include <QStringList>

namespace lw {

struct FoundFile {
    /// Empty for a blank image.
    QString path;
    /// Below the folder that was named, with a slash at its end; or empty.
    QString subfolder;
    /// As opposed to found in a folder.
    bool isNamed = false;
    /// It is read as raw frames.
    bool isRaw = false;
};

/// The images among some files and in some folders, in the order of the names' bytes, which is the same on
/// every machine.
class FoundInputs {
public:
    /// `resultFolder` is not read as a subfolder.
    FoundInputs(const QStringList& inputs, bool isRecursive, const QString& resultFolder,
                bool readsRaw = false);

    const std::vector<FoundFile>& files() const { return files_; }
    /// About files and folders that cannot be read.
    const QStringList& problems() const { return problems_; }
    /// The files in the folders that are neither images nor hidden.
    int passedOver() const { return passedOver_; }
    /// Among those.
    bool holdsVideos() const { return holdsVideos_; }

    /// Whether a file lies in one of the folders, or is reached through one.
    bool encloses(const QString& path) const;

private:
    void readFolder(const QString& folder, const QString& subfolder);
    bool isImage(const QString& path) const;
    bool isRaw(const QString& path) const;

    bool isRecursive_;
    bool readsRaw_;
    QByteArray resultFolder_;
    QStringList readable_;
    QStringList writable_;
    std::vector<FoundFile> files_;
    QStringList problems_;
    int passedOver_ = 0;
    bool holdsVideos_ = false;
    /// The identities of the folders that were named, and of the files that links in them lead to.
    QSet<QByteArray> folders_;
    QSet<QByteArray> linked_;
};

} // namespace lw
