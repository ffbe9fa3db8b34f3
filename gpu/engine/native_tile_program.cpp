#include "gpu/engine/native_tile_program.h"

#include "gpu/engine/native_program.h"
#include "gpu/filter/token_ranges.h"

#include <QSet>

#include <algorithm>

namespace lw {
namespace {

constexpr const char* placeInOpenCl = R"(
size_t lw_get_group_id(int4 place, uint d) { return get_group_id(d) + (uint)(d == 0 ? place.x : d == 1 ? place.y : 0); }
size_t lw_get_global_id(int4 place, uint d) { return lw_get_group_id(place, d) * get_local_size(d) + get_local_id(d); }
size_t lw_get_num_groups(int4 place, uint d) { return d == 0 ? (size_t)place.z : d == 1 ? (size_t)place.w : get_num_groups(d); }
size_t lw_get_global_size(int4 place, uint d) { return lw_get_num_groups(place, d) * get_local_size(d); })";

/// Taking a whole number from a larger float is exact, so a sampler finds the same weights.
constexpr const char* imagesInOpenCl = R"(
__attribute__((overloadable)) int2 lw_within(int4 at, int2 p) { return p - at.xy; }
__attribute__((overloadable)) float2 lw_within(int4 at, float2 p) { return p - convert_float2(at.xy); }
int lw_get_image_width(int4 at) { return at.z; }
int lw_get_image_height(int4 at) { return at.w; }
int2 lw_get_image_dim(int4 at) { return at.zw; })";

constexpr const char* placeInCuda = R"(
__constant__ int lw_place[5];
__device__ inline uint3 lw_blockIdx() { return {blockIdx.x + lw_place[0], blockIdx.y + lw_place[1], blockIdx.z}; }
__device__ inline dim3 lw_gridDim() { return dim3(lw_place[2], lw_place[3], gridDim.z); })";

bool asksForPlace(TokenSpan tokens)
{
    return mentions(tokens, {"get_global_id", "get_group_id", "get_num_groups", "get_global_size"});
}

class TileRewriter {
public:
    TileRewriter(const Filter& filter, Tokens& tokens, QHash<size_t, QString>& insertions)
        : filter_(filter), kernel_(filter.passes.front()), tokens_(tokens), insertions_(insertions)
    {
        for (const Declaration& each : filter.outline.declarations) {
            if (each.kind != Declaration::Kind::Other && !tokens[each.tokens.begin].text.isEmpty())
                functions_.push_back(&each);
        }
    }

    void rewriteOpenCl()
    {
        findFunctionsThatNeedPlace();
        for (const Declaration* function : functions_) {
            if (!needPlace_.contains(function->name))
                continue;
            const QStringList images = imagesOf(*function);
            QString hidden = "int4 lw_place";
            for (const QString& image : isTheKernel(*function) ? QStringList() : images)
                hidden += ", int4 lw_at_" + image;
            if (isTheKernel(*function))
                hidden += ',' + placeParameters();
            if (joinTokens(function->arguments.in(tokens_)) == "void")
                tokens_[function->arguments.begin].text.clear();
            else if (function->arguments.begin < function->arguments.end && !isTheKernel(*function))
                hidden += ',';
            insertions_[function->arguments.begin] += hidden;
            for (size_t index = function->body.begin; index < function->body.end; ++index) {
                if (tokens_[index].isIdentifier() && tokens_[index + 1].is("("))
                    rewriteCall(index, images);
            }
        }
        shiftPointers();
        insertions_[0].prepend(QString(placeInOpenCl) +
                               (mentions(tokens_, {"image2d_t"}) ? imagesInOpenCl : ""));
    }

    void rewriteCuda()
    {
        for (const Declaration* function : functions_) {
            if (isTheKernel(*function))
                insertions_[function->arguments.begin] += placeParameters();
        }
        const TokenRange told = pretendsItsLaunch(filter_) ? kernel_.function.body : TokenRange();
        for (size_t index = 1; index + 1 < tokens_.size(); ++index) {
            const bool isTold = index >= told.begin && index < told.end && !tokens_[index - 1].is("::");
            const bool isMember = tokens_[index - 1].is(".") || tokens_[index - 1].is("->");
            if (mentions({&tokens_[index], 1}, {"blockIdx", "gridDim"}) && !isTold && !isMember) {
                tokens_[index].text.prepend("lw_");
                insertions_[index + 1].prepend("()");
            } else if (mentions({&tokens_[index], 1}, {"tex2D", "surf2Dread", "surf2Dwrite"})) {
                shiftRowOfTexture(index);
            }
        }
        shiftPointers();
        insertions_[0].prepend(placeInCuda);
    }

private:
    bool isTheKernel(const Declaration& function) const
    {
        return function.isKernel && function.qualifiedName == kernel_.function.qualifiedName;
    }

    std::vector<Variable> parametersOf(const Declaration& function) const
    {
        Scope scope = filter_.native->scope;
        return DeclaratorParser(filter_.preprocessed, filter_.language, scope).arguments(function.arguments);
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

    /// OpenCL C has no variable that a helper could read it from.
    void findFunctionsThatNeedPlace()
    {
        const auto callsOne = [&](const Token& token) { return needPlace_.contains(token.text); };
        for (qsizetype known = -1; known < needPlace_.size();) {
            known = needPlace_.size();
            for (const Declaration* each : functions_) {
                const TokenSpan body = each->body.in(tokens_);
                if (isTheKernel(*each) || asksForPlace(body) || std::ranges::any_of(body, callsOne) ||
                    !imagesOf(*each).isEmpty())
                    needPlace_ << each->name;
            }
        }
    }

    QString placeParameters() const
    {
        const QString wide = filter_.language == Language::OpenClC ? "long" : "long long";
        QString text;
        for (const Argument& each : kernel_.arguments) {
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
        if (needPlace_.contains(name)) {
            QString hidden = "lw_place";
            for (const TokenRange operand : operands) {
                if (const size_t passed = imageIn(operand, images); passed > 0)
                    hidden += ", lw_at_" + tokens_[passed].text;
            }
            insertions_[index + 2].prepend(operands.empty() ? hidden : hidden + ',');
        } else if (asksForPlace({&tokens_[index], 1})) {
            name.prepend("lw_");
            insertions_[index + 2].prepend("lw_place,");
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
        insertions_[operands[row].end] += ") - lw_place[4]";
    }

    /// Each then points at where the whole image would start.
    void shiftPointers()
    {
        const bool isOpenCl = filter_.language == Language::OpenClC;
        for (const Argument& each : kernel_.arguments) {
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
            insertions_[kernel_.function.body.begin] += QString(statement).arg(each.name());
        }
    }

    const Filter& filter_;
    const Pass& kernel_;
    Tokens& tokens_;
    QHash<size_t, QString>& insertions_;
    std::vector<const Declaration*> functions_;
    QSet<QString> needPlace_;
};

} // namespace

std::vector<TokenRange> uncalledFunctionsOf(const Filter& filter)
{
    QSet<QString> words = {filter.passes.front().function.name};
    for (qsizetype known = 0; known < words.size();) {
        known = words.size();
        for (const Declaration& each : filter.outline.declarations) {
            for (const Token& token : words.contains(each.name) ? each.body.in(filter.tokens()) : TokenSpan())
                words << token.text;
        }
    }
    std::vector<TokenRange> ranges;
    for (const Declaration& each : filter.outline.declarations) {
        if (each.kind != Declaration::Kind::Other && !words.contains(each.name))
            ranges.push_back(each.tokens);
    }
    return ranges;
}

void rewriteForTiles(const Filter& filter, Tokens& tokens, QHash<size_t, QString>& insertions)
{
    TileRewriter rewriter(filter, tokens, insertions);
    if (filter.language == Language::OpenClC)
        rewriter.rewriteOpenCl();
    else
        rewriter.rewriteCuda();
}

} // namespace lw
