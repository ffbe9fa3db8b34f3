#pragma once

#include "gpu/session/session.h"
#include "tests/support/reference.h"

namespace lw {

/// Something that is timed, and what it should give.
struct Work {
    QString title;
    Stack stack;
    /// `isPlain` asks for a blur that does not weigh colours by alpha, as the peers' do not.
    std::function<reference::Picture(const reference::Picture&, bool isPlain)> expected;
    /// What a peer is asked for.
    QString preset;
    int amount = 0;
    double tolerance = 1;
};

/// `gaussian` at that sigma, or `box`, `median`, `dilate` or `bilateral` at that radius.
Work neighbourhoodWork(const QString& preset, int amount);
/// `sobel`, the five point filters that have targets, and last those five in one stack.
std::vector<Work> bandwidthWorks();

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
