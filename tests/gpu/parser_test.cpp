#include "gpu/language/expression.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"
#include "tests/fuzz/mutation.h"

#include <gmock/gmock.h>

namespace lw::parser_test {
namespace {

using Kind = SyntaxNode::Kind;

/// Parts lie within their node and side by side, and leave it no operand but its own name or literal.
testing::AssertionResult nestsAndCovers(const SyntaxNode& node, const Tokens& tokens, bool covers)
{
    std::vector<const SyntaxNode*> parts;
    for (const auto* list : {&node.children, &node.typeSyntax}) {
        for (const SyntaxNode& each : *list) {
            if (each.tokens.begin != each.tokens.end)
                parts.push_back(&each);
        }
    }
    std::ranges::sort(parts, {}, [](const SyntaxNode* each) { return each->tokens.begin; });
    const auto failure = [&](const char* what) {
        return testing::AssertionFailure()
               << what << ": " << joinTokens(node.tokens.in(tokens)).toStdString();
    };
    if (node.tokens.begin > node.tokens.end || node.tokens.end > tokens.size())
        return testing::AssertionFailure() << "no range";

    Tokens own;
    size_t next = node.tokens.begin;
    for (const SyntaxNode* part : parts) {
        if (part->tokens.begin < next || part->tokens.end > node.tokens.end)
            return failure("parts overlap or stick out");
        if (testing::AssertionResult inner = nestsAndCovers(*part, tokens, covers); !inner)
            return inner;
        std::ranges::copy(TokenRange{next, part->tokens.begin}.in(tokens), std::back_inserter(own));
        next = part->tokens.end;
    }
    std::ranges::copy(TokenRange{next, node.tokens.end}.in(tokens), std::back_inserter(own));
    const bool keepsTokens = node.kind == Kind::Designated || node.kind == Kind::Attribute;
    for (const Token& token : covers && !keepsTokens ? own : Tokens()) {
        const bool isOperand = token.kind == TokenKind::Number || token.isIdentifier();
        const bool isOwn = token.text == node.text || token.text == tokens[node.token].text ||
                           mentions({&token, 1}, {"else", "while", "goto", "__attribute__"});
        if (isOperand && !isOwn)
            return failure("an operand is in no part");
    }
    return testing::AssertionSuccess();
}

QString bracketed(const SyntaxNode& node)
{
    QStringList parts;
    for (const SyntaxNode& child : node.children)
        parts << bracketed(child);
    const QString head = node.kind == Kind::Cast ? node.type->spelling() : node.text;
    return parts.isEmpty() ? head : '(' + (head + ' ' + parts.join(' ')).simplified() + ')';
}

FunctionTree treeOf(const QString& text, Language language)
{
    const Preprocessed source = preprocess(text, "a", {language});
    const Outline outline = outlineOf(source, "a", language);
    return Parser(source, language, outline.scope).function(*outline.findFunction("f"));
}

TEST(Parser, TheRangesOfAProgramNestAndCoverIt)
{
    const QString builtIns = "typedef int Image, Output, Raw;\n";
    std::mt19937 random(5);
    std::vector<KernelSource> sources = kernelFilesIn(LAMPWORK_SOURCE_DIR "/kernels");
    std::ranges::move(kernelFilesIn(LAMPWORK_SOURCE_DIR "/tests/native/kernels"),
                      std::back_inserter(sources));
    size_t parsed = 0;
    for (size_t round = 0; round < 8 * sources.size(); ++round) {
        const KernelSource& source = sources[round % sources.size()];
        if (languageOf(source.path) != Language::OpenClC)
            continue;
        const QString text = round < sources.size() ? source.text : mutated(source.text, source.text, random);
        Tokens tokens = preprocess(builtIns + text, source.path, {}).tokens;
        std::erase_if(tokens, [](const Token& each) { return each.kind == TokenKind::Directive; });
        try {
            const SyntaxNode program = Parser::program(tokens);
            ASSERT_EQ(program.tokens.end - program.tokens.begin, tokens.size());
            ASSERT_TRUE(nestsAndCovers(program, tokens, round < sources.size())) << text.toStdString();
            ++parsed;
        } catch (const SourceError& error) {
            ASSERT_GT(error.diagnostic.at.line, 0) << error.what();
        }
    }
    EXPECT_GT(parsed, sources.size());
}

TEST(Parser, TheRangesOfAFunctionNestEvenWhereItIsDamaged)
{
    std::mt19937 random(6);
    const std::vector<KernelSource> sources = kernelFilesIn(LAMPWORK_SOURCE_DIR "/tests/native/kernels");
    size_t incomplete = 0;
    for (size_t round = 0; round < 8 * sources.size(); ++round) {
        const KernelSource& source = sources[round % sources.size()];
        const Language language = languageOf(source.path);
        const QString text = round < sources.size() ? source.text : mutated(source.text, source.text, random);
        const Preprocessed read = preprocess(text, source.path, {language});
        const Outline outline = outlineOf(read, source.path, language);
        for (const Declaration* kernel : outline.kernels()) {
            const FunctionTree tree = Parser(read, language, outline.scope).function(*kernel);
            ASSERT_TRUE(nestsAndCovers(tree.body, read.tokens, false)) << text.toStdString();
            ASSERT_TRUE(tree.isComplete || round >= sources.size()) << source.path.toStdString();
            incomplete += tree.isComplete ? 0 : 1;
        }
    }
    EXPECT_GT(incomplete, 10U);
}

TEST(Parser, TellsApartWhatLooksAlike)
{
    const std::tuple<Language, const char*, const char*> cases[] = {
        {Language::OpenClC, "a - b - c * -d[1]++", "(- (- a b) (* c (- (++ ([ d 1)))))"},
        {Language::OpenClC, "a += b ? c : d ? 1 : p->x", "(+ a (? b c (? d 1 (x (* p)))))"},
        {Language::OpenClC, "(int2)(a, b).x", "(x (int2 (, a b)))"},
        {Language::OpenClC, "(int)(a).x", "(int (x a))"},
        {Language::OpenClC, "(uint) - a", "(uint (- a))"},
        {Language::OpenClC, "(half) - a", "(- half a)"},
        {Language::CudaCpp, "(T*)a + float(b)", "(+ (T* a) (float b))"},
        {Language::CudaCpp, "ns::g<int, 2>(a) < b", "(< (g a) b)"},
        {Language::CudaCpp, "g(a < b) > (c)", "(> (g (< a b)) c)"},
        {Language::CudaCpp, "a and static_cast<uchar>(b)", "(&& a (uchar b))"}};
    for (const auto& [language, text, expected] : cases) {
        const FunctionTree tree = treeOf(QString("void f(int half) { %1; }").arg(text), language);
        ASSERT_EQ(tree.body.children.size(), 1U) << text;
        EXPECT_EQ(bracketed(tree.body.children[0]).toStdString(), expected);
    }
}

TEST(Parser, LeavesOutOnlyTheStatementThatItCannotRead)
{
    const FunctionTree tree =
        treeOf("void f() { a; for (auto v : all) { b; } c; d + ; e; }", Language::CudaCpp);
    EXPECT_FALSE(tree.isComplete);
    EXPECT_EQ(bracketed(tree.body).toStdString(), "(a c e)");
}

TEST(Parser, MethodsDoNotHideAStructsFields)
{
    const Preprocessed source = preprocess(R"(struct S {
        char a;
        __device__ S(int n) : a(n), b(0) {}
        double b;
        S& operator=(const S& other) { return *this; }
        template <typename T> T get() const { return b; }
        static const int count = 3;
    public:
        short c[count];
        ~S() = default;
    };)",
                                           "a.cu", {Language::CudaCpp});
    const TypePtr type = outlineOf(source, "a.cu", Language::CudaCpp).scope.types.value("S");
    ASSERT_TRUE(type && type->kind == Type::Kind::Struct);
    EXPECT_EQ(fieldOffsets(*type, Language::CudaCpp), (std::vector<qint64>{0, 8, 16}));
    EXPECT_EQ(type->sizeIn(Language::CudaCpp), 24);
}

TEST(Parser, NoLengthOverflowsTheStack)
{
    const QString sum = '0' + QString("+1").repeated(100'000);
    EXPECT_EQ(preprocess("#if " + sum + " == 100000\nyes\n#endif", "a.cl", {}).tokens.size(), 1U);
    EXPECT_FALSE(treeOf("void f() { " + sum + "; }", Language::OpenClC).isComplete);
    EXPECT_THROW(translateToCuda(tokensAt("int a = b" + QString("[0]").repeated(10'000) + ';', {})),
                 SourceError);
}

TEST(Parser, AnExpressionFoldsFromItsLeaves)
{
    const Expression expression = Expression::parse("!local.x ? -min(+1, 2.5f) : 0x10 / (half - pi)", {});
    const auto text = expression.fold<QString>(
        [](double number) { return QString::number(number, 'g', 3); }, std::identity(),
        [](const QString& operation, const std::vector<QString>& operands) {
            return operation + '(' + QStringList(operands.begin(), operands.end()).join(' ') + ')';
        });
    EXPECT_EQ(text.toStdString(), "?(!(local.x) -(min(1 2.5)) /(16 -(half 3.14)))");
    EXPECT_EQ(expression.variables(), (QStringList{"local.x", "half"}));
    for (const char* refused : {"a = 1", "a[1]", "*a", "(1, 2)", "min(1)", "'a'", "1x", "a.b(1)", "1 +", ""})
        EXPECT_THROW(Expression::parse(refused, {}), SourceError) << refused;
}

} // namespace
} // namespace lw::parser_test
