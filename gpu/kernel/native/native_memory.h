#pragma once

#include "gpu/kernel/native/native_cut.h"

#include <list>

namespace lw {

/// The images and tables of one call of a native kernel: its own, and those that earlier kernels hand on.
class NativeMemory {
public:
    /// By node, of the calls before this one in the same stage.
    using Earlier = std::map<int, const NativeMemory*>;

    /// `later` are the calls after it. What one of those takes is not changed in place.
    NativeMemory(NativeSetup& setup, const NativeCut* cut, const Earlier& earlier,
                 std::span<const Call> later, PlanBuilder& plan);

    /// Before the first launch for one colour, as in NativeImage::load().
    void load(int channel, quint8 outputStart) const;
    /// Before each further launch of a kernel that repeats: its result becomes its input.
    void turnAround() const;
    /// After the last launch for one colour: keeps what the next frame is to start with.
    void carryOn(int channel) const;
    /// After the last launch for one of so many colours: reads the outputs, and writes the rows.
    void report(int colour, int colours);

    /// Draws a table as bars in that channel of the result. False for a name that is no table of numbers.
    bool plot(const QString& name, int channel, const PlannedImage& result) const;

    /// Nothing for an argument that is no such memory.
    std::optional<Operand> operandOf(const Argument& argument) const;
    Slot slotOf(const QString& table) const;
    const std::list<NativeImage>& images() const { return images_; }

private:
    struct Table {
        const Argument* argument = nullptr;
        BufferOperand memory;
        Formula bytes;
        /// Where it is a copy of an earlier one.
        Slot original = -1;
        bool isOwn = true;
    };

    const NativeImage* imageCalled(const QString& name) const;
    const Table* tableCalled(const QString& name) const;
    void carryScale(NativeSetup& setup) const;
    void takeScaleOfLater(NativeSetup& setup) const;
    bool mustCopy(const Argument& argument) const;
    void addImage(const NativeShape& shape, const NativeCut* cut);
    void addTable(const Argument& argument);
    void clear(const Table& table) const;
    void pairForRepeats();
    std::vector<op::Carry> carried(int channel) const;
    void copyBytes(Slot from, Slot to, const Formula& offset, const Formula& bytes) const;

    const NativeSetup& setup_;
    const Call& call_;
    const Earlier earlier_;
    std::span<const Call> later_;
    PlanBuilder& plan_;
    std::list<NativeImage> images_;
    /// The earlier image that one of these starts as.
    std::map<const NativeImage*, const NativeImage*> givers_;
    std::vector<Table> tables_;
    /// Of a kernel that repeats: each result, with the input that it becomes.
    std::vector<std::pair<const NativeImage*, const NativeImage*>> pairs_;
    Slot rows_ = -1;
};

/// Of the table that a kernel without images works through: its elements, where its maker says them.
std::optional<Formula> lengthOfLinkedTable(const Call& call, std::span<const Call> earlier);

} // namespace lw
