#include "gpu/inspect/examination.h"

#include "gpu/inspect/lens_picture.h"

#include <algorithm>
#include <cmath>

namespace lw {
namespace {

/// A watched program is optimised differently, so its last digits may differ.
bool isSameStage(const Examination::Stage& first, const Examination::Stage& second)
{
    constexpr float slack = 1e-4F;
    return std::ranges::equal(first.value, second.value, [](float a, float b) {
        return a == b || (std::isnan(a) && std::isnan(b)) ||
               std::abs(a - b) <= slack * std::max(1.0F, std::min(std::abs(a), std::abs(b)));
    });
}

} // namespace

ExamineResult examineWith(const Lens& lens, const std::function<ExamineResult(const Lens&)>& run,
                          QString& expressionFailure)
{
    ExamineResult plain = run({.pixel = lens.pixel});
    if (!plain.isDone() || lens.expression.isEmpty())
        return plain;
    ExamineResult watched = run(lens);
    if (watched.status == Outcome::Status::Cancelled)
        return watched;
    if (watched.status == Outcome::Status::Faulted)
        expressionFailure = faultOfExpression();
    else if (!watched.isDone())
        expressionFailure = lensFailureOf(watched);
    else if (!std::ranges::equal(plain.examination.stages, watched.examination.stages, isSameStage))
        expressionFailure = Tr::tr("With this watch the pixel comes out differently, so the expression may "
                                   "be changing a variable.");
    plain.examination.visits = std::move(watched.examination.visits);
    plain.examination.visitCount = watched.examination.visitCount;
    return plain;
}

QString faultOfExpression()
{
    return Tr::tr("The expression crashed or did not end. The kernel runs without it.");
}

} // namespace lw
