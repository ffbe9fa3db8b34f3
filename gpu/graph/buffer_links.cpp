#include "gpu/graph/buffer_links.h"

#include "gpu/base/spelling.h"
#include "gpu/library/sharing.h"

namespace lw {
namespace {

/// What alone is refused, for two results or for none, has a use for them once another step takes one.
KernelPtr kernelGiving(Node& giver, const QString& argument)
{
    KernelPtr kernel = recentlyParsed(giver.step.source);
    for (const Role role : {Role::Scratch, Role::Buffer}) {
        if (kernel->isRunnable() || !argumentNamesOf(*kernel).contains(argument))
            break;
        KernelSource source = giver.step.source;
        source.bindings << argument + '=' + roleId(role);
        if (const KernelPtr bound = recentlyParsed(source); bound->isRunnable())
            std::tie(giver.step.source, kernel) = std::tie(source, bound);
    }
    return kernel;
}

bool readsAsWritten(const Argument& taken, const Argument& given)
{
    const auto formOf = [](const PixelLayout& layout) {
        return std::tuple(QString(layout.order).replace('y', 'p'), layout.sample, layout.followsImage,
                          layout.isPlanar, layout.chroma);
    };
    return formOf(taken.layout) == formOf(given.layout) && taken.layout.chroma == PixelLayout::Chroma::None;
}

int pictureOf(int giver, const Argument& argument, std::vector<Node>& nodes)
{
    if (argument.isWritten())
        return giver;
    Node showing = nodes[giver];
    showing.step.shown = argument.name();
    showing.step.lens = {};
    showing.step.csvPath.clear();
    nodes.push_back(std::move(showing));
    return int(nodes.size()) - 1;
}

} // namespace

void linkToArgument(Node& taker, const QString& key, const QString& link, NodeRange givers,
                    std::vector<Node>& nodes)
{
    const QString wanted = argumentIn(link);
    int giver = givers.last;
    KernelPtr giving;
    const Argument* given = nullptr;
    QStringList offered;
    for (; giver >= std::max(givers.first, 1); --giver) {
        if (nodes[giver].kind != Node::Kind::Step && nodes[giver].kind != Node::Kind::PartOfStep)
            continue;
        giving = kernelGiving(nodes[giver], wanted);
        // Its errors are the ones to tell.
        if (!giving->isRunnable()) {
            (key.isEmpty() ? taker.input : taker.pictures[key]) = giver;
            return;
        }
        for (const Argument* each :
             giving->traits.bindsArguments ? allArguments(*giving) : std::vector<const Argument*>()) {
            offered << (each->isChanged() ? QStringList(each->name()) : QStringList());
            given = each->isChanged() && each->name() == wanted ? each : given;
        }
        if (given)
            break;
    }
    if (!given) {
        throw Error(Tr::tr("%1 uses '@%2', and '%3' writes no argument of that name.")
                        .arg(taker.title, link, stepIn(link)) +
                    suggestion(wanted, offered));
    }

    KernelPtr taking = recentlyParsed(taker.step.source);
    const auto takenArgument = [&]() -> const Argument* {
        if (!taking->traits.bindsArguments || taking->passes.empty())
            return nullptr;
        for (const Argument* each : allArguments(*taking)) {
            if (key.isEmpty() ? each->role == Role::Input || each->role == Role::InPlace
                              : each->name() == key)
                return each;
        }
        return nullptr;
    };
    const Argument* taken = takenArgument();
    const bool isTexture = taken && !taken->type().isPointerOrArray();
    if (!key.isEmpty() && taking->traits.bindsArguments && argumentNamesOf(*taking).contains(key) &&
        !isTexture && given->type().isPointerOrArray() &&
        (!given->isImage() || (taken && isPlainMemory(*taken)))) {
        bindAsBuffer(taker.step.source, key);
        taking = recentlyParsed(taker.step.source);
        taken = takenArgument();
    }
    if (taken && (taken->isImage() ? given->isImage() && readsAsWritten(*taken, *given)
                                   : isPlainMemory(*taken) && given->type().isPointerOrArray())) {
        taker.links[taken->name()] = {giver, wanted};
        taker.isInputLinked = taker.isInputLinked || key.isEmpty();
        taker.input = key.isEmpty() ? giver : taker.input;
    } else if (!given->isImage()) {
        throw Error(Tr::tr("%1 needs a picture, and '@%2' is a table.").arg(taker.title, link));
    } else if (key.isEmpty() || !taken || !taken->isChanged()) {
        const int picture = pictureOf(giver, *given, nodes);
        (key.isEmpty() ? taker.input : taker.pictures[key]) = picture;
    } else if (taken->isRead) {
        throw Error(Tr::tr("%1 holds '%2' as %3, and '@%4' is %5. Give both one @format.")
                        .arg(taker.title, key, taken->layout.id(), link, given->layout.id()));
    }
}

} // namespace lw
