#include "gpu/worker/channel.h"

#include <cmath>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

namespace lw {
namespace {

/// The test plays a worker that a kernel has damaged.
struct DamagedWorker {
    DamagedWorker()
    {
        std::array<int, 2> ends = {};
        EXPECT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
        parent.emplace(ends[0]);
        worker.emplace(ends[1]);
        parent->send(Job{.task = BenchTask(), .stack = {{{"wild.cl"}}}});
    }

    static Reply soundReply() { return {.steps = {StepReport()}, .timelines = {{.spans = {Span()}}}}; }

    void expectRefusal()
    {
        EXPECT_THAT([&] { parent->receiveReply(); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr("wild.cl gave a garbled answer")));
    }

    std::optional<Channel> parent;
    std::optional<Channel> worker;
};

TEST(ReplyCheck, WrongCountsAndEnumsAreRefused)
{
    const std::vector<void (*)(Reply&)> damages = {
        [](Reply& reply) { reply.status = Reply::Status(9); },
        [](Reply& reply) { reply.steps.clear(); },
        [](Reply& reply) { reply.tunings.resize(2); },
        [](Reply& reply) { reply.pixel.resize(5); },
        [](Reply& reply) { reply.histogram.resize(1023); },
        [](Reply& reply) { reply.tiles = -1; },
        [](Reply& reply) { reply.buildMilliseconds = NAN; },
        [](Reply& reply) { reply.device.backend = Backend(2); },
        [](Reply& reply) { reply.backends = {{Backend(-1)}}; },
        [](Reply& reply) {
            reply.backends = {{Backend::Cuda, {{.index = -1}}}};
        },
        [](Reply& reply) { reply.diagnostics = {{Severity(3)}}; },
        [](Reply& reply) { reply.timelines[0].schedule = Schedule(3); },
        [](Reply& reply) { reply.timelines[0].spans[0].lane = Lane(3); },
        [](Reply& reply) { reply.timelines[0].spans[0].piece = INT_MAX; },
        [](Reply& reply) { reply.timelines[0].spans[0].end = NAN; },
    };
    for (size_t index = 0; index < damages.size(); ++index) {
        SCOPED_TRACE(index);
        DamagedWorker ends;
        Reply reply = DamagedWorker::soundReply();
        damages[index](reply);
        ends.worker->send(reply);
        ends.expectRefusal();
    }
}

TEST(ReplyCheck, WhatIsOnlyShownIsClampedAndAJobGetsOneAnswer)
{
    DamagedWorker ends;
    Reply reply = DamagedWorker::soundReply();
    reply.progress = NAN;
    reply.diagnostics = {{Severity::Note, {"wild.cl", INT_MIN, 7}}};
    ends.worker->send(reply);
    const Reply received = ends.parent->receiveReply();
    EXPECT_EQ(received.progress, 0);
    EXPECT_EQ(received.diagnostics.at(0).at, (Location{"wild.cl", 0, 7}));
    ends.worker->send(reply);
    EXPECT_THROW(ends.parent->receiveReply(), Error);
}

TEST(ReplyCheck, OnlyAKernelOfTheJobCanBeBlamed)
{
    DamagedWorker ends;
    ends.worker->send({.status = Reply::Status::Working, .suspects = {"other.cl"}});
    ends.parent->receiveReply();
    EXPECT_EQ(ends.parent->suspects(), QStringList("wild.cl"));
}

TEST(ReplyCheck, WrongLengthsAreRefused)
{
    // Too long a message, a list longer than its message, and a message that stops halfway.
    for (const std::array<quint32, 3> words : {std::array<quint32, 3>{~0U, 0, 0}, {8, 0, ~0U}, {100, 0, 0}}) {
        DamagedWorker ends;
        ASSERT_EQ(write(ends.worker->descriptor(), words.data(), sizeof words), ssize_t(sizeof words));
        ends.expectRefusal();
    }
}

} // namespace
} // namespace lw
