#pragma once

#include "gpu/graph/graph.h"

namespace lw {

/// Whether that image parameter holds numbers, which no colour encoding applies to.
bool holdsData(const Kernel& kernel, const QString& parameter);

/// Gives nodes their files in the colour encoding of the image that is filtered.
class EncodingMatcher {
public:
    /// What the last call converted is not converted again, and the rest is forgotten.
    void match(Graph& graph);

private:
    struct Match {
        HostImage original;
        ColorEncoding encoding;
        Depth depth = Depth::UInt8;
        HostImage result;
    };

    HostImage inEncodingOf(const HostImage& image, const ImageFormat& input,
                           const std::vector<Match>& before);

    std::vector<Match> matches_;
};

} // namespace lw
