#pragma once

#include "gpu/language/expression.h"

namespace lw {

/// C++ that gives what Expression::evaluate() does. `nameOf` spells a variable, as a `double`.
QString cppExpression(const Expression& expression, const std::function<QString(const QString&)>& nameOf);

/// A literal that converts to the same `double`.
QString cppNumber(double number);

/// A name of the author's, changed where C++ or its library has taken it.
QString cppIdentifier(const QString& name);

} // namespace lw
