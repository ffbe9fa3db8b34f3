#include "gpu/session/session.h"

#include "gpu/engine/engine.h"
#include "gpu/graph/sizes.h"

namespace lw {

Session::Session(Device& device) : engine_(std::make_unique<Engine>(device)) {}
Session::~Session() = default;

void Session::begin(const Job& job, const Request& request, const std::function<bool()>& isCancelled,
                    const std::function<void(Answer)>& answer)
{
    ImageFormat format = job.image.format;
    try {
        format.size = resultSize(job.stack, format.size);
    } catch (const Error&) {
        format.size = {1, 1};
    }
    engine_->progressListener = progressListener;
    engine_->stepListener = stepListener;
    engine_->begin(job, request, isCancelled,
                   [answer, format, count = job.stack.size(), kind = request.index()](Reply reply) {
                       reply.format = format;
                       reply.format.hasAlpha = reply.resultHasAlpha;
                       if (!reply.steps.empty()) {
                           std::ranges::reverse(reply.steps);
                           reply.steps.resize(count);
                           std::ranges::reverse(reply.steps);
                       }
                       const RunOutcome& run = reply;
                       const Outcome& outcome = reply;
                       if (reply.status == Outcome::Status::Faulted)
                           return answer(outcome);
                       switch (kind) {
                       case 2:
                           return answer(RenderResult{run, reply.isDraft});
                       case 3:
                           return answer(ProbeResult{
                               outcome, {reply.pixel.begin(), reply.pixel.end()}, {}, reply.format});
                       case 4:
                           return answer(ExamineResult{run, reply.examination});
                       case 5:
                           return answer(HistogramResult{outcome, reply.histogram});
                       case 6:
                           return answer(ExportResult{run, reply.timelines.at(0)});
                       case 7:
                           return answer(StreamResult{run, reply.timelines, reply.linkGigabytesPerSecond});
                       case 8:
                           return answer(static_cast<const BenchResult&>(reply));
                       default:
                           return answer(static_cast<const ProfileResult&>(reply));
                       }
                   });
}

bool Session::isIdle() const
{
    return engine_->isIdle();
}

void Session::awaitOldest()
{
    engine_->awaitOldest();
}

} // namespace lw
