#include "gpu/kernel/pixel/pass_annotations.h"

#include "gpu/kernel/shared_buffers.h"
#include "gpu/kernel/value_arguments.h"

namespace lw {
namespace {

QSize sizeNamingConstants(Annotation annotation, const Scope& scope)
{
    QStringList words = annotation.words();
    for (QString& word : words) {
        if (scope.constants.contains(word))
            word = formatNumber(scope.constants[word]);
    }
    annotation.text = words.join(' ');
    return annotation.asSize();
}

std::optional<Expression> optionalExpression(const Annotations& annotations, const QString& word)
{
    const Annotation* found = annotations.find(word);
    return found ? std::optional(Expression::parse(found->text, found->at)) : std::nullopt;
}

void readRepeats(Pass& pass, const Annotations& annotations)
{
    pass.repeat = optionalExpression(annotations, "repeat");
    if (pass.repeat && pass.function.name == "filter")
        throw SourceError(pass.repeat->location(),
                          Tr::tr("Only a @pass can repeat. Let 'filter' return what that leaves."));
    const Annotation* condition = annotations.find("while");
    if (!condition)
        return;
    pass.repeatsWhile = condition->text;
    const auto isThatBuffer = [&](const Argument& each) {
        return each.role == Role::Buffer && each.name() == condition->text;
    };
    if (!pass.repeat || std::none_of(pass.arguments.begin(), pass.arguments.end(), isThatBuffer))
        throw SourceError(condition->at, Tr::tr("@while takes the name of one of this pass's buffers, and "
                                                "needs a @repeat with the most turns."));
}

void readLevels(Pass& pass, const Annotations& annotations)
{
    pass.collapses = annotations.has("collapse");
    const char* word = pass.collapses ? "collapse" : "pyramid";
    if (!annotations.has(word))
        return;
    pass.levels = expressionPair(annotations, word);
    if (pass.function.name == "filter" || !pass.makesPixels || pass.repeat || !pass.makes.empty())
        throw SourceError(
            pass.levels.front().location(),
            Tr::tr("@%1 is for a @pass that makes pixels, and has no @repeat or @makes.").arg(word));
}

} // namespace

void readPassAnnotations(Pass& pass, const Annotations& annotations, const Scope& scope)
{
    pass.when = optionalExpression(annotations, "when");
    pass.block = expressionPair(annotations, "block");
    pass.makes = expressionPair(annotations, "makes");
    if (const Annotation* items = annotations.find("items"); items && !pass.makesPixels) {
        pass.items = Expression::parseList(tokensAt(items->text, items->at), items->at);
        if (pass.items.size() == 1)
            pass.items.push_back(Expression::parse("1", items->at));
        if (pass.items.size() != 2)
            throw SourceError(items->at, Tr::tr("@items takes one or two numbers."));
    }
    if (const Annotation* group = annotations.find("group"))
        pass.group = sizeNamingConstants(*group, scope);
    else if (pass.find(Role::Local) || !pass.block.empty())
        pass.group = QSize(16, 16);
    if (const Annotation* pixels = annotations.find("pixels"))
        pass.pixelsPerItem = sizeNamingConstants(*pixels, scope);
    if (const Annotation* store = annotations.find("store")) {
        const int choice = store->oneOf({"8", "16", "float", "input"});
        pass.store = choice < 3 ? std::optional(Depth(choice)) : std::nullopt;
    }
    readRepeats(pass, annotations);
    readLevels(pass, annotations);
}

bool readBufferAnnotations(Argument& argument)
{
    const Annotations& annotations = argument.variable.annotations;
    if (!argument.type().isPointerOrArray() ||
        (!annotations.has("buffer") && !annotations.has("output") && !annotations.has("csv")))
        return false;
    const Location& at = argument.variable.at;
    const Type& element = valueTypeOf(argument);
    if (argument.variable.space != AddressSpace::Global || &element == &argument.type() ||
        element.sizeIn(Language::OpenClC) == 0)
        throw SourceError(at,
                          Tr::tr("The buffer '%1' must be a __global pointer to numbers, vectors or structs.")
                              .arg(argument.name()));
    readDerivation(argument);
    argument.role = Role::Buffer;
    readReports(argument, Language::OpenClC);
    argument.startsUnset = argument.csvRows || annotations.text("buffer") == "unset";
    return true;
}

std::vector<Expression> expressionPair(const Annotations& annotations, const QString& word)
{
    const Annotation* found = annotations.find(word);
    if (!found)
        return {};
    std::vector<Expression> pair = Expression::parseList(tokensAt(found->text, found->at), found->at);
    if (pair.size() != 2)
        throw SourceError(found->at,
                          Tr::tr("@%1 takes two expressions, with a comma between them.").arg(word));
    return pair;
}

} // namespace lw
