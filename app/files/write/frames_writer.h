#pragma once

#include "app/files/clip.h"

#include <QSet>

namespace lw {

/// Counts the frames, names the file and the frame in errors, and gives each warning once.
class FramesWriter : public ClipWriter {
public:
    void add(const HostImage& image, const ImageMetadata* metadata, FileProgress& progress) final;
    QStringList finish(FileProgress& progress) final;

protected:
    FramesWriter(QString path, ClipPlan plan) : path_(std::move(path)), plan_(std::move(plan)) {}

    const QString& path() const { return path_; }
    const ClipPlan& plan() const { return plan_; }
    /// For an output that is the source.
    void refuseToLeaveFramesOut() const;
    /// For an output that does not hold them.
    void warnOfAxes();

    /// The image may be planes. Each returns warnings, and gives causes alone.
    virtual QStringList write(int index, const HostImage& image, ImageMetadata metadata,
                              FileProgress& progress) = 0;
    virtual QStringList commit(FileProgress& progress) = 0;
    /// Where frames are encoded some way behind, the one that the last error was about.
    virtual std::optional<int> failedFrame() const { return {}; }

private:
    void warn(const QStringList& warnings);

    QString path_;
    ClipPlan plan_;
    int written_ = 0;
    bool isClosed_ = false;
    QStringList warnings_;
    QSet<QString> kindsOfWarning_;
};

} // namespace lw
