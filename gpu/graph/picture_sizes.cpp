#include "gpu/graph/picture_sizes.h"

#include "gpu/graph/sizes.h"

namespace lw {

Diagnostics checkPictureSizes(const Graph& graph)
{
    const auto textOf = [](QSize size) { return QString("%1x%2").arg(size.width()).arg(size.height()); };
    Diagnostics warnings;
    std::vector<QSize> sizes;
    for (const Node& node : std::span(graph.nodes).subspan(1)) {
        for (const Parameter& parameter : node.kernel->parameters) {
            const QString& name = parameter.name;
            const bool isLinked = node.pictures.contains(name);
            if (parameter.size == Parameter::Size::Any ||
                (!isLinked && node.step.images.value(name).isNull()))
                continue;
            if (sizes.empty())
                sizes = sizesIn(graph);
            const QSize own = isLinked ? sizes[node.pictures[name]] : node.step.images[name].format.size;
            if (own == sizes[node.input])
                continue;
            const QString cause =
                Tr::tr("%1: The image '%2' is %3, but the step's input is %4.")
                    .arg(node.title, node.exposed.value(name, name), textOf(own), textOf(sizes[node.input]));
            if (parameter.size == Parameter::Size::MustMatch)
                throw Error(cause + ' ' + Tr::tr("Resize or crop one of them, so that they have one size."));
            warnings.push_back({Severity::Warning, {}, cause + ' ' + Tr::tr("Their top left corners meet.")});
        }
    }
    return warnings;
}

} // namespace lw
