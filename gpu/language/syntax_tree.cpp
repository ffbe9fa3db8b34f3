#include "gpu/language/syntax_tree.h"

#include <algorithm>

namespace lw {

SyntaxNode::~SyntaxNode()
{
    // Without recursion, for the sake of chains.
    while (!children.empty()) {
        std::vector<SyntaxNode> below = std::move(children.back().children);
        children.pop_back();
        std::ranges::move(below, std::back_inserter(children));
    }
}

std::vector<const SyntaxNode*> SyntaxNode::chain() const
{
    std::vector<const SyntaxNode*> links;
    for (const SyntaxNode* link = this; link->kind == Kind::Binary; link = &link->children[0])
        links.push_back(link);
    return {links.rbegin(), links.rend()};
}

} // namespace lw
