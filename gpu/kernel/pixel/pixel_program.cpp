#include "gpu/kernel/pixel/pixel_program.h"

#include "gpu/color/tone_curve.h"
#include "gpu/kernel/built_ins.h"
#include "gpu/kernel/pixel/entry_writer.h"
#include "gpu/kernel/pixel/stage_code.h"
#include "gpu/kernel/watched_program.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// Only calls are renamed, so that variables may have these names, and so may the author's own functions.
Tokens withBuiltInsRenamed(const Kernel& kernel, Tokens tokens)
{
    QStringList builtIns = renamedBuiltIns().keys();
    builtIns.removeIf([&](const QString& name) { return kernel.outline.findFunction(name) != nullptr; });
    for (size_t index = 0; index + 1 < tokens.size(); ++index) {
        if (tokens[index + 1].is("(") && builtIns.contains(tokens[index].text))
            tokens[index].text.prepend("lw_");
    }
    return tokens;
}

/// Which products a compiler contracts depends on the code around them, which fusing and hastening change.
std::optional<QString> contractionFor(const Kernel& kernel)
{
    if (!kernel.traits.isFusable && !kernel.traits.isPlain)
        return std::nullopt;
    return QString("#pragma OPENCL FP_CONTRACT ") + (kernel.traits.isFusable ? "OFF" : "ON");
}

void appendAuthorsCode(Preprocessed& code, const PixelVariant& variant, size_t stage)
{
    const Kernel& kernel = *variant.kernel;
    const StageNames names(kernel, stage);
    const Tokens tokens = withBuiltInsRenamed(kernel, kernel.tokens());
    for (size_t index = 0; index < tokens.size(); ++index) {
        for (const Token& token : variant.rewritten.value(index, {tokens[index]}))
            code.tokens.push_back({token.kind, names.of(token.text), token.at});
    }
    // A stray word at the end of the text would otherwise become part of what follows.
    if (kernel.isRunnable() && !code.tokens.back().is("}") && !code.tokens.back().is(";") &&
        code.tokens.back().kind != TokenKind::Directive)
        code.tokens.push_back({TokenKind::Punctuator, ";", code.tokens.back().at});
    code.comments.insert(code.comments.end(), kernel.preprocessed.comments.begin(),
                         kernel.preprocessed.comments.end());
    code.files.insert(kernel.preprocessed.files);
}

/// Those that it reads from memory.
std::vector<Storage> storagesReadBy(std::span<const PixelVariant> stages)
{
    std::vector<Storage> storages = {stages.front().input};
    for (const PixelVariant& stage : stages) {
        for (const PixelEntry& entry : stage.entries) {
            for (const Argument& argument : entry.pass->arguments) {
                if (passingOf(argument) == Passing::Image && argument.role != Role::Input)
                    storages.push_back(stage.images.value(argument.name()).value_or(Storage()));
            }
        }
    }
    return storages;
}

/// Whatever is left out of the prelude is not compiled on every keystroke.
Preprocessed preludeFor(std::span<const PixelVariant> stages, const Tokens& code)
{
    const PixelVariant& first = stages.front();
    std::vector<Storage> storages = storagesReadBy(stages);
    const bool readsOnlyGrey = first.kernel->edge != Edge::Zero &&
                               std::ranges::all_of(storages, [](Storage each) { return each.channels == 1; });
    for (const PixelVariant* stage : {&first, &stages.back()}) {
        for (const PixelEntry& entry : stage->entries)
            storages.push_back(entry.stores);
    }
    QStringList parts = {"LW_INPUT_STORAGE=" + QString::number(first.input.code()), storagesDefine(storages)};
    const auto addIf = [&](bool isWanted, const QString& part) {
        if (isWanted)
            parts << part;
    };
    const auto callsOurs = [&](const char* function) {
        return mentions(code, {function}) && !first.kernel->outline.findFunction(function);
    };
    for (const PixelVariant& stage : stages) {
        if (stage.linearLight && !parts.contains("LW_TRANSFER_CURVE"))
            parts << "LW_TRANSFER_CURVE" << ToneCurve(*stage.linearLight).preludeDefines();
    }
    addIf(std::ranges::all_of(stages,
                              [](const PixelVariant& each) { return each.kernel->edge == Edge::Repeat; }),
          "LW_ONLY_REPEAT");
    addIf(mentions(code, {"lw_sample"}), "LW_SAMPLE");
    addIf(mentions(code, {"lw_sample_cubic"}), "LW_CUBIC");
    addIf(mentions(code, {"lw_read_codes", "lw_read_codes4"}), "LW_CODES");
    addIf(mentions(code, {"lw_read_codes4"}), "LW_CODES_FOUR");
    addIf(mentions(code, {"lw_luma"}), "LW_LUMA_OF");
    addIf(mentions(code, {"lw_begin_histogram", "lw_end_histogram"}), "LW_HISTOGRAM");
    addIf(mentions(code, {"lw_prefix_sum"}), "LW_PREFIX_SUM");
    addIf(callsOurs("read_raw4") || callsOurs("write_raw4"), "LW_RAW_FOUR");
    addIf(callsOurs("read_raw") || callsOurs("write_raw") || parts.contains("LW_RAW_FOUR"), "LW_RAW");
    addIf(callsOurs("keys_of_raw") || callsOurs("raw_of_keys"), "LW_KEYS");
    addIf(mentions(code, {"lw_read_visible", "lw_read_weighed", "lw_sample_cubic"}), "LW_VISIBLE");
    addIf(mentions(code, {"lw_write4"}), "LW_FOUR");
    addIf(callsOurs("read_difference"), "LW_DIFFERENCE");
    addIf(callsOurs("sad4"), "LW_SAD");
    addIf(mentions(code, {"lw_unweighed"}), "LW_UNWEIGHED");
    addIf(mentions(code, {"lw_paired", "lw_unpaired"}), "LW_PAIRED");
    addIf(std::ranges::any_of(first.entries,
                              [](const PixelEntry& each) { return each.pass->fourier != Fourier::None; }),
          "LW_PLANES");
    addIf(stages.size() > 1 || mentions(code, {"lw_image_of"}), "LW_PASSED");
    addIf(stages.size() > 1, "LW_FUSED");
    addIf(first.nearReach > 0, "LW_NEAR");
    addIf(takesNotes(stages), "LW_NOTES");
    addIf(first.guardsReach, "LW_GUARDS_REACH");
    addIf(first.mustStayGrey, "LW_MUST_STAY_GREY");
    addIf(readsOnlyGrey, "LW_READS_ONLY_GREY");
    const Storage output = stages.back().entries.empty() ? Storage() : stages.back().entries.back().stores;
    parts << QString("LW_RESULT_HAS_BYTES=%1").arg(int(output.depth == Depth::UInt8));
    for (const Storage exact : {first.input, output})
        addIf(exact.exceedsFloats() && !parts.last().startsWith("LW_EXACT"),
              QString("LW_EXACT_TYPE=%1").arg(int(exact.depth)));
    return preludeOf("pixel.cl", parts);
}

} // namespace

bool takesNotes(std::span<const PixelVariant> stages)
{
    return stages.front().guardsReach || stages.front().mustStayGrey ||
           std::ranges::any_of(stages, [](const PixelVariant& stage) {
               return stage.input.exceedsFloats() ||
                      std::ranges::any_of(stage.entries, [](const PixelEntry& entry) {
                          return entry.stores.channels == 1 || entry.stores.exceedsFloats();
                      });
           });
}

ProgramText pixelProgram(std::span<const PixelVariant> stages, bool takesSixteen, const Lens& lens)
{
    ProgramText text;
    const Kernel& first = *stages.front().kernel;
    for (size_t index = 0; index < stages.size(); ++index) {
        const Kernel& kernel = *stages[index].kernel;
        if (index == 1 && !first.traits.isFusable)
            text.code.tokens.push_back(
                {TokenKind::Directive, contractionFor(kernel).value_or(""), kernel.tokens().front().at});
        appendAuthorsCode(text.code, stages[index], index);
    }
    const Tokens watched = lens.expression.isEmpty()
                               ? Tokens()
                               : withBuiltInsRenamed(first, watchedExpressionOf(first, lens.expression));
    Tokens allCode = text.code.tokens;
    allCode.insert(allCode.end(), watched.begin(), watched.end());
    text.prelude = preludeFor(stages, allCode);
    text.allowsQuickCompile = stages.size() == 1 && stages.front().nearReach == 0 &&
                              !isLight(stages.front()) && !takesNotes(stages) &&
                              !mentions(text.code.tokens, {"for", "while", "goto", "["});
    if (const std::optional<QString> pragma = contractionFor(first)) {
        Tokens& tokens = text.prelude.tokens;
        tokens.insert(tokens.begin(), {TokenKind::Directive, *pragma, tokens.front().at});
    }
    if (stages.size() > 1)
        text.entries =
            tokensAt(followersCode(stages, takesNotes(stages)), stages[1].kernel->passes.front().function.at);
    for (const PixelEntry& entry : stages.front().entries) {
        text.kernels << entry.name;
        const Tokens tokens = entryTokens(stages, entry, takesSixteen, takesNotes(stages));
        text.entries.insert(text.entries.end(), tokens.begin(), tokens.end());
    }
    return watched.empty() ? text : watchedProgram(text, lens.line, watched);
}

} // namespace lw
