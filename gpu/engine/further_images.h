#pragma once

#include "gpu/engine/job.h"

namespace lw {

/// Gives steps their further images in the colour encoding of the image that is filtered.
class FurtherImages {
public:
    /// What the last call converted is not converted again.
    Step matched(Step step, const Kernel& kernel, const ImageFormat& input);
    /// Forgets what no call has asked for since the last time.
    void dropUnused();

private:
    struct Match {
        HostImage original;
        ColorEncoding encoding;
        Depth depth = Depth::UInt8;
        HostImage result;
        bool isUsed = true;
    };

    HostImage inEncodingOf(const HostImage& image, const ImageFormat& input);

    std::vector<Match> matches_;
};

} // namespace lw
