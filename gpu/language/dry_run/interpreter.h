#pragma once

#include "gpu/language/dry_run/dry_run.h"

namespace lw {

/// One dry run. Its statements are in dry_run.cpp, its expressions, its calls and the signs that it notes in
/// files of their own.
class DryInterpreter {
public:
    DryInterpreter(DryRun& program, const WorkItem& item, QSize imageSize)
        : program_(program), language_(program.functions_.language), item_(item), imageSize_(imageSize)
    {
    }

    Trace run(const std::vector<DryValue>& values, const QStringList& globals);

private:
    using Kind = SyntaxNode::Kind;
    struct OutOfSteps : std::exception {};

    /// Something that can be read and assigned to: in memory or a variable as `at` says, or else `at` itself.
    struct Place {
        DryValue at;
        bool isTemporary = false;
        TypePtr type;
        /// What the pointer pointed at, before any member was picked.
        TypePtr element;
        /// More than one for a swizzle.
        QList<int> lanes;
        const SyntaxNode* lambda = nullptr;
        /// A constant of the file, or a part of one. `at` then has only the origins of the indices.
        const DryValue* fixed = nullptr;
    };
    enum class Jump { None, Continue, Break, Return };
    /// The state of the function being run.
    struct Frame {
        size_t firstName = 0;
        /// After a jump the rest is still walked, and its changes from this one on are undone.
        Jump jump = Jump::None;
        size_t changesAtJump = 0;
        /// Jumps are ignored where the real run may not come.
        bool ignoresJumps = false;
        std::optional<DryValue> result;
    };

    void step();
    void execute(const SyntaxNode& node);
    void declare(const SyntaxNode& node);
    void choose(const DryValue& condition, const std::function<void(bool)>& branch);
    void walkWithoutEffect(bool isReached, const std::function<void()>& code);
    /// The variables; none unless the run is wary.
    QSet<int> changedSince(size_t first) const;
    void doubt(const QSet<int>& variables);
    void loop(const SyntaxNode& node);
    void jump(const SyntaxNode& node);
    void land(bool isReached);
    void undoChangesFrom(size_t first);
    DryValue invoke(const FunctionTree& function, const std::vector<Place>& arguments);
    /// The names from `firstName` on are visible in the body.
    DryValue enter(const SyntaxNode& body, std::span<const SyntaxNode> parameters,
                   const std::vector<Place>& arguments, size_t firstName);
    Place newVariable(const DryValue& value, const TypePtr& type);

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

    DryValue call(const SyntaxNode& node);
    std::vector<Place> argumentsFor(const SyntaxNode& call, std::span<const SyntaxNode> parameters);
    const FunctionTree* functionFor(const SyntaxNode& node);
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
    QList<const FunctionTree*> running_;
    Frame frame_;
    bool isReached_ = true;
    int steps_ = 0;
    int depth_ = 0;
};

} // namespace lw
