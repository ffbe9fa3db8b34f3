#pragma once

#include "gpu/graph/graph.h"

namespace lw {

/// Where earlier runs have shown the hopes of a plan to be wrong.
class Lessons {
public:
    /// A kernel read beyond its tile.
    struct Overreach {
        QSize extraMargin{0, 0};
        /// The farthest that it is known to read past its reach.
        int pixels = 0;
    };

    bool makesColour(const Graph& graph, int node) const
    {
        return colouring_.contains(colourKeyOf(graph, node));
    }
    bool makesFractions(const Graph& graph, int node) const
    {
        return fractional_.contains(graph.nodes[node].key);
    }
    Overreach overreachOf(const Node& node) const { return overreaches_.value(node.settingKey); }

    void noteColour(const Graph& graph, int node) { colouring_ << colourKeyOf(graph, node); }
    void noteFractions(const Graph& graph, int node) { fractional_ << graph.nodes[node].key; }
    void noteOverreach(const Node& node, QSize missed);

    /// Between requests. Each move of a slider may have added one.
    void forgetIfMany();

private:
    static QByteArray colourKeyOf(const Graph& graph, int node);

    QSet<QByteArray> colouring_;
    QSet<QByteArray> fractional_;
    QHash<QByteArray, Overreach> overreaches_;
};

} // namespace lw
