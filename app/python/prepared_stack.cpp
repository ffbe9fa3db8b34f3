#include "app/python/prepared_stack.h"

#include "app/files/decoder_process.h"
#include "app/project/known_keys.h"
#include "app/project/step_results.h"
#include "app/project/trusted_kernels.h"
#include "gpu/graph/graph.h"
#include "gpu/graph/timing.h"
#include "gpu/kernel/shared_buffers.h"
#include "gpu/library/library.h"

#include <QDir>
#include <QJsonDocument>
#include <QScopeGuard>

namespace lw {
namespace {

/// Every step takes these, unless its filter has a parameter of that name.
const std::vector<Parameter>& stepOptionsAsParameters()
{
    static const std::vector<Parameter> options = {{.name = "mask", .kind = Parameter::Kind::Image},
                                                   {.name = "opacity", .range = Range{0, 1}}};
    return options;
}

const Parameter* named(const std::vector<Parameter>& parameters, const QString& name)
{
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

/// Among a step's values and images.
QString keyIn(const StackEntry& entry, const QString& name)
{
    return name == "mask" && !named(entry.parameters, name) ? maskKey : name;
}

LoadedStack loadJson(const QString& json)
{
    const Project recipe =
        decodeProject(QJsonDocument::fromJson(json.toUtf8()).object(), QDir::currentPath());
    refuseUnknownKeys(recipe.stack);
    return loadRecipe(recipe);
}

/// A worker stays in the folder that it started in.
void makeTablesAbsolute(StackEntry& entry)
{
    for (const Parameter& parameter : entry.parameters) {
        const QFileInfo file(entry.step.values.value(parameter.name));
        if (parameter.table != Parameter::Table::None && file.isFile())
            entry.step.values[parameter.name] = file.absoluteFilePath();
    }
}

} // namespace

PreparedStack::PreparedStack(const QString& recipe, bool isPath, RunOptions options)
    : options_(std::move(options))
{
    const auto endDecoders = qScopeGuard(endIdleDecoders);
    const LoadedStack loaded =
        isPath ? loadRecipe(QFileInfo(recipe).absoluteFilePath(), {}) : loadJson(recipe);
    if (loaded.steps.empty())
        throw UsageError(Tr::tr("A recipe needs a step that is switched on."));
    options_.depth = options_.depth ? options_.depth : loaded.depth;
    warnings_ = loaded.warnings;
    for (size_t index = 0; index < loaded.steps.size(); ++index) {
        Step step = loaded.steps[index];
        if (!isUneditedPreset(step.source)) {
            step.source.includeTexts = loaded.kernels[index]->preprocessed.files;
            step.source.includeTexts.remove(step.source.path);
        }
        take(step);
    }
}

quint64 PreparedStack::newSerial()
{
    static std::atomic<quint64> count = 0;
    return ++count;
}

void PreparedStack::take(const Step& step)
{
    const KernelPtr kernel = recentlyParsed(step.source);
    makeTablesAbsolute(
        entries_.emplace_back(StackEntry{.step = step, .filter = kernel, .parameters = kernel->parameters}));
}

std::vector<Parameter> PreparedStack::parameters() const
{
    std::vector<Parameter> all;
    for (const StackEntry& entry : entries_) {
        for (Parameter parameter : entry.parameters) {
            parameter.defaultValue = entry.step.values.value(parameter.name, parameter.defaultValue);
            const auto hasIt = [&](const StackEntry& each) { return named(each.parameters, parameter.name); };
            if (std::ranges::count_if(entries_, hasIt) > 1 && !entry.step.name.isEmpty())
                parameter.name.prepend(entry.step.name + '.');
            all.push_back(parameter);
        }
    }
    return all;
}

const Parameter* PreparedStack::find(const QString& keyword) const
{
    const auto [step, name] = placesOf(keyword).front();
    const Parameter* own = named(entries_[step].parameters, name);
    return own ? own : named(stepOptionsAsParameters(), name);
}

std::vector<PreparedStack::Place> PreparedStack::placesOf(const QString& keyword) const
{
    std::vector<Place> places;
    for (size_t index = 0; index < entries_.size(); ++index) {
        const StackEntry& entry = entries_[index];
        if (!entry.step.name.isEmpty() && keyword.startsWith(entry.step.name + '.'))
            return {{index, keyword.section('.', 1)}};
        // The run of one that has errors names those.
        if (entries_.size() == 1 || !entry.filter->isRunnable())
            return {{index, keyword}};
        if (named(entry.parameters, keyword))
            places.push_back({index, keyword});
    }
    try {
        if (places.empty())
            findParameter(parameters(), keyword);
    } catch (const Error& error) {
        throw UsageError(error.message());
    }
    const auto isOfSamePipeline = [&](const Place& place) {
        const KernelSource& first = entries_[places.front().step].step.source;
        const KernelSource& own = entries_[place.step].step.source;
        return own.path == first.path && own.kernel != first.kernel;
    };
    if (places.empty() || !std::all_of(places.begin() + 1, places.end(), isOfSamePipeline))
        throw UsageError(
            Tr::tr("'%1' is not one step's alone. Name the step with \"as\", and pass NAME={\"%1\": VALUE}.")
                .arg(keyword));
    return places;
}

std::optional<size_t> PreparedStack::stepWithRows() const
{
    std::vector<KernelPtr> kernels;
    std::ranges::transform(entries_, std::back_inserter(kernels), &StackEntry::filter);
    return lw::stepWithRows(kernels);
}

QMap<QString, Scalar> PreparedStack::columns() const
{
    QMap<QString, Scalar> columns;
    const std::function<void(const Kernel&)> addThoseOf = [&](const Kernel& kernel) {
        for (const Step& part : kernel.parts)
            addThoseOf(*recentlyParsed(part.source));
        for (const Argument* argument : allArguments(kernel)) {
            for (const Field& field :
                 argument->csvRows ? rowLayoutOf(*argument, kernel.language).fields : std::vector<Field>()) {
                for (const QString& name : op::WriteRows::Table::columnsOf(field))
                    columns[name] = field.scalar;
            }
        }
    };
    if (const std::optional<size_t> step = stepWithRows())
        addThoseOf(*entries_[*step].filter);
    return columns;
}

PreparedStack PreparedStack::with(const Values& values) const
{
    const auto endDecoders = qScopeGuard(endIdleDecoders);
    PreparedStack changed = *this;
    changed.serial_ = newSerial();
    std::map<size_t, Values> byStep;
    for (auto each = values.begin(); each != values.end(); ++each) {
        for (const auto& [step, name] : placesOf(each.key()))
            byStep[step][keyIn(entries_[step], name)] = *each;
    }
    for (auto& [step, own] : byStep) {
        StackEntry& entry = changed.entries_[step];
        try {
            if (const Parameter& opacity = stepOptionsAsParameters().back();
                own.contains(opacity.name) && !named(entry.parameters, opacity.name))
                entry.step.opacity = double(parseValue(opacity, own.take(opacity.name), {}).front());
        } catch (const Error& error) {
            throw UsageError(error.message());
        }
        setValues(entry, own);
        makeTablesAbsolute(entry);
    }
    return changed;
}

int PreparedStack::channelsOfPairs() const
{
    const auto channelsOf = [](const Kernel& kernel, Role role) {
        const KernelPtr own =
            kernel.isPipeline && kernel.isRunnable()
                ? recentlyParsed((role == Role::Input ? kernel.parts.front() : kernel.parts.back()).source)
                : nullptr;
        for (const Argument* each : allArguments(own ? *own : kernel)) {
            if ((own ? *own : kernel).traits.bindsArguments &&
                (each->role == role || each->role == Role::InPlace))
                return each->layout.order == "rg" ? 2 : each->layout.channels() == 1 ? 1 : 3;
        }
        return 3;
    };
    return channelsOf(*entries_.front().filter, Role::Input) == 2
               ? channelsOf(*entries_.back().filter, Role::Output)
               : 0;
}

bool PreparedStack::carriesState() const
{
    return timeNeedsOf(jobFor({}, {}).stack).carriesState;
}

ColorEncoding PreparedStack::encodingOf(Depth depth) const
{
    return options_.isLinear.value_or(depth == Depth::Float32) ? ColorEncoding::linear() : ColorEncoding();
}

Job PreparedStack::jobFor(const HostImage& image, const Pictures& pictures, const QString& rowsPath,
                          const Moment& moment) const
{
    Job job{.device = options_.device, .image = image, .memory = options_.memory, .depth = options_.depth};
    job.image.format.encoding = encodingOf(image.format.depth);
    for (const StackEntry& entry : entries_)
        job.stack.push_back(entry.step);
    for (auto each = pictures.begin(); each != pictures.end(); ++each) {
        for (const auto& [step, name] : placesOf(each.key())) {
            const QString key = keyIn(entries_[step], name);
            job.stack[step].values[key] = "an array";
            // Arrays have no profile, so their numbers meet as they are.
            (job.stack[step].images[key] = *each).format.encoding = job.image.format.encoding;
        }
    }
    if (const std::optional<size_t> step = stepWithRows())
        job.stack[*step].csvPath = rowsPath;
    job.stack = stackAt(job.stack, moment);
    return job;
}

QByteArray PreparedStack::asTrustedRecipe() const
{
    Project recipe{.depth = options_.depth};
    for (const StackEntry& entry : entries_)
        recipe.stack.push_back(entry.toStored());
    std::ranges::for_each(recipe.stack, trust);
    return QJsonDocument(encodeProject(recipe, {})).toJson();
}

} // namespace lw
