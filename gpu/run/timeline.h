#pragma once

#include "gpu/device/device_info.h"

#include <array>

namespace lw {

/// One transfer or pass, by the device's own timestamps.
struct Span {
    Lane lane = Lane::Kernels;
    /// The tile or image, counted from 0.
    int piece = 0;
    QString name;
    /// In milliseconds, from a moment that all processes on this machine agree on.
    double start = 0;
    double end = 0;
    quint64 bytes = 0;
};

struct Timeline {
    Schedule schedule = Schedule::Queues;
    std::vector<Span> spans;
    /// Of a stream's results, to show that schedules agree.
    quint64 checksum = 0;

    /// Numbers the pieces of a later job on from its own.
    void append(const Timeline& later);
};

struct TimelineSummary {
    int pieces = 0;
    double start = 0;
    /// From the first start to the last end.
    double milliseconds = 0;
    std::array<double, laneCount> busyMilliseconds = {};
    /// The share of the transfers' time that cost nothing, since another lane was at work.
    double hiddenShare = 0;
    /// The busiest lane; nothing where the device was idle for longer, waiting for the host.
    std::optional<Lane> limit;
    /// Of results.
    double gigabytesPerSecond = 0;

    QString limitName() const;
};

TimelineSummary summarize(const Timeline& timeline);
bool haveSameResult(const std::vector<Timeline>& timelines);
/// As reports and traces spell it.
QString laneId(Lane lane);
QString laneName(Lane lane);

/// In Chrome's trace format, with a process for each timeline and a thread for each lane.
QByteArray chromeTrace(const std::vector<Timeline>& timelines);

} // namespace lw
