#pragma once

#include "gpu/plan/plan.h"

namespace lw {

/// Writes a plan in order. What is known while it is written leaves no branch or test in it.
class PlanBuilder {
public:
    template <typename Kind>
    void add(Kind operation)
    {
        open_.push_back({std::move(operation)});
    }

    /// One that is made within a stage ends with it.
    Slot slotFor(Plan::Variable::Kind kind, const QString& name);
    /// Gives it a slot, unless it has one, and memory.
    PlannedImage newImage(PlannedImage image, const QString& name = {});
    PlannedImage load(op::Load load, const QString& name);
    void newBuffer(Slot slot, const Formula& bytes, bool isZeroed = false);
    Slot newBuffer(const QString& name, const Formula& bytes, bool isZeroed = false);
    Slot newTexture(op::NewTexture texture);
    void release(Slot slot);
    /// Lets go of what `slot` holds, and moves there what `by` does, which is as large.
    void replace(Slot slot, Slot by);
    /// Counts a buffer in the plan's demand, until its slot is released.
    void reserve(quint64 bytes, Slot slot = -1);

    /// Its index, which is that of the same one where that was added before.
    int addProgram(const PlannedProgram& program);
    /// Launches a kernel of Lampwork's own, with at least one work-item for each pixel of `size`.
    void launchOver(const PlannedProgram& program, int kernel, const Extent& size,
                    std::vector<Operand> operands, const QString& passName = {}, quint64 bytes = 0);

    /// Counts VkFFT's own memory too, which is given back at once.
    void transform(const op::Transform& transform);

    void when(const Formula& condition, const std::function<void()>& write);
    void repeat(const Formula& turns, Slot goesOn, const std::function<void()>& write);
    void stage(op::Stage stage, const std::function<void()>& write);

    /// Throws SourceError where it is known not to hold. An export says `inGeneral`, where `complaint` has
    /// numbers that only its examples gave.
    void require(const Formula& condition, const Location& at, const QString& complaint,
                 const QString& inGeneral = {});
    void remark(const Diagnostic& remark) { plan_.remarks.push_back(remark); }

    Plan finish(const PlannedImage& result);

private:
    op::Block blockOf(const std::function<void()>& write);

    Plan plan_;
    op::Block open_;
    QHash<Slot, quint64> held_;
    quint64 heldBytes_ = 0;
};

} // namespace lw
