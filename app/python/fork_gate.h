#pragma once

namespace lw {

/// Holds off a fork while it lives. Work without the GIL takes locks, which a child would find held for ever.
/// Whoever forks has the GIL, so this must not wait for that.
class ForkGate {
public:
    ForkGate();
    ForkGate(const ForkGate&) = delete;
    ForkGate& operator=(const ForkGate&) = delete;
    ~ForkGate();
};

} // namespace lw
