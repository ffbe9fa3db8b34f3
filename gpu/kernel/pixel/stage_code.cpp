#include "gpu/kernel/pixel/stage_code.h"

namespace lw {
namespace {

/// Contraction is off for a fusable filter's own products, but a built-in may end in one of its own.
bool mayEndInProduct(const PixelVariant& stage)
{
    if (!stage.kernel->traits.isFusable)
        return true;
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

/// The first stage is there only for the way that it finishes its pixels.
std::vector<StageCode> codeOfAll(std::span<const PixelVariant> stages, bool takesNotes)
{
    std::vector<StageCode> all;
    for (size_t index = 0; index < stages.size(); ++index) {
        const std::vector<PixelEntry>& entries = stages[index].entries;
        all.emplace_back(stages, index, *std::ranges::find_if(entries, &PixelEntry::isFinal), takesNotes);
    }
    return all;
}

/// All that `lw_follow` takes from the kernel.
std::vector<PassCall::Parameter> fieldsFor(const std::vector<StageCode>& all, bool takesNotes)
{
    std::vector<PassCall::Parameter> fields = {{"__global void* lw_pixels", "lw_pixels"},
                                               {"int2 lw_extent", "lw_extent"},
                                               {"int4 lw_window", "lw_window"}};
    if (takesNotes)
        fields.push_back({"lw_Notes* lw_noted", "lw_noted"});
    for (const StageCode& stage : all) {
        fields.insert(fields.end(), stage.flags.begin(), stage.flags.end());
        if (&stage != &all.front())
            fields.insert(fields.end(), stage.parameters.begin(), stage.parameters.end());
    }
    return fields;
}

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

StageCode::StageCode(std::span<const PixelVariant> stages, size_t index, const PixelEntry& entry,
                     bool takesNotes)
    : PassCall(stages[index], entry, QString::number(index), takesNotes)
{
    const PixelVariant& variant = stages[index];
    const StageNames names(*variant.kernel, index);
    for (Parameter& each : parameters)
        each.declaration = names.inCode(each.declaration);
    setUp = names.inCode(setUp);
    call = names.inCode(call);

    const QString number = QString::number(index);
    for (const QString declaration : {"int lw_opaque", "int lw_encodes", "float lw_one"})
        flags.push_back({declaration + number, declaration.section(' ', 1) + number});
    const QString opaque = !entry.isFinal               ? "0"
                           : entry.stores.channels == 1 ? "1"
                           : variant.isOpaque           ? QString::number(int(*variant.isOpaque))
                                                        : "lw_opaque" + number;
    target_ = QString("Output lw_this_target = lw_output(lw_pixels, lw_extent, lw_window, %1, %2, %3, %4);")
                  .arg(QString::number(entry.stores.code()), QString::number(int(variant.kernel->edge)),
                       variant.linearLight ? "lw_encodes" + number : "0", opaque);
    if (takesNotes)
        target_ +=
            QString("lw_this_target.notes = lw_noted; lw_this_target.bit = %1;")
                .arg(entry.isFinal || entry.stores.channels == 1 ? 1 << (stages.size() - 1 - index) : 0);
}

QString followersCode(std::span<const PixelVariant> stages, bool takesNotes)
{
    const std::vector<StageCode> all = codeOfAll(stages, takesNotes);
    QString members;
    QString body;
    for (auto [declaration, name] : fieldsFor(all, takesNotes)) {
        members += declaration.remove(" restrict") + ';';
        body += QString("%1 = lw_later->%2;").arg(declaration, name);
    }
    for (size_t index = 1; index < all.size(); ++index) {
        const PixelVariant& before = stages[index - 1];
        const QString target = "lw_target" + QString::number(index - 1);
        QString pixel = QString("lw_finish(%1, lw_c)").arg(target);
        // The factor keeps a compiler from joining one filter's product and the next one's sum.
        if (mayEndInProduct(before))
            pixel += " * lw_one" + QString::number(index);
        if (std::ranges::find_if(before.entries, &PixelEntry::isFinal)->stores.channels == 1)
            pixel = QString("lw_as_grey(%1, %2)").arg(target, pixel);
        body += all[index - 1].target(target) + all[index].setUp;
        if (!all[index].input.isEmpty())
            body += QString("%1.isPassed = 1; %1.passed = %2;").arg(all[index].input, pixel);
        body += "lw_c = " + all[index].call + ';';
    }
    return QString("struct lw_Later { %1 };"
                   "float4 lw_follow(const struct lw_Later* lw_later, int2 lw_p, float4 lw_c) { %2 return "
                   "lw_c; }")
        .arg(members, body);
}

QString followersSetUp(std::span<const PixelVariant> stages, bool takesNotes)
{
    QStringList values;
    for (const PassCall::Parameter& each : fieldsFor(codeOfAll(stages, takesNotes), takesNotes))
        values << each.name;
    return QString("struct lw_Later lw_later = { %1 }; lw_target.later = &lw_later;").arg(values.join(", "));
}

} // namespace lw
