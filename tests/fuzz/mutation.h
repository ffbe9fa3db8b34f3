#pragma once

#include "gpu/kernel/call.h"
#include "gpu/language/text_file.h"
#include "gpu/language/translate/translator.h"
#include "gpu/library/parse.h"

#include <QDirIterator>

#include <random>

namespace lw {

/// The kernel files in a folder and below it, in sorted order.
inline std::vector<KernelSource> kernelFilesIn(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(folder, {"*.cl", "*.cu"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    paths.sort();
    std::vector<KernelSource> sources;
    for (const QString& path : std::as_const(paths)) {
        if (!path.contains("/prelude/"))
            sources.push_back({path, readTextFile(path).text});
    }
    return sources;
}

/// Each with the white space that follows it.
inline QStringList wordsAndSigns(const QString& text)
{
    const auto isInWord = [](QChar each) { return each.isLetterOrNumber() || each == u'_'; };
    QStringList pieces(1);
    QChar previous;
    for (const QChar each : text) {
        if (!each.isSpace() && !(isInWord(each) && isInWord(previous)))
            pieces.emplace_back();
        pieces.last() += each;
        previous = each;
    }
    return pieces;
}

/// Drops, repeats or replaces a few words and signs, also inside annotations and directives.
inline QString mutated(const QString& text, const QString& donor, std::mt19937& random)
{
    static const QStringList awkward =
        QString(
            "0~-1~1e999~0x7fffffff~4294967296~nan~1/"
            "0~0x0~99999x99999~[~]~[0]~[-1]~[1<<30]~[]~(~)~{~}~<~>~*~&~,~"
            ";~.~::~\"~'~/*~//~\\\n~\n#define A ~\n#if ~\n#endif\n~##~struct ~union ~enum ~typedef ~template "
            "<~"
            "void ~Image ~float3 ~local ~kernel ~__attribute__((~sizeof ~@range ~@default ~@choice ~@count ~"
            "@value ~@group ~@reach ~@format ~@bind ~@size ~@specialize ~\n// @~%~=")
            .split('~');
    QStringList pieces = wordsAndSigns(text);
    const QStringList donated = wordsAndSigns(donor);
    const auto below = [&](qsizetype count) { return qsizetype(random() % quint64(count)); };
    for (qsizetype changes = 1 + below(4); changes > 0 && !pieces.isEmpty(); --changes) {
        const qsizetype place = below(pieces.size());
        switch (below(7)) {
        case 0:
            pieces.remove(place, std::min(1 + below(4), pieces.size() - place));
            break;
        case 1:
            pieces[place] =
                pieces.mid(place, 1 + below(6)).join(QString()).repeated(below(20) == 0 ? 400 : 2);
            break;
        case 2:
            pieces[place] = awkward[below(awkward.size())];
            break;
        case 3:
            pieces[place] += awkward[below(awkward.size())];
            break;
        case 4:
            pieces[place] += donated.mid(below(donated.size()), 1 + below(30)).join(QString());
            break;
        case 5:
            pieces.swapItemsAt(place, below(pieces.size()));
            break;
        default:
            pieces[place] = QString(pieces[below(pieces.size())]);
        }
    }
    return pieces.join(QString());
}

/// All that happens to a text before a compiler sees it. Faults in the text never throw.
inline KernelPtr parseAndTranslate(const KernelSource& source)
{
    KernelPtr filter = parseKernel(source);
    if (filter->outline.declarations.empty())
        return filter;
    const ProgramSource program = filter->frontEnd->textToCheck(*filter).joined();
    try {
        program.language == Language::OpenClC ? translateToCuda(program.tokens) : emitSource(program.tokens);
    } catch (const SourceError&) {
        return filter;
    }
    return filter;
}

} // namespace lw
