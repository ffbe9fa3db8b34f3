#pragma once

#include "app/compare/image_difference.h"
#include "app/window/scene_link.h"
#include "app/window/window_actions.h"
#include "widgets/viewport/heat_cover.h"

#include <QThreadPool>

namespace lw {

class ReferenceBar;

/// While the document has a reference, holds each new result against it. A worker of its own computes that
/// result as for a file, so that the figures are those of the command line.
class ReferenceLink : public QObject {
    Q_OBJECT

public:
    ReferenceLink(ReferenceBar& bar, Document& document, SceneLink& sceneLink, Viewport& viewport,
                  const WindowActions& actions);
    ~ReferenceLink() override;

    /// The usual one without a reference.
    double tolerance() const;

private:
    struct Subject {
        Job job;
        HostImage reference;
        bool wantsHeatMap = false;

        bool operator==(const Subject& other) const;
    };

    struct Finding {
        std::optional<ImageDifference> difference;
        QString problem;
        HeatCover heatMap;
    };

    void follow();
    void forget(const HeatCover& kept = {});
    /// Empty where the result can be compared.
    QString whyWaiting() const;
    void start(const Subject& subject);
    /// On the other thread.
    Finding measure(const Subject& subject, const FrameJob& wanted, double timeoutSeconds);
    void take(const Subject& subject, const Finding& finding);
    void showFinding();
    void showMarks();
    void goToWorstPixel();

    ReferenceBar& bar_;
    Document& document_;
    SceneLink& sceneLink_;
    Viewport& viewport_;
    QAction& worstPixel_;
    /// The last frame was a full one, so its kernels have been let through and have not crashed.
    bool hasGoodFrame_ = false;
    bool hasFailed_ = false;
    bool marksPixel_ = false;
    HostImage reference_;
    std::optional<Subject> running_;
    /// What `finding_` is of.
    std::optional<Subject> measured_;
    Finding finding_;
    Interruption interruption_;
    Worker worker_;
    QThreadPool thread_;
};

} // namespace lw
