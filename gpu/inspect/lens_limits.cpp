#include "gpu/inspect/lens_limits.h"

#include "gpu/base/error.h"

#include <algorithm>

namespace lw {
namespace {

bool writesAny(const Kernel& kernel, bool (*holds)(const Argument&))
{
    return kernel.traits.bindsArguments &&
           std::ranges::any_of(allArguments(kernel),
                               [&](const Argument* each) { return each->isWritten() && holds(*each); });
}

bool coversSeveralPixels(const Kernel& kernel, const Location& line)
{
    return std::ranges::any_of(kernel.passes, [&](const Pass& pass) {
        const Declaration& function = pass.function;
        return pass.pixelsPerItem != QSize(1, 1) && function.at.file == line.file &&
               function.at.line <= line.line && kernel.tokens()[function.tokens.end - 1].at.line >= line.line;
    });
}

} // namespace

QString whatIsPainted(const Kernel& kernel, const Location& line)
{
    QStringList sentences;
    if (kernel.traits.hasWideItems || coversSeveralPixels(kernel, line))
        sentences << Tr::tr("A work-item paints all its pixels with its last value.");
    else if (kernel.traits.hasSharedPixels)
        sentences << Tr::tr("Only one of a pixel's work-items is painted.");
    else
        sentences << Tr::tr("Each pixel shows its last value.");
    if (writesAny(kernel, [](const Argument& each) { return each.layout.isPlane(); }))
        sentences << Tr::tr("Only the run for blue is painted.");
    return sentences.join(' ');
}

QString whichProblemsAreHidden(const Kernel& kernel)
{
    QStringList sentences;
    if (writesAny(kernel, [](const Argument& each) { return !isFloating(each.layout.sample); }))
        sentences << Tr::tr(
            "The kernel writes integers, which hide NaN, infinity and clipping. Watch the value "
            "before it is stored.");
    if (writesAny(kernel, [](const Argument& each) { return each.role == Role::InPlace; }))
        sentences << Tr::tr("The kernel works in place, which hides unwritten pixels.");
    return sentences.join(' ');
}

} // namespace lw
