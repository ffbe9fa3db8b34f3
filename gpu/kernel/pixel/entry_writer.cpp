#include "gpu/kernel/pixel/entry_writer.h"

#include "gpu/kernel/pixel/pass_call.h"
#include "gpu/kernel/pixel/pixel_traits.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// These stand for pragmas in generated code, which can hold no directives.
constexpr const char* unrolledMark = "lw_unrolled";
constexpr const char* rolledMark = "lw_rolled";

/// Contraction is off for a fusable filter's own products, but a built-in may end in one of its own.
bool mayEndInProduct(const PixelVariant& stage)
{
    static const QStringList harmless = {"if",  "return", "read", "fma",   "mad",  "min",
                                         "max", "fmin",   "fmax", "clamp", "fabs", "step"};
    const Tokens& tokens = stage.kernel->tokens();
    for (size_t index = 0; index + 1 < tokens.size(); ++index) {
        const Token& name = tokens[index];
        if (name.is("/") || name.is("/=") ||
            (name.isIdentifier() && tokens[index + 1].is("(") && !harmless.contains(name.text) &&
             !stage.kernel->outline.findFunction(name.text)))
            return true;
    }
    return stage.linearLight.has_value();
}

class EntryWriter {
public:
    EntryWriter(std::span<const PixelVariant> stages, const PixelEntry& entry, bool takesNotes)
        : stages_(stages), entry_(entry), pass_(*entry.pass), takesNotes_(takesNotes)
    {
        if (takesNotes) {
            parameters_ = ", __global int* lw_verdicts, int lw_node";
            setUp_ = "lw_Notes lw_found = lw_no_notes();";
        }
        if (stages.front().guardsReach)
            parameters_ += ", __global int* lw_wrong, int4 lw_wanted";
        for (size_t index = 0; index < stages.size(); ++index)
            addStage(index, index == 0 ? entry : stages[index].entries.front());
    }

    QString text(bool takesSixteen) const
    {
        return QString("__kernel void %1(__global void* restrict lw_pixels, int2 lw_extent, int4 lw_area, "
                       "int4 lw_window, int2 lw_block %2) { %3 %4 %5 }")
            .arg(entry_.name, parameters_, setUp_, takesSixteen ? sixteenBytes() : oneBlock(), report());
    }

private:
    void addStage(size_t index, const PixelEntry& entry)
    {
        const PixelVariant& variant = stages_[index];
        const QString number = QString::number(index);
        const PassCall call(variant, entry, number, takesNotes_);
        const StageNames names(*variant.kernel, index);
        const bool isLast = index + 1 == stages_.size();
        const QString target = isLast ? "lw_target" : "lw_target" + number;
        const QString opaque = !entry.isFinal               ? "0"
                               : entry.stores.channels == 1 ? "1"
                               : variant.isOpaque           ? QString::number(int(*variant.isOpaque))
                                                            : "lw_opaque" + number;
        parameters_ += QString(", int lw_opaque%1, int lw_encodes%1, float lw_one%1").arg(number) +
                       names.inCode(call.parameters);
        setUp_ +=
            QString("Output %1 = lw_output(lw_pixels, lw_extent, lw_window, %2, %3, %4, %5);")
                .arg(target, QString::number(entry.stores.code()), QString::number(int(variant.kernel->edge)),
                     variant.linearLight ? "lw_encodes" + number : "0", opaque);
        if (takesNotes_)
            setUp_ +=
                QString("%1.notes = &lw_found; %1.bit = %2;")
                    .arg(target)
                    .arg(entry.isFinal || entry.stores.channels == 1 ? 1 << (stages_.size() - 1 - index) : 0);
        setUp_ += names.inCode(call.setUp);
        if (index == 0)
            std::tie(input_, inputPixels_) = std::tie(call.input, call.inputPixels);
        else
            handOn(index - 1, call.input);
        call_ = names.inCode(call.call);
    }

    void handOn(size_t from, const QString& input)
    {
        const QString target = "lw_target" + QString::number(from);
        QString pixel = QString("lw_finish(%1, %2)").arg(target, call_);
        // The factor keeps a compiler from joining one filter's product and the next one's sum.
        if (mayEndInProduct(stages_[from]))
            pixel += " * lw_one" + QString::number(from + 1);
        if (stages_[from].entries.front().stores.channels == 1)
            pixel = QString("lw_as_grey(%1, %2)").arg(target, pixel);
        earlierStages_ +=
            input.isEmpty() ? call_ + ';' : QString("%1.isPassed = 1; %1.passed = %2;").arg(input, pixel);
    }

    static QString cornerOfGroup()
    {
        return "(int2)(lw_area.x + lw_block.x * (int)get_group_id(0), lw_area.y + lw_block.y * "
               "(int)get_group_id(1))";
    }

    QString oneBlock() const
    {
        QString body = !pass_.block.empty()
                           ? "int2 lw_p = " + cornerOfGroup() + ';'
                           : QString("int2 lw_p = (int2)(lw_area.x + %1 * (int)get_global_id(0), "
                                     "lw_area.y + %2 * (int)get_global_id(1));")
                                 .arg(pass_.pixelsPerItem.width())
                                 .arg(pass_.pixelsPerItem.height());
        // In whole groups the surplus work-items run too, since they must reach the barriers.
        if (!pass_.group)
            body += "if (lw_p.x >= lw_area.z || lw_p.y >= lw_area.w) return;";
        const bool returnsPixel = pass_.makesPixels && !pass_.find(Role::Output);
        return body + earlierStages_ +
               (returnsPixel ? "lw_write(lw_target, lw_p, " + call_ + ");" : call_ + ';');
    }

    QString report() const
    {
        if (!takesNotes_)
            return {};
        const QString losses = "lw_report_losses(&lw_found, lw_verdicts + 4 * lw_node);";
        const Kernel& kernel = *stages_.front().kernel;
        if (!stages_.front().guardsReach)
            return losses;
        const QString block = sharesWithinGroup(pass_, kernel) ? "(int4)(" + cornerOfGroup() + ", lw_block)"
                                                               : QString("(int4)(lw_p, %1, %2)")
                                                                     .arg(pass_.pixelsPerItem.width())
                                                                     .arg(pass_.pixelsPerItem.height());
        if (entry_.isFinal || !pass_.makesPixels)
            return losses + "lw_report_misses(&lw_found, " + block +
                   ", lw_wanted, lw_verdicts + 4 * lw_node);";
        return losses + QString("lw_distrust(&lw_found, %1, lw_window, lw_extent, lw_wrong + %2);")
                            .arg(block)
                            .arg(4 * (&pass_ - kernel.passes.data()));
    }

    /// Filters the pixel at `column` of the stored row, whose bytes are `held`.
    QString pixelAt(const QString& column, const QString& held) const
    {
        const QString hold = input_.isEmpty()
                                 ? QString()
                                 : QString("%1.holds = 1; %1.heldAt = lw_p; %1.held = %2;").arg(input_, held);
        return "int2 lw_p = (int2)(lw_window.x + " + column + ", lw_window.y + lw_y);" + hold +
               earlierStages_;
    }

    /// Makes `lw_result` of the first word of `lw_four`. Unless that is known to lie within the row, it
    /// stores the pixels of a sixteen that does not.
    QString oneWord(bool isGrey, bool isWhole) const
    {
        const QString column = isGrey ? "lw_x + 4 * lw_i + lw_k" : "lw_x + lw_i";
        QString work = isGrey ? pixelAt(column, "lw_four.x >> (8 * lw_k)") +
                                    "uint lw_made = lw_to_grey_byte(lw_target, " + call_ +
                                    "); lw_result |= lw_made << (8 * lw_k);"
                              : pixelAt(column, "lw_four.x") +
                                    "lw_result = lw_to_bytes(lw_finish(lw_target, " + call_ + "));";
        if (!isWhole) {
            work = QString("if ((uint)(%1) < (uint)lw_window.z) { %2 if (!lw_whole) ((__global "
                           "%3*)lw_pixels)[lw_row + %1] = %4; }")
                       .arg(column, work, isGrey ? "uchar" : "uint", isGrey ? "(uchar)lw_made" : "lw_result");
        }
        if (isGrey)
            work = QString("%1 for (int lw_k = 0; lw_k < 4; ++lw_k) { %2 }")
                       .arg(isWhole ? unrolledMark : rolledMark, work);
        return "uint lw_result = 0u;" + work +
               "lw_four = (uint4)(lw_four.y, lw_four.z, lw_four.w, lw_result);";
    }

    /// Rows have no gaps, so a sixteen starts at a multiple of that in the buffer. The next is loaded while
    /// one is filtered. The input has the same window as the output.
    QString sixteenBytes() const
    {
        const bool isGrey = stages_.front().input.channels == 1;
        const QString type = isGrey ? "uchar" : "uint";
        const auto load = [&](const QString& index) {
            return input_.isEmpty()
                       ? QString()
                       : QString("lw_next = *(__global const uint4*)((__global const %1*)%2 + (%3));")
                             .arg(type, inputPixels_, index);
        };
        const QString words = "for (int lw_i = 0; lw_i < 4; ++lw_i)";
        const QString unrolled =
            QString("if (lw_whole) { %1 %2 { %3 } } else").arg(unrolledMark, words, oneWord(isGrey, true));
        return QString(
                   "int lw_y = lw_area.y - lw_window.y + (int)get_global_id(1), lw_row = lw_y * lw_window.z;"
                   "if (lw_y + lw_window.y >= lw_area.w) return;"
                   "int lw_start = ((lw_row + lw_area.x - lw_window.x) & -%1) - lw_row + lw_block.x * "
                   "(int)get_group_id(0);"
                   "int lw_end = min(lw_start + lw_block.x, lw_area.z - lw_window.x), lw_step = %1 * "
                   "(int)get_local_size(0);"
                   "int lw_x = lw_start + %1 * (int)get_local_id(0);"
                   "if (lw_x >= lw_end) return;"
                   "uint4 lw_next = (uint4)(0u, 0u, 0u, 0u); %2"
                   "%4 for (; lw_x < lw_end; lw_x += lw_step) {"
                   "  uint4 lw_four = lw_next;"
                   "  if (lw_x + lw_step < lw_end) { %3 }"
                   "  int lw_whole = lw_x >= 0 && lw_x + %1 <= lw_window.z;"
                   "  %5 { %4 %6 { %7 } }"
                   "  if (lw_whole) *(__global uint4*)((__global %8*)lw_pixels + (lw_row + lw_x)) = lw_four;"
                   "}")
            .arg(isGrey ? "16" : "4", load("lw_row + lw_x"), load("lw_row + lw_x + lw_step"), rolledMark,
                 std::ranges::all_of(stages_, isLight) ? unrolled : QString(), words, oneWord(isGrey, false),
                 type);
    }

    std::span<const PixelVariant> stages_;
    const PixelEntry& entry_;
    const Pass& pass_;
    bool takesNotes_;
    QString parameters_;
    QString setUp_;
    QString earlierStages_;
    QString call_;
    /// The first stage's variables.
    QString input_;
    QString inputPixels_;
};

} // namespace

StageNames::StageNames(const Kernel& kernel, size_t stage) : prefix_(QString("lw_stage%1_").arg(stage))
{
    if (stage == 0)
        return;
    for (const Declaration& each : kernel.outline.declarations) {
        names_ << each.name;
        for (const Variable& variable : each.variables)
            names_ << variable.name;
    }
    for (const QString& name : kernel.outline.scope.types.keys() + kernel.outline.scope.constants.keys())
        names_ << name.section(' ', -1);
}

QString StageNames::inCode(const QString& code) const
{
    QStringList words;
    for (const Token& token : tokensAt(code, {}))
        words << of(token.text);
    return words.join(' ');
}

bool isLight(const PixelVariant& stage)
{
    constexpr size_t mostTokens = 320;
    const Tokens& tokens = stage.kernel->tokens();
    return tokens.size() < mostTokens && !stage.linearLight &&
           !mentions(tokens, {"/", "/=", "%", "for", "while", "sample", "length", "distance", "normalize",
                              "sqrt", "pow", "exp", "log", "sin", "cos", "atan2"});
}

Tokens entryTokens(std::span<const PixelVariant> stages, const PixelEntry& entry, bool takesSixteen,
                   bool takesNotes)
{
    Tokens tokens =
        tokensAt(EntryWriter(stages, entry, takesNotes).text(takesSixteen), entry.pass->function.at);
    for (Token& token : tokens) {
        if (token.is(unrolledMark) || token.is(rolledMark))
            token = {TokenKind::Directive, token.is(rolledMark) ? "#pragma unroll 1" : "#pragma unroll 4",
                     token.at};
    }
    return tokens;
}

} // namespace lw
