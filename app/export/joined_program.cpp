#include "app/export/joined_program.h"

#include "gpu/language/outline.h"

namespace lw {
namespace {

/// A declaration, or a token between two.
struct ProgramPiece {
    /// The same in each program that has it.
    QString key;
    Tokens tokens;
    /// It is the kernel that its program launches.
    bool isLaunched = false;
    /// None of it is the author's.
    bool isAdded = false;
};

std::vector<ProgramPiece> piecesOf(const ProgramText& program)
{
    const Tokens& tokens = program.code.tokens;
    const Outline outline = outlineOf({.tokens = tokens}, {}, program.language);
    const QString launched = program.kernels.front().section('<', 0, 0);
    std::vector<ProgramPiece> pieces;
    // A macro puts all that it declares in one place.
    QHash<QString, int> counts;
    auto declaration = outline.declarations.begin();
    for (size_t index = 0; index < tokens.size(); index += pieces.back().tokens.size()) {
        const bool declares = declaration != outline.declarations.end() && declaration->tokens.begin == index;
        const TokenSpan own = (declares ? declaration->tokens : TokenRange{index, index + 1}).in(tokens);
        const Location& at = own.front().at;
        const QString place = QString("%1:%2:%3 %4")
                                  .arg(at.file, QString::number(at.line), QString::number(at.column),
                                       declares ? declaration->name : own.front().text);
        pieces.push_back({place + ' ' + QString::number(counts[place]++),
                          {own.begin(), own.end()},
                          declares && declaration->isKernel && declaration->qualifiedName == launched,
                          at.line == 0});
        declaration += declares ? 1 : 0;
    }
    return pieces;
}

} // namespace

std::optional<ProgramText> joinedProgram(const std::vector<ProgramText>& programs)
{
    ProgramText joined = programs.front();
    if (programs.size() == 1)
        return joined;
    std::vector<ProgramPiece> all;
    for (const ProgramText& program : programs) {
        qsizetype next = 0;
        for (const ProgramPiece& piece : piecesOf(program)) {
            auto known = std::ranges::find(all, piece.key, &ProgramPiece::key);
            if (known == all.end()) {
                all.insert(all.begin() + (piece.isAdded ? 0 : next), piece);
                ++next;
                continue;
            }
            if (known->isLaunched == piece.isLaunched &&
                !std::ranges::equal(known->tokens, piece.tokens, {}, &Token::text, &Token::text))
                return std::nullopt;
            if (piece.isLaunched)
                *known = piece;
            next = std::max<qsizetype>(next, known - all.begin() + 1);
        }
        joined.kernels += program.kernels;
        std::vector<Comment> comments;
        std::ranges::set_union(joined.code.comments, program.code.comments, std::back_inserter(comments), {},
                               &Comment::position, &Comment::position);
        joined.code.comments = comments;
    }
    joined.kernels.removeDuplicates();
    joined.code.tokens.clear();
    for (const ProgramPiece& piece : all)
        std::ranges::copy(piece.tokens, std::back_inserter(joined.code.tokens));
    return joined;
}

} // namespace lw
