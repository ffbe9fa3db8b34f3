#include "gpu/library/step_binding.h"

#include "gpu/language/parser.h"
#include "gpu/library/composite.h"
#include "gpu/library/parse.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lw {
namespace {

std::vector<Variable> declaredArgumentsOf(const Kernel& kernel)
{
    std::vector<Variable> all;
    const Declaration* chosen = chosenKernelOf(kernel);
    for (const Declaration* each : kernel.outline.kernels()) {
        if (kernel.isPipeline || (chosen && each->tokens.begin == chosen->tokens.begin))
            std::ranges::copy(
                Parser(kernel.preprocessed, kernel.language, kernel.outline.scope).arguments(each->arguments),
                std::back_inserter(all));
    }
    for (const Argument& global : kernel.globals)
        all.push_back(global.variable);
    return all;
}

bool couldTakeValue(const Variable& variable, const QString& value)
{
    if (!variable.type->isPointerOrArray())
        return variable.type->kind == Type::Kind::Number && !value.startsWith('@');
    return variable.space != AddressSpace::Local && isInlineTable(value);
}

QStringList bindingsWantedBy(const Values& values, const Kernel& kernel)
{
    QStringList bindings;
    if (kernel.isPipeline && kernel.isRunnable() && !values.isEmpty()) {
        for (const Step& part : kernel.parts)
            bindings += bindingsWantedBy(values, *parseKernel(part.source));
        bindings.removeDuplicates();
        return bindings;
    }
    QMap<QString, QString> unbound;
    for (auto each = values.begin(); each != values.end(); ++each) {
        const QString name = QString(each.key()).replace('-', '_');
        const auto isIt = [&](const Parameter& parameter) {
            return parameter.name == name && !(parameter.isPicture() && isInlineTable(*each));
        };
        const auto isOfIt = [&](const QString& binding) { return binding.section('=', 0, 0) == name; };
        if (!(kernel.isRunnable() && std::ranges::any_of(kernel.parameters, isIt)) &&
            std::ranges::none_of(kernel.source.bindings, isOfIt))
            unbound[name] = *each;
    }
    for (const Variable& each : unbound.isEmpty() ? std::vector<Variable>() : declaredArgumentsOf(kernel)) {
        if (unbound.contains(each.name) && couldTakeValue(each, unbound.take(each.name)))
            bindings << each.name + '=' + roleId(Role::Parameter);
    }
    return bindings;
}

} // namespace

const Declaration* chosenKernelOf(const Kernel& kernel)
{
    if (!kernel.traits.bindsArguments || kernel.isPipeline)
        return nullptr;
    if (!kernel.passes.empty())
        return &kernel.passes.front().function;
    const std::vector<const Declaration*> kernels = kernel.outline.kernels();
    const QString chosen =
        (kernel.source.kernel.isEmpty() ? kernel.outline.annotations.text("kernel") : kernel.source.kernel)
            .section('<', 0, 0);
    for (const Declaration* each : kernels) {
        if (kernels.size() == 1 || each->qualifiedName == chosen || each->name == chosen)
            return each;
    }
    return nullptr;
}

int lineForAnnotations(const Kernel& kernel)
{
    const auto startOf = [&](const Declaration* each) { return kernel.tokens()[each->tokens.begin].at; };
    const Declaration* meant = chosenKernelOf(kernel);
    if (!meant && kernel.question) {
        const Location& asked = kernel.question->at;
        for (const Declaration* each : kernel.outline.kernels())
            meant = startOf(each).file == asked.file && startOf(each).line <= asked.line ? each : meant;
    }
    return meant && startOf(meant).file == kernel.source.path ? startOf(meant).line : 1;
}

KernelPtr parseForValues(KernelSource source, const Values& values,
                         const std::function<KernelPtr(const KernelSource&)>& parse)
{
    // The role that one argument gives up may go to another that has a value.
    for (;;) {
        KernelPtr kernel = parse(source);
        const QStringList wanted =
            kernel->traits.bindsArguments ? bindingsWantedBy(values, *kernel) : QStringList();
        if (wanted.isEmpty())
            return kernel;
        source.bindings += wanted;
    }
}

QStringList imagesLeftBy(const Kernel& kernel)
{
    QStringList names;
    bool isResult = false;
    for (const Argument* each : allArguments(kernel)) {
        if (kernel.traits.bindsArguments && each->isImage() && each->isChanged()) {
            names << each->name();
            isResult = each->isWritten();
        }
    }
    return names.size() == 1 && isResult ? QStringList() : names;
}

QStringList buffersLeftBy(const Kernel& kernel)
{
    QStringList names = imagesLeftBy(kernel);
    for (const Argument* each : allArguments(kernel)) {
        if (each->role == Role::Scratch && !each->isImage() &&
            each->type().innermost().kind == Type::Kind::Number)
            names << each->name();
    }
    return names;
}

QJsonObject bindingAsJson(const QString& binding)
{
    return QJsonDocument::fromJson(binding.toUtf8()).object();
}

QString bindingAsText(const QJsonObject& binding)
{
    return binding.isEmpty() ? QString()
                             : QString::fromUtf8(QJsonDocument(binding).toJson(QJsonDocument::Compact));
}

bool hasKeptBinding(const Kernel& kernel)
{
    return !kernel.binding.isEmpty() &&
           bindingAsJson(kernel.binding) == bindingAsJson(kernel.source.keptBinding);
}

KernelSource withoutKeptBinding(KernelSource source)
{
    source.keptBinding.clear();
    source.neverAsks = false;
    return source;
}

bool dependsOnKeptBinding(const Kernel& kernel)
{
    const KernelSource fresh = withoutKeptBinding(kernel.source);
    return !kernel.binding.isEmpty() && fresh != kernel.source &&
           bindingAsJson(parseKernel(fresh)->binding) != bindingAsJson(kernel.binding);
}

void keepBindingOfPart(const Kernel& whole, size_t index, KernelSource& part)
{
    const QJsonArray kept = bindingAsJson(whole.source.keptBinding).value("parts").toArray();
    part.keptBinding = bindingAsText(kept.at(qsizetype(index)).toObject());
    part.neverAsks = whole.source.neverAsks;
}

void addBindingOfPart(Kernel& whole, size_t index, const Kernel& part)
{
    if (part.binding.isEmpty())
        return;
    QJsonArray parts = bindingAsJson(whole.binding).value("parts").toArray();
    while (size_t(parts.size()) < index)
        parts << QJsonObject();
    parts << bindingAsJson(part.binding);
    whole.binding = bindingAsText({{"parts", parts}});
}

} // namespace lw
