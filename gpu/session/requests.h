#pragma once

#include "gpu/kernel/step.h"
#include "gpu/run/scopes.h"
#include "gpu/run/timeline.h"
#include "gpu/run/view.h"
#include "gpu/session/outcome.h"

#include <variant>

namespace lw {

/// What a request is about. It is whole, so a new worker can take over from a dead one.
struct Job {
    DeviceChoice device;
    HostImage image;
    Stack stack;
    /// The device memory that it may use; 0 for most of it.
    quint64 memory = 0;
    Schedule schedule = Schedule::Queues;
    /// Of the result, where that is not the image's.
    std::optional<Depth> depth;
    /// As in HostImage::part(), for a request that looks at one band.
    int part = 0;
};

/// How a session goes about one kind of request.
struct Manner {
    enum class Cancelling { Never, BetweenPieces, BetweenLaunches };

    Cancelling cancelling = Cancelling::Never;
    /// Each step's result stays on the device, so that an edit reruns only what depends on it.
    bool keepsResults = false;
    /// It looks at what was drawn, and so is no reason to forget any of that.
    bool isGlance = false;
    bool fuses = false;
    /// Nothing may wait between its launches.
    bool isTimed = false;
    /// The image passes through the pipeline, and does not stay on the device.
    bool streams = false;
    bool writesRows = false;
};

/// Where a frame goes, as RGBA8 with straight alpha. Just one of the three is set.
struct FrameTarget {
    std::shared_ptr<SharedMemory> hostMemory;
    /// From Device::exportBuffer(), for a buffer of `exportedSize`.
    QByteArray exportedBuffer;
    quint64 exportedSize = 0;
    /// For a session in the same process.
    Buffer* ownBuffer = nullptr;
};

struct SurveyResult : Outcome {
    std::vector<BackendStatus> backends;
};

/// Lists the devices.
struct SurveyRequest {
    using Result = SurveyResult;

    Trials trials = Trials::UntilOnePasses;
};

/// Starts the job's device ahead of other requests. It gets no answer: any failure is that of the next.
struct OpenRequest {
    using Result = Outcome;
};

/// Compiles the stack's one filter. A worker under a checking tool runs the whole stack, for the tool to
/// watch.
struct CheckRequest {
    using Result = Outcome;
};

struct RenderResult : RunOutcome {
    bool isDraft = false;
    /// What the view's came to.
    ViewRange range{ViewRange::Mode::Full};
};

struct RenderRequest {
    using Result = RenderResult;
    static constexpr Manner manner{.cancelling = Manner::Cancelling::BetweenLaunches, .keepsResults = true};

    View view;
    /// Where the full result would be slow, a reduced or partial one may be shown first.
    bool allowDraft = false;
    FrameTarget target;
    /// The other side of the split, where that is not the image.
    HostImage pinned;
};

struct ProbeResult : Outcome {
    /// Red, green, blue and alpha as `read` would give them, but exact. Empty while only a draft exists.
    std::vector<double> pixel;
    /// One for each further band.
    std::vector<double> bands;
    /// Of the whole result.
    ImageFormat format;
};

struct ProbeRequest {
    using Result = ProbeResult;
    static constexpr Manner manner{.keepsResults = true, .isGlance = true};

    QPoint pixel;
};

struct ExamineResult : RunOutcome {
    Examination examination;
};

/// Follows the pixel of the last step's lens through that step.
struct ExamineRequest {
    using Result = ExamineResult;
    static constexpr Manner manner{
        .cancelling = Manner::Cancelling::BetweenLaunches, .keepsResults = true, .isGlance = true};
};

/// The part that was not asked for is empty, and so are both while only a piece of the result exists.
struct ScopeResult : Outcome {
    Histogram histogram;
    GridPixels pixels;
    /// Of the whole result.
    ImageFormat format;
};

/// Reads the result, or the draft of it that was drawn last.
struct ScopeRequest {
    using Result = ScopeResult;
    static constexpr Manner manner{
        .cancelling = Manner::Cancelling::BetweenLaunches, .keepsResults = true, .isGlance = true};

    /// Without one, a histogram is wanted.
    std::optional<PixelGrid> grid;
    /// No draft will do, so the grid must span few pixels.
    bool isExact = false;

    bool operator==(const ScopeRequest&) const = default;
};

struct ExportResult : RunOutcome {
    Timeline timeline;
    /// Where the target holds a JPEG in place of pixels.
    size_t jpegBytes = 0;
    /// It was cancelled, since its image is a JPEG alone and the device could not decode that.
    bool needsPixels = false;
    /// The target holds the planes that were asked for, in place of pixels.
    bool holdsPlanes = false;

    HostImage imageIn(const std::shared_ptr<SharedMemory>& target) const
    {
        return {format, target, 0,
                jpegBytes > 0 ? CodedJpeg{.memory = target, .size = jpegBytes, .isAlone = true}
                              : CodedJpeg()};
    }
};

struct ExportRequest {
    using Result = ExportResult;
    static constexpr Manner manner{.fuses = true, .streams = true, .writesRows = true};

    /// From roomForResult(). It takes an image of the result's `format`.
    std::shared_ptr<SharedMemory> target;
    /// Pinning memory pays only where other images follow.
    bool isOneOfMany = false;
    /// Unless 0, a device that can may give a JPEG of this quality.
    int jpegQuality = 0;
    /// Where it is used, an opaque result of one piece comes so. The target has room for that too.
    YuvFormat planes;
    /// Unless it is null, only this part of the result is made, and the target holds it alone.
    QRect area;
};

struct StreamResult : RunOutcome {
    /// One for each schedule.
    std::vector<Timeline> timelines;
    /// Each way, with both at once and nothing else running.
    double linkGigabytesPerSecond = 0;
};

/// Sends the image to the device and back again and again, under each schedule. One that runs in tiles is
/// sent once.
struct StreamRequest {
    using Result = StreamResult;
    static constexpr Manner manner{
        .cancelling = Manner::Cancelling::BetweenPieces, .fuses = true, .isTimed = true, .streams = true};

    /// A slow stack gets fewer.
    int frames = 1;
    /// Otherwise all that the device has.
    bool onlyOwnSchedule = false;
};

struct BenchResult : RunOutcome {
    /// Of the result and the outputs.
    quint64 checksum = 0;
    /// A device copy of the image, timed in the same run.
    double copyMilliseconds = 0;
};

struct BenchRequest {
    using Result = BenchResult;
    static constexpr Manner manner{.fuses = true, .isTimed = true};

    /// A slow stack is run fewer times.
    int runs = 1;
    bool sumsResult = true;
    /// Also measures what tells each pass's limit, which takes a further compile and run.
    bool seeksLimits = false;
    /// From roomForResult(), where the result of the timed code is wanted.
    std::shared_ptr<SharedMemory> target = nullptr;
};

struct ProfileResult : BenchResult {
    /// Both are of the last step's program.
    QString generatedSource;
    QString assembly;
};

/// Times each step apart, as the window runs them.
struct ProfileRequest {
    using Result = ProfileResult;
    static constexpr Manner manner{
        .cancelling = Manner::Cancelling::BetweenLaunches, .isGlance = true, .isTimed = true};
};

struct StateResult : Outcome {
    struct Piece {
        /// Of the job's graph.
        int node = 0;
        /// As in Step::state.
        QString part;
        quint64 bytes = 0;
    };

    std::vector<Piece> pieces;
};

/// Lists what the frame before the job's has left on the device, and runs nothing.
struct StateRequest {
    using Result = StateResult;
    static constexpr Manner manner{.isGlance = true};

    /// These get the pieces that the same request without them has listed.
    std::vector<std::shared_ptr<SharedMemory>> targets;
};

using Request =
    std::variant<SurveyRequest, OpenRequest, CheckRequest, RenderRequest, ProbeRequest, ExamineRequest,
                 ScopeRequest, ExportRequest, StreamRequest, BenchRequest, ProfileRequest, StateRequest>;
/// A bare Outcome also stands for any request that failed.
using Answer = std::variant<Outcome, SurveyResult, RenderResult, ProbeResult, ExamineResult, ScopeResult,
                            ExportResult, StreamResult, BenchResult, ProfileResult, StateResult>;

inline Outcome& outcomeOf(Answer& answer)
{
    return std::visit([](Outcome& outcome) -> Outcome& { return outcome; }, answer);
}

template <typename Result>
Result resultIn(Answer answer)
{
    if (auto* result = std::get_if<Result>(&answer))
        return std::move(*result);
    Result result;
    static_cast<Outcome&>(result) = outcomeOf(answer);
    return result;
}

/// For those who read a video's frames on the host.
Job withPixels(Job job);

/// Enough for the job's result in any form that it may take. Of one that cannot run, the session tells the
/// cause.
size_t bytesForResult(const Job& job);
inline std::shared_ptr<SharedMemory> roomForResult(const Job& job)
{
    return SharedMemory::create(bytesForResult(job));
}

} // namespace lw
