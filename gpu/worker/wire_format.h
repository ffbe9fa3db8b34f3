#pragma once

#include "gpu/session/requests.h"

#include <tuple>

namespace lw::wire {

/// Has a base cross as one member.
template <typename Base, typename T>
auto& as(T& derived)
{
    return static_cast<std::conditional_t<std::is_const_v<T>, const Base, Base>&>(derived);
}

/// The members that cross to or from a worker. Both ends are of one build, so there is no version. A
/// type from outside the session lists its own.
template <typename T>
auto membersOf(T& v)
{
    using Plain = std::remove_const_t<T>;
    if constexpr (requires { Plain::members(v); })
        return Plain::members(v);
    else if constexpr (std::is_same_v<Plain, Job>)
        return std::tie(v.device, v.image, v.stack, v.memory, v.schedule, v.depth, v.part);
    else if constexpr (std::is_same_v<Plain, DeviceChoice>)
        return std::tie(v.backend, v.id);
    else if constexpr (std::is_same_v<Plain, HostImage>)
        return std::tie(v.format, v.pixels, v.offset, v.jpeg.memory, v.jpeg.size, v.jpeg.chromaStep,
                        v.jpeg.orientation, v.jpeg.isAlone, v.yuv, v.held);
    else if constexpr (std::is_same_v<Plain, ImageFormat>)
        return std::tie(v.size, v.depth, v.hasAlpha, v.isGray, v.encoding.curve, v.encoding.profile,
                        v.channels, v.furtherBands);
    else if constexpr (std::is_same_v<Plain, Step>)
        return std::tie(v.source, v.values, v.images, v.reach, v.csvPath, v.lens, v.name, v.from, v.opacity,
                        v.shown, v.moment, v.state);
    else if constexpr (std::is_same_v<Plain, Lens>)
        return std::tie(v.picture, v.expression, v.line.file, v.line.line, v.pixel);
    else if constexpr (std::is_same_v<Plain, Examination>)
        return std::tie(v.stages, v.visits, v.visitCount);
    else if constexpr (std::is_same_v<Plain, Examination::Stage>)
        return std::tie(v.pass, v.pixel, v.value);
    else if constexpr (std::is_same_v<Plain, Examination::Visit>)
        return std::tie(v.pass, v.workItem, v.lanes);
    else if constexpr (std::is_same_v<Plain, KernelSource>)
        return std::tie(v.path, v.text, v.kernel, v.includeFolders, v.defines, v.bindings, v.revision,
                        v.includeTexts, v.tuning, v.keptBinding, v.neverAsks);
    else if constexpr (std::is_same_v<Plain, RenderRequest>)
        return std::tie(v.view, v.allowDraft, v.target.hostMemory, v.target.exportedBuffer,
                        v.target.exportedSize, v.pinned);
    else if constexpr (std::is_same_v<Plain, ExportRequest>)
        return std::tie(v.target, v.isOneOfMany, v.jpegQuality, v.planes, v.area);
    else if constexpr (std::is_same_v<Plain, StateRequest>)
        return std::tie(v.targets);
    else if constexpr (std::is_same_v<Plain, StateResult>)
        return std::tie(as<Outcome>(v), v.pieces);
    else if constexpr (std::is_same_v<Plain, StateResult::Piece>)
        return std::tie(v.node, v.part, v.bytes);
    else if constexpr (std::is_same_v<Plain, Timeline>)
        return std::tie(v.schedule, v.spans, v.checksum);
    else if constexpr (std::is_same_v<Plain, Span>)
        return std::tie(v.lane, v.piece, v.name, v.start, v.end, v.bytes);
    else if constexpr (std::is_same_v<Plain, Outcome>)
        return std::tie(v.status, v.diagnostics, v.failsForAnyImage, v.suspects, v.compilerLog, v.device,
                        v.passedOver, v.compiled, v.buildMilliseconds);
    else if constexpr (std::is_same_v<Plain, RunOutcome>)
        return std::tie(as<Outcome>(v), v.steps, v.tunings, v.tiles, v.deviceBytes, v.format, v.hasLostState);
    else if constexpr (std::is_same_v<Plain, SurveyResult>)
        return std::tie(as<Outcome>(v), v.backends);
    else if constexpr (std::is_same_v<Plain, RenderResult>)
        return std::tie(as<RunOutcome>(v), v.isDraft, v.range);
    else if constexpr (std::is_same_v<Plain, ProbeResult>)
        return std::tie(as<Outcome>(v), v.pixel, v.bands, v.format);
    else if constexpr (std::is_same_v<Plain, ExamineResult>)
        return std::tie(as<RunOutcome>(v), v.examination);
    else if constexpr (std::is_same_v<Plain, ScopeResult>)
        return std::tie(as<Outcome>(v), v.histogram, v.pixels, v.format);
    else if constexpr (std::is_same_v<Plain, ExportResult>)
        return std::tie(as<RunOutcome>(v), v.timeline, v.jpegBytes, v.needsPixels, v.holdsPlanes);
    else if constexpr (std::is_same_v<Plain, StreamResult>)
        return std::tie(as<RunOutcome>(v), v.timelines, v.linkGigabytesPerSecond);
    else if constexpr (std::is_same_v<Plain, BenchRequest>)
        return std::tie(v.runs, v.sumsResult, v.seeksLimits, v.target);
    else if constexpr (std::is_same_v<Plain, BenchResult>)
        return std::tie(as<RunOutcome>(v), v.checksum, v.copyMilliseconds);
    else if constexpr (std::is_same_v<Plain, ProfileResult>)
        return std::tie(as<BenchResult>(v), v.generatedSource, v.assembly);
    else if constexpr (std::is_same_v<Plain, Diagnostic>)
        return std::tie(v.severity, v.at.file, v.at.line, v.at.column, v.message);
    else if constexpr (std::is_same_v<Plain, DeviceInfo>)
        return std::tie(v.id, v.backend, v.index, v.name, v.driver, v.compiler, v.vendor, v.pciAddress,
                        v.isGpu, v.isIntegrated, v.hasWatchdog, v.computeUnits, v.architecture, v.megahertz,
                        v.memory, v.largestAllocation, v.localMemory, v.largestGroup, v.largestTexture,
                        v.hasOutOfOrderQueue);
    else if constexpr (std::is_same_v<Plain, BackendStatus>)
        return std::tie(v.backend, v.devices, v.problem, v.unusable);
    else if constexpr (std::is_same_v<Plain, UnusableDevice>)
        return std::tie(v.device, v.reason);
    else if constexpr (std::is_same_v<Plain, StepReport>)
        return std::tie(v.passes, v.outputs, v.isFused);
    else if constexpr (std::is_same_v<Plain, PassReport>)
        return std::tie(v.name, v.milliseconds, v.bytes, v.facts, v.shape, v.launches, v.executed,
                        v.spreadMilliseconds, v.copyMilliseconds);
}

} // namespace lw::wire
