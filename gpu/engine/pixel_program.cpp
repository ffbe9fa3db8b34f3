#include "gpu/engine/pixel_program.h"

#include "gpu/color/tone_curve.h"
#include "gpu/engine/pass_call.h"
#include "gpu/engine/program_store.h"
#include "gpu/inspect/watched_program.h"
#include "gpu/language/token_ranges.h"

#include <QSet>

#include <set>

namespace lw {
namespace {

/// These stand for pragmas in generated code, which can hold no directives.
constexpr const char* unrolledMark = "lw_unrolled";
constexpr const char* rolledMark = "lw_rolled";

/// A light filter reaches the memory's speed, but only unrolled and fully optimised. For a heavier one
/// either would gain little, and add a quarter to every rebuild.
bool isLight(const ProgramStage& stage)
{
    constexpr size_t mostTokens = 320;
    const Tokens& tokens = stage.kernel->tokens();
    return tokens.size() < mostTokens && !stage.variant.inLinearLight &&
           !mentions(tokens, {"/", "/=", "%", "for", "while", "sample", "length", "distance", "normalize",
                              "sqrt", "pow", "exp", "log", "sin", "cos", "atan2"});
}

/// Contraction is off for a fusable filter's own products, but a built-in may end in one of its own.
bool mayEndInProduct(const ProgramStage& stage)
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
    return stage.variant.inLinearLight;
}

Tokens authorsCode(const Kernel& kernel)
{
    Tokens tokens = withBuiltInsRenamed(kernel, kernel.tokens());
    // A stray word at the end of the text would otherwise become part of what follows.
    if (kernel.isRunnable() && !tokens.back().is("}") && !tokens.back().is(";") &&
        tokens.back().kind != TokenKind::Directive)
        tokens.push_back({TokenKind::Punctuator, ";", tokens.back().at});
    return tokens;
}

/// Gives what a fused filter declares at its top level names of their own.
class StageNames {
public:
    StageNames(const Kernel& kernel, size_t stage) : prefix_(QString("lw_stage%1_").arg(stage))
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

    QString of(const QString& word) const { return names_.contains(word) ? prefix_ + word : word; }

    QString inCode(const QString& code) const
    {
        QStringList words;
        for (const Token& token : tokensAt(code, {}))
            words << of(token.text);
        return words.join(' ');
    }

private:
    QString prefix_;
    QSet<QString> names_;
};

/// Writes the kernel that calls one pass, or the one pass of each fused filter.
class PassKernel {
public:
    PassKernel(std::span<const ProgramStage> stages, const Pass& pass) : stages_(stages), pass_(pass)
    {
        for (size_t index = 0; index < stages.size(); ++index)
            addStage(index, index == 0 ? pass : *stages[index].variant.passes.front());
    }

    QString text(const QString& name) const
    {
        return QString("__kernel void %1(__global void* restrict lw_pixels, int2 lw_extent, int4 lw_area, "
                       "int4 lw_window, int2 lw_block %2) { %3 %4 }")
            .arg(name, parameters_, setUp_, runsFourPixels(stages_) ? fourPixels() : oneBlock());
    }

private:
    void addStage(size_t index, const Pass& pass)
    {
        const auto& [kernel, variant] = stages_[index];
        const QString prefix = QString("lw_%1_").arg(index);
        const PassCall call(*kernel, pass, variant, prefix);
        const StageNames names(*kernel, index);
        const bool isLast = index + 1 == stages_.size();
        parameters_ +=
            QString(", int %1opaque, int %1encoded, float %1one").arg(prefix) + names.inCode(call.parameters);
        setUp_ +=
            QString("Output %1 = lw_output(lw_pixels, lw_extent, lw_window, %2, %3, %4, %5);")
                .arg(isLast ? "lw_target" : prefix + "target", QString::number(int(variant.depthOf(pass))),
                     QString::number(int(kernel->edge)), variant.inLinearLight ? prefix + "encoded" : "0",
                     !isLast                        ? QString::number(int(variant.isOpaque))
                     : &pass == variant.finalPass() ? prefix + "opaque"
                                                    : "0") +
            names.inCode(call.setUp);
        if (index == 0) {
            input_ = call.input;
        } else if (call.input.isEmpty()) {
            earlierStages_ += call_ + ';';
        } else {
            // The factor keeps a compiler from joining one filter's product and the next one's sum.
            earlierStages_ +=
                QString("%1.isPassed = 1; %1.passed = lw_finish(lw_%2_target, %3) %4;")
                    .arg(call.input, QString::number(index - 1), call_,
                         mayEndInProduct(stages_[index - 1]) ? "* " + prefix + "one" : QString());
        }
        call_ = names.inCode(call.call);
    }

    QString oneBlock() const
    {
        QString body = !pass_.block.empty()
                           ? QString("int2 lw_p = (int2)(lw_area.x + lw_block.x * (int)get_group_id(0), "
                                     "lw_area.y + lw_block.y * (int)get_group_id(1));")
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

    /// Rows have no gaps, so a four starts where the buffer's pixel index is a multiple of four. The next
    /// is loaded while one is filtered. A point filter's input has the same window as its output.
    QString fourPixels() const
    {
        const auto load = [&](const char* index) {
            return input_.isEmpty()
                       ? QString()
                       : QString(
                             "lw_next = *(__global const uint4*)((__global const uint*)%1_pixels + (%2));")
                             .arg(input_, index);
        };
        const QString hold =
            input_.isEmpty() ? QString()
                             : QString("%1.holds = 1; %1.heldAt = lw_p; %1.held = lw_four.x;").arg(input_);
        const QString pixel = "int2 lw_p = (int2)(lw_window.x + lw_x + lw_i, lw_window.y + lw_y);" + hold +
                              earlierStages_ + "lw_result = lw_to_bytes(lw_finish(lw_target, " + call_ +
                              "));";
        const QString turn = "lw_four = (uint4)(lw_four.y, lw_four.z, lw_four.w, lw_result);";
        const QString unrolled =
            QString(
                "if (lw_whole) { %1 for (int lw_i = 0; lw_i < 4; ++lw_i) { uint lw_result; %2 %3 } } else")
                .arg(unrolledMark, pixel, turn);
        return QString(
                   "int lw_y = lw_area.y - lw_window.y + (int)get_global_id(1), lw_row = lw_y * lw_window.z;"
                   "if (lw_y + lw_window.y >= lw_area.w) return;"
                   "int lw_start = ((lw_row + lw_area.x - lw_window.x) & ~3) - lw_row + lw_block.x * "
                   "(int)get_group_id(0);"
                   "int lw_end = min(lw_start + lw_block.x, lw_area.z - lw_window.x), lw_step = 4 * "
                   "(int)get_local_size(0);"
                   "int lw_x = lw_start + 4 * (int)get_local_id(0);"
                   "if (lw_x >= lw_end) return;"
                   "uint4 lw_next = (uint4)(0u, 0u, 0u, 0u); %1"
                   "%3 for (; lw_x < lw_end; lw_x += lw_step) {"
                   "  uint4 lw_four = lw_next;"
                   "  if (lw_x + lw_step < lw_end) { %2 }"
                   "  int lw_whole = lw_x >= 0 && lw_x + 3 < lw_window.z;"
                   "  %4 { %3 for (int lw_i = 0; lw_i < 4; ++lw_i) {"
                   "    uint lw_result = 0u;"
                   "    if ((uint)(lw_x + lw_i) < (uint)lw_window.z) {"
                   "      %5 if (!lw_whole) ((__global uint*)lw_pixels)[lw_row + lw_x + lw_i] = lw_result;"
                   "    } %6"
                   "  } }"
                   "  if (lw_whole) *(__global uint4*)((__global uint*)lw_pixels + (lw_row + lw_x)) = "
                   "lw_four;"
                   "}")
            .arg(load("lw_row + lw_x"), load("lw_row + lw_x + lw_step"), rolledMark,
                 std::ranges::all_of(stages_, isLight) ? unrolled : QString(), pixel, turn);
    }

    std::span<const ProgramStage> stages_;
    const Pass& pass_;
    QString parameters_;
    QString setUp_;
    QString earlierStages_;
    QString call_;
    QString input_;
};

/// Whatever is left out of the prelude is not compiled on every keystroke.
Tokens preludeFor(std::span<const ProgramStage> stages, const Tokens& code)
{
    std::set<Depth> depths = {stages.front().variant.input, stages.back().variant.output};
    QStringList parts = {"LW_INPUT_DEPTH=" + QString::number(int(stages.front().variant.input))};
    for (const auto& [kernel, variant] : stages) {
        for (const Depth depth : variant.images)
            depths.insert(depth);
        for (const Pass* pass : variant.passes) {
            if (pass != variant.finalPass())
                depths.insert(variant.depthOf(*pass));
        }
    }
    const auto addIf = [&](bool isWanted, const char* part) {
        if (isWanted)
            parts << part;
    };
    const auto callsOurs = [&](const char* function) {
        return mentions(code, {function}) && !stages.front().kernel->outline.findFunction(function);
    };
    if (const auto linear =
            std::ranges::find_if(stages, [](const ProgramStage& each) { return each.variant.inLinearLight; });
        linear != stages.end())
        parts << "LW_TRANSFER_CURVE" << ToneCurve(linear->variant.encoding).preludeDefines();
    addIf(std::ranges::all_of(stages,
                              [](const ProgramStage& each) { return each.kernel->edge == Edge::Repeat; }),
          "LW_ONLY_REPEAT");
    addIf(mentions(code, {"lw_sample"}), "LW_SAMPLE");
    addIf(mentions(code, {"lw_read_codes"}), "LW_CODES");
    addIf(callsOurs("read_raw") || callsOurs("write_raw"), "LW_RAW");
    addIf(mentions(code, {"lw_read_visible", "lw_read_weighed"}), "LW_VISIBLE");
    addIf(mentions(code, {"lw_write4"}), "LW_FOUR");
    addIf(callsOurs("sad4"), "LW_SAD");
    addIf(stages.size() > 1, "LW_FUSED");
    addIf(!depths.contains(Depth::UInt16), "LW_WITHOUT_UINT16");
    addIf(!depths.contains(Depth::Float32), "LW_WITHOUT_FLOAT");
    return preludeTokens("pixel.cl", parts);
}

} // namespace

Tokens withBuiltInsRenamed(const Kernel& kernel, Tokens tokens)
{
    QStringList builtIns = {"read",       "sample", "size",         "write",       "depth",
                            "read_codes", "write4", "read_visible", "read_weighed"};
    builtIns.removeIf([&](const QString& name) { return kernel.outline.findFunction(name) != nullptr; });
    for (size_t index = 0; index + 1 < tokens.size(); ++index) {
        if (tokens[index + 1].is("(") && builtIns.contains(tokens[index].text))
            tokens[index].text.prepend("lw_");
    }
    return tokens;
}

bool runsFourPixels(std::span<const ProgramStage> stages)
{
    return isPointFilter(*stages.front().kernel) && stages.front().variant.input == Depth::UInt8 &&
           stages.back().variant.output == Depth::UInt8;
}

ProgramSource pixelProgram(std::span<const ProgramStage> stages, const Lens& lens)
{
    Tokens code;
    for (size_t index = 0; index < stages.size(); ++index) {
        const StageNames names(*stages[index].kernel, index);
        for (const Token& token : authorsCode(*stages[index].kernel))
            code.push_back({token.kind, names.of(token.text), token.at});
    }
    const Kernel& first = *stages.front().kernel;
    const bool areLight = std::ranges::all_of(stages, isLight);
    const Tokens watched = lens.expression.isEmpty()
                               ? Tokens()
                               : withBuiltInsRenamed(first, watchedExpressionOf(first, lens.expression));
    Tokens allCode = code;
    allCode.insert(allCode.end(), watched.begin(), watched.end());
    ProgramSource source{Language::OpenClC, preludeFor(stages, allCode)};
    source.allowsQuickCompile =
        stages.size() == 1 && !areLight && !mentions(code, {"for", "while", "goto", "["});
    // Which products a compiler contracts depends on the code around them, and fusing must change no bit.
    if (first.isRunnable() && isFusable(first))
        source.tokens.insert(source.tokens.begin(), {TokenKind::Directive, "#pragma OPENCL FP_CONTRACT OFF",
                                                     source.tokens.front().at});
    source.tokens.insert(source.tokens.end(), code.begin(), code.end());
    for (const Pass* pass : stages.front().variant.passes) {
        source.kernels << "lw_run_" + pass->function.name;
        for (const Token& token :
             tokensAt(PassKernel(stages, *pass).text(source.kernels.back()), pass->function.at))
            source.tokens.push_back(
                token.is(unrolledMark) ? Token{TokenKind::Directive, "#pragma unroll 4", token.at}
                : token.is(rolledMark) ? Token{TokenKind::Directive, "#pragma unroll 1", token.at}
                                       : token);
    }
    return watched.empty() ? source : watchedProgram(source, lens.line, watched);
}

} // namespace lw
