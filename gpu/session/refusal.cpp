#include "gpu/session/refusal.h"

namespace lw {

void recordRefusal(Outcome& outcome, Messages& messages, const std::function<void()>& work)
{
    const auto fail = [&](Outcome::Status status, const Diagnostic& cause) {
        outcome.status = status;
        messages.add({cause});
    };
    try {
        work();
    } catch (const RequestCancelled&) {
        outcome.status = Outcome::Status::Cancelled;
    } catch (const KernelRefused&) {
        outcome.failsForAnyImage = true;
        outcome.status = Outcome::Status::Refused;
    } catch (const SourceError& error) {
        fail(Outcome::Status::Refused, error.diagnostic);
    } catch (const DeviceError& error) {
        fail(Outcome::Status::Faulted, {Severity::Error, {}, error.message()});
    } catch (const Error& error) {
        fail(Outcome::Status::Refused, {Severity::Error, {}, error.message()});
    } catch (const std::bad_alloc&) {
        fail(Outcome::Status::Faulted, {Severity::Error, {}, Tr::tr("The machine is out of memory.")});
    }
    std::tie(outcome.diagnostics, outcome.compilerLog) = std::tie(messages.diagnostics, messages.compilerLog);
}

} // namespace lw
