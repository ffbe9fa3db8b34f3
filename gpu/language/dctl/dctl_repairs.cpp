#include "gpu/language/dctl/dctl_repairs.h"

#include <QRegularExpression>
#include <QSet>

namespace lw {
namespace {

QSet<QString> wordsOf(const char* words)
{
    const QStringList list = QString(words).split(' ');
    return {list.begin(), list.end()};
}

/// C has each of these with an `f` too.
const QSet<QString> mathsOfC = wordsOf("acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh "
                                       "cospi erf erfc exp exp10 exp2 expm1 fabs "
                                       "fdim floor fma fmax fmin fmod hypot lgamma log log10 log1p log2 pow "
                                       "remainder rint round rsqrt sin sinh sinpi "
                                       "sqrt tan tanh tgamma trunc");
/// By OpenCL, by pixel filters, or by the header of the tables.
const QSet<QString> takenNames = wordsOf(
    "Image Output all any clamp constant cross degrees distance dot filter fract global half kernel length "
    "local mad mix "
    "normalize private radians read rotate sample select shuffle sign size smoothstep step uniform write "
    "pipe "
    "Interpolation Tetrahedral Trilinear along_red by_curves entry graded shaped tetrahedral trilinear");

bool isMathsOfFloats(const QString& name)
{
    return name.endsWith(u'f') && mathsOfC.contains(name.chopped(1));
}

/// Metal has no doubles, so no DCTL may count on them.
bool isDoubleLiteral(const Token& token)
{
    static const QRegularExpression literal(R"(\A(\d*\.\d*([eE][-+]?\d+)?|\d+[eE][-+]?\d+)\z)");
    return token.kind == TokenKind::Number && token.text.contains(literal);
}

class Repairer {
public:
    Repairer(Tokens& tokens, const QStringList& ownFiles) : tokens_(tokens), ownFiles_(ownFiles)
    {
        int depth = 0;
        for (size_t index = 0; index < tokens.size(); ++index) {
            const Token& token = tokens[index];
            depths_.push_back(depth);
            depth += int(token.is("{") || token.is("(")) - int(token.is("}") || token.is(")"));
            if (depth == 0 && isAuthors(token) && isCalled(index))
                functions_ << token.text;
        }
    }

    void run()
    {
        for (size_t index = 0; index < tokens_.size(); ++index) {
            Token& token = tokens_[index];
            if (isAuthors(token))
                repair(token, index);
            if (const QLatin1String own("lw_own_"); token.text.startsWith(own))
                token.text.remove(0, own.size());
        }
    }

private:
    bool isAuthors(const Token& token) const { return !ownFiles_.contains(token.at.file); }
    bool isCalled(size_t index) const { return index + 1 < tokens_.size() && tokens_[index + 1].is("("); }

    bool startsVariable(size_t index) const
    {
        const auto end =
            std::find_if(tokens_.begin() + qsizetype(index), tokens_.end(), [](const Token& each) {
                return each.is("=") || each.is("(") || each.is(";") || each.is("__constant");
            });
        return end != tokens_.end() && end->is("=") && (index == 0 || !tokens_[index - 1].is("__constant"));
    }

    void repair(Token& token, size_t index)
    {
        QString& text = token.text;
        const bool isDeclared = functions_.contains(text);
        if (isDoubleLiteral(token))
            text += u'f';
        else if (token.is("double"))
            text = "float";
        // In C, `inline` alone defines nothing to call.
        else if (token.is("inline") && !(index > 0 && tokens_[index - 1].is("static")))
            text = "static";
        else if (token.is("const") && depths_[index] == 0 && startsVariable(index))
            text = "__constant";
        else if (token.is("lw_dctl_constant"))
            text = depths_[index] == 0 ? "__constant" : "const";
        else if ((takenNames.contains(text) || mathsOfC.contains(text)) && (isDeclared || !isCalled(index)))
            text += u'_';
        else if (isMathsOfFloats(text) && isCalled(index))
            text = isDeclared ? text + u'_' : text.chopped(1);
    }

    Tokens& tokens_;
    const QStringList& ownFiles_;
    /// Of brackets, before each token.
    std::vector<int> depths_;
    QSet<QString> functions_;
};

} // namespace

void repairDctl(Preprocessed& source, const QStringList& ownFiles)
{
    Repairer(source.tokens, ownFiles).run();
}

} // namespace lw
