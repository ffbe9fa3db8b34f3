#include "gpu/kernel/native/native_tile_program.h"

#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

#include <QSet>

#include <algorithm>

namespace lw {
namespace {

/// Taking a whole number from a larger float is exact, so a sampler finds the same weights.
constexpr const char* imagesInOpenCl = R"(
__attribute__((overloadable)) int2 lw_within(int4 at, int2 p) { return p - at.xy; }
__attribute__((overloadable)) float2 lw_within(int4 at, float2 p) { return p - convert_float2(at.xy); }
int lw_get_image_width(int4 at) { return at.z; }
int lw_get_image_height(int4 at) { return at.w; }
int2 lw_get_image_dim(int4 at) { return at.zw; })";

class TileRewriter {
public:
    TileRewriter(const Kernel& kernel, Tokens& tokens, QHash<size_t, QString>& insertions)
        : kernel_(kernel), pass_(kernel.passes.front()), tokens_(tokens), insertions_(insertions)
    {
        for (const Declaration& each : kernel.outline.declarations) {
            if (each.kind != Declaration::Kind::Other && !tokens[each.tokens.begin].text.isEmpty())
                functions_.push_back(&each);
        }
    }

    void rewriteOpenCl()
    {
        for (const Declaration* function : functions_) {
            if (!imagesOf(*function).isEmpty())
                takeImages_ << function->name;
        }
        for (const Declaration* function : functions_) {
            const QStringList images = imagesOf(*function);
            QString hidden;
            for (const QString& image : images)
                hidden += "int4 lw_at_" + image + ',';
            insertions_[function->arguments.begin] += isTheKernel(*function) ? placeParameters() : hidden;
            for (size_t index = function->body.begin; index < function->body.end; ++index) {
                if (tokens_[index].isIdentifier() && tokens_[index + 1].is("("))
                    rewriteCall(index, images);
            }
        }
        shiftPointers();
        if (!takeImages_.isEmpty())
            insertions_[0].prepend(imagesInOpenCl);
    }

    void rewriteCuda()
    {
        for (const Declaration* function : functions_) {
            if (isTheKernel(*function))
                insertions_[function->arguments.begin] += placeParameters();
        }
        for (size_t index = 1; index + 1 < tokens_.size(); ++index) {
            if (mentions({&tokens_[index], 1}, {"tex2D", "surf2Dread", "surf2Dwrite"}))
                shiftRowOfTexture(index);
        }
        shiftPointers();
        insertions_[0].prepend("__constant__ int lw_top;");
    }

private:
    bool isTheKernel(const Declaration& function) const
    {
        return function.isKernel && function.qualifiedName == pass_.function.qualifiedName;
    }

    std::vector<Variable> parametersOf(const Declaration& function) const
    {
        return Parser(kernel_.preprocessed, kernel_.language, kernel_.native->scope)
            .arguments(function.arguments);
    }

    QStringList imagesOf(const Declaration& function) const
    {
        QStringList names;
        for (const Variable& each : parametersOf(function)) {
            if (each.type->kind == Type::Kind::Image2d)
                names << (each.name.isEmpty() ? QString::number(names.size()) : each.name);
        }
        return names;
    }

    QString placeParameters() const
    {
        const QString wide = kernel_.language == Language::OpenClC ? "long" : "long long";
        QString text;
        for (const Argument& each : pass_.arguments) {
            if (takesPlaceArgument(each))
                text += (each.type().isPointerOrArray() ? wide : "int4") + " lw_at_" + each.name() + ',';
        }
        return text;
    }

    /// The index of the name, where the operand is just one of `images`; otherwise 0.
    size_t imageIn(TokenRange operand, const QStringList& images) const
    {
        while (operand.end - operand.begin > 2 && tokens_[operand.begin].is("(") &&
               tokens_[operand.end - 1].is(")"))
            operand = {operand.begin + 1, operand.end - 1};
        const bool isImage = operand.end == operand.begin + 1 && images.contains(tokens_[operand.begin].text);
        return isImage ? operand.begin : 0;
    }

    std::vector<TokenRange> operandsAt(size_t open) const
    {
        return splitOutsideBrackets(tokens_, insideBrackets(tokens_, open, tokens_.size()), ",");
    }

    void rewriteCall(size_t index, const QStringList& images)
    {
        QString& name = tokens_[index].text;
        const std::vector<TokenRange> operands = operandsAt(index + 1);
        const size_t image = operands.empty() ? 0 : imageIn(operands[0], images);
        if (takeImages_.contains(name)) {
            QString hidden;
            for (const TokenRange operand : operands) {
                if (const size_t passed = imageIn(operand, images); passed > 0)
                    hidden += "lw_at_" + tokens_[passed].text + ',';
            }
            insertions_[index + 2].prepend(hidden);
        } else if (image > 0 &&
                   mentions({&tokens_[index], 1}, {"get_image_width", "get_image_height", "get_image_dim"})) {
            name.prepend("lw_");
            tokens_[image].text.prepend("lw_at_");
        } else if (image > 0 && operands.size() > 1 &&
                   (name.startsWith("read_image") || name.startsWith("write_image"))) {
            const TokenRange point = name.startsWith("read") ? operands.back() : operands[1];
            insertions_[point.begin].prepend("lw_within(lw_at_" + tokens_[image].text + ',');
            insertions_[point.end] += ')';
        }
    }

    void shiftRowOfTexture(size_t index)
    {
        const size_t open =
            tokens_[index + 1].is("<") ? pastAngles(tokens_, index + 1, tokens_.size()) : index + 1;
        if (open >= tokens_.size() || !tokens_[open].is("("))
            return;
        const std::vector<TokenRange> operands = operandsAt(open);
        // The row follows the texture and the column. A value, or a place for one, may come first.
        const bool startsWithValue =
            operands.size() > 3 && !joinTokens(operands[3].in(tokens_)).contains("mode", Qt::CaseInsensitive);
        const size_t row = startsWithValue ? 3 : 2;
        if (row >= operands.size())
            return;
        insertions_[operands[row].begin].prepend(tokens_[index].is("tex2D") ? "float(" : "int(");
        insertions_[operands[row].end] += ") - lw_top";
    }

    /// Each then points at where the whole image would start.
    void shiftPointers()
    {
        const bool isOpenCl = kernel_.language == Language::OpenClC;
        for (const Argument& each : pass_.arguments) {
            const TokenRange declared = each.variable.tokens;
            const auto isName = [&](const Token& token) { return token.text == each.name(); };
            if (!each.isImage() || !each.type().isPointerOrArray() ||
                std::ranges::none_of(declared.in(tokens_), isName))
                continue;
            if (mentions(declared.in(tokens_), {"*"})) {
                for (size_t index = declared.end - 1; !tokens_[index].is("*"); --index) {
                    if (tokens_[index].is("const"))
                        tokens_[index].text.clear();
                }
            }
            const char* statement = each.type().element->kind != Type::Kind::Void
                                        ? "%1 -= lw_at_%1 / (long)sizeof(*%1);"
                                    : isOpenCl ? "%1 = (__global char*)%1 - lw_at_%1;"
                                               : "%1 = (char*)%1 - lw_at_%1;";
            insertions_[pass_.function.body.begin] += QString(statement).arg(each.name());
        }
    }

    const Kernel& kernel_;
    const Pass& pass_;
    Tokens& tokens_;
    QHash<size_t, QString>& insertions_;
    std::vector<const Declaration*> functions_;
    QSet<QString> takeImages_;
};

} // namespace

std::vector<TokenRange> uncalledFunctionsOf(const Kernel& kernel)
{
    QSet<QString> words = {kernel.passes.front().function.name};
    for (qsizetype known = 0; known < words.size();) {
        known = words.size();
        for (const Declaration& each : kernel.outline.declarations) {
            for (const Token& token : words.contains(each.name) ? each.body.in(kernel.tokens()) : TokenSpan())
                words << token.text;
        }
    }
    std::vector<TokenRange> ranges;
    for (const Declaration& each : kernel.outline.declarations) {
        if (each.kind != Declaration::Kind::Other && !words.contains(each.name))
            ranges.push_back(each.tokens);
    }
    return ranges;
}

void rewriteForTiles(const Kernel& kernel, Tokens& tokens, QHash<size_t, QString>& insertions)
{
    TileRewriter rewriter(kernel, tokens, insertions);
    if (kernel.language == Language::OpenClC)
        rewriter.rewriteOpenCl();
    else
        rewriter.rewriteCuda();
}

} // namespace lw
