#pragma once

#include "gpu/plan/lens.h"
#include "gpu/run/dispatcher.h"

namespace lw {

/// Carries out the plans of one request.
class Interpreter {
public:
    struct Run {
        DeviceImage result;
        /// Nothing has been waited for.
        std::vector<StageTiming> timings;
    };
    /// Called before the stage's result is kept. It may throw.
    using StageEnd = std::function<void(const op::Stage&, const StageTiming&)>;
    /// An argument, and the operand that it came from.
    using Passed = std::pair<const Operand*, KernelArgument>;

    explicit Interpreter(Dispatcher& dispatcher) : dispatcher_(dispatcher), rig_(dispatcher.rig) {}

    /// Queues its work. Throws OutOfDeviceMemory, GroupTooLarge and what a Dispatcher does.
    Run run(const Plan& plan, const StageEnd& afterStage = {});
    /// Waits for what the kernels have found since the last call, by node. Empty where none could find
    /// anything.
    std::vector<Verdict> takeVerdicts();

    /// A picture that stays on the device, reduced where the key says so.
    DeviceImage keptPicture(const HostImage& picture, const KeptKey& key);

    /// Runs each stage, by calling the function once.
    std::function<void(const op::Stage&, const std::function<void()>&)> aroundStage;
    /// Hears of each launch of an author's pass just before it.
    std::function<void(const op::Launch&, std::span<const Passed>)> launchListener;
    Examination examination;
    /// Takes the result, where the plan allows that. It has the result's size.
    std::shared_ptr<Buffer> roomForResult;

private:
    struct Held {
        DeviceImage image;
        std::unique_ptr<Texture> texture;
    };

    void runBlock(const op::Block& block);
    void perform(const op::Load& load);
    void perform(const op::Recall& recall);
    void perform(const op::Keep& keep) { rig_.kept.keep(keep.key, slots_[keep.slot].image); }
    void perform(const op::Resume& resume);
    void perform(const op::Carry& carry);
    void perform(const op::NewImage& made);
    void perform(const op::NewBuffer& made);
    void perform(const op::NewTexture& made);
    void perform(const op::Assign& assign) { slots_[assign.slot].image = slots_[assign.from].image; }
    void perform(const op::Release& release) { slots_[release.slot] = {}; }
    void perform(const op::Fill& fill);
    void perform(const op::Write& write);
    void perform(const op::CopyTexture& copy);
    void perform(const op::Launch& launch);
    void perform(const op::Transform& transform);
    void perform(const op::When& when);
    void perform(const op::Repeat& repeat);
    void perform(const op::Require& require);
    void perform(const op::Measure& measure);
    void perform(const op::WriteRows& rows);
    void perform(const op::NotePixel& note);
    void perform(const op::NoteVisits& note);
    void perform(const op::Stage& stage);

    void append(const Operand& operand, std::vector<Passed>& passed);
    void launchPass(const op::Launch& planned, const PlacedProgram& program, Launch launch,
                    std::span<const Passed> passed);
    QString nameOfTurn(const QString& pass, bool namesTurn) const;

    Buffer& bufferIn(Slot slot) const { return *slots_[slot].image.buffer; }
    qint64 whole(const Formula& formula) const { return qint64(formula.evaluate(lookup_)); }
    QSize sizeOf(const Extent& size) const { return {int(whole(size.width)), int(whole(size.height))}; }

    Dispatcher& dispatcher_;
    Rig& rig_;
    QHash<QString, Number> numbers_;
    const Formula::Lookup lookup_ = [this](const QString& name) { return numbers_.value(name); };
    std::shared_ptr<Buffer> verdicts_;
    /// Of the launch in hand. They are given by atomics, and nobody need wait for a kernel that has none.
    bool mayGiveVerdicts_ = true;
    /// Before the next launch. A tile that runs short of memory leaves these to its second try.
    std::vector<std::shared_ptr<Buffer>> toZero_;

    /// These are of the plan in hand.
    const Plan* plan_ = nullptr;
    const op::NewImage* makerOfResult_ = nullptr;
    StageEnd afterStage_;
    const op::Stage* stage_ = nullptr;
    std::vector<Held> slots_;
    std::vector<StageTiming> timings_;
};

} // namespace lw
