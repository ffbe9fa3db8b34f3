#include "gpu/debug/taken_state.h"

namespace lw {

TakenState takeState(Worker& worker, const Job& job, const Interruption& interruption)
{
    StateRequest request;
    const auto ask = [&] {
        const StateResult result = worker.run(job, request, &interruption);
        if (!result.isDone())
            throw Error(result.failure());
        return result.pieces;
    };
    TakenState state;
    // A worker cannot hand memory back, so it first says how much it needs.
    for (const auto& [node, part, bytes] : ask())
        state[node][part] = request.targets.emplace_back(SharedMemory::create(bytes));
    ask();
    return state;
}

} // namespace lw
