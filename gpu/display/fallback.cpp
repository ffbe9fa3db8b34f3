#include "gpu/display/fallback.h"

#include "gpu/graph/timing.h"
#include "gpu/worker/vetting.h"

namespace lw {

/// Another way of looking at it is no reason to run a failed stack again.
bool Fallback::hasFailed(Scene scene) const
{
    if (!failed_)
        return false;
    scene.pinned = failed_->pinned;
    scene.rangeId = failed_->rangeId;
    scene.range = scene.range.band == failed_->range.band ? failed_->range : scene.range;
    return scene == *failed_;
}

Frame Fallback::render(FrameSource& source, const Scene& scene, const View& view, bool allowDraft,
                       const Interruption& interruption)
{
    const auto wasStopped = [&] { return interruption.level() == Interruption::Level::Kill; };
    if (!hasFailed(scene)) {
        Frame frame = source.render(scene, view, allowDraft);
        if (frame.reply.isDone()) {
            good_ = scene;
            failed_.reset();
            return frame;
        }
        if (frame.reply.status == Outcome::Status::Cancelled && !wasStopped())
            return frame;
        if (frame.reply.status == Outcome::Status::Cancelled) {
            frame.reply.status = Outcome::Status::Faulted;
            // The session in the window's own process names nobody.
            if (frame.reply.suspects.isEmpty())
                frame.reply.suspects = suspectsIn(scene.stack);
            QString name = scene.stack.empty() ? Tr::tr("The picture") : nameSuspects(frame.reply.suspects);
            if (scene.lens.isOn() && !scene.lens.expression.isEmpty() && good_.stack == scene.stack)
                name = Tr::tr("The watched expression");
            frame.reply.diagnostics = {
                {Severity::Error, {}, Tr::tr("%1 was stopped. Rebuild runs it again.").arg(name)}};
        }
        // Its draft went well, but it is the stack that failed.
        if (good_ == scene)
            good_ = {};
        failed_ = scene;
        failure_ = frame;
        halted_ = scene.stack.empty() ? std::optional(view) : std::nullopt;
    }

    Frame frame =
        wasStopped() || halted_ == view ? failure_ : source.render(shownFor(scene), view, allowDraft);
    if (wasStopped() && frame.texture == 0 && frame.reply.status == Outcome::Status::Cancelled)
        halted_ = view;
    // An image without filters is itself again once it has been drawn.
    if (scene.stack.empty() && frame.reply.isDone()) {
        failed_.reset();
        return frame;
    }
    if (frame.reply.status == Outcome::Status::Faulted && !wasStopped())
        good_ = {};
    frame.isStale = true;
    // A refused scene never reached a device.
    if (failure_.reply.device.id.isEmpty())
        failure_.reply.device = frame.reply.device;
    frame.reply = failure_.reply;
    failure_.reply.printed.clear();
    return frame;
}

void Fallback::refuse(const Scene& scene, const QString& reason)
{
    if (hasFailed(scene))
        return;
    if (good_.stack == scene.stack)
        good_ = {};
    failed_ = scene;
    failure_ = {.reply = resultIn<RenderResult>(Outcome::failed(Outcome::Status::Faulted, reason))};
    halted_.reset();
}

Scene Fallback::shownFor(const Scene& scene) const
{
    Scene shown = scene;
    if (hasFailed(scene)) {
        const bool hasGood = good_.hasSourceOf(scene);
        shown.lens = {};
        shown.depth = hasGood ? good_.depth : std::nullopt;
        shown.stack = hasGood ? good_.stack : Stack();
        // So a clip plays on while its kernel is half typed.
        if (!scene.stack.empty() &&
            timeNeedsOf(shown.stack).offsets.size() <= qsizetype(scene.stack.front().moment.near.size()))
            shown.stack = stackAt(shown.stack, scene.stack.front().moment);
        shown.resultSize = hasGood ? good_.resultSize : scene.image.format.size;
    }
    return shown;
}

} // namespace lw
