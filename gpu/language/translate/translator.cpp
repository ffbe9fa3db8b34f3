#include "gpu/language/translate/translator.h"

#include "gpu/language/parser.h"
#include "gpu/language/translate/built_ins.h"
#include "gpu/language/translate/prelude.h"
#include "gpu/language/translate/rewriter.h"

#include <QRegularExpression>

namespace lw {
namespace {

/// Warnings about what is in order in C: unused names, sign changes, const in a cast, narrowing in
/// braces, and jumps past an initializer.
constexpr const char* warningsOnlyCppGives = "#pragma nv_diag_suppress 68,177,186,191,546,550,2361,2362\n";

bool pointsInto(const CType& type, AddressSpace space)
{
    return type.kind == CType::Kind::Pointer && type.target->space == space;
}

QString cppNameOf(const QString& name)
{
    return isReservedByCpp(name) ? "lw_name_" + name : name;
}

/// The kernel itself stays a plain function, which other kernels may call as OpenCL allows.
Tokens entryPointOf(const KernelDefinition& kernel, const QString& symbol, const TokenEditor& editor,
                    QSet<QString>& needs)
{
    const Token& name = editor[kernel.name];
    Tokens tokens;
    const auto add = [&](const QString& code) { appendTokens(tokens, tokensAt(code, name.at)); };

    add("extern \"C\" __global__ void");
    if (!kernel.groupSize.empty()) {
        add("__launch_bounds__(1");
        for (const Tokens& side : kernel.groupSize) {
            add("* (");
            appendTokens(tokens, side);
            add(")");
        }
        add(")");
    }
    add(symbol + "(");
    QStringList arguments;
    for (const CField& parameter : kernel.parameters) {
        add(arguments.isEmpty() ? "" : ",");
        const QString argument = cppNameOf(parameter.name);
        if (pointsInto(parameter.type, AddressSpace::Local)) {
            needs << "lw_any_pointer"
                  << "lw_local_memory";
            add("unsigned " + argument);
            arguments.append("lw_cl::lw_any_pointer{lw_cl::lw_local_memory + " + argument + "}");
            continue;
        }
        Tokens declaration = editor.render(parameter.source);
        // Nothing writes to constant memory, and saying so sends its loads through the read-only cache.
        if (pointsInto(parameter.type, AddressSpace::Constant) && declaration.end()[-2].is("*"))
            declaration.insert(declaration.end() - 1, {TokenKind::Identifier, "__restrict__", name.at});
        appendTokens(tokens, declaration);
        arguments.append(argument);
    }
    add(QString(") { lw_program::%1(%2); }").arg(cppNameOf(name.text), arguments.join(u',')));
    return tokens;
}

} // namespace

CudaTranslation translateTokens(TokenSpan tokens)
{
    TokenEditor editor(tokens);
    Rewriter rewritten(editor, Parser::program(editor.tokens()));

    CudaTranslation translation{editor.render({0, editor.size()})};
    for (const KernelDefinition& kernel : rewritten.kernels) {
        const QString& name = editor[kernel.name].text;
        const QString symbol = isDeclaredByCuda(name) || isReservedByCpp(name) ? "lw_kernel_" + name : name;
        translation.entries.push_back({name, symbol, entryPointOf(kernel, symbol, editor, rewritten.needs)});
    }
    translation.prelude = cudaPreludeFor(rewritten.needs);
    return translation;
}

EmittedSource translateToCuda(TokenSpan tokens)
{
    auto [program, entries, prelude] = translateTokens(tokens);

    // The prelude's namespace hides CUDA's names, and the program's hides the prelude's.
    appendTokens(program, tokensAt("namespace lw_entries {", {}));
    QString exports;
    for (const CudaTranslation::Entry& entry : entries) {
        appendTokens(program, entry.code);
        exports += QString("using lw_cl::lw_program::lw_entries::%1;\n").arg(entry.symbol);
        // NVRTC expands macros in the names that it is asked to look up.
        if (entry.symbol != entry.kernel)
            exports += QString("#define %1 %2\n").arg(entry.kernel, entry.symbol);
    }

    EmittedSource source = emitSource(program);
    source.text = warningsOnlyCppGives + ("namespace lw_cl {\n" + prelude) + "namespace lw_program {\n" +
                  source.text + "}}}\n" + exports;
    return source;
}

bool isTranslatedCuda(const QString& text)
{
    return text.startsWith(QLatin1String(warningsOnlyCppGives));
}

QString inOpenClTerms(QString message)
{
    static const QRegularExpression prefix(R"(\blw_(cl::|program::|entries::|name_|kernel_))");
    static const QRegularExpression vector(R"(lw_(?:vec|lanes_of)<(unsigned |signed )?(\w+)((?:, \d+)+)>)");
    message.remove(prefix);
    for (QRegularExpressionMatch match; message.contains(vector, &match);) {
        const QString type = (match.captured(1) == u"unsigned " ? "u" : "") + match.captured(2);
        message.replace(match.captured(), type + QString::number(match.captured(3).count(u',')));
    }
    return message;
}

} // namespace lw
