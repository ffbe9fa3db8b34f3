#include "gpu/worker/channel.h"

namespace lw {
namespace {

using WorkerMessage = std::variant<ProgressNote, Answer>;

void transmitValue(int socket, const auto& value)
{
    MessageWriter writer;
    writer.put(value);
    transmit(socket, writer);
}

} // namespace

Channel::~Channel()
{
    close(descriptor_);
}

void Channel::send(const Order& order)
{
    transmitValue(descriptor_, order);
    if (!std::holds_alternative<OpenRequest>(order.request))
        expected_.emplace_back(order);
}

void Channel::sendCancel()
{
    transmit(descriptor_, {});
}

void Channel::send(const ProgressNote& note)
{
    transmitValue(descriptor_, WorkerMessage(note));
}

void Channel::send(const Answer& answer)
{
    transmitValue(descriptor_, WorkerMessage(answer));
}

std::optional<Order> Channel::receiveOrder()
{
    received_.removeIf([](const auto& entry) { return entry.value().expired(); });
    MessageReader reader{.known = received_};
    receiveMessage(descriptor_, reader, true, QDeadlineTimer::Forever);
    return reader.bytes.isEmpty() ? std::nullopt : std::optional(reader.next<Order>());
}

std::optional<Answer> Channel::receiveAnswer()
{
    // A message is sent in one go. Waiting for the rest of one must not outlast Stop or the timeout by much.
    constexpr std::chrono::milliseconds patience(1500);
    try {
        MessageReader reader{.known = received_};
        receiveMessage(descriptor_, reader, false, QDeadlineTimer(patience));
        auto message = reader.next<WorkerMessage>();
        if (expected_.empty() || reader.position != reader.bytes.size())
            throw GarbledMessage();
        if (const auto* note = std::get_if<ProgressNote>(&message)) {
            progress_ = vetted(*note, expected_.front());
            return std::nullopt;
        }
        auto& answer = std::get<Answer>(message);
        if (!vet(answer, expected_.front()))
            throw GarbledMessage();
        Outcome& outcome = outcomeOf(answer);
        outcome.suspects = outcome.isDone() ? QStringList() : suspects();
        progress_ = {};
        expected_.pop_front();
        return std::move(answer);
    } catch (const GarbledMessage&) {
        throw Error(Tr::tr("%1 gave a garbled answer. A kernel may have written outside its memory.")
                        .arg(nameSuspects(expected_.empty() ? QStringList() : expected_.front().paths)));
    }
}

QStringList Channel::suspects() const
{
    return !progress_.paths.isEmpty() || expected_.empty() ? progress_.paths : expected_.front().paths;
}

} // namespace lw
