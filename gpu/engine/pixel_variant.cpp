#include "gpu/engine/pixel_variant.h"

#include "gpu/color/tone_curve.h"
#include "gpu/language/token_ranges.h"

namespace lw {

const Pass* PixelVariant::finalPass() const
{
    const auto last =
        std::find_if(passes.rbegin(), passes.rend(), [](const Pass* each) { return each->makesPixels; });
    return last == passes.rend() ? nullptr : *last;
}

QString PixelVariant::key() const
{
    QString key = QString("%1>%2 %3").arg(int(input)).arg(int(output)).arg(int(inLinearLight));
    key += curveKeyOf(encoding);
    for (const Depth depth : images)
        key += ' ' + QString::number(int(depth));
    for (const Numbers& numbers : constants)
        key += ' ' + formatValue({}, numbers);
    for (const Pass* pass : passes)
        key += ' ' + pass->function.name;
    return key;
}

std::vector<const Pass*> passesThatRun(const Kernel& kernel, const Variables& variables)
{
    std::vector<const Pass*> running;
    QStringList pictures;
    for (const Pass& pass : kernel.passes) {
        if (pass.when && variables.evaluate(*pass.when) == 0)
            continue;
        running.push_back(&pass);
        if (pass.makesPixels)
            pictures << pass.function.name;
        for (const Argument& argument : pass.arguments) {
            if (argument.role == Role::PassResult && !pictures.contains(argument.name()))
                throw SourceError(
                    argument.variable.at,
                    Tr::tr("With these values the pass '%1' does not run, so it has no pixels to read.")
                        .arg(argument.name()));
        }
    }
    if (pictures.isEmpty())
        throw SourceError(kernel.passes.back().function.at,
                          Tr::tr("With these values no pass that makes pixels runs."));
    return running;
}

Passing passingOf(const Argument& argument, const PixelVariant& variant)
{
    const Type& type = argument.type();
    if (type.kind == Type::Kind::Image)
        return Passing::Image;
    if (argument.role == Role::Local)
        return type.length > 0 ? Passing::None : Passing::LocalMemory;
    if (argument.role == Role::Position || argument.role == Role::Output ||
        variant.constants.contains(argument.name()))
        return Passing::None;
    return type.kind == Type::Kind::Number ? Passing::Value : Passing::Memory;
}

bool asksForItsPlaceInTheLaunch(const Kernel& kernel)
{
    return mentions(kernel.tokens(), {"get_global_id", "get_group_id", "get_global_size", "get_num_groups"});
}

bool scatters(const Pass& pass)
{
    return pass.find(Role::Output) && pass.pixelsPerItem == QSize(1, 1) && pass.block.empty();
}

bool isPointFilter(const Kernel& kernel)
{
    if (kernel.native || kernel.passes.size() != 1 || !kernel.result.empty())
        return false;
    const Pass& pass = kernel.passes.front();
    return kernel.reach && kernel.reach->variables().isEmpty() && kernel.reach->evaluate({}) == 0 &&
           !pass.group && !pass.find(Role::Output) && !asksForItsPlaceInTheLaunch(kernel);
}

bool isFusable(const Kernel& kernel)
{
    const auto isDirective = [](const Token& each) {
        return each.kind == TokenKind::Directive && !each.text.contains("unroll");
    };
    return isPointFilter(kernel) && !kernel.passes.front().fillsBuffer() &&
           !mentions(kernel.tokens(),
                     {"get_local_id", "get_local_size", "depth", "read_raw", "read_codes"}) &&
           std::ranges::none_of(kernel.tokens(), isDirective) && readsOnlyItsOwnPixel(kernel);
}

bool readsOnlyItsOwnPixel(const Kernel& kernel)
{
    if (kernel.native || kernel.passes.size() != 1 || kernel.passes.front().find(Role::Output) ||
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

} // namespace lw
