#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/language/parser.h"

namespace lw {

/// In tokens of unrolled code. More would overflow a GPU's instruction cache, and take seconds to compile.
constexpr double unrollingBudget = 24'000;

/// Finds the loops that go over a pixel's surroundings, and rewrites them so that a compiler can share their
/// work between neighbouring pixels.
class WindowLoops {
public:
    /// `numbers` are the integers that the launch is given.
    WindowLoops(const Kernel& kernel, const QMap<QString, double>& numbers, int reach);

    /// Its tokens once it is unrolled, with those of all that it calls.
    double costOf(const Declaration& function);

    /// By its index, what stands in place of a token of the functions that were asked for.
    QMap<size_t, Tokens> rewritten;
    /// Those of the numbers that bound a loop.
    QStringList bounds;

private:
    struct Known {
        TypePtr type;
        /// For an integer, the largest number that it is made from, and the launch's among those.
        double largest = INFINITY;
        QStringList numbers;
    };

    double costAddedBy(const SyntaxNode& node, bool isInLoop);
    Known madeFrom(TokenRange range, const QString& counter = {}) const;
    /// Gives the most rounds of a loop, or 0 where it stays as it is.
    int unroll(const SyntaxNode& loop, double costOfRound);
    void takeExtremesApart(const SyntaxNode& statement, const SyntaxNode& loop);
    Tokens& edited(size_t token);

    const Kernel& kernel_;
    const Tokens& tokens_;
    int widest_;
    QHash<QString, Known> given_;
    QHash<QString, Known> inScope_;
    QHash<QString, double> costs_;
    TokenRange function_;
};

} // namespace lw
