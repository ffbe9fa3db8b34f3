#include "gpu/kernel/pixel/pixel_traits.h"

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
                     {"get_local_id", "get_local_size", "depth", "read_raw", "read_raw4", "read_codes"}) &&
           std::ranges::none_of(kernel.tokens(), isDirective);
}

bool readsOnlyItsOwnPixel(const Kernel& kernel)
{
    if (kernel.passes.size() != 1 || kernel.passes.front().find(Role::Output) ||
        !kernel.passes.front().find(Role::Position) || kernel.outline.findFunction("read") ||
        kernel.outline.findFunction("size"))
        return false;
    const Pass& pass = kernel.passes.front();
    const QString input = pass.find(Role::Input) ? pass.find(Role::Input)->name() : QString();
    const QString position = pass.find(Role::Position)->name();
    const Tokens& tokens = kernel.tokens();
    const auto text = [&](size_t index) { return index < tokens.size() ? tokens[index].text : QString(); };
    const auto changes = [](const QString& symbol) {
        return symbol == "++" || symbol == "--" ||
               (symbol.endsWith('=') && !QStringList{"==", "!=", "<=", ">="}.contains(symbol));
    };
    for (size_t at = pass.function.body.begin; at < pass.function.body.end; ++at) {
        if (text(at) == input) {
            const QString call = text(at - 2) + text(at - 1) + text(at + 1);
            if (call != "size()" && (call != "read(," || text(at + 2) != position || text(at + 3) != ")"))
                return false;
        }
        if (text(at) == position && (changes(text(at + (text(at + 1) == "." ? 3 : 1))) ||
                                     QStringList{"++", "--", "&", "int2"}.contains(text(at - 1))))
            return false;
    }
    return true;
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
    traits.movesRawPixels = movesRawPixels(kernel);
    traits.computesParts = true;
    traits.canBePlaced = canBePlaced(kernel.tokens(), kernel.language);
}

} // namespace lw
