#include "gpu/kernel/handles.h"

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
    default:
        return Tr::tr("@angle is for one number of degrees, and may be followed by 'straighten'.");
    }
}

} // namespace

void readLabelAndHandle(Parameter& parameter, const Annotations& annotations)
{
    parameter.label = annotations.text("label");
    for (const auto& [word, handle] : {std::pair("curve", Handle::Curve),
                                       {"rectangle", Handle::Rectangle},
                                       {"radius", Handle::Radius},
                                       {"angle", Handle::Direction}}) {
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

bool hasUsableHandle(const Parameter& parameter, const std::vector<Parameter>& all)
{
    using Kind = Parameter::Kind;
    const auto isAmount = [](const Parameter& each, int count = 1) {
        return each.count == count && each.scalar != Scalar::Bool &&
               (each.kind == Kind::Plain || each.kind == Kind::Length);
    };
    std::vector<Parameter> partners;
    for (const QString& name : parameter.partners) {
        const auto found = std::ranges::find(all, name, &Parameter::name);
        if (found == all.end())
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
    default:
        return isAmount(parameter) && partners.empty();
    }
}

void checkHandles(Kernel& kernel)
{
    for (Parameter& parameter : kernel.parameters) {
        if (parameter.handle == Handle::None || hasUsableHandle(parameter, kernel.parameters))
            continue;
        // A filter that is made of steps need not offer all that its steps' handles need.
        if (const Argument* argument =
                kernel.findArgument(parameter.name.section('.', 0, 0).section('[', 0, 0)))
            kernel.diagnostics.push_back(
                {Severity::Warning, argument->variable.at, demandOf(parameter.handle)});
        parameter.handle = Handle::None;
    }
}

} // namespace lw
