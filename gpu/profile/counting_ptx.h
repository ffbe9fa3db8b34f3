#pragma once

#include "gpu/run/reports.h"

namespace lw {

/// PTX whose kernels take the same arguments and do the same as before, and also tally what they execute.
struct CountingPtx {
    /// Each Tally is spread over this many 64-bit sums, so that their atomics do not queue up.
    static constexpr int sums = 256;
    /// A further kernel, which moves all the sums into its one argument and clears them. It takes a group of
    /// `sums` work-items for each Tally.
    static constexpr const char* collector = "lw_take_tallies";

    QString text;
    /// By kernel: the bytes of the arrays that it and the functions beside it keep in memory.
    QMap<QString, int> arrayBytes;
};

/// `registers` has what each kernel took, since it must still fit the same groups. Nothing for other text
/// than PTX.
std::optional<CountingPtx> withCounting(const QString& ptx, const QMap<QString, int>& registers);

} // namespace lw
