#include "gpu/language/parser.h"

#include "gpu/language/expression.h"
#include "gpu/language/source_limits.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

QHash<QString, SyntaxNode::Kind> keywordsOf(Language language)
{
    using enum SyntaxNode::Kind;
    // Of both languages, of OpenCL C alone and of CUDA C++ alone.
    const std::tuple<SyntaxNode::Kind, QString, QString, QString> groups[] = {
        {Jump, "if else for while do switch case default break continue return goto sizeof", "",
         "operator and or"},
        {Basic, "void bool char short int long float double signed unsigned", "_Bool", ""},
        {Storage, "typedef static extern inline __inline __inline__ register", "auto kernel __kernel",
         "constexpr typename mutable __device__ __host__ __global__ __forceinline__ __noinline__ __managed__ "
         "__shared__ __constant__ __grid_constant__"},
        {Qualifier, "const volatile __restrict __restrict__",
         "restrict global __global local __local constant __constant private __private read_only __read_only "
         "write_only __write_only read_write __read_write",
         ""},
        {TypeOf, "__typeof__ __typeof", "", "decltype"},
        {Tagged, "struct union enum", "", "class"},
        {Attributes, "__attribute__ __attribute _Alignas", "",
         "__align__ alignas __declspec __launch_bounds__ __maxnreg__"}};
    QHash<QString, SyntaxNode::Kind> words;
    for (const auto& [kind, ofBoth, ofOpenCl, ofCuda] : groups) {
        const QString all = ofBoth + ' ' + (language == Language::OpenClC ? ofOpenCl : ofCuda);
        for (const QString& word : all.split(u' ', Qt::SkipEmptyParts))
            words.insert(word, kind);
    }
    return words;
}

SyntaxNode::Kind kindOfWord(const QString& word, Language language)
{
    static const std::array tables = {keywordsOf(Language::OpenClC), keywordsOf(Language::CudaCpp)};
    return tables[size_t(language)].value(word, SyntaxNode::Kind::Name);
}

} // namespace

SyntaxNode Parser::arithmetic(const Tokens& tokens, const Complaint& complaint)
{
    Parser parser(tokens, Mode::Arithmetic);
    parser.complaint_ = complaint;
    SyntaxNode list = parser.start(Kind::List);
    do
        parser.add(list, parser.assignment());
    while (parser.accept(","));
    if (parser.next_ < tokens.size())
        parser.expect(",");
    return parser.finish(list);
}

SyntaxNode Parser::program(const Tokens& tokens)
{
    Parser parser(tokens, Mode::Strict);
    SyntaxNode all = parser.start(Kind::Block);
    while (parser.next_ < tokens.size()) {
        std::vector<Variable> variables;
        const bool declares = !parser.nextIs(";") && !parser.nextIs("_Static_assert");
        parser.add(all, declares ? parser.declaration(variables) : parser.simpleStatement());
    }
    return parser.finish(all);
}

Parser::Parser(const Preprocessed& source, Language language, Scope scope)
    : tokens_(source.tokens), mode_(Mode::Forgiving), end_(tokens_.size()), comments_(source.comments),
      language_(language), scope_(std::move(scope))
{
}

std::optional<double> Parser::constant(TokenRange range)
{
    double value = NAN;
    within(range, [&] {
        const SyntaxNode node = assignment();
        value = next_ == end_ ? valueOf(node) : NAN;
    });
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

SyntaxNode Parser::value(TokenRange range)
{
    SyntaxNode whole;
    if (range.begin == range.end)
        return whole;
    within(range, [&] {
        SyntaxNode node = initializer();
        if (next_ == end_)
            whole = std::move(node);
    });
    return whole;
}

bool Parser::isAttributeWord(const Token& token)
{
    return kindOfWord(token.text, Language::CudaCpp) == Kind::Attributes;
}

const Token& Parser::tokenAt(size_t index) const
{
    static const Token none;
    return index < end_ ? tokens_[index] : none;
}

SyntaxNode::Kind Parser::wordAt(size_t index) const
{
    if (!tokenAt(index).isIdentifier())
        return Kind::Nothing;
    return mode_ == Mode::Arithmetic ? Kind::Name : kindOfWord(tokens_[index].text, language_);
}

bool Parser::accept(const char* spelling)
{
    const bool found = nextIs(spelling);
    next_ += found ? 1 : 0;
    return found;
}

void Parser::expect(const char* spelling)
{
    if (accept(spelling))
        return;
    if (*spelling != ';' || next_ == 0)
        refuse(QString("'%1'").arg(spelling));
    // Where the semicolon belongs, and not on the next line, as OpenCL's compilers report it.
    const Token& last = tokens_[next_ - 1];
    throw SourceError({last.at.file, last.at.line, last.at.column + int(last.text.size())},
                      Tr::tr("Expected ';' after '%1'.").arg(last.text));
}

QString Parser::expectName()
{
    if (wordAt(next_) != Kind::Name)
        refuse(Tr::tr("a name"));
    return tokens_[next_++].text;
}

void Parser::refuse(const QString& expected) const
{
    if (complaint_)
        throw complaint_(next_, false);
    throw SourceError(end_ > 0 ? tokens_[std::min(next_, end_ - 1)].at : Location(),
                      next_ < end_ ? Tr::tr("Expected %1 before '%2'.").arg(expected, peek().text)
                                   : Tr::tr("Expected %1 at the end of the source.").arg(expected));
}

void Parser::refuseDepth() const
{
    const size_t index = std::min(next_, tokens_.size() - 1);
    if (complaint_)
        throw complaint_(index, true);
    throw SourceError(tokens_[index].at,
                      Tr::tr("The code is nested more than %1 deep.").arg(sourceLimit::nesting));
}

void Parser::skipPart()
{
    while (next_ < end_ && !mentions({&peek(), 1}, {",", ";", ")", "]", "}"}))
        next_ = pastBrackets(tokens_, next_, end_);
}

void Parser::skipStatement()
{
    for (bool isAtBody = false; next_ < end_ && !nextIs("}") && !accept(";");) {
        const bool isLast = isAtBody && nextIs("{");
        isAtBody = isAtBody || nextIs("(");
        next_ = pastBrackets(tokens_, next_, end_);
        if (isLast)
            return;
    }
}

bool Parser::attempt(const std::function<void()>& read)
{
    const size_t first = next_;
    try {
        read();
        return true;
    } catch (const SourceError&) {
        if (!forgives())
            throw;
        next_ = first;
        function_.isComplete = false;
        return false;
    }
}

bool Parser::within(TokenRange range, const std::function<void()>& read)
{
    const QScopedValueRollback first(next_, range.begin);
    const QScopedValueRollback last(end_, range.end);
    return attempt(read);
}

QScopedValueRollback<int> Parser::deeper()
{
    if (depth_ >= sourceLimit::nesting)
        refuseDepth();
    return QScopedValueRollback(depth_, depth_ + 1);
}

std::optional<Parser::Meaning> Parser::lookUp(const QString& name) const
{
    for (auto block = blocks_.rbegin(); block != blocks_.rend(); ++block) {
        if (const auto found = block->constFind(name); found != block->constEnd())
            return *found;
    }
    if (scope_.constants.contains(name))
        return Meaning{.value = scope_.constants[name]};
    const TypePtr type = scope_.types.value(name, builtInType(name, language_));
    return type && mode_ != Mode::Arithmetic ? std::optional(Meaning{type}) : std::nullopt;
}

void Parser::declare(const QString& name, const Meaning& meaning)
{
    if (name.isEmpty())
        return;
    blocks_.back()[name] = meaning;
    if (blocks_.size() == 1 && meaning.type)
        scope_.types[name] = meaning.type;
    else if (blocks_.size() == 1 && std::isfinite(meaning.value))
        scope_.constants[name] = meaning.value;
}

/// NaN for what is no constant.
double Parser::valueOf(const SyntaxNode& node) const
{
    if (node.tokens.end - node.tokens.begin > sourceLimit::arithmetic)
        return NAN;
    if (isCpp() && node.children.size() == 1 &&
        (node.kind == Kind::List || (node.kind == Kind::Cast && node.type && node.type->isInteger())))
        return std::trunc(valueOf(node.children[0]));
    if (isCpp() && node.kind == Kind::Measure && node.text == u"sizeof" && node.type &&
        node.type->kind != Type::Kind::Unknown)
        return double(node.type->sizeIn(language_));
    if (beyondArithmetic(node)) {
        if (!isCpp() || node.kind != Kind::Binary)
            return NAN;
        const std::array operands = {valueOf(node.children[0]), valueOf(node.children[1])};
        const double result =
            std::isnan(operands[0] + operands[1]) ? NAN : applyOperation(node.text, operands);
        return node.text == u"/" ? std::trunc(result) : result;
    }
    return foldArithmetic<double>(
        node, std::identity(), [&](const QString& name) { return lookUp(name).value_or(Meaning()).value; },
        [](const QString& operation, const std::vector<double>& operands) {
            const bool isKnown = std::ranges::none_of(operands, [](double each) { return std::isnan(each); });
            const double result = isKnown ? applyOperation(operation, operands) : NAN;
            return operation == u"/" ? std::trunc(result) : result;
        });
}

SyntaxNode Parser::start(Kind kind) const
{
    SyntaxNode node;
    node.kind = kind;
    node.tokens = {next_, next_};
    node.token = next_;
    return node;
}

SyntaxNode Parser::take(Kind kind)
{
    SyntaxNode node = start(kind);
    node.text = tokens_[next_++].text;
    return finish(node);
}

SyntaxNode Parser::takeAfter(SyntaxNode operand, Kind kind)
{
    SyntaxNode node = take(kind);
    node.tokens.begin = operand.tokens.begin;
    return finish(node, std::move(operand));
}

/// Keeps a tree low enough to walk by recursion. Those who need all of a program follow its chains in loops.
void Parser::add(SyntaxNode& parent, SyntaxNode child) const
{
    const bool isLink = !forgives() && parent.kind == child.kind &&
                        (child.kind == Kind::Binary ? parent.children.empty()
                                                    : child.kind == Kind::If && parent.children.size() == 2);
    parent.height = std::max(parent.height, child.height + (isLink ? 0 : 1));
    if (parent.height > (forgives() ? 1 : 2) * sourceLimit::nesting)
        refuseDepth();
    parent.children.push_back(std::move(child));
}

void Parser::addType(SyntaxNode& parent, SyntaxNode child) const
{
    add(parent, std::move(child));
    parent.typeSyntax.push_back(std::move(parent.children.back()));
    parent.children.pop_back();
}

} // namespace lw
