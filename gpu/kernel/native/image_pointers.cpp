#include "gpu/kernel/native/image_pointers.h"

#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

#include <QRegularExpression>

namespace lw {
namespace {

/// A variable may point into only one of its function's arguments, so its band is known wherever it is used.
class PointerFollower {
public:
    explicit PointerFollower(const Kernel& kernel)
        : kernel_(kernel), tokens_(kernel.tokens()),
          trees_(kernel.preprocessed, kernel.outline, kernel.language, kernel.passes.front().scope)
    {
    }

    ImageAccesses run()
    {
        while (std::exchange(hasLearnt_, false)) {
            found_.accesses.clear();
            lostAt_.reset();
            follow(kernel_.passes.front().function);
            for (const Declaration& each : kernel_.outline.declarations) {
                if (each.kind == Declaration::Kind::Function && found_.parameters.contains(each.name))
                    follow(each);
            }
        }
        if (lostAt_) {
            throw SourceError(
                tokens_[*lostAt_].at,
                Tr::tr("A pointer into an image cannot be followed from here. To run it in tiles, "
                       "keep each in a variable of its own, and only index it, add to it or "
                       "pass it to plain functions."));
        }
        return found_;
    }

private:
    using Kind = SyntaxNode::Kind;
    using Form = ImageAccesses::Access::Form;
    using Value = std::optional<ImagePointer>;

    /// Something in an image. The pointer's element is its type.
    struct Place {
        ImagePointer pointer;
        ImageAccesses::Access access;
    };

    void follow(const Declaration& function)
    {
        function_ = &function;
        const FunctionTree& tree = trees_.of(function);
        const bool isEntry = &function == &kernel_.passes.front().function;
        names_.clear();
        pointerNames_.clear();
        seen_.clear();
        for (size_t position = 0; position < tree.parameters.size(); ++position) {
            const SyntaxNode& parameter = tree.parameters[position];
            names_.push_back(&parameter);
            const auto isThisImage = [&](const Argument& each) {
                return each.name() == parameter.text && each.isImage() && each.type().isPointerOrArray();
            };
            if (isEntry ? std::ranges::any_of(kernel_.passes.front().arguments, isThisImage)
                        : found_.parameters[function.name].contains(position))
                assign(parameter, {{isEntry ? bandOfArgument(parameter.text) : bandOfParameter(position)}},
                       parameter);
            else
                assign(parameter, {}, parameter);
        }
        valueOf(tree.body);
        // In a statement that was not understood, or in what a lambda captures.
        for (size_t index = function.body.begin; index < function.body.end; ++index) {
            const QString& word = tokens_[index].text;
            if (pointerNames_.contains(word) && !seen_.contains(index) &&
                !mentions({&tokens_[index - 1], 1}, {".", "->"}))
                lose(index);
        }
    }

    void lose(size_t token) { lostAt_ = lostAt_.value_or(token); }

    const SyntaxNode* variableNamed(const SyntaxNode& node) const
    {
        const auto found = std::find_if(names_.rbegin(), names_.rend(),
                                        [&](const SyntaxNode* each) { return each->text == node.text; });
        return node.kind == Kind::Name && found != names_.rend() ? *found : nullptr;
    }

    /// A function's body stands for its result.
    void assign(const SyntaxNode& variable, const Value& value, const SyntaxNode& source)
    {
        if (value && !held_.contains(&variable)) {
            held_[&variable] = *value;
            hasLearnt_ = true;
        }
        const bool isNull = source.kind == Kind::Nothing || source.kind == Kind::Literal ||
                            source.text == u"NULL" || source.text == u"nullptr";
        if (!held_.contains(&variable) || (isNull && !value))
            return;
        if (variable.kind != Kind::Conditional && variable.kind != Kind::Block)
            pointerNames_ << variable.text;
        const bool isStruct = variable.type && variable.type->kind == Type::Kind::Struct;
        if (!value || value->band != held_[&variable].band || isStruct)
            lose(source.token);
    }

    static ImagePointer retyped(const ImagePointer& pointer, const TypePtr& type, const QString& sample)
    {
        return {pointer.band, type && type->isPointerOrArray() ? type->element : pointer.element, sample};
    }

    /// Of what must be no pointer into an image.
    void number(const SyntaxNode& node)
    {
        if (valueOf(node))
            lose(node.token);
    }

    Value valueOf(const SyntaxNode& node)
    {
        constexpr int deepest = 300;
        const QScopedValueRollback deeper(depth_, depth_ + 1);
        if (depth_ > deepest) {
            lose(node.token);
            return {};
        }
        if (node.kind == Kind::Index || node.kind == Kind::Member ||
            (node.kind == Kind::Prefix && node.text == u"*")) {
            const std::optional<Place> place = placeOf(node);
            const TypePtr type = place ? place->pointer.element : nullptr;
            if (place && type && type->kind == Type::Kind::Array)
                return retyped(place->pointer, type, "(*" + place->pointer.sample + ')');
            if (place)
                found_.accesses.push_back(place->access);
            return {};
        }
        return valueOfOperation(node);
    }

    Value valueOfOperation(const SyntaxNode& node)
    {
        const std::vector<SyntaxNode>& children = node.children;
        switch (node.kind) {
        case Kind::Name: {
            seen_ << node.token;
            const SyntaxNode* variable = variableNamed(node);
            return held_.contains(variable) ? retyped(held_[variable], variable->type, node.text) : Value();
        }
        case Kind::Measure:
            for (size_t index = node.tokens.begin; index < node.tokens.end; ++index)
                seen_ << index;
            return {};
        case Kind::Prefix:
        case Kind::Postfix: {
            const Value operand = node.text == u"&" ? addressOf(children[0]) : valueOf(children[0]);
            return node.text == u"!" ? Value() : operand;
        }
        case Kind::Binary: {
            const Value left = valueOf(children[0]);
            const Value right = valueOf(children[1]);
            const bool moves = (node.text == u"+" || node.text == u"-") && !(left && right);
            return !moves ? Value() : left ? left : right;
        }
        case Kind::Assign: {
            const SyntaxNode* variable = variableNamed(children[0]);
            const Value value = valueOf(children[1]);
            if (value && (!variable || variable->kind != Kind::Declare))
                lose(node.token);
            else if (variable && node.text.isEmpty())
                assign(*variable, value, children[1]);
            return valueOf(children[0]);
        }
        case Kind::Conditional: {
            valueOf(children[0]);
            assign(node, valueOf(children[1]), children[1]);
            assign(node, valueOf(children[2]), children[2]);
            return held_.contains(&node) ? held_[&node] : Value();
        }
        case Kind::Cast: {
            const Value value = valueOf(children[0]);
            if (value && node.type && node.type->kind == Type::Kind::Pointer) {
                const TokenRange type{node.token, pastBrackets(tokens_, node.token, tokens_.size())};
                return retyped(*value, node.type, '(' + spelt(type) + "0)");
            }
            if (value && (!node.type || node.type->kind != Type::Kind::Void))
                lose(node.token);
            return {};
        }
        case Kind::Call:
            return call(node);
        case Kind::Declare:
        case Kind::DeclareReference:
        case Kind::DeclareLocal: {
            seen_ << node.token;
            const Value value = valueOf(children[0]);
            names_.push_back(&node);
            assign(node, value, children[0]);
            return {};
        }
        case Kind::Jump: {
            const Value value = valueOf(children[0]);
            if (value && isInLambda_)
                lose(node.token);
            else if (node.text == u"return" && !isInLambda_)
                assign(trees_.of(*function_).body, value, children[0]);
            return {};
        }
        default:
            followParts(node);
            return {};
        }
    }

    void followParts(const SyntaxNode& node)
    {
        const bool isLambda = node.kind == Kind::DeclareLambda;
        const QScopedValueRollback inLambda(isInLambda_, isInLambda_ || isLambda);
        const size_t outerNames = names_.size();
        const bool isStatement = node.kind >= Kind::Declaration;
        // A loop's start and a lambda's parameters come last, and declare what the rest uses.
        const size_t count = node.children.size();
        const size_t first = node.kind == Kind::Loop ? 3 : isLambda ? 1 : 0;
        for (size_t index = 0; index < count; ++index) {
            const SyntaxNode& child = node.children[(first + index) % count];
            if (isLambda && &child != &node.children.front())
                names_.push_back(&child);
            else if (isStatement && child.kind == Kind::List && child.text == u",")
                std::ranges::for_each(child.children, [&](const SyntaxNode& each) { valueOf(each); });
            else if (isStatement)
                valueOf(child);
            else
                number(child);
        }
        if (node.kind != Kind::Declaration)
            names_.resize(outerNames);
    }

    std::optional<Place> placeOf(const SyntaxNode& node)
    {
        const std::vector<SyntaxNode>& children = node.children;
        if (node.kind == Kind::Member) {
            std::optional<Place> place = placeOf(children[0]);
            if (!place)
                return {};
            ImagePointer& pointer = place->pointer;
            const TypePtr owner = std::exchange(pointer.element, nullptr);
            for (size_t index = 0; owner && index < owner->fields.size(); ++index)
                pointer.element =
                    owner->fields[index].name == node.text ? owner->fields[index].type : pointer.element;
            pointer.sample = "(&" + pointer.sample + "[0]." + node.text + ')';
            return place;
        }
        if (node.kind != Kind::Index && (node.kind != Kind::Prefix || node.text != u"*")) {
            number(node);
            return {};
        }
        const bool isIndex = node.kind == Kind::Index;
        const Value base = valueOf(children[0]);
        if (isIndex)
            number(children[1]);
        if (!base)
            return {};
        return Place{*base,
                     {isIndex ? Form::Element : Form::Pointer, (isIndex ? node : children[0]).tokens, *base}};
    }

    Value addressOf(const SyntaxNode& operand)
    {
        // A reference may stand for a pixel.
        const SyntaxNode* owner = &operand;
        while (owner->kind == Kind::Member)
            owner = &owner->children.front();
        const SyntaxNode* variable = variableNamed(*owner);
        if (owner->kind == Kind::Call || (variable && variable->kind == Kind::DeclareReference))
            lose(operand.token);
        const std::optional<Place> place = placeOf(operand);
        return place ? place->pointer : Value();
    }

    Value call(const SyntaxNode& node)
    {
        static const QRegularExpression vectorAccess(R"(^v(load|store)(\d|a?_half))");
        const QList<const Declaration*> functions = trees_.byName.values(node.text);
        const size_t count = node.children.size();
        std::vector<Value> values;
        for (const SyntaxNode& child : node.children) {
            const size_t position = values.size();
            const Value& value = values.emplace_back(valueOf(child));
            if (!value)
                continue;
            if (!functions.isEmpty()) {
                hasLearnt_ = found_.parameters[node.text].insert(position).second || hasLearnt_;
                found_.passed[node.token][position] = value->band;
            } else if (node.text.contains(vectorAccess) && position > 0 && position + 1 == count) {
                found_.accesses.push_back({Form::Vector,
                                           {node.children[position - 1].tokens.begin, child.tokens.end},
                                           *value,
                                           node.text,
                                           child.tokens.begin - 1});
            } else if (position == 0 && (node.text.startsWith("__ld") || node.text.startsWith("__st"))) {
                found_.accesses.push_back({Form::Pointer, child.tokens, *value});
            } else if (node.text != u"prefetch") {
                lose(child.token);
            }
        }
        for (const Declaration* function : functions) {
            const FunctionTree& tree = trees_.of(*function);
            for (size_t position = 0; position < count && held_.contains(&tree.body); ++position) {
                const Value& value = values[position];
                if (!value || held_[&tree.body].band != bandOfParameter(position))
                    continue;
                // Which of several it means would depend on the types.
                if (functions.size() > 1)
                    lose(node.token);
                return retyped(*value, tree.result, "((" + resultTypeOf(*function) + ")0)");
            }
        }
        return {};
    }

    QString spelt(TokenRange range) const
    {
        QString text;
        for (const Token& token : range.in(tokens_))
            text += token.text + ' ';
        return text;
    }

    QString resultTypeOf(const Declaration& function) const
    {
        static const QRegularExpression noType(
            R"(\b_*(static|inline|extern)_* |__attribute__ \( \(.*?\) \) )");
        return spelt({function.tokens.begin, function.arguments.begin - 2}).remove(noType);
    }

    const Kernel& kernel_;
    const Tokens& tokens_;
    FunctionTrees trees_;
    ImageAccesses found_;
    std::map<const SyntaxNode*, ImagePointer> held_;
    bool hasLearnt_ = true;
    std::optional<size_t> lostAt_;

    /// These are of the function that is being read.
    const Declaration* function_ = nullptr;
    std::vector<const SyntaxNode*> names_;
    QSet<QString> pointerNames_;
    QSet<size_t> seen_;
    bool isInLambda_ = false;
    int depth_ = 0;
};

} // namespace

ImageAccesses imageAccessesOf(const Kernel& kernel)
{
    return PointerFollower(kernel).run();
}

} // namespace lw
