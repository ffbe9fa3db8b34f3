#pragma once

#include "gpu/worker/worker.h"
#include "widgets/gallery/filter_catalog.h"

#include <QImage>
#include <QThreadPool>

namespace lw {

struct Thumbnail {
    /// Null where there is none, and `caption` stands in its place.
    QImage picture;
    QString caption;
    QString problem;
};

/// What thumbnails show, and where they are computed.
struct ThumbnailSubject {
    DeviceChoice device;
    HostImage image;
    ViewRange range;

    bool operator==(const ThumbnailSubject&) const = default;
};

/// Makes one thumbnail at a time, on a thread and in a worker of its own.
class ThumbnailMaker : public QObject {
    Q_OBJECT

public:
    ThumbnailMaker();
    ~ThumbnailMaker() override;

    /// For the user's kernels, compiling included.
    void setTimeout(double seconds) { timeoutSeconds_ = seconds; }
    /// Gives the image that the worked example at a path is shown on. It is called on another thread.
    void setExampleImages(const std::function<HostImage(const QString&)>& source) { exampleImages_ = source; }
    bool isBusy() const { return isBusy_; }
    /// Only while it is not busy. `bounds` is in device pixels.
    void make(const ThumbnailSubject& subject, QSize bounds, const CatalogEntry& entry);
    /// The same for a whole stack on its own image. made() then has no filter.
    void make(const Job& job, QSize bounds);
    /// Drops the thumbnail that is being made, and ends the worker, which frees its share of the device.
    void stop();

signals:
    void made(const lw::KernelPtr& filter, const lw::Thumbnail& thumbnail);
    /// After a thumbnail was made or dropped.
    void ready();

private:
    class Studio;

    void start(const KernelPtr& filter, const std::function<Thumbnail()>& work);

    std::unique_ptr<Studio> studio_;
    Interruption interruption_;
    QThreadPool thread_;
    std::function<HostImage(const QString&)> exampleImages_;
    double timeoutSeconds_ = 10;
    bool isBusy_ = false;
};

} // namespace lw
