#include "gpu/kernel/native/native_kernel.h"

#include "gpu/kernel/native/argument_names.h"
#include "gpu/kernel/native/binding_text.h"
#include "gpu/kernel/native/chroma_planes.h"
#include "gpu/kernel/native/host_settings.h"
#include "gpu/kernel/native/image_layouts.h"
#include "gpu/kernel/native/image_roles.h"
#include "gpu/kernel/native/result_size.h"
#include "gpu/kernel/native/row_lengths.h"
#include "gpu/kernel/native/side_hints.h"
#include "gpu/kernel/native/size_roles.h"
#include "gpu/kernel/native/table_launch.h"
#include "gpu/kernel/native/work_groups.h"
#include "gpu/kernel/native/work_items.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/kernel/variables.h"

namespace lw {
namespace {

/// What every OpenCL device has, and what CUDA leaves beside 16 KB of fixed arrays.
constexpr int usualLocalBytes = 32 << 10;

void sizeLocalMemory(Binding& binding)
{
    const QList<int> locals = binding.those([](const Argument& each) { return each.role == Role::Local; });
    for (const int index : locals) {
        Argument& local = binding.arguments[index];
        readDerivation(local);
        if (local.count)
            continue;
        const qint64 count =
            std::max<qint64>(usualLocalBytes / locals.size() /
                                 std::max<qint64>(valueTypeOf(local).sizeIn(binding.kernel.language), 1),
                             1);
        local.count = Expression::parse(QString::number(count), local.variable.at);
        local.hasGuessedCount = true;
        binding.note(
            local.variable.at,
            Tr::tr("'%1' gets room for %2 elements. @count changes that.").arg(local.name()).arg(count));
    }

    const Tokens& tokens = binding.kernel.tokens();
    const auto isDynamic = [](const Token& a, const Token& b) {
        return (a.is("extern") && (b.is("__shared__") || b.is("volatile") || b.is("__align__"))) ||
               (a.is("__shared__") && b.is("extern"));
    };
    if (const Annotation* shared = binding.entry.annotations.find("shared")) {
        if (binding.kernel.language != Language::CudaCpp)
            throw SourceError(shared->at, Tr::tr("@shared is for CUDA. A __local argument takes a @count."));
        binding.dynamicSharedBytes = Expression::parse(shared->text, shared->at);
    } else if (binding.launch.surplus != NativeLaunch::Surplus::Masked &&
               std::ranges::adjacent_find(tokens, isDynamic) != tokens.end()) {
        const HostSharedBytes host = hostSharedBytesOf(binding).value_or(HostSharedBytes());
        const int bytes = host.suitsAnyValues ? host.bytes : std::max(host.bytes, usualLocalBytes);
        binding.dynamicSharedBytes = Expression::parse(QString::number(bytes), binding.function().at);
        binding.launch.hasGuessedSharedBytes = !host.suitsAnyValues;
        binding.note(binding.function().at,
                     Tr::tr("'%1' gets %2 bytes of dynamic shared memory. @shared changes that.")
                         .arg(binding.function().name)
                         .arg(bytes));
    }
}

void settleScratchAndMeasures(Binding& binding)
{
    for (Argument& argument : binding.arguments) {
        if (argument.role == Role::Scratch && !isTexture(argument))
            readDerivation(argument);
    }
    const QList<int> images = binding.images();
    for (Argument& argument : binding.arguments) {
        if (std::ranges::none_of(
                images, [&](int image) { return binding.arguments[image].name() == argument.image; }))
            argument.image.clear();
    }
}

void markLengthsOfTables(Binding& binding)
{
    const auto hasLength = [](const Argument& each) {
        return each.role == Role::Local || (!each.isImage() && isTable(each));
    };
    const bool hasTable = !binding.those(hasLength).isEmpty();
    const TokenSpan body = binding.function().body.in(binding.kernel.tokens());
    const auto follows = [&](const char* symbol, const QString& name) {
        const auto isThere = [&](const Token& a, const Token& b) { return a.is(symbol) && b.text == name; };
        return std::adjacent_find(body.begin(), body.end(), isThere) != body.end();
    };
    for (Argument& each : binding.arguments) {
        const bool isPlain = each.role == Role::Parameter && each.type().kind == Type::Kind::Number &&
                             !isFloating(each.type().scalar) && !each.variable.annotations.has("default") &&
                             !each.variable.annotations.has("value") && each.value.empty() &&
                             binding.uses({each.name()});
        const bool splitsAnIndex = follows("%", each.name()) && follows("/", each.name());
        each.isLength = isPlain && (splitsAnIndex || (each.isLength && !binding.has(Role::InPlace)) ||
                                    (hasTable && namesLength(each.name())));
    }
}

/// An array in constant memory is often declared for the longest table that it may be given.
void allowShorterTables(Binding& binding)
{
    for (int index = binding.ownCount; index < binding.count(); ++index) {
        Argument& global = binding.arguments[index];
        const Annotations& annotations = global.variable.annotations;
        const bool fillsItAll =
            !annotations.has("count") && (annotations.has("value") || annotations.has("default"));
        if (global.type().kind == Type::Kind::Array && global.type().innermost().kind == Type::Kind::Number &&
            !fillsItAll) {
            global.capacity = global.type().sizeIn(Language::CudaCpp);
            global.variable.type = arrayOf(global.type().element, 0);
        }
    }
}

void bindImageLaunch(Binding& binding, KernelProbe& probe)
{
    bindMeasuresOfImages(binding);
    weighSideHints(binding, probe);
    bindChannelCount(binding, probe);
    Geometry geometry(binding, probe, bindGroups(binding, probe));
    bindSizes(binding, probe, geometry);
    geometry.measureUnits();
    bindLayouts(binding, probe, geometry);
    bindRowLengths(binding, probe, geometry);
    bindResultSize(binding, geometry);
    bindWorkItems(binding, probe, geometry);
    extendForChroma(binding);
    restoreParameters(binding);
}

BindingData inferBinding(const Binding& declared)
{
    Kernel& kernel = declared.kernel;
    Binding binding = bindByDeclaration(kernel, declared.entry);
    KernelProbe probe(binding);
    bindImages(binding, probe);
    binding.images().isEmpty() ? bindTableLaunch(binding, probe) : bindImageLaunch(binding, probe);
    sizeLocalMemory(binding);
    allowShorterTables(binding);
    takeDefaultsFromHost(binding);
    settleScratchAndMeasures(binding);
    markLengthsOfTables(binding);

    const auto readsInput = [&](const Argument& each) {
        return each.role == Role::InPlace || (each.role == Role::Input && binding.uses({each.name()}));
    };
    const QSize fixed = kernel.traits.fixedSize;
    if ((binding.those(readsInput).isEmpty() || binding.drawsOnInput) && !kernel.ownSize) {
        const int width = fixed.width() > 0 ? fixed.width() : 512;
        kernel.ownSize = {width, fixed.height() > 0 ? fixed.height() : width};
    }
    return dataOf(binding, declared);
}

/// For what inference would never get wrong, and so nothing else tests.
bool namesOnlyWhatIsKnown(const Kernel& kernel)
{
    const QStringList known = Variables::namesIn(kernel);
    const std::vector<const Argument*> arguments = allArguments(kernel);
    const NativeLaunch& launch = nativeLaunchOf(kernel);
    const auto isKnown = [&](const Expression& expression) {
        return std::ranges::all_of(expression.variables(),
                                   [&](const QString& name) { return known.contains(name); });
    };
    const auto isArgument = [&](const QString& name) {
        return std::ranges::count(arguments, name, &Argument::name) > 0;
    };
    const auto isSettable = [&](const NativeLaunch::GivenMeasure& given) {
        const auto found = std::ranges::find(kernel.parameters, given.name, &Parameter::name);
        return isArgument(given.name) && found != kernel.parameters.end() && !found->isPicture();
    };
    return std::ranges::all_of(
               arguments, [&](const Argument* each) { return !each->border || isKnown(*each->border); }) &&
           std::ranges::all_of(launch.aprons, isKnown) &&
           std::ranges::all_of(launch.givenMeasures, isSettable) &&
           std::ranges::all_of(launch.storeLimits,
                               [&](const QString& each) { return each.isEmpty() || isArgument(each); });
}

/// False, with the kernel as it was, where there is none that it can use.
bool buildFromKeptBinding(Kernel& kernel)
{
    if (kernel.source.keptBinding.isEmpty())
        return false;
    Kernel trial = kernel;
    try {
        Binding declared = declaredBinding(trial, chooseKernel(trial));
        allowShorterTables(declared);
        const std::optional<BindingData> data = bindingDataIn(kernel.source.keptBinding, declared);
        if (!data || (data->group && pixelCount(*data->group) > size_t(kernel.largestGroup)))
            return false;
        trial.binding = textOf(*data, declared);
        buildKernel(declared, *data);
        if (!namesOnlyWhatIsKnown(trial))
            return false;
    } catch (const SourceError&) {
        // Inference finds it again, if the fault is the file's.
        return false;
    }
    kernel = std::move(trial);
    return true;
}

} // namespace

void readNativeKernel(Kernel& kernel)
{
    if (buildFromKeptBinding(kernel))
        return;
    const Binding declared = declaredBinding(kernel, chooseKernel(kernel));
    const BindingData data = inferBinding(declared);
    buildKernel(declared, data);
    kernel.binding = textOf(data, declared);
}

} // namespace lw
