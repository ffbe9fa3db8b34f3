#include "gpu/kernel/pixel/fourier_pass.h"

namespace lw {
namespace {

void requireFittingPass(const Kernel& kernel, const Pass& pass, const Annotation& said)
{
    const Annotations& annotations = pass.function.annotations;
    if (&pass == &kernel.passes.back())
        throw SourceError(said.at, Tr::tr("@%1 cannot stand on 'filter'. Move it to a function with "
                                          "@pass, and read that pass here.")
                                       .arg(said.word));
    if (!pass.makesPixels || pass.find(Role::Output))
        throw SourceError(said.at, Tr::tr("@%1 is for a @pass that returns its pixel.").arg(said.word));
    QStringList others = {"store", "repeat", "pyramid", "collapse", "separable", "gaussian"};
    if (said.word == u"convolve")
        others << "makes"
               << "fourier";
    for (const QString& other : std::as_const(others)) {
        if (annotations.has(other))
            throw SourceError(said.at, Tr::tr("A pass cannot have both @%1 and @%2.").arg(said.word, other));
    }
}

void readTransform(const Kernel& kernel, Pass& pass, const Annotation& said)
{
    const bool isInverse = !said.text.isEmpty() && said.oneOf({"forward", "inverse"}) == 1;
    pass.fourier = isInverse ? Fourier::Inverse : Fourier::Forward;
    if (!isInverse || !pass.makes.empty())
        return;
    const auto isForward = [](const Pass& each) { return each.fourier == Fourier::Forward; };
    for (const Argument& argument : pass.arguments) {
        if (const auto read = std::ranges::find(kernel.passes, argument.name(), &Pass::image);
            read != kernel.passes.end() && isForward(*read)) {
            pass.makes = read->makes;
            return;
        }
    }
    if (std::ranges::any_of(kernel.passes,
                            [&](const Pass& each) { return isForward(each) && !each.makes.empty(); }))
        throw SourceError(said.at, Tr::tr("This pass needs a @makes, since a forward transform has a size of "
                                          "its own and is not read here."));
}

void readConvolution(const Kernel& kernel, Pass& pass, const Annotation& said)
{
    pass.matrix = said.text.section(',', 0, 0).trimmed();
    const auto found = std::ranges::find(kernel.parameters, pass.matrix, &Parameter::name);
    if (found == kernel.parameters.end() || found->table != Parameter::Table::Matrix)
        throw SourceError(said.at, Tr::tr("@convolve takes the name of an Image that has @matrix."));
    if (said.text.contains(','))
        pass.flips = Expression::parse(said.text.section(',', 1), said.at);
}

} // namespace

void readFourierPasses(Kernel& kernel)
{
    for (const Annotation& said : kernel.outline.annotations.all()) {
        if (said.word != u"fourier" && said.word != u"convolve")
            continue;
        const auto pass = std::ranges::find_if(kernel.passes, [&](const Pass& each) {
            const Annotation* own = each.function.annotations.find(said.word);
            return own && own->at == said.at;
        });
        if (pass == kernel.passes.end())
            throw SourceError(
                said.at,
                Tr::tr("@%1 belongs above a function, once, and together with @pass.").arg(said.word));
        requireFittingPass(kernel, *pass, said);
        if (said.word == u"fourier")
            readTransform(kernel, *pass, said);
        else
            readConvolution(kernel, *pass, said);
    }
}

} // namespace lw
