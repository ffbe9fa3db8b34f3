#include "gpu/language/outline.h"

#include "gpu/language/parser.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

class OutlineReader {
public:
    OutlineReader(const Preprocessed& source, QString mainFile, Language language)
        : source_(source), tokens_(source.tokens), mainFile_(std::move(mainFile)), language_(language),
          parser_(source, language, {})
    {
    }

    Outline read()
    {
        while (next_ < tokens_.size()) {
            if (!skipBlockEdge())
                readDeclaration();
        }
        takeComments(tokens_.size());
        outline_.scope = parser_.scope();
        return std::move(outline_);
    }

private:
    bool at(size_t offset, const char* spelling) const
    {
        return next_ + offset < tokens_.size() && tokens_[next_ + offset].is(spelling);
    }

    /// Namespaces and `extern "C"` blocks hold more top-level declarations.
    bool skipBlockEdge()
    {
        const size_t name = at(0, "inline") ? 2 : 1;
        size_t brace = name;
        while (at(name - 1, "namespace") && next_ + brace < tokens_.size() &&
               (tokens_[next_ + brace].isIdentifier() || at(brace, "::")))
            ++brace;
        if (at(name - 1, "namespace") && at(brace, "{")) {
            blocks_ << joinTokens(TokenRange{next_ + name, next_ + brace}.in(tokens_)) +
                           (brace > name ? "::" : "");
            next_ += brace + 1;
        } else if (at(0, "extern") && at(2, "{")) {
            blocks_ << QString();
            next_ += 3;
        } else if (at(0, "}") && !blocks_.isEmpty()) {
            blocks_.removeLast();
            ++next_;
        } else if (at(0, ";") || tokens_[next_].kind == TokenKind::Directive) {
            ++next_;
        } else {
            return false;
        }
        return true;
    }

    void readDeclaration()
    {
        Declaration declaration;
        declaration.tokens.begin = next_;
        declaration.qualifiedName = blocks_.join("");
        if (at(0, "template") && at(1, "<")) {
            const size_t end = pastAngles(tokens_, next_ + 1, tokens_.size());
            declaration.templateParameters = {next_ + 2, std::max(end - 1, next_ + 2)};
            next_ = end;
        }
        const size_t begin = next_;
        bool hasInitializer = false;
        while (next_ < tokens_.size() && !at(0, ";") && declaration.kind != Declaration::Kind::Function) {
            const bool afterOperator = next_ > begin && tokens_[next_ - 1].is("operator");
            if (at(0, "=") && !afterOperator && declaration.kind == Declaration::Kind::Other)
                hasInitializer = true;
            if (at(0, "(") && next_ > begin && !hasInitializer &&
                declaration.kind == Declaration::Kind::Other)
                noteArguments(declaration, begin);
            if (at(0, "{") && declaration.kind == Declaration::Kind::Prototype) {
                declaration.kind = Declaration::Kind::Function;
                declaration.body = insideBrackets(tokens_, next_, tokens_.size());
            }
            next_ = pastBrackets(tokens_, next_, tokens_.size());
        }
        if (declaration.kind == Declaration::Kind::Other && !declaration.templateParameters)
            declaration.variables = parser_.variables({begin, next_});
        next_ += declaration.kind != Declaration::Kind::Function && at(0, ";") ? 1 : 0;
        declaration.tokens.end = next_;

        const bool isFunction = declaration.kind != Declaration::Kind::Other;
        declaration.annotations =
            takeComments(isFunction ? declaration.arguments.begin - 1 : declaration.tokens.begin);
        skipCommentsWithin(declaration);
        outline_.declarations.push_back(std::move(declaration));
    }

    void noteArguments(Declaration& declaration, size_t begin) const
    {
        if (Parser::isAttributeWord(tokens_[next_ - 1]) || at(1, "*") || tokens_[begin].is("typedef"))
            return;
        size_t name = next_ - 1;
        if (tokens_[name].is(">")) {
            while (name > begin && !tokens_[name + 1].is("<"))
                --name;
        }
        declaration.kind = Declaration::Kind::Prototype;
        declaration.name = tokens_[name].text;
        declaration.qualifiedName += declaration.name;
        declaration.at = tokens_[name].at;
        declaration.arguments = insideBrackets(tokens_, next_, tokens_.size());
        const TokenSpan head = TokenRange{begin, name}.in(tokens_);
        declaration.isKernel = language_ == Language::OpenClC ? mentions(head, {"__kernel", "kernel"})
                                                              : mentions(head, {"__global__"});
    }

    Annotations takeComments(size_t upTo)
    {
        Annotations taken;
        for (; comment_ < source_.comments.size() && source_.comments[comment_].position <= upTo;
             ++comment_) {
            if (source_.comments[comment_].at.file == mainFile_)
                taken.addComment(source_.comments[comment_]);
        }
        outline_.annotations.add(taken);
        return taken;
    }

    /// A comment that trails a variable on its line is that variable's.
    void skipCommentsWithin(Declaration& declaration)
    {
        for (; comment_ < source_.comments.size(); ++comment_) {
            const Comment& comment = source_.comments[comment_];
            const bool trails = comment.position == next_ && !declaration.variables.empty() &&
                                comment.at.line == declaration.variables.back().at.line;
            if (trails)
                declaration.variables.back().annotations.addComment(comment);
            else if (comment.position >= next_)
                break;
        }
    }

    const Preprocessed& source_;
    const Tokens& tokens_;
    QString mainFile_;
    Language language_;
    Parser parser_;
    Outline outline_;
    QStringList blocks_;
    size_t next_ = 0;
    size_t comment_ = 0;
};

} // namespace

const Declaration* Outline::findFunction(const QString& name) const
{
    for (const Declaration& each : declarations) {
        if (each.kind == Declaration::Kind::Function && each.name == name)
            return &each;
    }
    return nullptr;
}

std::vector<const Declaration*> Outline::kernels() const
{
    std::vector<const Declaration*> found;
    for (const Declaration& each : declarations) {
        if (each.kind == Declaration::Kind::Function && each.isKernel)
            found.push_back(&each);
    }
    return found;
}

Outline outlineOf(const Preprocessed& source, const QString& mainFile, Language language)
{
    return OutlineReader(source, mainFile, language).read();
}

} // namespace lw
