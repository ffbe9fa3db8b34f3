#pragma once

#include "gpu/graph/graph.h"

namespace lw {

/// The nodes that one step became.
struct NodeRange {
    int first = 0;
    int last = 0;
};

/// Gives `taker` what `@NAME.ARGUMENT` stands for, as its input where `key` is empty, or else as that
/// argument or picture. A native kernel gets the memory itself where it can read that as it is. Any other
/// gets a picture of it, from a further node. Throws an Error that names the step.
void linkToArgument(Node& taker, const QString& key, const QString& link, NodeRange givers,
                    std::vector<Node>& nodes);

} // namespace lw
