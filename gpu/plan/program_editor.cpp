#include "gpu/plan/program_editor.h"

#include "gpu/language/token_ranges.h"

namespace lw {

ProgramEditor::ProgramEditor(const ProgramSource& source)
    : tokens_(source.tokens), outline_(outlineOf({source.tokens}, {}, source.language))
{
}

void ProgramEditor::insert(size_t before, const Tokens& tokens)
{
    insertions_[before].insert(insertions_[before].end(), tokens.begin(), tokens.end());
}

QSet<QString> ProgramEditor::withCallers(QSet<QString> functions) const
{
    for (qsizetype before = -1; std::exchange(before, functions.size()) != functions.size();) {
        for (const Declaration& each : outline_.declarations) {
            if (each.isKernel || !callsIn(each, functions).empty())
                functions << each.name;
        }
    }
    return functions;
}

void ProgramEditor::handDown(const QSet<QString>& functions, const QString& parameters,
                             const QString& arguments)
{
    for (const Declaration& each : outline_.declarations) {
        if (each.kind == Declaration::Kind::Other || !functions.contains(each.name))
            continue;
        const QString own = joinTokens(each.arguments.in(tokens_));
        if (own == "void")
            rename(each.arguments.begin, {});
        insert(each.arguments.begin, own.isEmpty() || own == "void" ? parameters : parameters + ',');
        for (const size_t open : callsIn(each, functions))
            insert(open + 1, tokens_[open + 1].is(")") ? arguments : arguments + ',');
    }
}

Tokens ProgramEditor::finish(Tokens start) const
{
    for (size_t index = 0; index < tokens_.size(); ++index) {
        if (const auto found = insertions_.find(index); found != insertions_.end())
            start.insert(start.end(), found->second.begin(), found->second.end());
        if (!tokens_[index].text.isEmpty())
            start.push_back(tokens_[index]);
    }
    return start;
}

std::vector<size_t> ProgramEditor::callsIn(const Declaration& caller, const QSet<QString>& functions) const
{
    std::vector<size_t> calls;
    for (size_t index = caller.body.begin; index + 1 < caller.body.end; ++index) {
        if (!functions.contains(tokens_[index].text) || tokens_[index - 1].is(".") ||
            tokens_[index - 1].is("->"))
            continue;
        const size_t open =
            tokens_[index + 1].is("<") ? pastAngles(tokens_, index + 1, caller.body.end) : index + 1;
        if (tokens_[open].is("("))
            calls.push_back(open);
    }
    return calls;
}

} // namespace lw
