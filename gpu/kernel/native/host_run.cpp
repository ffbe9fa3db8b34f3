#include "gpu/kernel/native/host_run.h"

#include "gpu/kernel/native/host_walker.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

constexpr int deepestHostCode = 100;
constexpr qint64 mostHostWork = 400'000;

/// The fields as `cudaTextureDesc description = {}` leaves them.
HostValue zeroedDescription()
{
    return {.fields = {{"addressMode0", 0}, {"addressMode1", 0}, {"filterMode", 0}, {"normalizedCoords", 0}}};
}

} // namespace

HostRun followHostCode(const Kernel& kernel)
{
    return kernel.language == Language::CudaCpp ? HostWalker(kernel).follow() : HostRun();
}

HostRun HostWalker::follow()
{
    std::vector<const Declaration*> roots;
    QSet<QString> called;
    for (const Declaration& each : kernel_.outline.declarations) {
        if (each.kind == Declaration::Kind::Other && !each.variables.empty())
            simpleStatement({each.tokens.begin, findOutsideBrackets(tokens_, each.tokens, ";")});
        if (each.kind != Declaration::Kind::Function || each.isKernel ||
            mentions(each.head().in(tokens_), {"__device__"}))
            continue;
        functions_.insert(each.name, &each);
        roots.push_back(&each);
        for (size_t index = each.body.begin; index < each.body.end; ++index) {
            if (mentions({&tokens_[index + 1], 1}, {"(", "<"}) && tokens_[index].text != each.name &&
                !mentions({&tokens_[index - 1], 1}, {".", "->"}))
                called << tokens_[index].text;
        }
    }
    variables_.globalCount = variables_.entries.size();
    std::erase_if(roots, [&](const Declaration* each) { return called.contains(each->name); });
    // The rehearsal shows which of the file's variables any function changes.
    for (const bool isRehearsal : {true, false}) {
        isRehearsal_ = isRehearsal;
        for (const Declaration* root : roots) {
            isInMain_ = root->name == u"main";
            launched_.clear();
            hasOtherWork_ = false;
            perhaps({}, [&] { enter(*root, {}, {}); });
        }
    }
    if (work_ > mostHostWork)
        return {.hasAllLaunches = false};
    if (run_.textures.empty())
        run_.textures = descriptions_;

    QSet<size_t> seen;
    for (const HostRun::Launch& each : run_.launches)
        seen << each.token;
    qsizetype written = 0;
    for (size_t index = 0; index + 1 < tokens_.size(); ++index)
        written += tokens_[index].is("<<") && tokens_[index + 1].is("<") ? 1 : 0;
    run_.hasAllLaunches = written == seen.size();
    return run_;
}

bool HostWalker::isSpent()
{
    work_ += depth_ > deepestHostCode ? mostHostWork : 0;
    return work_ > mostHostWork;
}

void HostWalker::statements(TokenRange range, bool areCases)
{
    const size_t known = variables_.entries.size();
    while (range.begin < range.end && !isSpent()) {
        if (areCases)
            perhaps({range.begin, endOf(range)}, [&] { range.begin = statement(range); });
        else
            range.begin = statement(range);
    }
    for (const HostVariables::Entry& each : std::span(variables_.entries).subspan(known)) {
        if (!isRehearsal_ && each.value.fields.contains("filterMode"))
            descriptions_.push_back(each.value);
    }
    variables_.entries.resize(known);
}

size_t HostWalker::endOf(TokenRange range, int depth) const
{
    if (range.begin + 1 >= range.end || depth > deepestHostCode)
        return range.end;
    const Token& first = tokens_[range.begin];
    if (first.is("{"))
        return pastBrackets(tokens_, range.begin, range.end);
    if (first.kind == TokenKind::Directive || mentions({&first, 1}, {"try", "else"}))
        return first.is("else") ? endOf({range.begin + 1, range.end}, depth + 1) : range.begin + 1;
    if (first.is("case") || (first.isIdentifier() && tokens_[range.begin + 1].is(":")))
        return std::min(findOutsideBrackets(tokens_, range, ":") + 1, range.end);
    if (first.is("do"))
        return endOf({endOf({range.begin + 1, range.end}, depth + 1), range.end}, depth + 1);
    if (!mentions({&first, 1}, {"if", "for", "while", "switch", "catch"}))
        return std::min(findOutsideBrackets(tokens_, range, ";") + 1, range.end);
    const size_t body = pastBrackets(tokens_, findOutsideBrackets(tokens_, range, "("), range.end);
    const size_t end = endOf({body, range.end}, depth + 1);
    return first.is("if") && end < range.end && tokens_[end].is("else") ? endOf({end, range.end}, depth + 1)
                                                                        : end;
}

size_t HostWalker::statement(TokenRange range)
{
    const QScopedValueRollback level(depth_, depth_ + 1);
    range.end = endOf(range);
    work_ += qint64(range.end - range.begin) / 8 + 1;
    if (range.end - range.begin < 2 || isSpent())
        return range.end;
    const Token& first = tokens_[range.begin];
    if (first.is("{")) {
        statements(insideBrackets(tokens_, range.begin, range.end));
    } else if (mentions({&first, 1}, {"for", "while", "do"})) {
        loop(range);
    } else if (mentions({&first, 1}, {"if", "switch", "catch"})) {
        const size_t open = findOutsideBrackets(tokens_, range, "(");
        effects(insideBrackets(tokens_, open, range.end));
        const size_t begin = pastBrackets(tokens_, open, range.end);
        const TokenRange body{begin, endOf({begin, range.end})};
        const TokenRange otherwise{std::min(body.end + 1, range.end), range.end};
        if (first.is("switch"))
            statements(insideBrackets(tokens_, begin, range.end), true);
        else
            perhaps(body, [&] { statements(body); });
        perhaps(otherwise, [&] { statements(otherwise); });
    } else if (tokens_[range.end - 1].is(";")) {
        simpleStatement({range.begin, range.end - 1});
    }
    return range.end;
}

void HostWalker::loop(TokenRange range)
{
    TokenRange body{range.begin + 1, endOf({range.begin + 1, range.end})};
    TokenRange head{body.end, range.end};
    const size_t known = variables_.entries.size();
    if (!tokens_[range.begin].is("do")) {
        head = insideBrackets(tokens_, range.begin + 1, range.end);
        body = {std::min(head.end + 1, range.end), range.end};
        if (const size_t start = findOutsideBrackets(tokens_, head, ";"); start < head.end)
            simpleStatement({std::exchange(head.begin, start), start});
        else if (const size_t colon = findOutsideBrackets(tokens_, head, ":"); colon < head.end)
            variables_.declare(tokens_[colon - 1].text, {}, false);
    } else if (mentions({&tokens_[std::max(head.begin + 3, range.end) - 3], 1}, {"0", "false"}) &&
               head.end - head.begin == 5) {
        // The wrapping of a macro.
        return statements(body);
    }
    const QScopedValueRollback repeats(isInLoop_, true);
    const auto turn = [&] {
        statements(body);
        effects(head);
    };
    if (!isRehearsal_) {
        const QScopedValueRollback rehearses(isRehearsal_, true);
        perhaps(body, turn);
    }
    perhaps(body, turn);
    variables_.entries.resize(known);
}

void HostWalker::perhaps(TokenRange range, const std::function<void()>& walk)
{
    const QScopedValueRollback branch(branch_, ++lastBranch_);
    const QScopedValueRollback condition(condition_, range);
    const std::vector<HostVariables::Entry> before = variables_.entries;
    work_ += qint64(before.size()) / 4;
    walk();
    for (size_t index = 0; index < before.size(); ++index)
        variables_.entries[index].value.merge(before[index].value);
}

std::optional<size_t> HostWalker::declaredName(TokenRange range) const
{
    size_t end = range.begin;
    while (end < range.end &&
           (tokens_[end].isIdentifier() || mentions({&tokens_[end], 1}, {"::", "*", "&", "<"})))
        end = tokens_[end].is("<") ? pastAngles(tokens_, end, range.end) : end + 1;
    const bool declares = end >= range.begin + 2 && tokens_[range.begin].isIdentifier() &&
                          !mentions({&tokens_[range.begin], 1}, {"return", "delete", "throw", "goto"}) &&
                          tokens_[end - 1].isIdentifier() && !tokens_[end - 2].is("::") &&
                          (end == range.end || mentions({&tokens_[end], 1}, {"=", ",", "(", "[", "{"}));
    return declares ? std::optional(end - 1) : std::nullopt;
}

void HostWalker::simpleStatement(TokenRange range)
{
    if (const std::optional<size_t> name = declaredName(range)) {
        size_t first = *name;
        while (mentions({&tokens_[first - 1], 1}, {"*", "&"}))
            --first;
        for (const TokenRange declarator : splitOutsideBrackets(tokens_, {first, range.end}, ","))
            declare({range.begin, first}, declarator);
        return;
    }
    for (const TokenRange part : splitOutsideBrackets(tokens_, range, ",")) {
        const std::vector<TokenRange> sides = splitOutsideBrackets(tokens_, part, "=");
        // The commas of a launch and of a template are outside any brackets.
        if (sides.size() < 2 || mentions(sides.front().in(tokens_), {"<<", "<"}))
            return effects({part.begin, range.end});
        effects(sides.back());
        const HostValue value = variables_.valueOf(sides.back());
        for (const TokenRange target : std::span(sides).first(sides.size() - 1)) {
            if (!assign(target, value))
                effects({target.begin, target.end + 1});
        }
    }
}

void HostWalker::declare(TokenRange type, TokenRange declarator)
{
    const TokenSpan words = declarator.in(tokens_);
    const size_t name =
        declarator.begin + size_t(std::ranges::find_if(words, &Token::isIdentifier) - words.begin());
    if (name == declarator.end)
        return;
    const size_t equals = findOutsideBrackets(tokens_, declarator, "=");
    const bool isArray = name + 1 < declarator.end && tokens_[name + 1].is("[");
    const TokenRange given = equals < declarator.end ? TokenRange{equals + 1, declarator.end}
                             : isArray
                                 ? TokenRange{findOutsideBrackets(tokens_, declarator, "{"), declarator.end}
                                 : insideBrackets(tokens_, name + 1, declarator.end);
    if (mentions(type.in(tokens_), {"using", "typedef"})) {
        const QString aliased = variables_.typeOf(equals < declarator.end ? given : type);
        return variables_.declare(tokens_[name].text, {.spelling = aliased, .type = aliased}, true);
    }
    effects(given);
    HostValue value = mentions(type.in(tokens_), {"dim3"}) ? variables_.sidesOf(given)
                      : mentions(type.in(tokens_), {"cudaTextureDesc"}) && given.end - given.begin <= 4 &&
                              (given.begin == given.end || !tokens_[given.begin].isIdentifier())
                          ? zeroedDescription()
                          : variables_.valueOf(given);
    // C fills up a list that is too short, and each of its rows.
    double length = 1;
    for (size_t open = name + 1; open < declarator.end && tokens_[open].is("[");
         open = pastBrackets(tokens_, open, declarator.end))
        length *= tokens_[open + 1].is("]")
                      ? NAN
                      : variables_.valueOf(insideBrackets(tokens_, open, declarator.end)).number;
    if (isArray && length > double(value.elements.size()))
        value.elements.clear();
    // The other name may change it.
    if (tokens_[declarator.begin].is("&") && !mentions(type.in(tokens_), {"const"}) &&
        given.begin < given.end) {
        variables_.forget(tokens_[given.begin].text);
        value.forget();
    }
    define(type, name, value);
}

void HostWalker::define(TokenRange type, size_t name, HostValue value)
{
    if (!mentions(type.in(tokens_), {"auto"}))
        value.type = variables_.typeOf(type);
    const bool isPointer = tokens_[name - 1].is("*") || mentions(type.in(tokens_), {"*"});
    const std::vector<Variable> declared =
        Parser(kernel_.preprocessed, kernel_.language, kernel_.outline.scope).arguments(type);
    if (!declared.empty() && !isPointer)
        value = convertedTo(*declared.front().type, value);
    if (value.variable.isEmpty())
        value.variable = variables_.identity(tokens_[name].text, name);
    variables_.declare(tokens_[name].text, value, mentions(type.in(tokens_), {"const", "constexpr"}));
}

bool HostWalker::assign(TokenRange target, const HostValue& value)
{
    const TokenSpan words = target.in(tokens_);
    HostVariables::Entry* entry = words.empty() ? nullptr : variables_.find(words.front().text);
    if (entry && words.size() == 1) {
        HostValue& own = entry->value;
        const TypePtr type = builtInType(own.type.section(' ', -1), kernel_.language);
        HostValue next = type ? convertedTo(*type, value) : value;
        next.type = own.type;
        next.variable = value.variable.isEmpty() ? own.variable : value.variable;
        own = next;
        return true;
    }
    const bool isIndexed = words.size() == 6 && words[3].is("[") && words[4].kind == TokenKind::Number;
    if (words.size() < 3 || !words[1].is("."))
        return false;
    const QString field = words[2].text + (isIndexed ? words[4].text : QString());
    const bool isPlain = words.size() == 3 || isIndexed;
    if (entry && isPlain && entry->value.fields.contains(field)) {
        entry->value.fields[field] = value.number;
        entry->value.ingredients += value.ingredients;
        return true;
    }
    if (entry && entry->value.fields.contains("filterMode"))
        return isPlain || !words[2].is("addressMode");
    const bool isReference = !entry || size_t(entry - variables_.entries.data()) < variables_.globalCount;
    if (!isReference || !mentions({&words[2], 1}, {"addressMode", "filterMode", "normalized"}))
        return false;
    // Under a condition, it holds wherever the texture is used only if the binding is under it too.
    const bool holds = condition_.begin == condition_.end ||
                       std::ranges::any_of(condition_.in(tokens_), [](const Token& each) {
                           return each.text.startsWith("cudaBindTexture");
                       });
    if (!isRehearsal_) {
        QMap<QString, double>& fields = run_.deviceVariables[words.front().text].fields;
        const QString name = words[2].is("normalized") ? "normalizedCoords" : field;
        fields[name] = holds && fields.value(name, value.number) == value.number ? value.number : NAN;
    }
    return true;
}

} // namespace lw
