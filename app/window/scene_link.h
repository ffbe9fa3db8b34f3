#pragma once

#include "app/window/frame_job.h"
#include "app/window/player.h"
#include "gpu/display/renderer.h"

#include <QTransform>

namespace lw {

class Tool;
class Viewport;

/// Keeps a viewport showing a document, and writes dragged points back into it.
class SceneLink : public QObject {
    Q_OBJECT

public:
    SceneLink(Document& document, Viewport& viewport, DeviceChoice device);

    Player& player() { return player_; }
    const Player& player() const { return player_; }
    const DeviceChoice& device() const { return scene_.device; }
    void setDevice(const DeviceChoice& device);
    void setProtected(bool isProtected);
    void setMemory(quint64 bytes);
    void setLens(const Lens& lens);
    /// The inspector looks at the selected step, so the picture ends there too.
    void setInspecting(bool isInspecting);
    /// Either ends the picture at the selected step, and shows something else in its place: what it works on,
    /// or that through another filter.
    void setShowsInput(bool showsInput);
    void setStandIn(const std::optional<Step>& step);
    bool showsInput() const { return showsInput_ && !isInspecting_; }
    bool hasStandIn() const { return (showsInput_ || standIn_) && !isInspecting_; }
    bool showsDifference() const;
    bool showsHeatMap() const;
    /// The picture comes from just the steps of jobToCompare().
    bool showsComparedResult() const;
    bool endsAtSelection() const
    {
        return document_.endsAtSelection() || isInspecting_ || hasStandIn() ||
               !document_.shownBuffer().isEmpty();
    }
    /// These are for the full result of the frame in view, whatever is shown.
    Job job() const { return jobFor(document_.stack()); }
    Job jobUpToSelection() const { return jobFor(document_.stack(true)); }
    /// For a worker of its own.
    FrameJob atFrame(const Job& job) const;
    /// On the first frame and outside time, with all steps or those up to a row.
    Job jobForStills(std::optional<int> lastRow = {}) const;

    /// What is shown, at a depth that suits comparing it with later results.
    Job jobToPin() const;
    /// The same steps, as they would be saved.
    Job jobToCompare() const;

    /// From the corners of the pixels that the selected step works on to those of the picture that is shown.
    const QTransform& inputToShown() const { return inputToShown_; }
    ScopeSetting scopeOnInput(const ScopeRequest& request) const;
    /// A click gives `take` that pixel of the selected step's input, unless `owner` sets another scope first.
    std::shared_ptr<Tool> createPicker(QObject* owner,
                                       const std::function<void(const std::array<double, 4>&)>& take);

signals:
    void deviceChanged();
    /// The viewport has been given the scene.
    void updated();

private:
    Job jobFor(const Stack& stack) const;
    Stack atMoment(const Stack& stack) const;
    void update();
    void holdRange();
    void putStandIn();
    void addPin();
    QTransform findInputToShown() const;
    QString caption() const;
    void updateProfile();
    void movePoint(const QString& name, QPointF at);

    Document& document_;
    Viewport& viewport_;
    /// It hears of each change of the document before this does.
    Player player_;
    Scene scene_;
    bool isInspecting_ = false;
    bool showsInput_ = false;
    std::optional<Step> standIn_;
    QTransform inputToShown_;
    /// The scene apart from its frame, and a number for it once a frame has given it a range.
    Scene timeless_;
    quint64 rangeNumber_ = 0;
};

} // namespace lw
