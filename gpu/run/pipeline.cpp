#include "gpu/run/pipeline.h"

#include "gpu/run/transfer.h"

#include <chrono>

namespace lw {
namespace {

/// Pinning takes memory from every other program. A larger piece is left to the driver.
constexpr size_t largestStaging = 256 << 20;

double millisecondsNow()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

} // namespace

void StageTiming::addTo(std::vector<StepReport>& reports) const
{
    if (steps.empty())
        return;
    reports.resize(std::max(reports.size(), steps.back() + 1));
    if (!stepOfEachPass.empty()) {
        for (size_t index = 0; index < passes.size(); ++index) {
            auto [pass, interval, isAuthors] = passes[index];
            pass.milliseconds = interval.end->millisecondsSince(*interval.start);
            reports[stepOfEachPass[index]].add(pass);
        }
        reports[steps.back()].outputs.insert(outputs);
        return;
    }
    StepReport share{.outputs = outputs, .isFused = steps.size() > 1};
    for (auto [pass, interval, isAuthors] : passes) {
        pass.milliseconds = interval.end->millisecondsSince(*interval.start);
        pass.divideBy(steps.size());
        share.add(pass);
    }
    for (const size_t step : steps)
        reports[step] += share;
}

Pipeline::Pipeline(Device& device, BufferPool& pool) : device_(device), pool_(pool)
{
    pool.awaitRelease = [this] { return awaitOldest(); };
}

Pipeline::~Pipeline()
{
    abandon();
}

void Pipeline::useSchedule(Schedule schedule)
{
    if (schedule == schedule_)
        return;
    device_.useSchedule(schedule);
    while (awaitOldest()) {
    }
    schedule_ = schedule;
}

std::shared_ptr<void> Pipeline::pin(const HostImage& image)
{
    auto block = std::make_shared<HostBlock>(HostBlock{image.pixels, tryToPin(*image.pixels)});
    pinnedImages_.remove_if([](const auto& each) { return each.expired(); });
    if (block->pin)
        pinnedImages_.push_back(block);
    return block;
}

DeviceImage Pipeline::upload(const HostImage& image, const QRect& window)
{
    Piece& piece = openPiece();
    Transfer& transfer =
        piece.uploads.emplace_back(transferOf(image, pool_.takeImage(image.format, window, Lane::Upload)));
    if (transfer.staging)
        gather(image, window, transfer.bytes);
    transfer.interval = device_.upload(*transfer.onDevice.buffer, transfer.bytes);
    device_.order(Lane::Kernels, *transfer.interval.end);
    return transfer.onDevice;
}

void Pipeline::download(const DeviceImage& image, const HostImage& target)
{
    target.pixels->expectWrites();
    Transfer transfer = transferOf(target, image);
    device_.order(Lane::Download, *device_.mark());
    transfer.interval = device_.download(*image.buffer, transfer.bytes);
    openPiece().download = std::move(transfer);
}

void Pipeline::endPiece()
{
    if (!open_)
        return;
    open_->end = open_->download ? open_->download->interval.end : device_.mark();
    ring_.push_back(*std::exchange(open_, std::nullopt));
}

void Pipeline::whenDone(const std::function<void(Log)>& done)
{
    endPiece();
    if (ring_.empty())
        done(std::exchange(log_, {}));
    else
        ring_.back().waiting.push_back(done);
}

Pipeline::Log Pipeline::drain()
{
    endPiece();
    while (awaitOldest()) {
    }
    return std::exchange(log_, {});
}

bool Pipeline::awaitOldest()
{
    if (ring_.empty())
        return false;
    ring_.front().end->wait();
    const Piece piece = std::move(ring_.front());
    ring_.pop_front();
    for (const Transfer& transfer : piece.uploads)
        transfer.host.pixels->noteUse(transfer.bytes.size());
    if (const std::optional<Transfer>& result = piece.download) {
        if (result->staging)
            scatter(result->bytes, result->host, result->onDevice.window);
        result->host.pixels->noteUse(result->bytes.size());
    }
    record(piece);
    for (const auto& done : piece.waiting)
        done(std::exchange(log_, {}));
    return true;
}

void Pipeline::abandon()
{
    try {
        if (open_ || !ring_.empty())
            device_.finish();
    } catch (const DeviceError&) { // A device that has failed touches the host's memory no more.
    }
    open_.reset();
    ring_.clear();
    log_ = {};
}

Pipeline::Piece& Pipeline::openPiece()
{
    if (open_)
        return *open_;
    while (ring_.size() >= ringSize)
        awaitOldest();
    return open_.emplace();
}

Pipeline::Transfer Pipeline::transferOf(const HostImage& host, const DeviceImage& onDevice)
{
    Transfer transfer{host, onDevice, nullptr, packedInPlace(host, onDevice.window)};
    const size_t size = onDevice.storedBytes();
    const bool isPinned = std::any_of(pinnedImages_.begin(), pinnedImages_.end(), [&](const auto& each) {
        return !each.expired() && each.lock()->memory == host.pixels;
    });
    if (transfer.bytes.empty() || (stagesPixels_ && !isPinned && size <= largestStaging)) {
        transfer.staging = stagingFor(size);
        transfer.bytes = transfer.staging->memory->bytes().first(size);
    }
    // Not beside kernels on the CPU, whose stray writes could then reach other files' pixels.
    if (stagesPixels_ && host.pixels->firstId() != host.pixels->id())
        keepMapped(*host.pixels);
    return transfer;
}

void Pipeline::keepMapped(const SharedMemory& memory)
{
    constexpr size_t mostKept = 256;
    keptMappings_.remove(memory.mapping());
    keptMappings_.push_front(memory.mapping());
    keptMappings_.resize(std::min(keptMappings_.size(), mostKept));
}

std::shared_ptr<Pipeline::HostBlock> Pipeline::stagingFor(size_t size)
{
    const auto isFree = [](const std::shared_ptr<HostBlock>& block) { return block.use_count() == 1; };
    for (const std::shared_ptr<HostBlock>& block : staging_) {
        if (isFree(block) && block->memory->bytes().size() >= size)
            return block;
    }
    // Those that are too small go, so that images of mixed sizes soon need no new ones.
    staging_.remove_if(isFree);
    const std::shared_ptr<SharedMemory> memory = SharedMemory::create(size + size / 8);
    return staging_.emplace_back(
        std::make_shared<HostBlock>(HostBlock{memory, size <= largestStaging ? tryToPin(*memory) : nullptr}));
}

/// Memory that cannot be pinned still works, only without overlap.
std::unique_ptr<Resource> Pipeline::tryToPin(const SharedMemory& memory)
{
    try {
        return device_.pin(memory.bytes());
    } catch (const DeviceError&) {
        return nullptr;
    }
}

void Pipeline::record(const Piece& piece)
{
    Timeline own{schedule_};
    const auto add = [&](Lane lane, const QString& name, const Interval& interval, quint64 bytes) {
        if (!reference_) {
            reference_ = interval.start;
            referenceTime_ = millisecondsNow();
        }
        const double start = referenceTime_ + interval.start->millisecondsSince(*reference_);
        const double end = start + interval.end->millisecondsSince(*interval.start);
        own.spans.push_back({lane, 0, name, start, end, bytes});
        std::tie(reference_, referenceTime_) = std::tie(interval.end, end);
    };
    for (const Transfer& transfer : piece.uploads)
        add(Lane::Upload, {}, transfer.interval, transfer.bytes.size());
    for (const StageTiming& stage : piece.stages) {
        stage.addTo(log_.steps);
        for (const auto& [pass, interval, isAuthors] : stage.passes)
            add(Lane::Kernels,
                stage.passes.size() > 1 ? stage.title + ": " + pass.name.section(": ", -1) : stage.title,
                interval, pass.bytes);
    }
    if (piece.download)
        add(Lane::Download, {}, piece.download->interval, piece.download->bytes.size());
    log_.timeline.append(own);
}

} // namespace lw
