#include "gpu/kernel/native/tile_obstacle.h"

#include "gpu/language/token_ranges.h"

#include <algorithm>

namespace lw {
namespace {

QString samplerObstacle()
{
    return Tr::tr("A normalized or repeating sampler would give other values in a tile. Use coordinates in "
                  "pixels, with a sampler that clamps.");
}

QString argumentObstacle(const Argument& argument, bool isGlobal)
{
    const QString& name = argument.name();
    if (argument.role == Role::Scratch && !argument.isImage()) {
        return Tr::tr("All work-items share the scratch memory '%1', so the kernel cannot run in tiles. Use "
                      "local memory, or leave it out.")
            .arg(name);
    }
    if (argument.isImage() && (argument.layout.isPlanar || argument.layout.hasChroma())) {
        return Tr::tr(
                   "The planes of '%1' lie a whole image apart, so it cannot be cut into tiles. Interleave "
                   "its channels, or write the kernel for one plane.")
            .arg(name);
    }
    if (argument.isImage() && (argument.isLinearTexture || (isGlobal && !isTexture(argument))))
        return Tr::tr("To run it in tiles, make '%1' a pointer among the kernel's arguments.").arg(name);
    return argument.sampler.normalized ? samplerObstacle() : QString();
}

QString codeObstacle(const Binding& binding)
{
    const NativeLaunch& launch = binding.launch;
    if (binding.isSerial())
        return Tr::tr(
            "One work-item does the whole image. To run it in tiles, give each pixel or row its own.");
    const bool hasGroupPerLine = launch.numbering == NativeLaunch::Numbering::GroupPerLine &&
                                 launch.surplus != NativeLaunch::Surplus::Masked;
    if (hasGroupPerLine ? launch.down.dimension != 1 : launch.down.dimension < 0 && !launch.isOneRun) {
        return Tr::tr("One work-item or group goes down the whole image. To run it in tiles, give each pixel "
                      "or row its own.");
    }
    for (const QString& word : binding.kernelWords + binding.helperWords) {
        if (word.startsWith("atom_") || word.startsWith("atomic_") ||
            (word.startsWith("atomic") && word.size() > 6 && word[6].isUpper())) {
            return Tr::tr(
                "Atomic operations may join work-items from all over the image, so the kernel cannot "
                "run in tiles. Let each work-item gather its own pixel.");
        }
    }
    if (binding.uses({"this_grid", "group_index", "asm", "__asm", "__asm__"})) {
        return Tr::tr("To run it in tiles, take its place from blockIdx or get_global_id, and use no "
                      "assembly.");
    }
    const Tokens& tokens = binding.kernel.tokens();
    for (const Declaration& each : binding.kernel.outline.declarations) {
        const TokenSpan words = each.tokens.in(tokens);
        for (const Variable& variable : each.variables) {
            if (!binding.uses({variable.name}))
                continue;
            if (mentions(words, {"CLK_NORMALIZED_COORDS_TRUE"}))
                return samplerObstacle();
            const bool isBound = std::ranges::any_of(
                binding.arguments, [&](const Argument& own) { return own.name() == variable.name; });
            if (!isBound && !variable.isConst && mentions(words, {"__device__", "__managed__"}) &&
                !mentions(words, {"__constant__", "__shared__"})) {
                return Tr::tr(
                           "All work-items share the variable '%1', so the kernel cannot run in tiles. Make "
                           "it const.")
                    .arg(variable.name);
            }
        }
    }
    return binding.uses({"CLK_NORMALIZED_COORDS_TRUE"}) ? samplerObstacle() : QString();
}

} // namespace

std::optional<Diagnostic> tileObstacleIn(const Binding& binding)
{
    for (int index = 0; index < binding.count(); ++index) {
        const Argument& argument = binding.arguments[index];
        if (const QString reason = argumentObstacle(argument, index >= binding.ownCount); !reason.isEmpty())
            return Diagnostic{Severity::Error, argument.variable.at, reason};
    }
    if (const QString reason = codeObstacle(binding); !reason.isEmpty())
        return Diagnostic{Severity::Error, binding.function().at, reason};
    return std::nullopt;
}

} // namespace lw
