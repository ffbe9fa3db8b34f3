#pragma once

#include "gpu/worker/worker.h"

#include <csignal>

namespace lw {

/// While it lives, Ctrl+C or SIGTERM interrupts the work, which can then remove its unfinished files. The
/// signal takes its usual effect afterwards, or at once when it comes again. There is one at a time.
class TidyExit {
public:
    explicit TidyExit(Interruption& interruption)
    {
        interruption_ = &interruption;
        for (const int number : numbers_) {
            // A shell has its background jobs ignore Ctrl+C.
            if (std::signal(number, receive) == SIG_IGN)
                std::signal(number, SIG_IGN);
        }
    }
    TidyExit(const TidyExit&) = delete;
    TidyExit& operator=(const TidyExit&) = delete;

    ~TidyExit()
    {
        for (const int number : numbers_) {
            if (std::signal(number, SIG_DFL) == SIG_IGN)
                std::signal(number, SIG_IGN);
        }
        if (received_ != 0)
            std::raise(received_);
    }

private:
    static void receive(int number)
    {
        std::signal(number, SIG_DFL);
        received_ = number;
        interruption_->raise(Interruption::Level::Kill);
    }

    static constexpr std::array numbers_ = {SIGINT, SIGTERM};
    static inline Interruption* interruption_ = nullptr;
    static inline std::atomic<int> received_ = 0;
};

} // namespace lw
