#pragma once

namespace lw {

/// Turns the current context's errors into Qt warnings, if it is a debug context.
void reportGlErrors();

} // namespace lw
