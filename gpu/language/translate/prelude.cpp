#include "gpu/language/translate/prelude.h"

#include "gpu/language/text_file.h"
#include "gpu/language/translate/built_ins.h"

#include <QMultiHash>
#include <QRegularExpression>

#include <set>

namespace lw {
namespace {

struct PreludeIndex {
    /// In the order in which they have to be compiled.
    QStringList parts;
    std::vector<QStringList> uses;
    QMultiHash<QString, qsizetype> partsByName;
};

/// Those after `::` are CUDA's own.
QStringList unqualifiedNames(const QString& code)
{
    QStringList names;
    bool isQualified = false;
    for (const Token& token : tokensAt(code, {})) {
        if (token.isIdentifier() && !isQualified)
            names.append(token.text);
        isQualified = token.is("::");
    }
    names.removeDuplicates();
    return names;
}

PreludeIndex readPreludeIndex()
{
    // A part starts at `//: NAME...`, at `#define NAME`, or at a line such as `LW_MATH1(NAME)`.
    const QRegularExpression start(R"(^(?|//: (.*)|#define (\w+)|LW_[A-Z\d_]+\(([^,)]+)))");
    PreludeIndex index;
    for (const QString file : {"types", "operators", "conversions", "math", "integers", "common", "memory",
                               "work_items", "images"}) {
        for (const QString& line :
             readTextFile(":/kernels/prelude/cuda/" + file + ".cuh").text.split(u'\n')) {
            if (const QRegularExpressionMatch match = start.match(line); match.hasMatch()) {
                for (const QString& name : match.captured(1).split(u' '))
                    index.partsByName.insert(name, index.parts.size());
                index.parts.append(QString());
            }
            if (!line.isEmpty() && !line.trimmed().startsWith("//"))
                index.parts.last() += line + u'\n';
        }
    }
    for (const QString& part : std::as_const(index.parts))
        index.uses.push_back(unqualifiedNames(part));
    return index;
}

} // namespace

QString cudaPreludeFor(const QSet<QString>& names)
{
    static const PreludeIndex index = readPreludeIndex();

    QStringList pending(names.begin(), names.end());
    QStringList familyMembers;
    for (const QString& name : names) {
        if (const QString line = builtInFamilyMember(name); !line.isEmpty()) {
            familyMembers.append(line + u'\n');
            pending += unqualifiedNames(line);
        }
    }
    // The text is a cache key, so it must not depend on the order of a hash.
    familyMembers.sort();

    std::set<qsizetype> chosen;
    while (!pending.isEmpty()) {
        for (const qsizetype part : index.partsByName.values(pending.takeLast())) {
            if (chosen.insert(part).second)
                pending += index.uses[part];
        }
    }
    QString text;
    for (const qsizetype part : chosen)
        text += index.parts[part];
    return text + familyMembers.join(QString());
}

} // namespace lw
