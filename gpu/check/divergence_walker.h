#pragma once

#include "gpu/check/variation.h"
#include "gpu/kernel/kernel.h"
#include "gpu/language/parser.h"

namespace lw {

bool isBarrierName(const QString& name);

/// Goes through a kernel and the functions that it calls as a whole group would, and follows which values
/// differ among the work-items. What it does not understand counts as the same for all.
class DivergenceWalker {
public:
    explicit DivergenceWalker(const Kernel& kernel)
        : kernel_(kernel),
          functions_(kernel.preprocessed, kernel.outline, kernel.language, kernel.outline.scope)
    {
    }

    /// `pass` is null for a kernel whose launch is unknown.
    void walkKernel(const Declaration& function, const Pass* pass);
    Diagnostics warnings() const { return warnings_; }

private:
    using Kind = SyntaxNode::Kind;
    /// The statement at which work-items went different ways; null while they are together.
    using Parting = const SyntaxNode*;

    struct Slot {
        QString name;
        Variation value;
        /// What a store through it changes: only memory that each work-item has to itself is followed.
        enum class Holds { Value, OwnMemory, PointerToShared, SharedMemory } holds = Holds::Value;
        bool isFloating = false;

        bool operator==(const Slot&) const = default;
    };

    struct State {
        /// The innermost last.
        std::vector<Slot> variables;
        Parting returned = nullptr;
        Parting broke = nullptr;
        Parting continued = nullptr;
        /// False after a jump that all take.
        bool isReached = true;

        void join(const State& other);
        bool operator==(const State&) const = default;
    };

    struct Frame {
        State state;
        Parting condition = nullptr;
        /// The part of `condition` that lies inside the innermost loop or switch, and inside the innermost
        /// loop.
        Parting sinceBreakable = nullptr;
        Parting sinceLoop = nullptr;
        /// Where the jumps that all take arrive.
        State atBreak{.isReached = false};
        State atContinue{.isReached = false};
        State atReturn{.isReached = false};
        Variation result;

        Parting parting() const;
    };

    void execute(const SyntaxNode& node);
    void declare(const SyntaxNode& node);
    void branch(const SyntaxNode& node);
    void loop(const SyntaxNode& node);
    void choose(const SyntaxNode& node);
    void jump(const SyntaxNode& node);
    void reachBarrier(const SyntaxNode& node);

    Variation evaluate(const SyntaxNode& node);
    Variation combine(const SyntaxNode& node);
    /// The operands after the first of `&&`, `||` and `?:`, which only some may come to.
    Variation evaluateGuarded(const SyntaxNode& node);
    Variation evaluateList(const SyntaxNode& list, const Type* type);
    Variation call(const SyntaxNode& node);
    Variation callOwn(const SyntaxNode& node, const FunctionTree& function,
                      const std::vector<Variation>& arguments);
    void assign(const SyntaxNode& target, const Variation& value);
    bool variesAlong(int dimension) const;
    Variation::Traits localId(int dimension) const
    {
        return variesAlong(dimension) ? Variation::VariesAcross << dimension : 0;
    }
    Variation::Traits globalId(int dimension) const { return localId(dimension) | Variation::Placed; }
    bool givesFloat(const SyntaxNode& node);
    static bool isFloatType(const TypePtr& type);
    std::optional<double> constantOf(const SyntaxNode& node);
    Slot* slotOf(const SyntaxNode& node);
    static Slot::Holds holdsOf(const SyntaxNode& declaration);

    const Kernel& kernel_;
    FunctionTrees functions_;
    std::optional<QSize> group_;
    /// A pixel filter without whole groups, whose work-items past the edge never start.
    bool lacksGroup_ = false;
    Frame frame_;
    /// The outermost call that only some work-items make, and why.
    const SyntaxNode* partedCall_ = nullptr;
    Parting callParting_ = nullptr;
    int depth_ = 0;
    /// Bounds the time that any source can take.
    int stepsLeft_ = 200'000;
    Diagnostics warnings_;
};

} // namespace lw
