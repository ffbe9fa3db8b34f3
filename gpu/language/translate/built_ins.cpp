#include "gpu/language/translate/built_ins.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace lw {
namespace {

/// Matches whole names. TYPE stands for the name of any scalar, LANES for a vector's length, and MODE
/// for a rounding suffix; the last two may be absent.
QRegularExpression builtInPattern(QString pattern)
{
    pattern.replace("TYPE", "(?<type>u?char|u?short|u?int|u?long|float|double)")
        .replace("LANES", "(?<lanes>2|3|4|8|16)?")
        .replace("MODE", "(_rt(?<mode>[ezpn]))?");
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

int matchedLanes(const QRegularExpressionMatch& match)
{
    return std::max(match.captured("lanes").toInt(), 1);
}

QSet<QString> wordSet(const QString& words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

} // namespace

CType translatedType(const Token& name)
{
    const TypePtr known = builtInType(name.text, Language::OpenClC);
    if (!known || known->kind == Type::Kind::Image || known->kind == Type::Kind::Output)
        throw SourceError(name.at, Tr::tr("Unknown type name '%1'.").arg(name.text));
    if (known->kind == Type::Kind::Unknown ? name.text.startsWith("image")
                                           : known->scalar == Scalar::Half && known->lanes > 1)
        throw SourceError(
            name.at,
            Tr::tr("The type '%1' is not available on CUDA. Use the OpenCL backend.").arg(name.text));
    CType type = CType::withLanes(known->lanes);
    type.spelling = name.text;
    return type;
}

int builtInResultLanes(const QString& name, const QList<int>& argumentLanes)
{
    static const QRegularExpression named =
        builtInPattern("(?:(?:convert|as)_TYPE|vload(?:a?_half)?)LANES(?:_sat)?MODE");
    static const QRegularExpression scalar = builtInPattern("dot|(fast_)?(length|distance)|any|all|printf");
    if (const QRegularExpressionMatch match = named.match(name); match.hasMatch())
        return matchedLanes(match);
    if (name.startsWith("read_image"))
        return 4;
    if (name == u"get_image_dim")
        return 2;
    if (argumentLanes.isEmpty() || scalar.match(name).hasMatch())
        return 1;
    return name.startsWith("shuffle") ? argumentLanes.last() : std::ranges::max(argumentLanes);
}

QString builtInFamilyMember(const QString& name)
{
    static const std::pair<QRegularExpression, QString> families[] = {
        {builtInPattern("convert_TYPELANES(?<flag>_sat)?MODE"), "LW_CONVERT(NAME, TYPE, LANES, FLAG, MODE)"},
        {builtInPattern("as_TYPELANES"), "LW_REINTERPRET(NAME, TYPE, LANES)"},
        {builtInPattern("vload(?=\\d)LANES"), "LW_LOAD(NAME, LANES)"},
        {builtInPattern("vstore(?=\\d)LANES"), "LW_STORE(NAME, LANES)"},
        {builtInPattern("vload(?<flag>a)?_halfLANES"), "LW_LOAD_HALF(NAME, LANES, FLAG)"},
        {builtInPattern("vstore(?<flag>a)?_halfLANESMODE"), "LW_STORE_HALF(NAME, LANES, FLAG, MODE)"}};
    for (const auto& [pattern, line] : families) {
        const QRegularExpressionMatch match = pattern.match(name);
        if (!match.hasMatch())
            continue;
        const QString type = match.captured("type");
        const bool isInteger = !type.isEmpty() && type != u"float" && type != u"double";
        const QString mode =
            match.captured("mode").isEmpty() ? (isInteger ? "z" : "e") : match.captured("mode");
        return QString(line)
            .replace("NAME", name)
            .replace("TYPE", type == u"char" ? "signed char" : type)
            .replace("LANES", QString::number(matchedLanes(match)))
            .replace("FLAG", match.captured("flag").isEmpty() ? "false" : "true")
            .replace("MODE", "'" + mode + "'");
    }
    return {};
}

QList<int> swizzleLanes(const Token& name, int lanes)
{
    const QList<int> picked = lanesNamedBy(name.text, lanes);
    const bool isUpperHalf = name.is("hi") || name.is("odd");
    if (QList<qsizetype>{1, 2, 3, 4, 8, 16}.contains(picked.size()) &&
        (isUpperHalf || std::ranges::max(picked) < lanes))
        return picked;
    throw SourceError(name.at, Tr::tr("A vector of %1 has no component '%2'.").arg(lanes).arg(name.text));
}

QString scalarPrintFormat(const QString& literal)
{
    static const QRegularExpression conversion(
        R"(%%|(%[-+ #\d.]*)(?:v(2|3|4|8|16))?(?:hh|hl|(h|l))?([a-zA-Z]))");
    QString result;
    qsizetype done = 0;
    for (auto matches = conversion.globalMatch(literal); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (match.captured() == u"%%")
            continue;
        const QString lane = match.captured(1) + match.captured(3) + match.captured(4);
        result += literal.mid(done, match.capturedStart() - done);
        result += QStringList(std::max(match.captured(2).toInt(), 1), lane).join(u',');
        done = match.capturedEnd();
    }
    return result + literal.mid(done);
}

bool isReservedByCpp(const QString& name)
{
    static const QSet<QString> words = wordSet("alignas alignof and and_eq asm assert bitand bitor catch "
                                               "char16_t char32_t class compl const_cast constexpr "
                                               "decltype delete dynamic_cast explicit export friend mutable "
                                               "namespace new noexcept not not_eq nullptr "
                                               "operator or or_eq protected public reinterpret_cast "
                                               "static_assert static_cast template this thread_local "
                                               "throw try typeid typename using virtual wchar_t xor xor_eq");
    return words.contains(name);
}

bool isDeclaredByCuda(const QString& name)
{
    static const QRegularExpression names = builtInPattern(
        "(a?(sin|cos|tan)(h|pi)?|atan2|sincos(pi)?|(exp|log)(2|10|m1|1p|b)?|r?(sqrt|cbrt|hypot)|r?norm(3d|4d|"
        "cdf|cdfinv)?"
        "|erfc?(inv|x)?|[lt]gamma|[jy][01n]|l{0,2}(round|rint|abs)|f(abs|min|max|mod|dim|ma|divide|rexp)|"
        "ceil|floor"
        "|trunc|pow|modf|nan|ldexp|ilogb|scalbl?n|nearbyint|nextafter|remainder|remquo|copysign)f?"
        "|u?l{0,2}(min|max)|is(nan|inf|finite)|signbit|saturate|mulhi|mul24|any|all|ballot|clock(64)?|malloc|"
        "free"
        R"(|mem(cpy|set)|v?printf|main|std|dim3|warpSize|(thread|block)Idx|(block|grid)Dim|(tex|surf)([123]D|Cube)\w*)"
        R"(|(atomic|cuda)[A-Z]\w*|make_TYPE\w+)");
    return names.match(name).hasMatch();
}

} // namespace lw
