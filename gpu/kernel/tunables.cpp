#include "gpu/kernel/tunables.h"

namespace lw {
namespace {

/// The number in the first `NAME = 8`.
Token* literalOf(Tokens& tokens, const QString& name)
{
    for (size_t index = 0; index + 3 < tokens.size(); ++index) {
        const Token& after = tokens[index + 3];
        if (tokens[index].text == name && tokens[index + 1].is("=") &&
            tokens[index + 2].kind == TokenKind::Number && (after.is(",") || after.is("}") || after.is(";")))
            return &tokens[index + 2];
    }
    return nullptr;
}

} // namespace

void readTunables(Kernel& kernel)
{
    bool hasChanged = false;
    for (const Annotation& line : kernel.outline.annotations.all()) {
        if (line.word != "tune")
            continue;
        const QStringList words = line.words();
        Tunable tunable{words.value(0)};
        Token* literal = literalOf(kernel.preprocessed.tokens, tunable.name);
        bool isSound = literal && kernel.outline.scope.constants.contains(tunable.name) && words.size() > 1;
        for (qsizetype index = 1; isSound && index < words.size(); ++index)
            tunable.values.push_back(words[index].toInt(&isSound));
        if (!isSound)
            throw SourceError(line.at, Tr::tr("@tune takes the name of a constant, as in 'enum { RUN = 8 "
                                              "};', and the whole numbers to try."));
        tunable.written = int(kernel.outline.scope.constants[tunable.name]);
        kernel.tunables.push_back(tunable);
        if (const int value = kernel.source.tuning.value(tunable.name, tunable.written);
            value != tunable.written) {
            literal->text = QString::number(value);
            hasChanged = true;
        }
    }
    if (hasChanged)
        kernel.outline = outlineOf(kernel.preprocessed, kernel.source.path, kernel.language);
}

} // namespace lw
