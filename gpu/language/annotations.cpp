#include "gpu/language/annotations.h"

#include "gpu/base/spelling.h"
#include "gpu/language/pasted_space.h"

#include <QRegularExpression>

namespace lw {

QStringList Annotation::words() const
{
    static const QRegularExpression separator(R"([\s,]+)");
    return text.split(separator, Qt::SkipEmptyParts);
}

QSize Annotation::asSize() const
{
    static const QRegularExpression form(R"(^([1-9]\d{0,5})(?:[\s,x]+([1-9]\d{0,5}))?$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw SourceError(at, Tr::tr("@%1 takes a width and a height, not '%2'.").arg(word, text));
    return {match.captured(1).toInt(), std::max(match.captured(2).toInt(), 1)};
}

int Annotation::oneOf(const QStringList& allowed) const
{
    if (!allowed.contains(text))
        throw SourceError(at, Tr::tr("@%1 takes one of %2, not '%3'.").arg(word, allowed.join(", "), text));
    return int(allowed.indexOf(text));
}

void Annotations::addComment(const Comment& comment)
{
    // Doxygen's comments have @words of their own.
    if (comment.text.startsWith("/**") || comment.text.startsWith("/*!"))
        return;
    const bool isBlock = comment.text.startsWith("/*") && comment.text.endsWith("*/");
    Location at = comment.at;
    at.column += 2;
    for (const QString& line : comment.text.mid(2, comment.text.size() - (isBlock ? 4 : 2)).split('\n')) {
        addText(line, at);
        at = {at.file, at.line + 1, 1};
    }
}

void Annotations::addText(const QString& text, const Location& at)
{
    static const QRegularExpression marker(R"((?<![^\s/*])@([a-zA-Z]+))");
    const QString line = QString(text).replace(pastedSpace(), " ");
    QRegularExpressionMatch match = marker.match(line);
    const QString prose = line.left(match.hasMatch() ? match.capturedStart() : line.size());
    prose_ = (prose_ + ' ' + prose).simplified();
    while (match.hasMatch()) {
        const QString word = match.captured(1);
        const QRegularExpressionMatch next =
            word == "arg" ? QRegularExpressionMatch() : marker.match(line, match.capturedEnd());
        const qsizetype end = next.hasMatch() ? next.capturedStart() : line.size();
        annotations_.push_back({word,
                                line.mid(match.capturedEnd(), end - match.capturedEnd()).trimmed(),
                                {at.file, at.line, at.column + int(match.capturedStart())}});
        match = next;
    }
}

void Annotations::add(const Annotations& later)
{
    annotations_.insert(annotations_.end(), later.annotations_.begin(), later.annotations_.end());
    if (!later.prose_.isEmpty())
        prose_ = later.prose_;
}

const Annotation* Annotations::find(const QString& word) const
{
    for (auto each = annotations_.rbegin(); each != annotations_.rend(); ++each) {
        if (each->word == word)
            return &*each;
    }
    return nullptr;
}

Annotations Annotations::about(const QString& name) const
{
    Annotations found;
    for (const Annotation& each : annotations_) {
        if (each.word == "arg" && each.words().value(0) == name)
            found.addText(each.text.mid(name.size()), each.at);
    }
    return found;
}

Diagnostics findMisspeltAnnotations(const std::vector<Comment>& comments)
{
    static const QStringList known = {
        "lampwork", "name",      "menu",       "help",      "reach",    "edge",      "space",    "alpha",
        "size",     "format",    "sampler",    "group",     "pixels",   "pass",      "kernel",   "bind",
        "arg",      "range",     "default",    "point",     "length",   "color",     "choice",   "time",
        "count",    "value",     "specialize", "normalize", "items",    "shared",    "when",     "store",
        "block",    "makes",     "repeat",     "while",     "buffer",   "output",    "result",   "matrix",
        "tune",     "slider",    "distorts",   "tones",     "pipeline", "separable", "gaussian", "roughly",
        "keywords", "label",     "curve",      "rectangle", "radius",   "angle",     "drawn",    "pyramid",
        "collapse", "automatic", "intensity",  "neutral",   "samesize", "previous",  "frame",    "summary",
        "fourier",  "convolve"};
    Diagnostics warnings;
    for (const Comment& comment : comments) {
        Annotations found;
        found.addComment(comment);
        for (const Annotation& each : found.all()) {
            const auto isSlip = [&](const QString& word) { return editDistance(each.word, word) == 1; };
            if (!known.contains(each.word) && std::any_of(known.begin(), known.end(), isSlip)) {
                warnings.push_back(
                    {Severity::Warning, each.at,
                     Tr::tr("Unknown annotation @%1.").arg(each.word) + suggestion(each.word, known)});
            }
        }
    }
    return warnings;
}

Diagnostics findStrayArgLines(const std::vector<Comment>& comments, const QString& file,
                              const Annotations& topLevel)
{
    Annotations written;
    for (const Comment& comment : comments) {
        if (comment.at.file == file && comment.text.contains("@arg"))
            written.addComment(comment);
    }
    Diagnostics warnings;
    for (const Annotation& each : written.all()) {
        if (each.word == "arg" &&
            std::ranges::find(topLevel.all(), each.at, &Annotation::at) == topLevel.all().end()) {
            warnings.push_back({Severity::Warning, each.at,
                                Tr::tr("@arg has no effect here. Put it on a line above the function.")});
        }
    }
    return warnings;
}

} // namespace lw
