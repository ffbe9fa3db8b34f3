#pragma once

#include "gpu/session/requests.h"

#include <functional>

namespace lw {

/// The stages come from a run without the lens's expression, which can therefore neither change nor crash
/// them. What is wrong with the expression goes into `expressionFailure`, and the result is still done.
ExamineResult examineWith(const Lens& lens, const std::function<ExamineResult(const Lens&)>& run,
                          QString& expressionFailure);

/// The failure of an expression that must not be run again unasked.
QString faultOfExpression();

} // namespace lw
