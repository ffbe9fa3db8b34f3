#include "gpu/kernel/native/host_code.h"

#include "gpu/kernel/native/native_launch.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

#include <QSet>

namespace lw {
namespace {

enum class Side { Device, Host, IfNeeded, DeviceIfNeeded };

/// Where one of several kernels is chosen, what only the others need cannot keep it from compiling.
Side sideOf(const Declaration& declaration, const Tokens& tokens, bool isOneOfSeveral)
{
    const TokenSpan all = declaration.tokens.in(tokens);
    if (declaration.kind != Declaration::Kind::Other) {
        // Kernels are instantiated by name, and with more arguments than the author's.
        if (all.front().is("template") && !declaration.templateParameters)
            return Side::Host;
        const TokenSpan head = declaration.head().in(tokens);
        const bool goesByName = !mentions(head, {"operator", "~"});
        if (mentions(head, {"__global__", "__device__"}))
            return goesByName && (isOneOfSeveral || mentions(head, {"__host__"})) ? Side::DeviceIfNeeded
                                                                                  : Side::Device;
        return mentions(head, {"__host__"}) || declaration.name == "main" ? Side::Host : Side::IfNeeded;
    }
    if (all.size() > 2 && all[0].is("using") && all[1].is("namespace")) {
        const QString name = all[all.size() - 2].text;
        const auto opensIt = [&](const Token& a, const Token& b) { return a.text == name && b.is("{"); };
        const bool exists = name == u"std" || mentions(all, {"cooperative_groups", "nvcuda"}) ||
                            std::adjacent_find(tokens.begin(), tokens.end(), opensIt) != tokens.end();
        return exists ? Side::Device : Side::Host;
    }
    const TokenSpan head =
        TokenRange{declaration.tokens.begin, findOutsideBrackets(tokens, declaration.tokens, "{")}.in(tokens);
    if (mentions(head, {"__device__", "__constant__", "__shared__", "__managed__"}))
        return Side::Device;
    // A kernel's own variable may have the name of such a constant.
    if (mentions(head, {"std", "cv", "string"}) &&
        std::ranges::any_of(declaration.variables, [](const Variable& each) {
            return each.type->innermost().kind == Type::Kind::Unknown && each.type->name != u"auto";
        }))
        return Side::Host;
    const bool declaresNoVariable =
        declaration.variables.empty() || mentions(head, {"using", "namespace", "enum", "texture", "surface"});
    return declaresNoVariable || mentions(head, {"const", "constexpr"}) ? Side::IfNeeded : Side::Host;
}

/// A function's name has a parenthesis after it, so that a variable of that name does not keep it.
QStringList namesDeclaredBy(const Declaration& declaration, const Tokens& tokens)
{
    if (declaration.kind != Declaration::Kind::Other)
        return {declaration.name + '('};
    const TokenRange range = declaration.tokens;
    const bool isEnum =
        mentions(range.in(tokens).first(std::min<size_t>(2, range.end - range.begin)), {"enum"});
    QStringList names;
    for (size_t index = range.begin; index + 1 < range.end;
         index = isEnum ? index + 1 : pastBrackets(tokens, index, range.end)) {
        if (tokens[index].isIdentifier() &&
            !mentions({&tokens[index], 1}, {"struct", "union", "enum", "class"}) &&
            mentions({&tokens[index + 1], 1}, {"=", ";", ",", "{", "}", "[", ":"}))
            names << tokens[index].text;
        // The type of a function, or of a pointer to one.
        if (tokens[range.begin].is("typedef") && tokens[index].is("(") && index + 2 < range.end &&
            !tokens[index - 1].is(")") && !Parser::isAttributeWord(tokens[index - 1]))
            names << tokens[tokens[index + 1].is("*") ? index + 2 : index - 1].text;
        if (tokens[index].is("=") && !isEnum)
            index = findOutsideBrackets(tokens, {index, range.end - 1}, ",");
    }
    return names;
}

} // namespace

std::vector<TokenRange> hostCodeOf(const Kernel& kernel)
{
    const Tokens& tokens = kernel.tokens();
    QMultiHash<QString, const Declaration*> candidates;
    std::vector<const Declaration*> unread;
    QStringList deviceFunctions;
    // One that could not be bound has no launch, but may have been asked for by name.
    const QString chosen = kernel.passes.empty() ? kernel.source.kernel : nativeLaunchOf(kernel).entry;
    const bool isOneOfSeveral = !chosen.isEmpty() && kernel.outline.kernels().size() > 1;
    for (const Declaration& each : kernel.outline.declarations) {
        const Side side = sideOf(each, tokens, isOneOfSeveral);
        if (side == Side::Device)
            unread.push_back(&each);
        if (side == Side::DeviceIfNeeded)
            candidates.insert(each.name, &each);
        if (side == Side::Device || side == Side::DeviceIfNeeded)
            deviceFunctions << each.name;
        for (const QString& name : side == Side::IfNeeded ? namesDeclaredBy(each, tokens) : QStringList())
            candidates.insert(name, &each);
    }
    for (const QString& name : std::as_const(deviceFunctions))
        candidates.remove(name + '(');

    QSet<const Declaration*> kept(unread.begin(), unread.end());
    const auto need = [&](const QString& name) {
        for (const Declaration* each : candidates.values(name)) {
            if (!kept.contains(each))
                unread.push_back(*kept.insert(each));
        }
        candidates.remove(name);
    };
    for (const Token& token : tokensAt(chosen, {}))
        need(token.text);
    while (!unread.empty()) {
        const TokenRange range = unread.back()->tokens;
        unread.pop_back();
        for (size_t index = range.begin; index + 1 < range.end; ++index) {
            need(tokens[index].text);
            if (tokens[index + 1].is("(") || tokens[index + 1].is("<"))
                need(tokens[index].text + '(');
        }
    }

    std::vector<TokenRange> ranges;
    for (const Declaration& each : kernel.outline.declarations) {
        if (!kept.contains(&each))
            ranges.push_back(each.tokens);
    }
    return ranges;
}

bool isSeenFrom(const Declaration& function, const Variable& variable, const Kernel& kernel)
{
    const auto nearness = [&](const QString& space) {
        return function.qualifiedName.startsWith(space) ? space.size() : -1;
    };
    const qsizetype own = nearness(qualifiedNameOf(variable, kernel).chopped(variable.name.size()));
    return std::ranges::none_of(kernel.outline.declarations, [&](const Declaration& each) {
        return std::ranges::count(each.variables, variable.name, &Variable::name) > 0 &&
               nearness(each.qualifiedName) > own;
    });
}

QString qualifiedNameOf(const Variable& global, const Kernel& kernel)
{
    for (const Declaration& each : kernel.outline.declarations) {
        if (global.tokens.begin >= each.tokens.begin && global.tokens.begin < each.tokens.end)
            return each.qualifiedName + global.name;
    }
    return global.name;
}

} // namespace lw
