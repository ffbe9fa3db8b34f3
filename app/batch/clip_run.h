#pragma once

#include "app/batch/footage.h"
#include "gpu/worker/worker.h"

namespace lw {

/// Frames are counted from 0, and both ends belong to it.
struct FrameRange {
    int first = 0;
    int last = INT_MAX;

    bool operator==(const FrameRange&) const = default;
};

/// How far a clip has got.
struct FrameNews {
    int frame = 0;
    int done = 0;
    /// 0 for a stream.
    int total = 0;
    /// Otherwise it ran only for the state that it leaves.
    bool isSaved = false;
    const ExportResult& reply;
};

/// All that filtering one source's frames into one output takes.
struct ClipJob {
    QString output;
    /// Without an image.
    Job job;
    FrameRange range;
    SaveOptions saving;
    /// For each frame; 0 for none.
    double timeoutSeconds = 0;
    /// To cancel reading and writing with.
    std::shared_ptr<FileProgress> files = std::make_shared<FileProgress>();
    std::function<void(const FrameNews&)> listener;
    /// Runs the step that replaces the output, and gives its warnings.
    std::function<QStringList(const std::function<QStringList()>&)> aroundReplacing;
};

struct ClipOutcome {
    /// The last frame's, or that of the one which failed.
    ExportResult reply;
    /// The frame that the device failed at.
    std::optional<int> failedFrame;
    QStringList warnings;
};

/// Decodes, filters and encodes side by side. The output is replaced only once all is done. Throws an Error
/// for what goes wrong with the files, and gives a Cancelled reply when it is interrupted.
ClipOutcome runClip(const ClipJob& clip, Footage& footage, Worker& worker, const Interruption& interruption);

Error failureOfFrame(int frame, const Outcome& reply);
/// Throws an Error where a step ran without its state.
void requireState(int frame, const RunOutcome& reply);

} // namespace lw
