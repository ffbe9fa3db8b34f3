#pragma once

#include "app/window/document.h"
#include "gpu/display/frame.h"

namespace lw {

class Viewport;

/// Keeps a viewport showing a document, and writes dragged points back into it.
class SceneLink : public QObject {
    Q_OBJECT

public:
    SceneLink(Document& document, Viewport& viewport, DeviceChoice device);

    const DeviceChoice& device() const { return scene_.device; }
    void setDevice(const DeviceChoice& device);
    void setProtected(bool isProtected);
    void setMemory(quint64 bytes);
    void setLens(const Lens& lens);
    /// For the full result of what is shown.
    Job job() const
    {
        return {
            .device = scene_.device, .image = scene_.image, .stack = scene_.stack, .memory = scene_.memory};
    }

signals:
    void deviceChanged();
    void profileIgnored();

private:
    void update();
    void updateProfile();
    void movePoint(const QString& name, QPointF at);

    Document& document_;
    Viewport& viewport_;
    Scene scene_;
};

} // namespace lw
