#include "gpu/plan/program_text.h"

#include "gpu/color/tone_curve.h"
#include "gpu/language/text_file.h"

namespace lw {

ProgramSource ProgramText::joined() const
{
    ProgramSource source{language, prelude.tokens, kernels, allowsQuickCompile};
    for (const Tokens* part : {&code.tokens, &entries})
        source.tokens.insert(source.tokens.end(), part->begin(), part->end());
    return source;
}

Preprocessed preludeOf(const QString& name, const QStringList& defines)
{
    const QString path = ":/kernels/prelude/" + name;
    return preprocess(readTextFile(path).text, path, {.defines = defines});
}

QString storagesDefine(const std::vector<Storage>& storages)
{
    int bits = 0;
    for (const Storage storage : storages)
        bits |= 1 << storage.code();
    return "LW_STORAGES=" + QString::number(bits);
}

PlannedProgram ownProgram(const QString& file, const QStringList& kernels, std::vector<Storage> storages,
                          const ColorEncoding& encoding, QStringList defines)
{
    storages.insert(storages.end(), {{Depth::UInt8}, {Depth::UInt16}, {Depth::Float32}});
    defines << storagesDefine(storages);
    return {.key = file + defines.join(' ') + curveKeyOf(encoding),
            .text =
                [=] {
                    return ProgramText{.prelude =
                                           preludeOf(file, ToneCurve(encoding).preludeDefines() + defines),
                                       .kernels = kernels};
                },
            .placing = PlannedProgram::Placing::Always};
}

} // namespace lw
