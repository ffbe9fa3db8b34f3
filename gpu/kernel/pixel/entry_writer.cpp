#include "gpu/kernel/pixel/entry_writer.h"

#include "gpu/kernel/pixel/pixel_traits.h"
#include "gpu/kernel/pixel/stage_code.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// These stand for pragmas in generated code, which can hold no directives.
constexpr const char* unrolledMark = "lw_unrolled";
constexpr const char* rolledMark = "lw_rolled";

class EntryWriter {
public:
    EntryWriter(std::span<const PixelVariant> stages, const PixelEntry& entry, bool takesNotes)
        : stages_(stages), entry_(entry), pass_(*entry.pass), takesNotes_(takesNotes)
    {
        if (takesNotes) {
            parameters_ = ", __global int* lw_verdicts, int lw_node";
            setUp_ = "lw_Notes lw_found = lw_no_notes(); lw_Notes* lw_noted = &lw_found;";
        }
        if (stages.front().guardsReach)
            parameters_ += ", __global int* lw_wrong, int4 lw_wanted";
        for (size_t index = 0; index < stages.size(); ++index)
            addStage(index, index == 0 ? entry : stages[index].entries.front());
        if (stages.size() > 1 && entry.isFinal)
            setUp_ += followersSetUp(stages, takesNotes);
    }

    QString text(bool takesSixteen) const
    {
        return QString("__kernel void %1(__global void* restrict lw_pixels, int2 lw_extent, int4 lw_area, "
                       "int4 lw_window, int2 lw_block %2) { %3 %4 %5 }")
            .arg(entry_.name, parameters_, setUp_,
                 takesSixteen                    ? sixteenBytes()
                 : stages_.front().nearReach > 0 ? oneRun()
                                                 : oneBlock(),
                 report());
    }

private:
    void addStage(size_t index, const PixelEntry& entry)
    {
        const StageCode code(stages_, index, entry, takesNotes_);
        for (const auto* list : {&code.flags, &code.parameters}) {
            for (const PassCall::Parameter& each : *list)
                parameters_ += ", " + each.declaration;
        }
        if (entry_.isFinal ? index + 1 == stages_.size() : index == 0)
            setUp_ += code.target("lw_target");
        if (index > 0)
            return;
        setUp_ += code.setUp;
        std::tie(call_, input_, inputPixels_, pictures_) =
            std::tie(code.call, code.input, code.inputPixels, code.pictures);
    }

    /// Where a hastened filter's window lies within all its pictures, its reads need no clamping.
    QString oneRun() const
    {
        const QString run = QString("(int2)(%1, %2)").arg(entry_.run.width()).arg(entry_.run.height());
        const QString place = QString("lw_corner, lw_run, %1").arg(stages_.front().nearReach);
        QString isInterior = "lw_corner.x + lw_run.x <= lw_area.z && lw_corner.y + lw_run.y <= lw_area.w";
        QString nearing;
        for (const QString& picture : pictures_) {
            isInterior += QString(" && lw_holds_all_near(%1, %2)").arg(picture, place);
            nearing += QString("%1 = lw_with_near(%1, %2);").arg(picture, place);
        }
        const QString length = QString::number(pixelCount(entry_.run));
        const QString eachPixel =
            QString("for (int lw_j = 0; lw_j < %1; ++lw_j) { int2 lw_p = lw_corner + (int2)(%2);")
                .arg(length, entry_.run.width() > 1 ? "lw_j, 0" : "0, lw_j");
        return QString("int2 lw_run = %8, lw_corner = lw_area.xy + lw_run * (int2)((int)get_global_id(0), "
                       "(int)get_global_id(1));"
                       "if (%2) { %3 float4 lw_made[%1];"
                       "  %4 %6 lw_made[lw_j] = %7; }"
                       "  %4 %6 lw_write(lw_target, lw_p, lw_made[lw_j]); }"
                       "} else { %5 %6 if (lw_p.x < lw_area.z && lw_p.y < lw_area.w) lw_write(lw_target, "
                       "lw_p, %7); } }")
            .arg(length, isInterior, nearing, unrolledMark, rolledMark, eachPixel, call_, run);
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
        if (pass_.fourier != Fourier::None)
            return body + "lw_write_planes(lw_target, lw_p, " + call_ +
                   (pass_.fourier == Fourier::Inverse ? ", 1);" : ", 0);");
        const bool returnsPixel = pass_.makesPixels && !pass_.find(Role::Output);
        return body + (returnsPixel ? "lw_write(lw_target, lw_p, " + call_ + ");" : call_ + ';');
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
                            .arg(4 * (std::ranges::find(kernel.passes, pass_.image, &Pass::image) -
                                      kernel.passes.begin()));
    }

    /// Filters the pixel at `column` of the stored row, whose bytes are `held`.
    QString pixelAt(const QString& column, const QString& held) const
    {
        const QString hold = input_.isEmpty()
                                 ? QString()
                                 : QString("%1.holds = 1; %1.heldAt = lw_p; %1.held = %2;").arg(input_, held);
        return "int2 lw_p = (int2)(lw_window.x + " + column + ", lw_window.y + lw_y);" + hold;
    }

    /// Makes `lw_result` of the first word of `lw_four`. Unless that is known to lie within the row, it
    /// stores the pixels of a sixteen that does not.
    QString oneWord(bool isGrey, bool isWhole) const
    {
        const QString column = isGrey ? "lw_x + 4 * lw_i + lw_k" : "lw_x + lw_i";
        const QString pixel = stages_.size() > 1 ? "lw_follow(&lw_later, lw_p, " + call_ + ')' : call_;
        QString work = isGrey ? pixelAt(column, "lw_four.x >> (8 * lw_k)") +
                                    "uint lw_made = lw_to_grey_byte(lw_target, " + pixel +
                                    "); lw_result |= lw_made << (8 * lw_k);"
                              : pixelAt(column, "lw_four.x") +
                                    "lw_result = lw_to_bytes(lw_finish(lw_target, " + pixel + "));";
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
    /// These are the first stage's.
    QString call_;
    QStringList pictures_;
    QString input_;
    QString inputPixels_;
};

} // namespace

bool isLight(const PixelVariant& stage)
{
    constexpr size_t mostTokens = 320;
    const Tokens& tokens = stage.kernel->tokens();
    return tokens.size() < mostTokens && !stage.linearLight &&
           !mentions(tokens, {"/", "/=", "%", "for", "while", "sample", "sample_cubic", "length", "distance",
                              "normalize", "sqrt", "pow", "exp", "log", "sin", "cos", "atan2"});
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
