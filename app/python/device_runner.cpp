#include "app/python/device_runner.h"

#include "gpu/backends/backends.h"
#include "gpu/device/jpeg_codec.h"

#include <QScopeGuard>

#include <clocale>

namespace lw {
namespace {

std::mutex runnersMutex;
std::map<int, DeviceRunner*> runners;

/// The program may have chosen a decimal comma, which must not reach a compiler.
auto inPlainLocale()
{
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    return qScopeGuard([before = uselocale(plain)] { uselocale(before); });
}

auto visiting(GuestDevice& guest, quintptr stream)
{
    guest.enter(stream);
    return qScopeGuard([&guest] { guest.leave(); });
}

} // namespace

DeviceRunner::DeviceRunner(int device) : guest_(openCudaAsGuest(device)), taping_(*guest_) {}

DeviceRunner& DeviceRunner::of(int device)
{
    const std::lock_guard lock(runnersMutex);
    if (!runners.contains(device)) {
        auto* runner = new DeviceRunner(device);
        runners[device] = runner;
    }
    return *runners[device];
}

void DeviceRunner::releaseAll()
{
    const std::lock_guard lock(runnersMutex);
    for (const auto& [device, runner] : runners) {
        if (runner->process_ != QCoreApplication::applicationPid())
            continue;
        const std::lock_guard own(runner->mutex_);
        const auto visit = visiting(*runner->guest_, 0);
        runner->known_.clear();
        runner->session_.reset();
    }
}

std::optional<ExportResult> DeviceRunner::run(const DeviceCall& call)
{
    const DeviceChoice& choice = call.stack.options().device;
    if (const DeviceInfo& own = guest_->info();
        choice.backend.value_or(own.backend) != own.backend || (!choice.id.isEmpty() && choice.id != own.id))
        throw ArrayError(Tr::tr("The image is on %1, and this filter is for %2.")
                             .arg(own.id, choice.id.isEmpty() ? backendName(Backend::OpenCl) : choice.id));
    const std::lock_guard lock(mutex_);
    const auto visit = visiting(*guest_, call.stream);
    Known* known = call.rowsPath || call.moment.take != 0 ? nullptr : recognise(call);
    if (known && play(*known, call))
        return std::nullopt;
    ExportResult result = serve(call, known);
    trim();
    return result;
}

DeviceRunner::Form DeviceRunner::formOf(const ForeignArray& array)
{
    return {array.layout, quintptr(array.first) % 16 == 0};
}

DeviceRunner::Known* DeviceRunner::recognise(const DeviceCall& call)
{
    const auto found = std::ranges::find_if(known_, [&](const Known& each) {
        return each.serial == call.stack.serial() && each.channels == call.channels &&
               each.areChannelsFixed == call.areChannelsFixed && each.keywords == call.keywords &&
               std::ranges::equal(each.forms, call.arrays, {}, {}, formOf);
    });
    if (found != known_.end()) {
        known_.splice(known_.begin(), known_, found);
        return &*found;
    }
    Known& first =
        known_.emplace_front(Known{call.stack.serial(), call.keywords, call.channels, call.areChannelsFixed});
    std::ranges::transform(call.arrays, std::back_inserter(first.forms), formOf);
    return nullptr;
}

bool DeviceRunner::play(Known& known, const DeviceCall& call)
{
    if (!known.tape || known.expiry.hasExpired())
        return false;
    const ForeignArray target = call.makeTarget(known.result);
    if (formOf(target) != known.target)
        return false;
    for (size_t index = 0; index < call.arrays.size(); ++index)
        guest_->move(*known.borrowed[index], call.arrays[index].lowestAddress());
    guest_->move(*known.borrowed.back(), target.lowestAddress());
    known.isUnsteady = !known.tape->play();
    return !known.isUnsteady;
}

ExportResult DeviceRunner::serve(const DeviceCall& call, Known* known)
{
    const auto locale = inPlainLocale();
    if (!session_)
        session_ = std::make_unique<Session>(taping_, nullptr);
    Known unknown;
    Known& notes = known ? *known : unknown;
    notes.tape.reset();
    notes.borrowed.clear();
    notes.ownBytes = 0;
    const auto borrow = [&](const ForeignArray& array) {
        const auto [lowest, end] = array.layout.extent();
        notes.borrowed.push_back(guest_->borrow(array.lowestAddress(), size_t(end - lowest)));
        return DeviceArray{notes.borrowed.back(), array.layout, formOf(array).isAligned};
    };

    // Python's own errors must pass the session by.
    std::exception_ptr refusal;
    ArrayRequest request{.channels = call.channels, .makeTarget = [&](const ArrayLayout& wanted) {
                             try {
                                 const ForeignArray target = call.makeTarget(notes.result = wanted);
                                 notes.target = formOf(target);
                                 return borrow(target);
                             } catch (...) {
                                 refusal = std::current_exception();
                                 throw RequestCancelled();
                             }
                         }};
    const HostImage image = request.lend(borrow(call.arrays.front()));
    Pictures pictures;
    for (qsizetype index = 0; index < call.keywords.size(); ++index)
        pictures[call.keywords[index]] = request.lend(borrow(call.arrays[size_t(index) + 1]));
    const Job job = call.stack.jobFor(image, pictures, call.rowsPath.value_or(QString()), call.moment);

    ExportResult result;
    std::optional<Tape> tape = taping_.record([&] { result = session_->serve(job, request); });
    if (refusal)
        std::rethrow_exception(refusal);
    // With two targets, the tape would write to the one that was given up.
    if (tape && result.isDone() && !notes.isUnsteady && notes.borrowed.size() == call.arrays.size() + 1) {
        notes.ownBytes = tape->bytesBeside(notes.borrowed);
        notes.tape = std::move(tape);
        constexpr qint64 longestLife = 64'000;
        notes.expiry.setRemainingTime(notes.lifeMilliseconds =
                                          std::min(2 * notes.lifeMilliseconds, longestLife));
    }
    return result;
}

void DeviceRunner::trim()
{
    constexpr size_t mostKnown = 64;
    known_.resize(std::min(known_.size(), mostKnown));
    // The caller's own library cannot take this memory back.
    quint64 left = std::min(guest_->info().memory / 8, quint64(1) << 30);
    for (Known& each : known_) {
        if (each.ownBytes > left || each.expiry.hasExpired())
            each.tape.reset();
        left -= each.tape ? each.ownBytes : 0;
    }
}

} // namespace lw
