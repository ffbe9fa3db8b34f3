#pragma once

#include "gpu/run/buffer_pool.h"
#include "gpu/run/reports.h"
#include "gpu/run/timeline.h"

#include <deque>
#include <list>

namespace lw {

/// A pass that has been queued.
struct PassTiming {
    PassReport pass;
    Interval interval;
    /// Otherwise Lampwork or VkFFT wrote its kernels.
    bool isAuthors = true;
};

/// A stage of a plan that has been queued.
struct StageTiming {
    QString title;
    /// Of the stack. Each has an equal part of its time.
    std::vector<size_t> steps;
    std::vector<PassTiming> passes;
    QMap<QString, double> outputs;
    /// Empty where the steps share each pass.
    std::vector<size_t> stepOfEachPass;

    /// Waits for its passes.
    void addTo(std::vector<StepReport>& reports) const;
};

/// Keeps a ring of pieces on their way, so that one uploads and one downloads while a third runs its
/// kernels. A piece is a tile or a whole image: some uploads, some stages, perhaps a download, and
/// endPiece().
class Pipeline {
public:
    static constexpr int ringSize = 3;

    /// Of the pieces since the last whenDone().
    struct Log {
        std::vector<StepReport> steps;
        Timeline timeline;
    };

    Pipeline(Device& device, BufferPool& pool);
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline();

    void useSchedule(Schedule schedule);
    /// Whether pixels go through pinned memory. A lone piece has nothing to overlap, and is quicker without.
    void expectSeveralPieces(bool areSeveral) { stagesPixels_ = areSeveral && device_.info().isGpu; }
    /// While the result lives, this image's rows travel without a copy on the host.
    std::shared_ptr<void> pin(const HostImage& image);

    DeviceImage upload(const HostImage& image, const QRect& window);
    void addStage(const StageTiming& stage) { openPiece().stages.push_back(stage); }
    void download(const DeviceImage& image, const HostImage& target);
    void endPiece();

    /// Ends the piece. Calls `done` once all so far have arrived, which may be at once or in any later call.
    void whenDone(const std::function<void(Log)>& done);
    /// Waits for all pieces.
    Log drain();
    /// False if none is on its way.
    bool awaitOldest();
    bool isIdle() const { return ring_.empty(); }
    /// After a fault. Forgets all pieces, and calls nobody.
    void abandon();

private:
    struct HostBlock {
        std::shared_ptr<SharedMemory> memory;
        std::unique_ptr<Resource> pin;
    };
    struct Transfer {
        HostImage host;
        DeviceImage onDevice;
        /// Null where the image's own memory is used.
        std::shared_ptr<HostBlock> staging;
        std::span<std::byte> bytes;
        Interval interval;
    };
    struct Piece {
        std::vector<Transfer> uploads;
        std::vector<StageTiming> stages;
        std::optional<Transfer> download;
        std::shared_ptr<Event> end;
        std::vector<std::function<void(Log)>> waiting;
    };

    Piece& openPiece();
    Transfer transferOf(const HostImage& host, const DeviceImage& onDevice);
    void keepMapped(const SharedMemory& memory);
    std::shared_ptr<HostBlock> stagingFor(size_t size);
    std::unique_ptr<Resource> tryToPin(const SharedMemory& memory);
    void record(const Piece& piece);

    Device& device_;
    BufferPool& pool_;
    Schedule schedule_ = Schedule::Queues;
    bool stagesPixels_ = false;
    std::list<std::shared_ptr<HostBlock>> staging_;
    /// Of memory that a batch uses for one file after another.
    std::list<std::shared_ptr<const void>> keptMappings_;
    std::list<std::weak_ptr<HostBlock>> pinnedImages_;
    std::optional<Piece> open_;
    std::deque<Piece> ring_;
    Log log_;
    /// Times are taken from a recent event, since CUDA gives them as floats.
    std::shared_ptr<Event> reference_;
    double referenceTime_ = 0;
};

} // namespace lw
