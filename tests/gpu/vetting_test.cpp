#include "gpu/worker/channel.h"

#include <cmath>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

namespace lw {
namespace {

/// The test plays a worker that a kernel has damaged.
struct DamagedWorker {
    explicit DamagedWorker(const Request& request = CheckRequest())
    {
        std::array<int, 2> ends = {};
        EXPECT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
        parent.emplace(ends[0]);
        worker.emplace(ends[1]);
        parent->send(Order{{.stack = {{{"wild.cl"}}}}, request});
    }

    void expectRefusal()
    {
        EXPECT_THAT([&] { parent->receiveAnswer(); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr("wild.cl gave a garbled answer")));
    }

    std::optional<Channel> parent;
    std::optional<Channel> worker;
};

/// The sound result passes, and none with one of the damages does.
template <typename Kind, typename Result = typename Kind::Result>
void expectDamagesRefused(const Kind& request, const typename Kind::Result& sound,
                          const std::vector<void (*)(typename Kind::Result&)>& damages)
{
    DamagedWorker healthy(request);
    healthy.worker->send(Answer(sound));
    EXPECT_TRUE(std::holds_alternative<Result>(healthy.parent->receiveAnswer().value()));
    for (size_t index = 0; index < damages.size(); ++index) {
        SCOPED_TRACE(index);
        DamagedWorker ends(request);
        Result result = sound;
        damages[index](result);
        ends.worker->send(Answer(result));
        ends.expectRefusal();
    }
}

TEST(Vetting, WrongCountsAndEnumsAreRefused)
{
    expectDamagesRefused(CheckRequest(), {},
                         {
                             [](auto& result) { result.status = Outcome::Status(9); },
                             [](auto& result) { result.buildMilliseconds = NAN; },
                             [](auto& result) { result.device.backend = Backend(2); },
                             [](auto& result) { result.diagnostics = {{Severity(3)}}; },
                         });
    expectDamagesRefused(SurveyRequest(), {},
                         {
                             [](auto& result) { result.backends = {{Backend(-1)}}; },
                             [](auto& result) {
                                 result.backends = {{Backend::Cuda, {{.index = -1}}}};
                             },
                         });
    expectDamagesRefused(RenderRequest(), {},
                         {
                             [](auto& result) { result.steps.resize(2); },
                             [](auto& result) { result.tunings.resize(2); },
                             [](auto& result) { result.tiles = -1; },
                             [](auto& result) { result.format.depth = Depth(7); },
                             [](auto& result) { result.format.encoding.profile = "another"; },
                         });
    expectDamagesRefused(ProbeRequest(), {},
                         {
                             [](auto& result) { result.pixel.resize(3); },
                             [](auto& result) { result.bands.resize(1); },
                             [](auto& result) { result.format.channels = 2; },
                         });
    expectDamagesRefused(ExamineRequest(), {}, {[](auto& result) {
                             result.examination.visits = {{.lanes = QStringList(5, "1")}};
                         }});
    expectDamagesRefused(ScopeRequest(), {},
                         {[](auto& result) { result.histogram.counts.resize(1023); },
                          [](auto& result) { result.histogram.edges.white = NAN; },
                          [](auto& result) {
                              result.pixels = {{QSize(2, 2)}, "abcd"};
                          }});
    ProfileResult timed;
    timed.steps.resize(1);
    expectDamagesRefused(BenchRequest(), timed, {[](auto& result) { result.steps.clear(); }});
    expectDamagesRefused(ProfileRequest(), timed, {[](auto& result) { result.steps.clear(); }});
    expectDamagesRefused(StreamRequest(), {{}, {{.spans = {Span()}}}},
                         {
                             [](auto& result) { result.timelines[0].schedule = Schedule(3); },
                             [](auto& result) { result.timelines[0].spans[0].lane = Lane(3); },
                             [](auto& result) { result.timelines[0].spans[0].piece = INT_MAX; },
                             [](auto& result) { result.timelines[0].spans[0].end = NAN; },
                         });
}

TEST(Vetting, AnExportMustFitItsTarget)
{
    ExportResult sound;
    sound.format = {.size = {7, 3}, .depth = Depth::UInt16, .furtherBands = 1};
    expectDamagesRefused(ExportRequest{SharedMemory::create(7 * 3 * 5 * 2)}, sound,
                         {
                             [](auto& result) {
                                 result.format.size = {11, 2};
                             },
                             [](auto& result) {
                                 result.format.size = {-7, -3};
                             },
                             [](auto& result) { result.format.depth = Depth::Int32; },
                             [](auto& result) { result.format.furtherBands = 2; },
                             [](auto& result) { result.format.furtherBands = -1; },
                             // Its bytes number 2^64, which wraps to none.
                             [](auto& result) {
                                 result.format = {{1 << 30, 1 << 30}, Depth::Float32};
                             },
                             [](auto& result) { result.timeline.schedule = Schedule(3); },
                         });
}

TEST(Vetting, OnlyAFailureMayBeOfAnotherKind)
{
    for (const Answer& wrong : {Answer(Outcome()), Answer(ProbeResult())}) {
        DamagedWorker ends{ScopeRequest()};
        ends.worker->send(wrong);
        ends.expectRefusal();
    }
    DamagedWorker ends{ScopeRequest()};
    ends.worker->send(Answer(Outcome::failed(Outcome::Status::Refused, "No.")));
    EXPECT_EQ(resultIn<ScopeResult>(ends.parent->receiveAnswer().value()).failure(), "No.");
}

TEST(Vetting, WhatIsOnlyShownIsClampedAndAnOrderGetsOneAnswer)
{
    DamagedWorker ends;
    ends.worker->send(ProgressNote{NAN});
    EXPECT_FALSE(ends.parent->receiveAnswer());
    EXPECT_EQ(ends.parent->progress().part, 0);
    const Answer answer = Outcome{.diagnostics = {{Severity::Note, {"wild.cl", INT_MIN, 7}}}};
    ends.worker->send(answer);
    EXPECT_EQ(resultIn<Outcome>(ends.parent->receiveAnswer().value()).diagnostics.at(0).at,
              (Location{"wild.cl", 0, 7}));
    ends.worker->send(answer);
    EXPECT_THROW(ends.parent->receiveAnswer(), Error);
}

TEST(Vetting, OnlyAKernelOfTheJobCanBeBlamed)
{
    DamagedWorker ends;
    ends.worker->send(ProgressNote{.paths = {"other.cl"}});
    ends.parent->receiveAnswer();
    EXPECT_EQ(ends.parent->suspects(), QStringList("wild.cl"));
}

TEST(Vetting, WrongLengthsAreRefused)
{
    // Too long a message, a message of no known kind, and a message that stops halfway.
    for (const std::array<quint32, 3> words : {std::array<quint32, 3>{~0U, 0, 0}, {8, 0, ~0U}, {100, 0, 0}}) {
        DamagedWorker ends;
        ASSERT_EQ(write(ends.worker->descriptor(), words.data(), sizeof words), ssize_t(sizeof words));
        ends.expectRefusal();
    }
}

} // namespace
} // namespace lw
