#include "app/python/fork_gate.h"

#include <pthread.h>
#include <shared_mutex>

namespace lw {
namespace {

std::shared_mutex* gate = new std::shared_mutex;
// The child's only thread is not the one that locked it.
const int forkHandlers =
    pthread_atfork([] { gate->lock(); }, [] { gate->unlock(); }, [] { gate = new std::shared_mutex; });

} // namespace

ForkGate::ForkGate()
{
    gate->lock_shared();
}

ForkGate::~ForkGate()
{
    gate->unlock_shared();
}

} // namespace lw
