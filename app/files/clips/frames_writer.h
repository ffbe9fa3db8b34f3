#pragma once

#include "app/files/clips/sequence_name.h"
#include "app/files/write/frame_encoders.h"

#include <QSet>

// The outputs that are not FFmpeg's.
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

    /// Each returns warnings, and gives causes alone.
    virtual QStringList write(int index, HostImage image, ImageMetadata metadata, FileProgress& progress) = 0;
    virtual QStringList commit() = 0;

private:
    void warn(const QStringList& warnings);

    QString path_;
    ClipPlan plan_;
    int written_ = 0;
    bool isClosed_ = false;
    QStringList warnings_;
    QSet<QString> kindsOfWarning_;
};

using FrameEncoderFactory = std::unique_ptr<FrameEncoder> (*)(QFileDevice&, const ClipPlan&);

/// Their errors give the cause alone.
std::unique_ptr<ClipWriter> openOneFileWriter(const QString& path, const ClipPlan& plan,
                                              FrameEncoderFactory encoder);
std::unique_ptr<ClipWriter> openSequenceWriter(const QString& pattern, const SequenceName& name,
                                               const ClipPlan& plan);

} // namespace lw
