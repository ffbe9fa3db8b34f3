#include "gpu/graph/lessons.h"

namespace lw {

void Lessons::noteOverreach(const Node& node, QSize missed)
{
    Overreach& known = overreaches_[node.kernel->serial];
    // Where one miss was not the last, the next may not be either.
    const auto grow = [&](int& margin, int by) {
        if (by > 0)
            known.pixels = std::max(known.pixels, margin + by);
        margin += by > 0 ? std::max(by, margin / 2) : 0;
    };
    grow(known.extraMargin.rwidth(), missed.width());
    grow(known.extraMargin.rheight(), missed.height());
}

void Lessons::forgetIfMany()
{
    constexpr qsizetype most = 4096;
    if (losses_.size() + overreaches_.size() > most)
        *this = {};
}

/// How a result is stored chooses the program of whoever reads it, so it must not depend on what ran before.
/// Nobody reads the last, which therefore need not try again for each value and each image.
QByteArray Lessons::keyOf(Loss loss, const Graph& graph, int node, double scale)
{
    if (node == graph.last() && loss == Loss::Colour && !graph.holdsBand())
        return QByteArray::number(graph.nodes[node].kernel->serial);
    return graph.nodes[node].key + char(loss) + QByteArray::number(scale);
}

} // namespace lw
