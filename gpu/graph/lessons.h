#pragma once

#include "gpu/graph/graph.h"

#include <QSet>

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

    /// What a node's result has that its narrow storage cannot hold. A draft's `scale` has lessons of its
    /// own.
    enum class Loss { Colour, Fractions };

    bool has(Loss loss, const Graph& graph, int node, double scale) const
    {
        return losses_.contains(keyOf(loss, graph, node, scale));
    }
    void note(Loss loss, const Graph& graph, int node, double scale)
    {
        losses_ << keyOf(loss, graph, node, scale);
    }

    /// These hold for all values, since a wider margin changes no bit.
    Overreach overreachOf(const Node& node) const { return overreaches_.value(node.kernel->serial); }
    void noteOverreach(const Node& node, QSize missed);

    /// Between requests. Each move of a slider may have added one.
    void forgetIfMany();

private:
    static QByteArray keyOf(Loss loss, const Graph& graph, int node, double scale);

    QSet<QByteArray> losses_;
    QHash<quint64, Overreach> overreaches_;
};

} // namespace lw
