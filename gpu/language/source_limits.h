#pragma once

/// Far above what real kernels need, and low enough that no text keeps the editor waiting.
namespace lw::sourceLimit {

/// Of the main file and all includes together, each as often as it is included.
constexpr int characters = 8 << 20;
constexpr int tokens = 1'000'000;
constexpr int includeDepth = 64;
constexpr int includes = 10'000;
/// Tokens that macros may take and make, with a long token counting as several.
constexpr int expansion = 2'000'000;
/// Of macro calls in macro arguments, of conditionals, and of brackets and operators.
constexpr int nesting = 256;
/// Tokens of an annotation's expression, or of a constant's.
constexpr int arithmetic = 1000;
constexpr int warnings = 100;

} // namespace lw::sourceLimit
