#include "gpu/kernel/handles.h"

#include "gpu/kernel/variables.h"

namespace lw {
namespace {

using Handle = Parameter::Handle;

QString demandOf(Handle handle)
{
    switch (handle) {
    case Handle::Curve:
        return Tr::tr("@curve is for a @matrix 2, and may name the number that stands for white.");
    case Handle::Rectangle:
        return Tr::tr(
            "@rectangle is for a vector of four, or names the left, the top, the width and the height.");
    case Handle::Radius:
        return Tr::tr("@radius is for one number, and names the @point that it surrounds.");
    case Handle::Neutral:
        return Tr::tr(
            "@neutral is for a number with a range. It names a second one, and then the gains of red, "
            "green and blue that follow from the two.");
    default:
        return Tr::tr("@angle is for one number of degrees, and may be followed by 'straighten'.");
    }
}

/// Whether the parameters that its handle needs are there, and of the right kinds.
bool hasUsableHandle(const Parameter& parameter, const Kernel& kernel)
{
    using Kind = Parameter::Kind;
    const auto isAmount = [](const Parameter& each, int count = 1) {
        return each.count == count && each.scalar != Scalar::Bool &&
               (each.kind == Kind::Plain || each.kind == Kind::Length);
    };
    std::vector<Parameter> partners;
    // The gains of a balance are derived, and no parameters.
    const bool hasGains = parameter.handle == Handle::Neutral;
    for (const QString& name : parameter.partners.mid(0, hasGains ? 1 : -1)) {
        const auto found = std::ranges::find(kernel.parameters, name, &Parameter::name);
        if (found == kernel.parameters.end())
            return false;
        partners.push_back(*found);
    }
    switch (parameter.handle) {
    case Handle::None:
        return false;
    case Handle::Curve:
        return parameter.table == Parameter::Table::Matrix && parameter.columns == 2 &&
               partners.size() <= 1 && std::ranges::all_of(partners, isAmount);
    case Handle::Rectangle:
        return partners.empty() ? isAmount(parameter, 4)
                                : partners.size() == 4 && std::ranges::all_of(partners, isAmount);
    case Handle::Radius:
        return isAmount(parameter) && partners.size() == 1 && partners.front().kind == Kind::Point;
    case Handle::Neutral:
        return parameter.partners.size() == 4 && isAmount(parameter) && parameter.usualRange() &&
               isAmount(partners.front()) && partners.front().usualRange() &&
               std::ranges::all_of(parameter.partners,
                                   [known = Variables::namesIn(kernel)](const QString& name) {
                                       return known.contains(name);
                                   });
    default:
        return isAmount(parameter) && partners.empty();
    }
}

} // namespace

void readPresentation(Parameter& parameter, const Annotations& annotations)
{
    parameter.label = annotations.text("label");
    parameter.isIntensity = annotations.has("intensity");
    const QStringList special = annotations.text("automatic").simplified().split(' ');
    if (const std::optional<Number> number = parseNumber(special.front()); number && parameter.count == 1)
        parameter.special = Choice{special.size() > 1 ? special.mid(1).join(' ') : "Auto", *number};
    for (const auto& [word, handle] : {std::pair("curve", Handle::Curve),
                                       {"rectangle", Handle::Rectangle},
                                       {"radius", Handle::Radius},
                                       {"angle", Handle::Direction},
                                       {"neutral", Handle::Neutral}}) {
        const Annotation* annotation = annotations.find(word);
        if (!annotation)
            continue;
        const bool straightens = handle == Handle::Direction && annotation->text == "straighten";
        parameter.handle = straightens ? Handle::Straighten : handle;
        parameter.partners = straightens ? QStringList() : annotation->words();
        // A field means the fields beside it.
        for (QString& name : parameter.partners)
            name.prepend(parameter.name.left(parameter.name.lastIndexOf('.') + 1));
    }
}

void checkHandles(Kernel& kernel)
{
    for (Parameter& parameter : kernel.parameters) {
        if (parameter.handle == Handle::None || hasUsableHandle(parameter, kernel))
            continue;
        // A filter that is made of steps need not offer all that its steps' handles need.
        if (const Argument* argument =
                kernel.findArgument(parameter.name.section('.', 0, 0).section('[', 0, 0)))
            kernel.diagnostics.push_back(
                {Severity::Warning, argument->variable.at, demandOf(parameter.handle)});
        parameter.handle = Handle::None;
    }
}

QStringList reportedIntensities(const Kernel& kernel)
{
    QStringList names;
    const auto add = [&](const Variable& variable) {
        if (variable.annotations.has("intensity"))
            names << variable.name;
    };
    for (const Argument* argument : allArguments(kernel)) {
        if (argument->isReported)
            add(argument->variable);
        if (argument->csvRows && argument->type().element)
            std::ranges::for_each(argument->type().element->fields, add);
    }
    return names;
}

} // namespace lw
