#include "gpu/kernel/native/host_walker.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

#include <QRegularExpression>

namespace lw {
namespace {

/// The name of a function's or a template's parameter, which a default may follow.
size_t parameterName(const Tokens& tokens, TokenRange parameter)
{
    const size_t end =
        std::min(findOutsideBrackets(tokens, parameter, "="), findOutsideBrackets(tokens, parameter, "["));
    return std::max(end, parameter.begin + 1) - 1;
}

bool changesNoArgument(const QString& function)
{
    static const QRegularExpression known(
        "^(cuda.*|.*printf|sizeof|.*alloc|free|assert|dim3|make_.*|.*_cast|min|max|(ceil|floor|round|sqrt|"
        "exp|pow)f?|"
        ".*div_?up|int|unsigned|float|double|size_t|if|while|for|switch|return)$",
        QRegularExpression::CaseInsensitiveOption);
    return function.contains(known);
}

} // namespace

void HostWalker::effects(TokenRange range)
{
    const QScopedValueRollback level(depth_, depth_ + 1);
    work_ += qint64(range.end - range.begin) / 8;
    for (size_t index = range.begin; index < range.end && !isSpent(); ++index) {
        const Token& token = tokens_[index];
        // A lambda's body runs whenever it is called.
        if (token.is("{") && index > range.begin &&
            mentions({&tokens_[index - 1], 1}, {")", "]", "mutable"})) {
            const TokenRange body = insideBrackets(tokens_, index, range.end);
            const QScopedValueRollback repeats(isInLoop_, true);
            perhaps(body, [&] { statements(body); });
            index = body.end;
        }
        if (mentions({&token, 1}, {"?", "&&", "||"}))
            return perhaps(range, [&] { effects({index + 1, range.end}); });
        if (!token.isIdentifier() || index == 0)
            continue;
        const bool isMember = mentions({&tokens_[index - 1], 1}, {".", "->"});
        const bool isHandedOn = tokens_[index - 1].is("&") && index > 1 && !tokens_[index - 2].isIdentifier();
        if (!isMember && (startsWithTarget(tokens_, {index, range.end}) || isHandedOn ||
                          mentions({&tokens_[index - 1], 1}, {"++", "--", ">>"})))
            variables_.forget(token.text);

        size_t next = index + 1;
        if (next < range.end && tokens_[next].is("<") && !variables_.find(token.text))
            next = pastAngles(tokens_, next, range.end);
        if (next + 1 < range.end && tokens_[next].is("<<") && tokens_[next + 1].is("<")) {
            index = launch(index, next, range.end) - 1;
        } else if (next < range.end && tokens_[next].is("(")) {
            const TokenRange inside = insideBrackets(tokens_, next, range.end);
            const std::vector<TokenRange> arguments = splitOutsideBrackets(tokens_, inside, ",");
            if (!callToolkit(token.text, arguments)) {
                effects(inside);
                call(index, next > index + 2 ? TokenRange{index + 2, next - 1} : TokenRange(), arguments);
            }
            index = inside.end;
        }
    }
}

size_t HostWalker::launch(size_t name, size_t chevrons, size_t limit)
{
    size_t open = chevrons + 2;
    while (open < limit && !(tokens_[open].is("(") && tokens_[open - 1].text.startsWith('>') &&
                             tokens_[open - 2].text.startsWith('>')))
        open = pastBrackets(tokens_, open, limit);
    size_t close = open;
    while (close > chevrons + 2 && tokens_[close - 1].text.startsWith('>'))
        --close;
    const std::vector<TokenRange> shape = splitOutsideBrackets(tokens_, {chevrons + 2, close}, ",");
    const std::vector<TokenRange> given =
        splitOutsideBrackets(tokens_, insideBrackets(tokens_, open, limit), ",");

    std::vector<const Declaration*> kernels = kernel_.outline.kernels();
    const QString qualified =
        name > 1 && tokens_[name - 1].is("::") ? tokens_[name - 2].text + "::" : QString();
    std::erase_if(kernels, [&](const Declaration* each) {
        return each->name != tokens_[name].text || !each->qualifiedName.endsWith(qualified + each->name);
    });
    if (kernels.size() != 1 || shape.size() < 2 || isRehearsal_)
        return pastBrackets(tokens_, open, limit);

    HostRun::Launch seen{.kernel = kernels.front(),
                         .token = name,
                         .grid = variables_.sidesOf(shape[0]),
                         .block = variables_.sidesOf(shape[1]),
                         .sharedBytes = shape.size() > 2 ? variables_.valueOf(shape[2]) : HostValue{0},
                         .branch = branch_,
                         .isInLoop = isInLoop_,
                         .followsOtherWork = std::exchange(hasOtherWork_, false),
                         .isOfMain = isInMain_};
    const std::vector<TokenRange> parameters = splitOutsideBrackets(tokens_, seen.kernel->arguments, ",");
    for (size_t place = 0; place < given.size(); ++place) {
        seen.arguments.push_back(variables_.valueOf(given[place]));
        if (place >= parameters.size() || !mentions(parameters[place].in(tokens_), {"*", "["}))
            continue;
        launched_ << seen.arguments.back().variable;
        const QString& own = tokens_[parameterName(tokens_, parameters[place])].text;
        for (size_t index = seen.kernel->body.begin; index < seen.kernel->body.end; ++index) {
            if (tokens_[index].text == own && startsWithTarget(tokens_, {index, seen.kernel->body.end}))
                variables_.forget(tokens_[given[place].end - 1].text);
        }
    }
    if (seen.kernel->templateParameters)
        seen.templateArguments = templateArgumentsOf(
            *seen.kernel, chevrons > name + 2 ? TokenRange{name + 2, chevrons - 1} : TokenRange(),
            seen.arguments);
    run_.launches.push_back(seen);
    return pastBrackets(tokens_, open, limit);
}

QString HostWalker::templateArgumentsOf(const Declaration& kernel, TokenRange given,
                                        const std::vector<HostValue>& arguments)
{
    const std::vector<TokenRange> written = splitOutsideBrackets(tokens_, given, ",");
    const std::vector<TokenRange> parameters = splitOutsideBrackets(tokens_, kernel.arguments, ",");
    QStringList all;
    for (const TokenRange parameter : splitOutsideBrackets(tokens_, *kernel.templateParameters, ",")) {
        const bool isType = mentions(parameter.in(tokens_), {"typename", "class"});
        if (size_t(all.size()) < written.size()) {
            const TokenRange own = written[size_t(all.size())];
            const HostValue value = variables_.valueOf(own);
            const bool isOfEnum =
                !value.spelling.isEmpty() &&
                kernel_.outline.scope.types.contains(tokens_[parameterName(tokens_, parameter) - 1].text);
            if (isType)
                all << (mentions(own.in(tokens_), {"*", "const"}) ? QString() : variables_.typeOf(own));
            else if (std::isnan(value.number))
                return {};
            else if (mentions(parameter.in(tokens_), {"bool"}))
                all << (value.number != 0 ? "true" : "false");
            else
                all << (!isOfEnum                 ? formatNumber(value.number)
                        : own.end - own.begin > 1 ? joinTokens(own.in(tokens_))
                                                  : value.spelling);
            continue;
        }
        // The compiler deduces it from the first argument that has this type, or points to it.
        const QString& name = tokens_[parameterName(tokens_, parameter)].text;
        const auto deduced = std::ranges::find_if(parameters, [&](TokenRange each) {
            const TokenSpan words = each.in(tokens_);
            return std::ranges::find(words, name, &Token::text) != words.end() && !mentions(words, {"<"});
        });
        if (const auto place = size_t(deduced - parameters.begin());
            isType && deduced != parameters.end() && place < arguments.size())
            all << arguments[place].type;
        else if (mentions(parameter.in(tokens_), {"="}))
            break;
        else
            return {};
    }
    return all.contains(QString()) ? QString() : '<' + all.join(',') + '>';
}

void HostWalker::call(size_t name, TokenRange templateArguments, const std::vector<TokenRange>& arguments)
{
    const QString& called = tokens_[name].text;
    QList<const Declaration*> own = functions_.values(called);
    if (own.size() > 1) {
        own.removeIf([&](const Declaration* each) {
            return splitOutsideBrackets(tokens_, each->arguments, ",").size() != arguments.size();
        });
    }
    if (own.size() == 1 && !mentions({&tokens_[name - 1], 1}, {".", "->"})) {
        // It is not entered again from within itself.
        functions_.remove(called, own.front());
        enter(*own.front(), templateArguments, arguments);
        functions_.insert(called, own.front());
        return;
    }
    for (const TokenRange argument : changesNoArgument(called) ? std::vector<TokenRange>() : arguments) {
        if (const HostVariables::Entry* entry = variableIn(argument)) {
            hasOtherWork_ = hasOtherWork_ || (!isRehearsal_ && launched_.contains(entry->value.variable));
            variables_.forget(entry->name);
        }
    }
}

void HostWalker::enter(const Declaration& function, TokenRange templateArguments,
                       const std::vector<TokenRange>& arguments)
{
    const std::vector<TokenRange> written = splitOutsideBrackets(tokens_, templateArguments, ",");
    const std::vector<TokenRange> parameters = splitOutsideBrackets(tokens_, function.arguments, ",");
    std::vector<HostVariables::Entry> aliases;
    for (const TokenRange parameter :
         splitOutsideBrackets(tokens_, function.templateParameters.value_or(TokenRange()), ",")) {
        const TokenRange own = aliases.size() < written.size() ? written[aliases.size()] : TokenRange();
        HostValue value = variables_.valueOf(own);
        value.type =
            mentions(parameter.in(tokens_), {"typename", "class"}) ? variables_.typeOf(own) : QString();
        aliases.push_back({tokens_[parameterName(tokens_, parameter)].text, value, true});
    }
    std::vector<HostValue> values(parameters.size());
    for (size_t place = 0; place < std::min(arguments.size(), values.size()); ++place)
        values[place] = variables_.valueOf(arguments[place]);

    const size_t known = variables_.entries.size();
    const size_t callers = std::exchange(variables_.firstOfFunction, known);
    const QScopedValueRollback condition(condition_, TokenRange());
    std::ranges::copy(aliases, std::back_inserter(variables_.entries));
    for (size_t place = 0; place < parameters.size(); ++place) {
        const size_t name = parameterName(tokens_, parameters[place]);
        define({parameters[place].begin, name}, name, values[place]);
    }
    statements(function.body);
    variables_.firstOfFunction = callers;
    const std::vector left(variables_.entries.end() - qsizetype(parameters.size()), variables_.entries.end());
    variables_.entries.resize(known);
    for (size_t place = 0; place < std::min(arguments.size(), left.size()); ++place) {
        HostVariables::Entry* given = variableIn(arguments[place]);
        if (given && !left[place].isConst && mentions(parameters[place].in(tokens_), {"&"}))
            given->value = left[place].value;
    }
}

HostVariables::Entry* HostWalker::variableIn(TokenRange argument)
{
    while (argument.end - argument.begin > 1 && mentions({&tokens_[argument.begin], 1}, {"(", "&"}))
        argument.begin = pastBrackets(tokens_, argument.begin, argument.end);
    return argument.end - argument.begin == 1 ? variables_.find(tokens_[argument.begin].text) : nullptr;
}

void HostWalker::noteDeviceVariable(const QString& name, const HostValue& value)
{
    if (isRehearsal_)
        return;
    if (run_.deviceVariables.contains(name))
        run_.deviceVariables[name].merge(value);
    else
        run_.deviceVariables[name] = value;
}

bool HostWalker::callToolkit(const QString& name, const std::vector<TokenRange>& arguments)
{
    if (arguments.size() < 2 || arguments.front().begin == arguments.front().end)
        return false;
    HostVariables::Entry* first = variableIn(arguments[0]);
    HostVariables::Entry* second = variableIn(arguments[1]);
    const TokenSpan all = TokenRange{arguments.front().begin, arguments.back().end}.in(tokens_);
    if (name == u"swap" && first && second) {
        std::swap(first->value, second->value);
    } else if (name == u"memset" && first && first->value.fields.contains("filterMode")) {
        std::ranges::fill(first->value.fields, 0);
    } else if (name == u"cudaCreateTextureObject" && arguments.size() > 2) {
        const HostVariables::Entry* description = variableIn(arguments[2]);
        const HostValue made{.fields = description ? description->value.fields : QMap<QString, double>()};
        if (first)
            first->value.fields = made.fields;
        if (!isRehearsal_)
            run_.textures.push_back(made);
    } else if (name.startsWith("cudaMemcpyToSymbol")) {
        const bool hasOffset = arguments.size() > 3 && variables_.valueOf(arguments[3]).number != 0;
        noteDeviceVariable(QString(tokens_[arguments[0].end - 1].text).remove('"'),
                           second && !hasOffset ? second->value : HostValue());
    } else if (name.startsWith("cudaMemcpy") || name.startsWith("cudaMemset")) {
        const bool isLaunched = launched_.contains(variables_.valueOf(arguments[0]).variable);
        const bool staysOnDevice = mentions(all, {"cudaMemcpyDeviceToDevice"});
        hasOtherWork_ =
            hasOtherWork_ || (!isRehearsal_ && !launched_.isEmpty() && (isLaunched || staysOnDevice));
        const QList<double> copied =
            second && name == u"cudaMemcpy" ? second->value.elements : QList<double>();
        if (first) {
            variables_.forget(first->name);
            first->value.elements = copied;
        }
    } else {
        return false;
    }
    return true;
}

} // namespace lw
