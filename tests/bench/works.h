#pragma once

#include "gpu/session/session.h"
#include "tests/support/reference.h"

namespace lw {

/// Something that is timed, and what it should give.
struct Work {
    /// The peers know it by this.
    QString title;
    Stack stack;
    /// Empty for one that only the tests check.
    std::function<reference::Picture(const HostImage&)> expected;
    /// In code values, from the result before it is rounded.
    double tolerance = 0.51;
    /// The pixels that are checked.
    int samples = 400;
    /// Of the result's size.
    double scale = 1;
    /// Negative weights can leave almost no alpha to divide by, so a nearly hidden pixel gets more room.
    bool overshoots = false;
    /// What NPP and libvips are asked for.
    QString preset;
    int amount = 0;
    HostImage image;

    Work on(const HostImage& input) const;
};

/// What the comparison runs on.
struct BenchImages {
    explicit BenchImages(QSize size);

    /// Random RGBA8.
    HostImage noise;
    /// Grey hills about 24 pixels wide, and their tops in white on black.
    HostImage field;
    HostImage blobs;
    /// Random, without alpha.
    HostImage deepColors;
};

/// `gaussian` at that sigma, or `box`, `median`, `dilate` or `bilateral` at that radius.
Work neighbourhoodWork(const QString& preset, int amount);
/// The same without regard to alpha, as the peers compute it.
reference::Picture plainResultOf(const Work& work, const reference::Picture& source);
/// `sobel`, five point filters, and last those five in one stack.
std::vector<Work> bandwidthWorks();

/// Those that another library has too.
std::vector<Work> peerWorks(const BenchImages& images);
/// The same, for the presets that number regions or build pyramids.
std::vector<Work> furtherPeerWorks(const BenchImages& images);
/// Those that none has, or none at a useful speed.
std::vector<Work> loneWorks(const BenchImages& images);
std::vector<Work> stackWorks(const BenchImages& images);
/// Filters as an author who has tuned nothing writes them.
std::vector<Work> obviousWorks(const BenchImages& images);

/// Throws an Error with the reply's failure.
template <typename Kind>
typename Kind::Result serveOrThrow(Session& session, const Job& job, const Kind& request)
{
    auto result = session.serve(job, request);
    if (!result.isDone())
        throw Error(result.failure());
    return result;
}

HostImage exportOrThrow(Session& session, const HostImage& image, const Stack& stack);

} // namespace lw
