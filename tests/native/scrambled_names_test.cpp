#include "gpu/language/parser.h"
#include "tests/native/native_fixture.h"

#include <QDirIterator>

namespace lw {
namespace {

void collectDeclaredNames(const SyntaxNode& node, QStringList& names)
{
    using enum SyntaxNode::Kind;
    if (node.kind == Declare || node.kind == DeclareReference || node.kind == DeclareLocal)
        names << node.text;
    for (const SyntaxNode& child : node.children)
        collectDeclaredNames(child, names);
}

/// The arguments and local variables, each with a new name that says nothing.
QMap<QString, QString> newNamesFor(const Kernel& kernel)
{
    QStringList names;
    for (const Argument* argument : allArguments(kernel))
        names << argument->name();
    FunctionTrees functions(kernel.preprocessed, kernel.outline, kernel.language,
                            kernel.passes.front().scope);
    for (const Declaration& each : kernel.outline.declarations) {
        if (each.kind != Declaration::Kind::Function)
            continue;
        collectDeclaredNames(functions.of(each).body, names);
        for (const SyntaxNode& parameter : functions.of(each).parameters)
            collectDeclaredNames(parameter, names);
    }
    // Annotations count a table's elements with `i`.
    names.removeIf([](const QString& name) { return name.isEmpty() || name == "i"; });
    QMap<QString, QString> renamed;
    for (const QString& name : std::as_const(names))
        renamed.insert(name, renamed.value(name, QString("zq%1zq").arg(renamed.size())));
    return renamed;
}

KernelSource scrambled(KernelSource source, const QMap<QString, QString>& names)
{
    static const QRegularExpression imagesSide(R"((@value|@result.*) (width|height))");
    while (source.text.contains(imagesSide))
        source.text.replace(imagesSide, "\\1 lw_\\2");
    for (auto each = names.begin(); each != names.end(); ++each)
        source.text.replace(QRegularExpression(R"((?<![.@\w]|->))" + each.key() + R"(\b)"), each.value());
    return source;
}

/// All that decides the picture, under the new names. An argument that the code never uses does not.
QStringList bindingOf(const Kernel& kernel, const QMap<QString, QString>& names)
{
    const Pass& pass = kernel.passes.front();
    QStringList parts;
    for (const Argument* each : allArguments(kernel)) {
        if (std::ranges::count(pass.function.tokens.in(kernel.tokens()), each->name(), &Token::text) == 1 &&
            each >= pass.arguments.data() && each < pass.arguments.data() + pass.arguments.size())
            continue;
        parts << roleId(each->role);
        if (each->isImage())
            parts.last() += QString(":%1:%2").arg(each->layout.id()).arg(each->layout.white) +
                            (each->border ? "+border" : "");
    }
    for (const std::vector<Expression>* list : {&pass.workItems, &kernel.result}) {
        for (const Expression& expression : *list) {
            parts << "";
            for (const Token& token : expression.tokens())
                parts.last() += names.value(token.text, token.text);
        }
    }
    return parts;
}

bool givesALine(const Diagnostics& diagnostics)
{
    return std::ranges::any_of(diagnostics, [](const Diagnostic& each) {
        return each.severity == Severity::Error && each.message.contains("// @");
    });
}

using ScrambledNames = NativeFixture;

TEST_P(ScrambledNames, GiveTheSamePictureOrAsk)
{
    const Picture input = Picture::random({53, 37});
    int compared = 0;
    QStringList asking;
    for (QDirIterator files(LAMPWORK_SOURCE_DIR "/tests/native/kernels", QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const KernelSource source = sourceAt(files.next().mid(QString(LAMPWORK_SOURCE_DIR "/").size()));
        const KernelPtr kernel = parseKernel(source);
        if (!kernel->isRunnable() || kernel->passes.empty())
            continue;
        SCOPED_TRACE(files.fileName().toStdString());
        const QMap<QString, QString> names = newNamesFor(*kernel);
        const KernelSource other = scrambled(source, names);
        const KernelPtr otherKernel = parseKernel(other);
        ++compared;
        const auto pictures = [](const KernelPtr& of) {
            return std::ranges::count_if(of->parameters, &Parameter::isPicture);
        };
        if (!otherKernel->isRunnable() || pictures(otherKernel) > pictures(kernel)) {
            EXPECT_TRUE(otherKernel->isRunnable() || givesALine(otherKernel->diagnostics))
                << rolesOf(other).toStdString();
            asking << files.fileName();
            continue;
        }
        const std::string own = bindingOf(*kernel, names).join(' ').toStdString();
        const std::string others = bindingOf(*otherKernel, names).join(' ').toStdString();
        if (own == others)
            continue;
        if (kernel->language == Language::CudaCpp) {
            EXPECT_EQ(others, own);
            continue;
        }
        Values values;
        Values otherValues;
        for (const Parameter& parameter : kernel->parameters) {
            const QString name = names.value(parameter.name, parameter.name);
            const bool isInBoth = std::ranges::count(otherKernel->parameters, name, &Parameter::name) > 0;
            if (parameter.kind == Parameter::Kind::Plain && parameter.count <= 1 && isInBoth &&
                kernel->result.empty())
                values[parameter.name] = otherValues[name] = parameter.count == 0 ? "1,1,1,1,1,1,1,1,1" : "3";
        }
        const NativeRun outcome = run(Stack{{other, otherValues}}, input);
        if (givesALine(outcome.reply.diagnostics))
            asking << files.fileName();
        else
            EXPECT_TRUE(hasSameBits(outcome, run(Stack{{source, values}}, input))) << own << '\n' << others;
    }
    EXPECT_GT(compared, 80);
    EXPECT_LE(asking.size(), 5) << asking.join(' ').toStdString();
}

LW_RUN_ON_EVERY_BACKEND(ScrambledNames);

} // namespace
} // namespace lw
