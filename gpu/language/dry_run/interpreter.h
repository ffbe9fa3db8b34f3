#pragma once

#include "gpu/language/dry_run/dry_run.h"

namespace lw {

/// Something that can be read and assigned to: in memory or a variable as `at` says, or else `at` itself.
struct DryPlace {
    DryValue at;
    bool isTemporary = false;
    TypePtr type;
    /// What the pointer pointed at, before any member was picked.
    TypePtr element;
    /// More than one for a swizzle.
    QList<int> lanes;
    const SyntaxNode* lambda = nullptr;
    /// The first of the names that the lambda sees, and the end of them.
    std::pair<size_t, size_t> captured;
    /// A constant of the file, or a part of one. `at` then has only the origins of the indices.
    const DryValue* fixed = nullptr;
};

/// One dry run. Its statements are in dry_run.cpp. Its loops, expressions, functions and built-in calls, its
/// exact arithmetic and the signs that it notes have files of their own.
class DryInterpreter {
public:
    DryInterpreter(DryRun& program, const WorkItem& item, QSize imageSize)
        : program_(program), language_(program.functions_.language), item_(item), imageSize_(imageSize)
    {
    }

    Trace run(const std::vector<DryValue>& values, const QStringList& globals);

private:
    using Kind = SyntaxNode::Kind;
    using Place = DryPlace;
    struct OutOfSteps : std::exception {};

    enum class Jump { None, Continue, Break, Goto, Return };
    /// The state of the function being run.
    struct Frame {
        size_t firstName = 0;
        bool givesReference = false;
        /// The object whose method it is.
        std::optional<Place> self;
        /// After a jump the rest is still walked, and its changes from this one on are undone.
        Jump jump = Jump::None;
        size_t changesAtJump = 0;
        QString label;
        /// Jumps are ignored where the real run may not come.
        bool ignoresJumps = false;
        /// In an exact run: the farthest jump that the real one may have taken on the way here.
        Jump mayHaveJumped = Jump::None;
        std::optional<Place> result;
    };
    /// A moment of the run, by the lengths of `changes_` and `undone_`.
    struct Moment {
        size_t changes = 0;
        size_t undone = 0;
    };

    void step();
    void execute(const SyntaxNode& node);
    void block(const SyntaxNode& node);
    DryValue valueOfBlock(const SyntaxNode& node);
    void passOver(const SyntaxNode& node);
    void declare(const SyntaxNode& node);
    void choose(const DryValue& condition, const std::function<void(bool)>& branch);
    void walkWithoutEffect(bool isReached, const std::function<void()>& code);
    /// The variables; none unless the run is wary.
    QSet<int> changedSince(size_t first) const;
    void doubt(const QSet<int>& variables);
    void jump(Jump kind);
    void giveBack(const SyntaxNode& value);
    void land(bool isReached);
    void undoChangesFrom(size_t first);
    Place invoke(const Declaration& function, const std::vector<Place>& arguments, Frame frame);
    /// The names from the frame's first on are visible in the body, and end with it.
    Place enter(const SyntaxNode& body, std::span<const SyntaxNode> parameters,
                const std::vector<Place>& arguments, const Frame& frame);
    Place newVariable(const DryValue& value, const TypePtr& type);

    void loop(const SyntaxNode& node);
    void exactLoop(const SyntaxNode& node);
    void skipToLastRound(const SyntaxNode& loop, Moment start);
    void select(const SyntaxNode& node);
    std::optional<size_t> caseFor(const DryValue& value, const SyntaxNode& body);
    /// For a loop or a switch of which the real run may do any part, any number of times.
    void walkInDoubt(const SyntaxNode& node, Moment start, const std::function<void()>& code);
    Moment now() const { return {changes_.size(), undone_.size()}; }
    /// Also in the branches that were not taken.
    QSet<int> assignedSince(Moment start) const;

    bool isExact() const { return program_.care == DryRun::Care::Exact; }
    bool isCertain() const;
    /// As combine(), and in an exact run by C's rules for integers.
    DryValue operate(const QString& symbol, const DryValue& left, const DryValue& right);
    void operateOnNumbers(const QString& symbol, const DryValue& left, const DryValue& right,
                          DryValue& result);
    DryValue conditionOf(const SyntaxNode& node);
    void makeExact(const SyntaxNode& node, DryValue& value);
    void fitToType(DryValue& value, bool wraps);
    void doubtElement(Place& array, const DryValue& index);
    void doubtBuiltInCall(const SyntaxNode& node, const std::vector<DryValue>& arguments, DryValue& result);
    void forget(DryValue& value);
    void heed(const DryValue& value);

    Place callMethod(Place object, const QString& name, std::span<const SyntaxNode> given);
    QList<const Declaration*> methodsNamed(const QString& owner, const QString& name);
    Frame frameOfMethod(const Place& object);
    /// As evaluate(), but through a constructor where `type` has one.
    DryValue construct(const TypePtr& type, const SyntaxNode& given);

    DryValue evaluate(const SyntaxNode& node);
    DryValue valueOf(const SyntaxNode& node);
    DryValue prefix(const SyntaxNode& node);
    DryValue logical(const SyntaxNode& node);
    DryValue arithmetic(const SyntaxNode& node, const DryValue& left, const DryValue& right);
    DryValue assign(const SyntaxNode& node);
    DryValue cast(const SyntaxNode& node);
    Place placeOf(const SyntaxNode& node);
    Place named(const QString& name);
    Place indexed(const SyntaxNode& node);
    Place member(const SyntaxNode& node);
    static Place temporary(const DryValue& value) { return {value, true, value.type}; }
    static Place pointedAt(const DryValue& pointer);
    DryValue load(const Place& place, const void* site);
    void store(const Place& place, const DryValue& value, const void* site);
    void record(const Place& place, const void* site, const DryValue* written);
    void noteUse(const DryValue& value);
    void noteLargeFloats(const QString& operation, const DryValue& sample, const DryValue& other);
    void noteWeights(const QString& operation, const DryValue& left, const DryValue& right);
    void noteFactor(const DryValue& left, const DryValue& right);
    void noteColour(const SyntaxNode& named, int memory, double offset);

    std::optional<Place> fixedNamed(const QString& name);
    DryValue loadFixed(const Place& place);
    DryValue loadLocal(const Place& place) const;
    DryValue loadInTrial(const Place& place) const;
    DryValue fetchInTrial(const MemoryAccess& access, const DryValue& written);
    QList<double> numbersIn(const DryValue& value, const TypePtr& type) const;
    std::optional<DryValue> castInTrial(const SyntaxNode& node, const DryValue& operand) const;
    DryValue callInTrial(const QString& name, const std::vector<DryValue>& arguments) const;

    Place call(const SyntaxNode& node);
    DryValue builtInCall(const SyntaxNode& node, const std::vector<DryValue>& arguments);
    std::vector<Place> argumentsFor(std::span<const SyntaxNode> given,
                                    std::span<const SyntaxNode> parameters);
    /// Those that take so many arguments, with the fewest left to their defaults.
    QList<const Declaration*> overloadsFor(const QList<const Declaration*>& functions, size_t arguments);
    /// Nothing where none suits the arguments.
    std::optional<Place> invokeBest(const QList<const Declaration*>& overloads,
                                    const std::vector<Place>& arguments, const Place* object);
    std::optional<DryValue> workItemQuery(const QString& name, int dimension) const;
    std::optional<DryValue> textureCall(const SyntaxNode& node, const std::vector<DryValue>& arguments);
    void noteLanesOfWrite(const DryValue& colour);
    std::optional<DryValue> memoryCall(const SyntaxNode& node, const std::vector<DryValue>& arguments);
    std::optional<DryValue> mathsCall(QString name, const std::vector<DryValue>& arguments) const;

    DryRun& program_;
    Language language_;
    WorkItem item_;
    QSize imageSize_;
    Trace trace_;

    std::vector<DryValue> variables_;
    std::vector<std::pair<QString, Place>> names_;
    QHash<QString, Place> globals_;
    /// What was last stored in local memory, by the name of its type.
    QHash<QString, DryValue> localContents_;
    /// The values that variables had before, for undoing.
    std::vector<std::pair<int, DryValue>> changes_;
    /// The variables whose changes were undone, in an exact run.
    std::vector<int> undone_;
    QList<const Declaration*> running_;
    Frame frame_;
    bool isReached_ = true;
    /// Under a condition that may go either way.
    bool isInDoubt_ = false;
    int steps_ = 0;
    int depth_ = 0;
};

} // namespace lw
