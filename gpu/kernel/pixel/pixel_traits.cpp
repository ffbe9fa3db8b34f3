#include "gpu/kernel/pixel/pixel_traits.h"

#include "gpu/kernel/shared_buffers.h"
#include "gpu/language/token_ranges.h"
#include "gpu/plan/placing.h"

namespace lw {
namespace {

bool canShareLaunch(const Kernel& kernel)
{
    const auto isDirective = [](const Token& each) {
        return each.kind == TokenKind::Directive && !each.text.contains("unroll");
    };
    return isPointFilter(kernel) && !kernel.passes.front().fillsBuffer() &&
           !mentions(kernel.tokens(),
                     {"get_local_id", "get_local_size", "depth", "read_raw", "read_raw4", "read_codes",
                      "read_difference", "read_weighed", "unweighed", "printf"}) &&
           std::ranges::none_of(kernel.tokens(), isDirective);
}

QString textAt(const Tokens& tokens, size_t index)
{
    return index < tokens.size() ? tokens[index].text : QString();
}

/// Whether the image at `at` stands in `read(image, p)` or its like.
bool isReadAtPixel(const Kernel& kernel, const Pass& pass, size_t at)
{
    const auto text = [&](size_t index) { return textAt(kernel.tokens(), index); };
    return QStringList{"read", "read_visible", "read_weighed"}.contains(text(at - 2)) &&
           !kernel.outline.findFunction(text(at - 2)) &&
           text(at - 1) + text(at + 1) + text(at + 2) + text(at + 3) ==
               "(," + pass.find(Role::Position)->name() + ')';
}

bool readsOnlyItsOwnPixel(const Kernel& kernel)
{
    const Pass& pass = kernel.passes.front();
    return kernel.passes.size() == 1 && !pass.find(Role::Output) &&
           readsOnlyAtItsPixel(kernel, pass,
                               pass.find(Role::Input) ? pass.find(Role::Input)->name() : QString());
}

/// Point filters can follow it in its launch, since each pixel of its result passes through `write`.
bool takesFollowers(const Kernel& kernel)
{
    const auto storesAllItself = [](const Pass& pass) { return !scatters(pass) && !pass.repeat; };
    return std::ranges::all_of(kernel.passes, storesAllItself) && !reportsAnything(kernel) &&
           !kernel.traits.asksForItsPlace && !mentions(kernel.tokens(), {"write_raw", "write_raw4"});
}

bool isPlainFilter(const Kernel& kernel)
{
    const auto fits = [](const Pass& pass) { return isPlain(pass) && pass.makes.empty(); };
    return std::ranges::all_of(kernel.passes, fits) && kernel.reach && !isPointFilter(kernel) &&
           kernel.result.empty() && !kernel.traits.asksForItsPlace &&
           !mentions(kernel.tokens(), {"get_local_id", "get_local_size", "sample", "sample_cubic", "printf"});
}

bool movesRawPixels(const Kernel& kernel)
{
    const auto keepsThem = [](const Pass& pass) { return !pass.makesPixels || pass.find(Role::Output); };
    const auto isOtherPicture = [](const Argument* each) { return each->role == Role::FurtherImage; };
    return mentions(kernel.tokens(), {"write_raw"}) && !kernel.outline.findFunction("write_raw") &&
           !mentions(kernel.tokens(), {"write", "write4"}) && std::ranges::all_of(kernel.passes, keepsThem) &&
           std::ranges::none_of(allArguments(kernel), isOtherPicture);
}

} // namespace

bool isPlain(const Pass& pass)
{
    return pass.makesPixels && !pass.find(Role::Output) && !pass.group && !pass.repeat &&
           pass.levels.empty() && !pass.fillsBuffer() && !pass.isTransformed();
}

bool readsOnlyAtItsPixel(const Kernel& kernel, const Pass& pass, const QString& image)
{
    const QString position = pass.find(Role::Position)->name();
    const auto text = [&](size_t index) { return textAt(kernel.tokens(), index); };
    const auto changes = [](const QString& symbol) {
        return symbol == "++" || symbol == "--" ||
               (symbol.endsWith('=') && !QStringList{"==", "!=", "<=", ">="}.contains(symbol));
    };
    for (size_t at = pass.function.body.begin; at < pass.function.body.end; ++at) {
        const bool isSize =
            text(at - 2) + text(at - 1) + text(at + 1) == "size()" && !kernel.outline.findFunction("size");
        if (text(at) == image && !isSize && !isReadAtPixel(kernel, pass, at))
            return false;
        if (text(at) == position && (changes(text(at + (text(at + 1) == "." ? 3 : 1))) ||
                                     QStringList{"++", "--", "&", "int2"}.contains(text(at - 1))))
            return false;
    }
    return true;
}

bool dependsOnlyOnPixelsAtItsPlace(const Kernel& kernel, const Pass& pass)
{
    const auto isOfOtherSize = [](const Argument& each) {
        return each.role == Role::FurtherImage || each.role == Role::PassResult;
    };
    for (size_t at = pass.function.body.begin; at < pass.function.body.end; ++at) {
        if (kernel.tokens()[at].text == pass.find(Role::Position)->name() &&
            !isReadAtPixel(kernel, pass, at - 2))
            return false;
    }
    return std::ranges::none_of(pass.arguments, isOfOtherSize);
}

bool scatters(const Pass& pass)
{
    return pass.find(Role::Output) && pass.pixelsPerItem == QSize(1, 1) && pass.block.empty();
}

bool isPointFilter(const Kernel& kernel)
{
    if (kernel.passes.size() != 1 || !kernel.result.empty())
        return false;
    const Pass& pass = kernel.passes.front();
    return kernel.reach && kernel.reach->variables().isEmpty() && kernel.reach->evaluate({}) == 0 &&
           !pass.group && !pass.find(Role::Output) && !kernel.traits.asksForItsPlace;
}

bool sharesWithinGroup(const Pass& pass, const Kernel& kernel)
{
    return !pass.block.empty() || (pass.group && mentions(kernel.tokens(), {"barrier"}));
}

void addPixelTraits(Kernel& kernel)
{
    Kernel::Traits& traits = kernel.traits;
    traits.asksForItsPlace =
        mentions(kernel.tokens(), {"get_global_id", "get_group_id", "get_global_size", "get_num_groups"});
    traits.readsOnlyItsOwnPixel = readsOnlyItsOwnPixel(kernel);
    traits.isFusable = traits.readsOnlyItsOwnPixel && canShareLaunch(kernel);
    traits.takesFollowers = traits.isFusable || takesFollowers(kernel);
    traits.isPlain = isPlainFilter(kernel);
    traits.movesRawPixels = movesRawPixels(kernel);
    traits.computesParts = true;
    traits.canBePlaced = canBePlaced(kernel.tokens(), kernel.language);
}

} // namespace lw
