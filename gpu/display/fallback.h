#pragma once

#include "gpu/display/frame_source.h"

namespace lw {

/// Keeps the last good picture while a scene fails, and never runs a failed scene twice in a row.
class Fallback {
public:
    Frame render(FrameSource& source, const Scene& scene, const View& view, bool allowDraft,
                 const Interruption& interruption);
    /// Has the scene count as failed without running it. One that has just failed keeps its own cause.
    void refuse(const Scene& scene, const QString& reason);
    /// The scene, or what is shown in its place.
    Scene shownFor(const Scene& scene) const;

private:
    bool hasFailed(Scene scene) const;

    Scene good_;
    std::optional<Scene> failed_;
    Frame failure_;
    /// Set where even the stand-in was stopped, which is then not drawn again until the view changes.
    std::optional<View> halted_;
};

} // namespace lw
