#pragma once

#include "gpu/kernel/step.h"

namespace lw {

/// The steps whose results one step takes, as places in its stack.
struct Feeds {
    /// Stands for the image that the stack starts from.
    static constexpr int source = -1;

    int input = source;
    /// By parameter, or by `maskKey`. Files are not among them.
    QMap<QString, int> pictures;
};

/// How a message names a step, as in "Step 2 (blend)".
QString stepTitle(std::span<const Step> stack, size_t index);

/// One for each step. Throws an Error that names the step whose name is unfit or taken, or that uses a name
/// which no earlier step has.
std::vector<Feeds> feedsOf(std::span<const Step> stack);

} // namespace lw
