#include "gpu/kernel/native/native_tile_program.h"

#include "gpu/kernel/native/image_pointers.h"
#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace lw {
namespace {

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
                hidden += "lw_Band " + bandOfArgument(image) + ',';
            insertions_[function->arguments.begin] += isTheKernel(*function) ? placeParameters() : hidden;
            for (size_t index = function->body.begin; index < function->body.end; ++index) {
                if (tokens_[index].isIdentifier() && tokens_[index + 1].is("("))
                    rewriteCall(index, images);
            }
        }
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
        insertions_[pass_.function.body.begin] +=
            "if (lw_texture_verdicts != lw_verdicts) lw_texture_verdicts = lw_verdicts;";
    }

    /// After all else, since at one token its insertions are the innermost.
    void guardPointers()
    {
        declareBands();
        shiftPointers();
        const ImageAccesses found = imageAccessesOf(kernel_);
        for (size_t index = 1; index + 1 < tokens_.size(); ++index) {
            if (found.parameters.contains(tokens_[index].text))
                handDownBands(index, found);
        }
        QHash<size_t, QString> openings;
        for (const ImageAccesses::Access& access : found.accesses) {
            const QString opening = openingOf(access);
            openings[access.tokens.begin].prepend(opening);
            insertions_[access.tokens.end].prepend(QString(opening.count('(') - opening.count(')'), ')'));
            if (access.form == ImageAccesses::Access::Form::Vector) {
                tokens_[access.comma].text.clear();
                openings[access.comma] = ") + (";
            }
        }
        for (const auto& [index, opening] : openings.asKeyValueRange())
            insertions_[index] += opening;
    }

private:
    bool isTheKernel(const Declaration& function) const
    {
        return function.isKernel && function.qualifiedName == pass_.function.qualifiedName;
    }

    std::vector<Variable> parametersOf(const Declaration& function) const
    {
        return Parser(kernel_.preprocessed, kernel_.language, pass_.scope).arguments(function.arguments);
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
        QString text = kernel_.language == Language::OpenClC ? "__global " : "";
        text += "int* lw_verdicts, lw_Tile lw_tile,";
        for (const Argument& each : pass_.arguments) {
            if (takesPlaceArgument(each))
                text += "lw_Part lw_part_" + each.name() + ',';
        }
        return text;
    }

    bool isNamed(const Argument& argument) const
    {
        return std::ranges::any_of(argument.variable.tokens.in(tokens_),
                                   [&](const Token& token) { return token.text == argument.name(); });
    }

    void declareBands()
    {
        for (const Argument& each : pass_.arguments) {
            if (takesPlaceArgument(each) && isNamed(each)) {
                insertions_[pass_.function.body.begin] +=
                    QString("lw_Band %1 = lw_band(lw_tile, lw_part_%2, (size_t)%3, lw_verdicts); (void)%1;")
                        .arg(bandOfArgument(each.name()), each.name(),
                             each.type().isPointerOrArray() ? each.name() : "0");
            }
        }
    }

    /// At the name of a function that is given images, where that is declared or called.
    void handDownBands(size_t name, const ImageAccesses& found)
    {
        const size_t open = pastTemplateArguments(name);
        if (open + 1 >= tokens_.size() || !tokens_[open].is("(") || tokens_[open + 1].is(")") ||
            mentions({&tokens_[name - 1], 1}, {".", "->"}))
            return;
        const bool isDeclared = std::ranges::any_of(
            functions_, [&](const Declaration* each) { return each->arguments.begin == open + 1; });
        size_t start = name;
        while (start > 1 && tokens_[start - 1].is("::"))
            start -= tokens_[start - 2].isIdentifier() && !tokens_[start - 2].is("return") ? 2 : 1;
        const auto passed = found.passed.find(start);
        QString hidden;
        for (const size_t position : found.parameters.at(tokens_[name].text)) {
            const bool isImage = passed != found.passed.end() && passed->second.contains(position);
            hidden += (isDeclared ? "lw_Band " + bandOfParameter(position)
                       : isImage  ? passed->second.at(position)
                                  : "lw_no_band()") +
                      ',';
        }
        insertions_[open + 1].prepend(hidden);
    }

    /// All that is left to follow the access is closing parentheses.
    QString openingOf(const ImageAccesses::Access& access) const
    {
        using Form = ImageAccesses::Access::Form;
        const auto& [band, element, sample] = access.pointer;
        const bool isElement = access.form == Form::Element;
        if (kernel_.language == Language::CudaCpp)
            return QString(isElement ? "(*lw_pointer(%1, &(" : "lw_pointer(%1, (").arg(band);
        const QString guard = QString("(__typeof__(%1 + 0))lw_address(%2, ").arg(sample, band);
        const QString bytes = access.function.contains("half") ? "2" : "sizeof(*" + sample + ')';
        if (access.form != Form::Vector)
            return (isElement ? "(*" : "(") + guard + bytes + (isElement ? ", (size_t)&(" : ", (size_t)(");
        static const QRegularExpression digits(R"(\d+)");
        const int lanes = std::max(digits.match(access.function).captured().toInt(), 1);
        const int stride = lanes == 3 && access.function.contains("a_half") ? 4 : lanes;
        return "0, " + guard + QString("%1 * %2, (size_t)(%3 * (size_t)(").arg(lanes).arg(bytes).arg(stride);
    }

    size_t pastTemplateArguments(size_t name) const
    {
        return tokens_[name + 1].is("<") ? pastAngles(tokens_, name + 1, tokens_.size()) : name + 1;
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
        const size_t open = pastTemplateArguments(index);
        if (open >= tokens_.size() || !tokens_[open].is("("))
            return;
        const std::vector<TokenRange> operands = operandsAt(open);
        // The row follows the texture and the column. A value, or a place for one, may come first.
        const bool startsWithValue =
            operands.size() > 3 && !joinTokens(operands[3].in(tokens_)).contains("mode", Qt::CaseInsensitive);
        const size_t row = startsWithValue ? 3 : 2;
        if (row >= operands.size())
            return;
        insertions_[operands[row].begin].prepend("lw_row_" + tokens_[index].text + '(');
        insertions_[operands[row].end] += ')';
    }

    /// Each then points at where the whole image would start.
    void shiftPointers()
    {
        const bool isOpenCl = kernel_.language == Language::OpenClC;
        for (const Argument& each : pass_.arguments) {
            const TokenRange declared = each.variable.tokens;
            if (!each.isImage() || !each.type().isPointerOrArray() || !isNamed(each))
                continue;
            if (mentions(declared.in(tokens_), {"*"})) {
                for (size_t index = declared.end - 1; !tokens_[index].is("*"); --index) {
                    if (tokens_[index].is("const"))
                        tokens_[index].text.clear();
                }
            }
            const char* statement = each.type().element->kind != Type::Kind::Void
                                        ? "%1 -= lw_part_%1.shift / (long)sizeof(*%1);"
                                    : isOpenCl ? "%1 = (__global char*)%1 - lw_part_%1.shift;"
                                               : "%1 = (char*)%1 - lw_part_%1.shift;";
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
    rewriter.guardPointers();
}

} // namespace lw
