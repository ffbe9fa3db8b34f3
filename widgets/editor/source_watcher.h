#pragma once

#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

#include <optional>

namespace lw {

/// Tells when the text of a file changes, however it was saved: in place, by renaming another file over
/// it, or by deleting and creating it.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    SourceWatcher();

    void setFiles(const QStringList& paths);
    /// Takes the file's present text as known, after we have written it ourselves.
    void acknowledge(const QString& path);

signals:
    /// Also when the file has gone, and when it comes back.
    void changed(const QString& path);

private:
    void renewWatches();
    void compareFiles();

    QFileSystemWatcher watcher;
    QTimer settling;
    /// No text for a file that cannot be read.
    QMap<QString, std::optional<QString>> texts;
};

} // namespace lw
