#include "gpu/kernel/native/binding_data.h"

#include "gpu/kernel/native/host_code.h"
#include "gpu/kernel/native/tile_obstacle.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/plan/placing.h"

namespace lw {
namespace {

QStringList linesAddedTo(const Annotations& written, const Annotations& all)
{
    QStringList lines;
    for (size_t index = written.all().size(); index < all.all().size(); ++index)
        lines << '@' + all.all()[index].word + ' ' + all.all()[index].text;
    return lines;
}

bool hasSidesFrom(int least, QSize size)
{
    constexpr int longest = 999'999;
    return std::min(size.width(), size.height()) >= least && std::max(size.width(), size.height()) <= longest;
}

bool isPassableImage(const Argument& image)
{
    const PixelLayout& layout = image.layout;
    const auto isChannel = [](QChar letter) { return QStringView(u"rgbayxp").contains(letter); };
    return (isTexture(image) ? layout.channels() != 3 && !layout.isPlanar
                             : image.type().isPointerOrArray()) &&
           layout.channels() >= 1 && (layout.channels() <= 4 || image.role == Role::Scratch) &&
           std::ranges::all_of(layout.order, isChannel) && layout.sample != Scalar::Bool &&
           layout.white >= 0 && image.rowAlignment >= 1 && image.rowAlignment <= 1 << 16 &&
           image.rowAlignment % std::min(image.rowAlignment, scalarSize(layout.sample)) == 0;
}

bool isPassableArgument(const Argument& argument, bool hasImages)
{
    const bool isSampler = argument.type().kind == Type::Kind::Sampler;
    if (isSampler || argument.role == Role::Sampler)
        return isSampler && argument.role == Role::Sampler;
    const bool isLocal = argument.variable.space == AddressSpace::Local;
    if (isLocal || argument.role == Role::Local)
        return isLocal && argument.role == Role::Local && argument.count;
    if (argument.isImage())
        return isPassableImage(argument);
    if (argument.role == Role::Scratch || argument.role == Role::Buffer)
        return argument.type().isPointerOrArray() &&
               std::ranges::all_of(argument.minima, [](int offset) { return offset >= -1; });
    if (argument.role == Role::Parameter || argument.role == Role::Derived)
        return !isTexture(argument);
    return argument.role <= Role::PitchInElements && hasImages && argument.unit >= 0 &&
           valueTypeOf(argument).kind == Type::Kind::Number;
}

bool isLaunchable(const NativeLaunch& launch)
{
    const auto isPace = [](const NativeLaunch::Pace& pace) {
        constexpr double most = 1e9;
        return pace.dimension >= -1 && pace.dimension <= 1 && std::min(pace.pixels, pace.items) > 1 / most &&
               std::max(pace.pixels, pace.items) < most;
    };
    return isPace(launch.across) && isPace(launch.down) && hasSidesFrom(1, launch.padding) &&
           hasSidesFrom(1, launch.itemsPerGroup.value_or(QSize(1, 1)));
}

void readParameters(Binding& binding)
{
    for (Argument& argument : binding.arguments) {
        if (argument.role == Role::FurtherImage)
            addImageParameter(argument, binding.kernel);
        if (argument.role == Role::Scratch && !argument.isCarried) {
            binding.note(
                argument.variable.at,
                (argument.minima.isEmpty()
                     ? Tr::tr("'%1' starts as zeros. It is not the result, but a later kernel can take it.")
                     : Tr::tr("'%1' starts high where the code gathers a minimum, and otherwise as zeros."))
                    .arg(argument.name()));
        }
        if (argument.role == Role::Parameter || argument.role == Role::Derived)
            readValueArgument(argument, binding.entry.annotations, binding.kernel);
    }
}

void addTraits(Kernel& kernel, const NativeLaunch& launch)
{
    using Groups = Kernel::Traits::Groups;
    Kernel::Traits& traits = kernel.traits;
    traits.isScalable =
        !kernel.ownSize && traits.fixedSize.isNull() && kernel.result.empty() && launch.givenMeasures.empty();
    traits.canBePlaced = canBePlaced(kernel.tokens(), kernel.language, hostCodeOf(kernel));
    traits.padsImages = launch.padding != QSize(1, 1);
    traits.seesSurplusItems = launch.surplus == NativeLaunch::Surplus::Run;
    if (launch.surplus != NativeLaunch::Surplus::Masked || launch.itemsPerGroup)
        traits.groups = Groups::Matter;
    else if (launch.numbering != NativeLaunch::Numbering::Global)
        traits.groups = Groups::NeverMatter; // It is told of other groups than those that it runs in.
    const auto isWide = [](const NativeLaunch::Pace& pace) {
        return pace.dimension < 0 || pace.pixels > pace.items;
    };
    traits.hasWideItems = isWide(launch.across) || (!launch.isOneRun && isWide(launch.down));
    traits.hasSharedPixels =
        launch.across.items > launch.across.pixels || launch.down.items > launch.down.pixels;
}

/// In the words of `@format`.
QString formatWordsOf(const PixelLayout& layout)
{
    const bool isUsual =
        layout.white == PixelLayout::of(layout.order, layout.sample).white || layout.followsImage;
    return layout.id() + (isUsual || layout.white == 0 ? QString() : ' ' + formatNumber(layout.white));
}

/// In those of `@sampler`; none for the default.
QStringList samplerWordsOf(const Sampler& sampler)
{
    QStringList words = {sampler.linear ? "linear" : "", sampler.normalized ? "normalized" : "",
                         QStringList{"none", "", "border", "repeat", "mirror"}[int(sampler.address)]};
    words.removeAll("");
    return words;
}

QString summaryOf(const Binding& binding, const std::optional<QSize>& group)
{
    QSet<QString> formats;
    for (const Argument& each : binding.arguments) {
        if (each.isImage())
            formats << formatWordsOf(each.layout);
    }
    QStringList read;
    QStringList written;
    QStringList clauses;
    for (const Argument& each : binding.arguments) {
        const QString name = each.isOptional ? Tr::tr("%1 or null").arg(each.name()) : each.name();
        const QString text = each.isImage() && formats.size() > 1
                                 ? Tr::tr("%1 as %2").arg(name, formatWordsOf(each.layout))
                                 : name;
        if (each.role == Role::Buffer || each.role == Role::InPlace || (each.isImage() && !each.isChanged()))
            read << text;
        if (each.isWritten() || (each.role == Role::Scratch && !binding.kernel.traits.makesImage))
            written << text;
        if (const QStringList words = samplerWordsOf(each.sampler); !words.isEmpty())
            clauses << Tr::tr("%1 sampling %2").arg(each.name(), words.join(' '));
    }
    const QString flow = (read.join(", ") + " → " + written.join(", ")).trimmed();
    clauses.prepend(formats.size() == 1 ? Tr::tr("%1 as %2").arg(flow, *formats.begin()) : flow);
    if (group)
        clauses << Tr::tr("in groups of %1x%2").arg(group->width()).arg(group->height());
    return QString("'%1': %2").arg(binding.entry.entry, clauses.join(", "));
}

} // namespace

BindingData dataOf(const Binding& inferred, const Binding& declared)
{
    const Kernel& kernel = inferred.kernel;
    BindingData data{.arguments = inferred.arguments,
                     .annotations = linesAddedTo(declared.entry.annotations, inferred.entry.annotations),
                     .launch = inferred.launch,
                     .group = inferred.group,
                     .workItems = inferred.workItems,
                     .dynamicSharedBytes = inferred.dynamicSharedBytes,
                     .result = kernel.result,
                     .ownSize = kernel.ownSize,
                     .writesAlpha = kernel.writesAlpha,
                     .fixedSize = kernel.traits.fixedSize,
                     .needsSquare = kernel.traits.needsSquare,
                     .makesImage = kernel.traits.makesImage};
    for (int index = 0; index < declared.count(); ++index) {
        Variable& variable = data.arguments[index].variable;
        const Annotations& written = declared.arguments[index].variable.annotations;
        if (const QStringList added = linesAddedTo(written, variable.annotations); !added.isEmpty())
            data.annotations << "@arg " + variable.name + ' ' + added.join(' ');
        variable.annotations = written;
    }
    return data;
}

bool isWellFormed(const BindingData& data)
{
    const bool hasImages = std::ranges::any_of(data.arguments, &Argument::isImage);
    const auto isPassable = [&](const Argument& each) { return isPassableArgument(each, hasImages); };
    const QSize one(1, 1);
    return std::ranges::all_of(data.arguments, isPassable) &&
           data.makesImage == std::ranges::any_of(data.arguments, &Argument::isWritten) &&
           isLaunchable(data.launch) && (hasImages || data.launch.givenMeasures.empty()) &&
           !data.workItems.empty() && data.workItems.size() <= 3 &&
           (data.result.empty() || data.result.size() == 2) && hasSidesFrom(1, data.group.value_or(one)) &&
           hasSidesFrom(1, data.ownSize.value_or(one)) && hasSidesFrom(0, data.fixedSize);
}

void buildKernel(Binding binding, const BindingData& data)
{
    Kernel& kernel = binding.kernel;
    const Location& at = binding.function().at;
    Annotations implied;
    for (const QString& line : data.annotations)
        implied.addText(line, at);
    binding.entry.annotations.add(implied);
    binding.arguments = data.arguments;
    for (Argument& each : binding.arguments)
        each.variable.annotations.add(implied.about(each.name()));
    kernel.result = data.result;
    kernel.ownSize = data.ownSize;
    kernel.writesAlpha = data.writesAlpha;
    kernel.traits.fixedSize = data.fixedSize;
    kernel.traits.needsSquare = data.needsSquare;
    kernel.traits.makesImage = data.makesImage;
    readParameters(binding);

    binding.launch = data.launch;
    binding.launch.entry = binding.entry.entry;
    binding.launch.tileObstacle = tileObstacleIn(binding);
    const auto firstGlobal = binding.arguments.begin() + binding.ownCount;
    kernel.globals = {firstGlobal, binding.arguments.end()};
    kernel.passes = {{.function = binding.function(),
                      .arguments = {binding.arguments.begin(), firstGlobal},
                      .group = data.group,
                      .workItems = data.workItems,
                      .dynamicSharedBytes = data.dynamicSharedBytes,
                      .scope = binding.entry.scope}};
    kernel.frontEndData = binding.launch;
    addTraits(kernel, binding.launch);
    kernel.diagnostics.push_back({Severity::Note, at, summaryOf(binding, data.group)});
}

} // namespace lw
