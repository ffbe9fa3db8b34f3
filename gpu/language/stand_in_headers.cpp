#include "gpu/language/stand_in_headers.h"

#include "gpu/language/outline.h"
#include "gpu/language/text_file.h"

#include <QRegularExpression>
#include <QSet>

namespace lw {
namespace {

QString standInHeader(const QString& name)
{
    return '\n' + readTextFile(":/kernels/prelude/cuda_headers/" + name).text;
}

/// Leaves out what the code does not use, and what it declares itself.
QString hostDeclarationsFor(const Tokens& code, const QSet<QString>& words)
{
    QStringList wanted = typesOfHostHeaders().keys() + QStringList("saturate_cast");
    wanted.removeIf([&](const QString& name) { return !words.contains(name); });
    if (wanted.isEmpty())
        return {};
    const Outline outline = outlineOf({.tokens = code}, {}, Language::CudaCpp);
    QString text;
    for (const QString& name : std::as_const(wanted)) {
        const bool isOwn =
            outline.scope.types.contains(name) ||
            std::ranges::any_of(outline.declarations, [&](const Declaration& each) {
                return each.name == name || std::ranges::count(each.variables, name, &Variable::name) > 0;
            });
        QString type = typesOfHostHeaders().value(name);
        if (type.startsWith('u') || type == u"char")
            type = type == u"char" ? "signed char" : "unsigned " + type.mid(1);
        if (!isOwn)
            text += name == u"saturate_cast" ? standInHeader("saturate_cast.cuh")
                                             : QString("typedef %1 %2;\n").arg(type, name);
    }
    return text;
}

} // namespace

const QMap<QString, QString>& typesOfHostHeaders()
{
    static const QMap<QString, QString> types = [] {
        const std::pair<QString, QString> names[] = {
            {"uchar", "u_char u_int8_t uint_fast8_t uint_least8_t BYTE UCHAR UINT8 GLubyte GLboolean Npp8u "
                      "Uint8 png_byte"},
            {"char", "schar INT8 GLbyte Npp8s Sint8"},
            {"ushort", "u_short u_int16_t uint_least16_t WORD USHORT UINT16 GLushort Npp16u Uint16"},
            {"short", "INT16 GLshort Npp16s Sint16"},
            {"uint", "u_int u_int32_t uint_least32_t DWORD UINT UINT32 GLuint GLenum Npp32u Uint32"},
            {"int", "BOOL INT32 GLint GLsizei Npp32s Sint32"},
            {"ulong", "u_long u_int64_t uint64 UINT64 Npp64u"},
            {"long", "ssize_t off_t int64 INT64 Npp64s"},
            {"float", "GLfloat GLclampf Npp32f"},
            {"double", "GLdouble Npp64f"}};
        QMap<QString, QString> all;
        for (const auto& [type, aliases] : names) {
            for (const QString& alias : aliases.split(u' '))
                all[alias] = type;
        }
        return all;
    }();
    return types;
}

QStringList macrosOfHostHeader(const QString& name)
{
    static const QRegularExpression ofBoth(
        R"(^opencv2?/|^sys/param\.h|helper_(functions|image)\.h|cutil(_inline)?\.h)");
    QStringList macros;
    if (name.contains(ofBoth))
        macros << "MIN(a,b)=((a) < (b) ? (a) : (b))";
    if (name.contains(ofBoth) || name.endsWith("helper_cuda.h"))
        macros << "MAX(a,b)=((a) > (b) ? (a) : (b))";
    if (name.startsWith("opencv"))
        macros << "CV_PI=3.14159265358979323846";
    return macros;
}

StandInHeaders standInHeadersFor(const Tokens& tokens)
{
    static const QRegularExpression deviceHeader(
        R"(<(cuda_(fp16|bf16|fp8|pipeline)\.h|cooperative_groups.*|cuda/.*|cub/.*|mma\.h|cuComplex\.h|)"
        R"(math_constants\.h|curand_kernel\.h)>)");
    static const QRegularExpression vectorHeader(R"((helper|cutil)_math\.h)");

    QSet<QString> words;
    for (const Token& token : tokens)
        words << token.text;
    StandInHeaders headers;
    bool wantsVectorMath = false;
    for (const Token& token : tokens) {
        const bool isInclude = token.kind == TokenKind::Directive && token.text.startsWith("#include");
        wantsVectorMath = wantsVectorMath || (isInclude && token.text.contains(vectorHeader));
        // CUB's main header has host code in it, and is often there for the host's sake alone.
        const bool isUnusedCub = isInclude && token.text.contains("<cub/") && !words.contains("cub");
        if (!isInclude || (token.text.contains(deviceHeader) && !isUnusedCub))
            headers.code.push_back(token);
    }
    headers.text = hostDeclarationsFor(headers.code, words);
    if (wantsVectorMath)
        headers.text += standInHeader("vector_math.cuh").replace("inline ", "inline __device__ ");
    const auto declaresReference = [](const Token& a, const Token& b) {
        return (a.is("texture") || a.is("surface")) && b.is("<");
    };
    if (std::ranges::adjacent_find(headers.code, declaresReference) != headers.code.end())
        headers.text += standInHeader("texture_references.cuh");
    return headers;
}

} // namespace lw
