#pragma once

#include "gpu/language/token.h"

#include <optional>

namespace lw {

struct LanguageSign {
    Language language = Language::OpenClC;
    /// The word that shows it, such as `__global__`.
    Token word;
};

/// The language that a text is plainly written in. Nothing for one that has signs of both or of neither, or
/// that defines one language's words as macros, as code for both does.
std::optional<LanguageSign> languageShownBy(const QString& text, const QString& path = {});

} // namespace lw
