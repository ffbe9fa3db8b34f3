#include "gpu/language/dctl/dctl.h"

#include "gpu/base/installation.h"
#include "gpu/language/dctl/dctl_controls.h"
#include "gpu/language/dctl/dctl_repairs.h"
#include "gpu/language/token_ranges.h"

#include <QRegularExpression>

namespace lw {
namespace {

const QString dctlPrelude = ":/kernels/prelude/dctl.cl";
/// Those that stand before the author's first.
constexpr int leadingLines = 5;

QString headerOfTables()
{
    return installedPath("share/lampwork/kernels/colour/cube.h");
}

/// The controls become further arguments of the entry. `setting` is a line for the prelude to see.
QString withPrelude(const DctlControls& controls, const QString& setting)
{
    QString further;
    for (const auto& [type, name] : controls.arguments)
        further += ", " + (type == "bool" ? "int" : type == "Image" ? "lw_dctl_Table" : type) + ' ' + name;
    return QStringList{setting,
                       "#include \"" + dctlPrelude + '"',
                       "#define transform(...) transform(__VA_ARGS__" + further + ')',
                       "#define transition(...) transition(__VA_ARGS__" + further + ')',
                       {},
                       controls.code}
        .join(u'\n');
}

void moveUp(Location& at, const QString& path)
{
    if (at.file == path)
        at.line = std::max(at.line - leadingLines, 1);
}

/// How the author's function takes its pixels.
struct DctlEntry {
    Token name;
    bool hasAlpha = false;
    bool takesTextures = false;

    bool isTransition() const { return name.is("transition"); }
};

std::optional<DctlEntry> entryIn(const Tokens& tokens)
{
    for (size_t index = 1; index + 1 < tokens.size(); ++index) {
        if (!mentions({&tokens[index], 1}, {"transform", "transition"}) || !tokens[index + 1].is("(") ||
            !mentions({&tokens[index - 1], 1}, {"float3", "float4"}))
            continue;
        const TokenSpan arguments =
            TokenSpan(tokens).first(pastBrackets(tokens, index + 1, tokens.size())).subspan(index);
        return DctlEntry{tokens[index], tokens[index - 1].is("float4"),
                         mentions(arguments, {"lw_dctl_Texture"})};
    }
    return std::nullopt;
}

QString filterFor(const DctlEntry& entry, const DctlControls& controls, bool isPremultiplied)
{
    QStringList parameters = {"Image p_Source", "int2 p_Pixel"};
    QStringList passed = {"size(p_Source).x", "size(p_Source).y", "p_Pixel.x", "p_Pixel.y"};
    if (entry.isTransition())
        parameters << "Image to";
    for (const QString image : {"p_Source", "to"}) {
        for (int channel = 0; channel < (entry.hasAlpha ? 4 : 3) && (image != "to" || entry.isTransition());
             ++channel) {
            passed << (entry.takesTextures ? QString("lw_dctl_texture(%1, %2, %3)")
                                                 .arg(image)
                                                 .arg(channel)
                                                 .arg(int(isPremultiplied))
                                           : QString("p_Colour.") + "xyzw"[channel]);
        }
    }
    for (const auto& [type, name] : controls.arguments) {
        parameters << type + ' ' + dctlParameterName(name);
        passed << dctlParameterName(name);
    }
    const QString call = entry.name.text + '(' + passed.join(", ") + ')';
    const QString pixel = "read(p_Source, p_Pixel)";
    return QString("float4 filter(%1) { float4 p_Colour = %2; return %3; }")
        .arg(parameters.join(", "), isPremultiplied ? "lw_dctl_premultiplied(" + pixel + ')' : pixel,
             isPremultiplied  ? "lw_dctl_straight(" + call + ')'
             : entry.hasAlpha ? call
                              : "(float4)(" + call + ", p_Colour.w)");
}

} // namespace

bool isDctlPath(const QString& path)
{
    return path.endsWith(".dctl", Qt::CaseInsensitive);
}

bool showsDctl(const QString& text)
{
    static const QRegularExpression entry(R"(^\s*__DEVICE__\s+float[34]\s+trans(form|ition)\s*\()",
                                          QRegularExpression::MultilineOption);
    return text.contains(entry);
}

Preprocessed preprocessDctl(const QString& text, const QString& path, const PreprocessorOptions& options)
{
    Preprocessed result;
    try {
        const DctlControls controls(text, path);
        const QString tables =
            controls.hasTables() ? "#define LW_DCTL_TABLES \"" + headerOfTables() + '"' : QString();
        result = preprocess(withPrelude(controls, tables), path, options);
        for (Token& each : result.tokens)
            moveUp(each.at, path);
        for (Comment& each : result.comments)
            moveUp(each.at, path);
        for (Diagnostic& each : result.diagnostics)
            moveUp(each.at, path);
        repairDctl(result, {dctlPrelude, headerOfTables()});
    } catch (const SourceError& error) {
        result.diagnostics = {error.diagnostic};
    }
    result.files[path] = text;
    return result;
}

void addDctlFilter(Preprocessed& source, const QString& path)
{
    if (hasErrors(source.diagnostics))
        return;
    const std::optional<DctlEntry> entry = entryIn(source.tokens);
    if (!entry) {
        source.diagnostics.push_back(
            {Severity::Error,
             {path, 1, 1},
             Tr::tr("A DCTL needs a function 'transform' that returns a float3 or a float4.")});
        return;
    }
    const DctlControls controls(source.files[path], path);
    const bool isPremultiplied =
        entry->hasAlpha && !entry->isTransition() && !mentions(source.tokens, {"lw_dctl_is_straight"});
    QStringList said = {"@arg TIMELINE_FRAME_INDEX @value frame", "@arg progress @range 0 1 @default 0.5",
                        "@arg to @samesize"};
    const Tokens filter = tokensAt(filterFor(*entry, controls, isPremultiplied), entry->name.at);
    said.removeIf([&](const QString& each) {
        const QString name = each.section(u' ', 1, 1);
        return std::ranges::count(filter, name, &Token::text) == 0 ||
               (name != "TIMELINE_FRAME_INDEX" && !entry->isTransition());
    });
    if (!entry->takesTextures)
        said << "@reach 0";
    if (entry->hasAlpha)
        said << "@alpha write";
    // First, so that the author's own annotations come later and hold.
    for (const QString& each : std::as_const(said))
        source.comments.insert(source.comments.begin(), {"// " + each, {path, entry->name.at.line, 1}, 0});
    source.tokens.insert(source.tokens.end(), filter.begin(), filter.end());
}

PlainDctl::PlainDctl(const QString& dctl, const QString& dctlPath, Language language)
    : path(dctlPath + (language == Language::CudaCpp ? ".cu" : ".cl")), dctlPath_(dctlPath),
      language_(language), lineCount_(int(dctl.count(u'\n')) + 1)
{
    // With a kernel it is compiled as it stands, and as no pixel filter.
    const bool isCuda = language == Language::CudaCpp;
    text = withPrelude({dctl, dctlPath},
                       isCuda ? "#define LW_DCTL_PLAIN_CUDA" : "#define LW_DCTL_PLAIN_OPENCL") +
           (isCuda ? "\n__global__ void lw_nothing() {}\n" : "\n__kernel void lw_nothing() {}\n");
}

Diagnostics PlainDctl::warningsFrom(const Diagnostics& compilers) const
{
    const QString sentence = language_ == Language::CudaCpp ? Tr::tr("As plain CUDA, this fails: %1")
                                                            : Tr::tr("As plain OpenCL, this fails: %1");
    Diagnostics warnings;
    for (Diagnostic each : compilers) {
        const bool isInMainFile = each.at.file == path;
        moveUp(each.at, path);
        if (each.severity != Severity::Error || (isInMainFile && each.at.line > lineCount_))
            continue;
        each.at.file = isInMainFile ? dctlPath_ : each.at.file;
        warnings.push_back({Severity::Warning, each.at, sentence.arg(each.message)});
    }
    return warnings;
}

} // namespace lw
