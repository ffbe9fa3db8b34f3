#pragma once

#include "app/batch/clip_run.h"
#include "app/batch/output_plan.h"
#include "app/files/image_file.h"
#include "gpu/worker/worker.h"

namespace lw {

struct Batch {
    OutputPlan plan;
    /// Its image stands in for an input without a file.
    Job job;
    SaveOptions saving;
    /// For each image; 0 for none.
    double timeoutSeconds = 0;
    FrameRange range;
    Pacing pacing;
    RawFormat raw;
    /// Of a batch of one input: its frames where they come from a pipe, or its image where that is read
    /// already.
    std::shared_ptr<ClipReader> stream;
    LoadedImage loaded;
    /// Hears of each frame of a file that has several, on the thread that runs the batch.
    std::function<void(const PlannedFile&, const FrameNews&)> frameListener;
};

struct FileOutcome {
    PlannedFile file;
    /// Done, with nothing in it, where the file never reached the device.
    ExportResult reply;
    /// Of reading or writing.
    QString problem;
    QStringList warnings;
    /// No other file would fare better, so the batch ends here.
    bool endsBatch = false;
    /// Its frames were filtered, and the reply is the last one's.
    bool isClip = false;
    std::optional<int> failedFrame;

    bool succeeded() const { return reply.isDone() && problem.isEmpty(); }
};

/// Filters the files in order, while other threads decode those ahead and encode those behind. Calls
/// `finished` on the calling thread, in order. An interruption ends it, leaving only whole files.
/// Throws an Error, before any file is touched, where the records of an earlier batch cannot be changed.
void runBatch(const Batch& batch, const Interruption& interruption,
              const std::function<void(const FileOutcome&)>& finished);

} // namespace lw
