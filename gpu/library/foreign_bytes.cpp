#include "gpu/library/foreign_bytes.h"

#include "gpu/language/text_file.h"

#include <QRegularExpression>

namespace lw {
namespace {

void checkLiteralsForForeignBytes(const Kernel& kernel, const std::vector<TokenRange>& hostCode)
{
    const Tokens& tokens = kernel.tokens();
    std::vector<size_t> places;
    for (size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].kind != TokenKind::Directive && showsForeignBytes(tokens[index].text))
            places.push_back(index);
    }
    for (const TokenRange host : hostCode)
        std::erase_if(places, [&](size_t index) { return index >= host.begin && index < host.end; });
    if (!places.empty())
        throw SourceError(tokens[places.front()].at, foreignBytesMessage());
}

std::vector<Annotation> annotationsWithForeignBytes(const Kernel& kernel)
{
    Annotations found;
    for (const Comment& comment : kernel.preprocessed.comments) {
        if (showsForeignBytes(comment.text))
            found.addComment(comment);
    }
    std::vector<Annotation> all = found.all();
    std::erase_if(all, [](const Annotation& each) { return !showsForeignBytes(each.text); });
    return all;
}

/// Any text would pass for the value of these. The others take prose, or refuse what they cannot read.
bool wouldBeMisread(const Annotation& annotation)
{
    if (annotation.word != "arg")
        return QStringList{"choice", "default", "matrix"}.contains(annotation.word) &&
               showsForeignBytes(annotation.text);
    Annotations inner;
    inner.addText(annotation.text, annotation.at);
    return showsForeignBytes(annotation.words().value(0)) || std::ranges::any_of(inner.all(), wouldBeMisread);
}

} // namespace

void checkForeignBytes(const Kernel& kernel, const std::vector<TokenRange>& hostCode)
{
    checkLiteralsForForeignBytes(kernel, hostCode);
    // The byte may have been a space, which makes an annotation of the word. A mail address goes on.
    static const QRegularExpression hiddenAnnotation(R"(\x{FFFD}@[a-z]{3,}(?![\w.-]))");
    for (const Comment& comment : kernel.preprocessed.comments) {
        if (showsForeignBytes(comment.text) && comment.text.contains(hiddenAnnotation))
            throw SourceError(comment.at, foreignBytesMessage());
    }
    for (const Annotation& each : annotationsWithForeignBytes(kernel)) {
        if (wouldBeMisread(each))
            throw SourceError(each.at, foreignBytesMessage());
    }
}

Diagnostic withForeignBytesBlamed(Diagnostic fault, const Kernel& kernel)
{
    const auto isOnItsLine = [&](const Annotation& each) {
        return each.word != "help" && each.at.file == fault.at.file && each.at.line == fault.at.line;
    };
    if (fault.message != foreignBytesMessage() &&
        std::ranges::any_of(annotationsWithForeignBytes(kernel), isOnItsLine))
        fault.message += ' ' + foreignBytesMessage();
    return fault;
}

} // namespace lw
