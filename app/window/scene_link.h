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
    /// The inspector looks at the selected step, so the picture ends there too.
    void setInspecting(bool isInspecting);
    bool endsAtSelection() const
    {
        return document_.endsAtSelection() || isInspecting_ || !document_.shownBuffer().isEmpty();
    }
    /// These are for the full result, whatever is shown.
    Job job() const { return jobFor(document_.stack()); }
    Job jobUpToSelection() const { return jobFor(document_.stack(true)); }
    Job jobUpTo(int row) const { return jobFor(document_.stackUpTo(row)); }

signals:
    void deviceChanged();

private:
    Job jobFor(const Stack& stack) const
    {
        return {.device = scene_.device,
                .image = scene_.image,
                .stack = stack,
                .memory = scene_.memory,
                .depth = document_.depth()};
    }
    void update();
    QString caption() const;
    void updateProfile();
    void movePoint(const QString& name, QPointF at);

    Document& document_;
    Viewport& viewport_;
    Scene scene_;
    bool isInspecting_ = false;
};

} // namespace lw
