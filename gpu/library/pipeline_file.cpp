#include "gpu/library/pipeline_file.h"

#include "gpu/base/spelling.h"
#include "gpu/library/sharing.h"
#include "gpu/library/step_binding.h"

#include <QRegularExpression>

namespace lw {
namespace {

QString plainNameOf(const QString& kernel)
{
    return kernel.section('<', 0, 0).section("::", -1).trimmed();
}

class PipelineReader {
public:
    PipelineReader(Kernel& kernel, const PartParser& parsePart) : kernel_(kernel), parsePart_(parsePart) {}

    void read(const std::vector<PipelineStage>& stages)
    {
        std::vector<QStringList> variables;
        for (const PipelineStage& stage : stages) {
            addPart(stage);
            if (!stage.variables.isEmpty())
                variables.push_back(stage.variables);
        }
        variables.resize(variables.size() == stages.size() ? variables.size() : 0);
        linkPipeline(kernel_.parts, variables, [this](const KernelSource& source) { return parsed(source); });
        if (!variables.empty() && !isPlainlyLinked(variables)) {
            kernel_.needsKernelChoice = true;
            throw SourceError(
                stages.front().at,
                Tr::tr(
                    "The host code launches several kernels, and it is not plain what they hand each other. "
                    "Say which runs with a line such as '// @kernel %1', or give their order with @pipeline.")
                    .arg(stages.front().kernel));
        }
        for (Step& part : kernel_.parts)
            takeParameters(part);
        for (const QString& word : kernel_.source.bindings) {
            if (std::ranges::none_of(kernel_.parts,
                                     [&](const Step& each) { return each.source.bindings.contains(word); }))
                throw SourceError(
                    stages.front().at,
                    Tr::tr("No kernel of this pipeline has an argument '%1'.").arg(word.section('=', 0, 0)));
        }
    }

private:
    KernelPtr parsed(const KernelSource& source)
    {
        const auto found = std::ranges::find(known_, source, &Kernel::source);
        return found != known_.end() ? *found : known_.emplace_back(parsePart_(source));
    }

    /// Each image has a variable, and each kernel but the last has a taker.
    bool isPlainlyLinked(const std::vector<QStringList>& variables)
    {
        QStringList taken = {kernel_.parts.back().name};
        for (const Step& part : kernel_.parts) {
            taken << stepIn(part.from);
            for (const QString& value : part.values)
                taken << stepIn(linkIn(value));
        }
        for (size_t index = 0; index < variables.size(); ++index) {
            const KernelPtr part = parsed(kernel_.parts[index].source);
            if (!part->isRunnable())
                return true;
            const std::vector<Argument>& arguments = part->passes.front().arguments;
            for (size_t place = 0; place < arguments.size(); ++place) {
                if (arguments[place].isImage() && variables[index].value(qsizetype(place)).isEmpty())
                    return false;
            }
            if (!taken.contains(kernel_.parts[index].name))
                return false;
        }
        return true;
    }

    void addPart(const PipelineStage& stage)
    {
        QStringList names;
        for (const Declaration* each : kernel_.outline.kernels())
            names << each->name;
        const QString name = plainNameOf(stage.kernel);
        if (!names.contains(name)) {
            throw SourceError(stage.at, Tr::tr("There is no kernel '%1'.").arg(name) +
                                            suggestion(name, names) + ' ' +
                                            Tr::tr("The file has: %1.").arg(names.join(", ")));
        }
        Step part{.source = kernel_.source, .name = name};
        for (int number = 2;
             part.name == inputName || std::ranges::count(kernel_.parts, part.name, &Step::name) > 0;
             ++number)
            part.name = name + '-' + QString::number(number);
        part.source.kernel = stage.kernel;
        part.source.includeTexts = kernel_.preprocessed.files;
        part.source.includeTexts.remove(part.source.path);
        const QStringList arguments = argumentNamesOf(kernel_, name);
        part.source.bindings.removeIf(
            [&](const QString& word) { return !arguments.contains(word.section('=', 0, 0)); });
        keepBindingOfPart(kernel_, kernel_.parts.size(), part.source);
        kernel_.parts.push_back(part);
    }

    /// Parameters of one name are one, unless they differ in more than their help.
    void takeParameters(Step& part)
    {
        const KernelPtr kernel = parsed(part.source);
        if (!kernel->isRunnable()) {
            kernel_.question = kernel->question;
            const auto error = std::ranges::find(kernel->diagnostics, Severity::Error, &Diagnostic::severity);
            throw SourceError(error->at, error->message);
        }
        addBindingOfPart(kernel_, size_t(&part - kernel_.parts.data()), *kernel);
        if (&part == &kernel_.parts.front())
            kernel_.ownSize = kernel->ownSize;
        for (Parameter parameter : kernel->parameters) {
            const QString own = parameter.name;
            if (part.values.contains(own))
                continue;
            const auto isNamesake = [&](const Parameter& each) { return each.name == parameter.name; };
            const auto isSame = [&](Parameter each) {
                each.help = parameter.help;
                return each == parameter;
            };
            if (std::ranges::any_of(kernel_.parameters, isNamesake) &&
                std::ranges::none_of(kernel_.parameters, isSame))
                parameter.name = plainNameOf(part.source.kernel) + '_' + own;
            if (std::ranges::none_of(kernel_.parameters, isNamesake))
                kernel_.parameters.push_back(parameter);
            part.values[own] = '$' + parameter.name;
        }
    }

    Kernel& kernel_;
    const PartParser& parsePart_;
    std::vector<KernelPtr> known_;
};

} // namespace

std::vector<PipelineStage> annotatedStagesOf(const Kernel& kernel)
{
    constexpr size_t mostStages = 64;
    static const QRegularExpression word(R"([\w:]+(\s*(<(?:[^<>]|(?2))*>))?)");
    const Annotation* line = kernel.outline.annotations.find("pipeline");
    if (!line || !kernel.source.kernel.isEmpty())
        return {};
    std::vector<PipelineStage> stages;
    for (const QRegularExpressionMatch& match : word.globalMatch(line->text))
        stages.push_back({match.captured(), line->at});
    if (stages.empty() || stages.size() > mostStages)
        throw SourceError(
            line->at, Tr::tr("@pipeline takes the names of 1 to %1 of this file's kernels, in their order.")
                          .arg(mostStages));
    return stages;
}

void readPipeline(Kernel& kernel, const std::vector<PipelineStage>& stages, const PartParser& parsePart)
{
    kernel.isPipeline = true;
    PipelineReader(kernel, parsePart).read(stages);
}

} // namespace lw
