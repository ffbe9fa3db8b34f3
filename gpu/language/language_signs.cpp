#include "gpu/language/language_signs.h"

#include "gpu/language/lexer.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

std::optional<Language> languageOfWord(const Token& word, const Token& next)
{
    const TokenSpan own(&word, 1);
    if (mentions(own, {"__global__", "__device__", "__shared__", "__constant__"}))
        return Language::CudaCpp;
    // `kernel` is also a usual name.
    if (mentions(own, {"__kernel", "__global", "get_global_id"}) || (word.is("kernel") && next.is("void")))
        return Language::OpenClC;
    return std::nullopt;
}

} // namespace

std::optional<LanguageSign> languageShownBy(const QString& text, const QString& path)
{
    Lexer lexer(text, path);
    Lexemes words;
    while (std::optional<Lexeme> word = lexer.next())
        words.push_back(std::move(*word));
    std::optional<LanguageSign> sign;
    std::optional<LanguageSign> ofPixelFilter;
    for (size_t index = 0; index + 1 < words.size(); ++index) {
        if (index + 3 < words.size() && words[index].is("float4") && words[index + 2].is("(") &&
            words[index + 3].is("Image"))
            ofPixelFilter = LanguageSign{Language::OpenClC, words[index + 3]};
        const std::optional<Language> language = languageOfWord(words[index], words[index + 1]);
        if (!language)
            continue;
        if ((sign && sign->language != language) || (index > 0 && words[index - 1].is("define")))
            return std::nullopt;
        if (!sign)
            sign = LanguageSign{*language, words[index]};
    }
    return sign ? sign : ofPixelFilter;
}

} // namespace lw
