#include "gpu/worker/vetting.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

template <typename Enum>
bool isAtMost(Enum value, Enum last)
{
    return unsigned(value) <= unsigned(last);
}

bool isSoundDevice(const DeviceInfo& device)
{
    return isAtMost(device.backend, Backend::OpenCl) && device.index >= 0 && device.largestGroup >= 0;
}

bool isSoundBackend(const BackendStatus& status)
{
    return isAtMost(status.backend, Backend::OpenCl) && std::ranges::all_of(status.devices, isSoundDevice) &&
           std::ranges::all_of(status.unusable, isSoundDevice, &UnusableDevice::device);
}

bool isSoundSpan(const Span& span)
{
    // Beyond a 64-bit count of nanoseconds. A chart's axis needs the limit.
    constexpr double latest = 1e14;
    constexpr int mostPieces = 1 << 24;
    return isAtMost(span.lane, Lane::Download) && span.piece >= 0 && span.piece < mostPieces &&
           std::abs(span.start) < latest && std::abs(span.end) < latest;
}

bool isSoundTimeline(const Timeline& timeline)
{
    return isAtMost(timeline.schedule, Schedule::OutOfOrder) &&
           std::ranges::all_of(timeline.spans, isSoundSpan);
}

bool isSoundExamination(const Examination& seen)
{
    constexpr size_t mostRows = 1 << 13;
    return seen.stages.size() <= mostRows && seen.visits.size() <= mostRows &&
           std::ranges::all_of(seen.visits,
                               [](const Examination::Visit& each) { return each.lanes.size() <= 4; });
}

/// A profile is parsed in this process and saved, so it can only be the one that was sent.
bool isSoundFormat(const ImageFormat& format, const QByteArray& profile)
{
    return isAtMost(format.depth, Depth::UInt32) &&
           (format.channels == 4 || (format.channels == 1 && !format.hasAlpha)) && format.furtherBands >= 0 &&
           isAtMost(format.encoding.curve, ColorEncoding::Curve::Other) &&
           (format.encoding.profile.isEmpty() || format.encoding.profile == profile);
}

bool fitsInto(size_t bytes, const ImageFormat& format)
{
    // By division, since the product may overflow.
    const size_t samples = size_t(format.channels) + size_t(format.furtherBands);
    return !format.size.isEmpty() &&
           pixelCount(format.size) <= bytes / samples / size_t(bytesPerSample(format.depth));
}

bool isSoundLevels(const Levels& levels)
{
    return std::isfinite(levels.span());
}

bool isSoundOutcome(const Outcome& outcome)
{
    return isAtMost(outcome.status, Outcome::Status::Faulted) && outcome.compiled >= 0 &&
           std::isfinite(outcome.buildMilliseconds) && isSoundDevice(outcome.device) &&
           std::ranges::all_of(outcome.diagnostics, [](const Diagnostic& each) {
               return isAtMost(each.severity, Severity::Error);
           });
}

/// Checks what each kind of result adds to its Outcome.
struct FindingsCheck {
    const Expectation& expectation;

    bool operator()(const Outcome&) const { return true; }

    bool operator()(const SurveyResult& result) const
    {
        return std::ranges::all_of(result.backends, isSoundBackend);
    }

    bool operator()(const ProbeResult& result) const
    {
        return isSoundFormat(result.format, expectation.profile) &&
               (result.pixel.empty() || result.pixel.size() == 4) &&
               result.bands.size() <= size_t(result.format.furtherBands);
    }

    bool operator()(const ScopeResult& result) const
    {
        const auto& [edges, counts] = result.histogram;
        const auto& [format, bytes] = result.pixels;
        return isSoundFormat(result.format, expectation.profile) &&
               isSoundFormat(format, expectation.profile) && isSoundLevels(edges) && edges.span() > 0 &&
               counts.size() % Histogram::channelCount == 0 &&
               result.histogram.binCount() <= Histogram::mostBins &&
               (bytes.isEmpty() ||
                (fitsInto(size_t(bytes.size()), format) && size_t(bytes.size()) == format.byteCount()));
    }

    bool operator()(const StateResult& result) const
    {
        return std::ranges::all_of(
            result.pieces, [](const StateResult::Piece& each) { return each.node > 0 && each.bytes > 0; });
    }

    bool operator()(const RunOutcome& run) const
    {
        return (run.steps.empty() || run.steps.size() == expectation.stepCount) &&
               run.tunings.size() <= expectation.stepCount && run.tiles >= 0 &&
               isSoundFormat(run.format, expectation.profile);
    }

    bool operator()(const RenderResult& result) const
    {
        const ViewRange& range = result.range;
        return (*this)(static_cast<const RunOutcome&>(result)) && isSoundLevels(range.levels) &&
               range.gamma > 0 && isAtMost(range.mode, ViewRange::Mode::Manual) &&
               isAtMost(range.map, ViewRange::Map::Labels) &&
               isAtMost(range.channel, ViewRange::Channel::Luma);
    }

    bool operator()(const ExamineResult& result) const
    {
        return (*this)(static_cast<const RunOutcome&>(result)) && isSoundExamination(result.examination);
    }

    bool operator()(const ExportResult& result) const
    {
        const HostImage stored = HostImage{.format = result.format, .held = expectation.area}.stored();
        return (*this)(static_cast<const RunOutcome&>(result)) && isSoundTimeline(result.timeline) &&
               result.jpegBytes <= expectation.targetBytes &&
               (!result.isDone() || fitsInto(expectation.targetBytes, stored.format)) &&
               (!result.holdsPlanes ||
                (expectation.planes.isUsed() &&
                 expectation.planes.byteCount(result.format.size) <= expectation.targetBytes));
    }

    bool operator()(const StreamResult& result) const
    {
        return (*this)(static_cast<const RunOutcome&>(result)) &&
               std::ranges::all_of(result.timelines, isSoundTimeline);
    }

    bool operator()(const BenchResult& result) const
    {
        return (*this)(static_cast<const RunOutcome&>(result)) &&
               (!result.isDone() || result.steps.size() == expectation.stepCount);
    }
};

} // namespace

Expectation::Expectation(const Order& order)
    : kind(std::visit([]<typename Kind>(const Kind&) { return Answer(typename Kind::Result()).index(); },
                      order.request)),
      paths(suspectsIn(order.job.stack)), stepCount(order.job.stack.size()),
      profile(order.job.image.format.encoding.profile)
{
    if (const auto* request = std::get_if<ExportRequest>(&order.request); request && request->target) {
        targetBytes = request->target->bytes().size();
        planes = request->planes;
        area = request->area;
    }
}

bool vet(Answer& answer, const Expectation& expectation)
{
    constexpr int farthestPlace = 1 << 30;
    Outcome& outcome = outcomeOf(answer);
    for (Diagnostic& each : outcome.diagnostics) {
        each.at.line = std::clamp(each.at.line, 0, farthestPlace);
        each.at.column = std::clamp(each.at.column, 0, farthestPlace);
    }
    const bool isBareFailure = std::holds_alternative<Outcome>(answer) && !outcome.isDone();
    return (answer.index() == expectation.kind || isBareFailure) && isSoundOutcome(outcome) &&
           std::visit(FindingsCheck{expectation}, answer);
}

ProgressNote vetted(ProgressNote note, const Expectation& expectation)
{
    note.part = note.part > 0 ? std::min(note.part, 1.0) : 0;
    note.paths.removeIf([&](const QString& path) { return !expectation.paths.contains(path); });
    return note;
}

QStringList suspectsIn(const Stack& stack)
{
    QStringList paths;
    for (const Step& step : stack) {
        // Such as the step that paints a lens, which the user never added.
        if (!step.source.path.startsWith(":/kernels/prelude/"))
            paths << step.source.path;
    }
    return paths;
}

QString nameSuspects(const QStringList& paths)
{
    QStringList names;
    for (const QString& path : paths)
        names << QFileInfo(path).fileName();
    names.removeDuplicates();
    if (names.size() > 1)
        return Tr::tr("One of %1").arg(names.join(", "));
    return names.value(0, Tr::tr("The worker"));
}

} // namespace lw
