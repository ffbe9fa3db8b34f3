#include "gpu/check/language_features.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace lw {
namespace {

/// The patterns see a word and the token after it, with a space between, and match from the start.
struct OptionalFeature {
    QRegularExpression use;
    /// What declares it; empty for a part of OpenCL 2.0.
    QString extension;
    /// The names of all extensions that will do.
    QRegularExpression declaredBy;
    QString advice;
};

std::vector<OptionalFeature> makeOptionalFeatures()
{
    const auto extension = [](const QString& use, const QString& name, const QString& any,
                              const QString& advice) {
        return OptionalFeature{QRegularExpression('^' + use), name, QRegularExpression(any), advice};
    };
    const auto newer = [&](const QString& use, const QString& advice) {
        return extension(use, {}, {}, advice);
    };
    const QString byHand = Tr::tr("Use local memory and barriers");
    const QString oldAtomics = Tr::tr("Use atomic_add and its like on a volatile int or uint");
    return {
        extension(R"((convert_|as_)?double\d*(_rt[ezpn])? )", "cl_khr_fp64", "fp64", Tr::tr("Use float")),
        extension(
            R"((M_(E|LOG2E|LOG10E|LN2|LN10|PI|PI_2|PI_4|1_PI|2_PI|2_SQRTPI|SQRT2|SQRT1_2)|DBL_(MAX|MIN|EPSILON)) )",
            "cl_khr_fp64", "fp64", Tr::tr("Use its float form, such as M_PI_F or FLT_MAX")),
        // A pointer to half needs no extension.
        extension(
            R"((half (?!const)[A-Za-z_]|half(2|3|4|8|16) [A-Za-z_)]|convert_half\d* \(|(read|write)_imageh \())",
            "cl_khr_fp16", "fp16", Tr::tr("Use float, with vload_half and vstore_half")),
        extension(R"(atom_(add|sub|xchg|inc|dec|cmpxchg|min|max|and|or|xor) \()", "cl_khr_int64_base_atomics",
                  "atomics", Tr::tr("Use the 32-bit functions that start with atomic_")),
        extension(R"((sub_group_\w+|get_(max_|num_)?sub_group\w+) \()", "cl_khr_subgroups", "subgroup",
                  byHand),
        extension(R"(intel_sub_group_\w+ \()", "cl_intel_subgroups", "subgroup", byHand),
        extension(R"(amd_\w+ \()", "cl_amd_media_ops", "media_ops", Tr::tr("Write it out in plain C")),
        newer(R"(work_group_barrier \()", Tr::tr("Use barrier")),
        newer(R"(work_group_(all|any|broadcast|reduce_\w+|scan_\w+) \()", byHand),
        newer(R"(get_(global|local)_linear_id \()",
              Tr::tr("Work it out from the ids and sizes of each dimension")),
        newer(R"(get_enqueued_local_size \()", Tr::tr("Use get_local_size")),
        newer(R"(ctz \()", Tr::tr("Use popcount(~x & (x - 1))")),
        newer(
            R"(atomic_(fetch_\w+|(load|store|exchange)(_explicit)?|init|compare_exchange_\w+|work_item_fence) \()",
            oldAtomics),
        newer(R"(atomic_(u?int|u?long|float|flag) [A-Za-z_*])", oldAtomics),
        newer(R"((to_(global|local|private) \(|__generic ))", Tr::tr("Give each pointer its address space")),
        newer(R"(_*read_write image)", Tr::tr("Read one image and write another")),
        newer(R"((enqueue_kernel|(read|write)_pipe) \()", Tr::tr("Use passes that share a buffer"))};
}

/// What the file's pragmas enable.
QString enabledExtensions(const Tokens& tokens)
{
    static const QRegularExpression pragma(R"(^#pragma OPENCL\s+EXTENSION\s+(\w+)\s*:\s*enable)");
    QStringList names;
    for (const Token& token : tokens) {
        if (token.kind == TokenKind::Directive)
            names << pragma.match(token.text).captured(1);
    }
    return names.join(' ');
}

} // namespace

Diagnostics findOptionalFeatures(const Kernel& kernel)
{
    if (kernel.language != Language::OpenClC)
        return {};
    static const std::vector<OptionalFeature> features = makeOptionalFeatures();
    const Tokens& tokens = kernel.tokens();
    const QString enabled = enabledExtensions(tokens);
    const bool enablesAll = enabled.split(' ').contains("all");
    Diagnostics warnings;
    QSet<QString> tried;
    QSet<QString> reported;
    for (size_t index = 0; index + 1 < tokens.size(); ++index) {
        const Token& word = tokens[index];
        if (!word.isIdentifier())
            continue;
        const QString pair = word.text + ' ' + tokens[index + 1].text;
        if (tried.contains(pair))
            continue;
        tried << pair;
        const auto feature = std::ranges::find_if(
            features, [&](const OptionalFeature& each) { return pair.contains(each.use); });
        if (feature == features.end() || kernel.outline.findFunction(word.text) ||
            kernel.outline.scope.types.contains(word.text))
            continue;
        const bool isExtension = !feature->extension.isEmpty();
        const QString subject = isExtension ? feature->extension : word.text;
        if (reported.contains(subject) ||
            (isExtension && (enablesAll || enabled.contains(feature->declaredBy))))
            continue;
        reported << subject;
        warnings.push_back(
            {Severity::Warning, word.at,
             isExtension
                 ? Tr::tr("'%1' needs an extension that is not declared, and that some devices lack. %2, "
                          "or add '#pragma OPENCL EXTENSION %3 : enable'.")
                       .arg(word.text, feature->advice, feature->extension)
                 : Tr::tr("'%1' is from OpenCL 2.0. Many devices have only 1.2, which is what kernels "
                          "are built as. %2.")
                       .arg(word.text, feature->advice)});
    }
    for (const Declaration& declaration : kernel.outline.declarations) {
        for (const Variable& variable : declaration.variables) {
            if (variable.space == AddressSpace::Global && variable.type->kind != Type::Kind::Pointer) {
                warnings.push_back({Severity::Warning, variable.at,
                                    Tr::tr("A __global variable outside a function is from OpenCL 2.0. Make "
                                           "'%1' __constant, or an argument.")
                                        .arg(variable.name)});
            }
        }
    }
    return warnings;
}

} // namespace lw
