#include "gpu/run/timeline.h"

#include "gpu/base/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace lw {
namespace {

double coveredMilliseconds(std::vector<Span> spans)
{
    std::sort(spans.begin(), spans.end(), [](const Span& a, const Span& b) { return a.start < b.start; });
    double covered = 0;
    double reached = -INFINITY;
    for (const Span& span : spans) {
        covered += std::max(span.end - std::max(span.start, reached), 0.0);
        reached = std::max(reached, span.end);
    }
    return covered;
}

} // namespace

void Timeline::append(const Timeline& later)
{
    const int first = spans.empty() ? 0 : spans.back().piece + 1;
    schedule = later.schedule;
    for (const Span& span : later.spans)
        spans.emplace_back(span).piece += first;
}

QString laneId(Lane lane)
{
    return lane == Lane::Upload ? "upload" : lane == Lane::Kernels ? "kernels" : "download";
}

QString laneName(Lane lane)
{
    return lane == Lane::Upload    ? Tr::tr("Upload")
           : lane == Lane::Kernels ? Tr::tr("Kernels")
                                   : Tr::tr("Download");
}

QString TimelineSummary::limitName() const
{
    return limit ? laneName(*limit) : Tr::tr("Host");
}

TimelineSummary summarize(const Timeline& timeline)
{
    if (timeline.spans.empty())
        return {};
    TimelineSummary summary{.pieces = timeline.spans.back().piece + 1, .start = INFINITY};
    auto& busy = summary.busyMilliseconds;
    double end = -INFINITY;
    quint64 resultBytes = 0;
    for (const Span& span : timeline.spans) {
        summary.start = std::min(summary.start, span.start);
        end = std::max(end, span.end);
        busy[size_t(span.lane)] += span.end - span.start;
        resultBytes += span.lane == Lane::Download ? span.bytes : 0;
    }
    summary.milliseconds = std::max(end - summary.start, 1e-6);
    summary.gigabytesPerSecond = double(resultBytes) / summary.milliseconds / 1e6;

    const auto [uploads, kernels, downloads] = busy;
    const double covered = coveredMilliseconds(timeline.spans);
    if (uploads + downloads > 0)
        summary.hiddenShare = std::clamp(1 - (covered - kernels) / (uploads + downloads), 0.0, 1.0);
    const auto* busiest = std::max_element(busy.begin(), busy.end());
    if (*busiest >= summary.milliseconds - covered)
        summary.limit = Lane(busiest - busy.begin());
    return summary;
}

bool haveSameResult(const std::vector<Timeline>& timelines)
{
    return std::all_of(timelines.begin(), timelines.end(),
                       [&](const Timeline& each) { return each.checksum == timelines.front().checksum; });
}

QByteArray chromeTrace(const std::vector<Timeline>& timelines)
{
    QJsonArray events;
    int process = 0;
    for (const Timeline& timeline : timelines) {
        const auto addName = [&](const char* kind, int thread, const QString& name) {
            events << QJsonObject{{"ph", "M"},
                                  {"name", kind},
                                  {"pid", process},
                                  {"tid", thread},
                                  {"args", QJsonObject{{"name", name}}}};
        };
        const auto threadOf = [&](Lane lane) { return 10 * process + int(lane); };
        ++process;
        addName("process_name", threadOf(Lane::Upload), scheduleId(timeline.schedule));
        for (const Lane lane : {Lane::Upload, Lane::Kernels, Lane::Download})
            addName("thread_name", threadOf(lane), laneId(lane));

        // Whole nanoseconds, since a viewer drops a span that rounding made overlap the one before.
        const auto microseconds = [start = summarize(timeline).start](double time) {
            return std::round((time - start) * 1e6) / 1e3;
        };
        std::array<double, laneCount> reached = {};
        for (const Span& span : timeline.spans) {
            double& end = reached[size_t(span.lane)];
            const double start = std::max(microseconds(span.start), end);
            end = std::max(microseconds(span.end), start);
            events << QJsonObject{
                {"ph", "X"},
                {"name", span.name.isEmpty() ? laneId(span.lane) : span.name},
                {"cat", laneId(span.lane)},
                {"pid", process},
                {"tid", threadOf(span.lane)},
                {"ts", start},
                {"dur", end - start},
                {"args", QJsonObject{{"piece", span.piece}, {"bytes", qint64(span.bytes)}}}};
        }
    }
    return QJsonDocument(QJsonObject{{"traceEvents", events}, {"displayTimeUnit", "ms"}, {"version", 1}})
        .toJson(QJsonDocument::Compact);
}

} // namespace lw
