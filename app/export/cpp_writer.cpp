#include "app/export/cpp_writer.h"

#include "app/export/readable_source.h"
#include "gpu/language/expression.h"
#include "gpu/language/translate/built_ins.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace lw {
namespace {

constexpr int tightest = 100;

QString functionFor(const QString& name)
{
    static const QHash<QString, QString> others = {
        {"abs", "std::fabs"},     {"min", "std::fmin"},   {"max", "std::fmax"},
        {"%", "std::fmod"},       {"clamp", "clamped"},   {"within", "possible"},
        {"<<", "shiftedLeft"},    {">>", "shiftedRight"}, {"&", "bitsOfBoth"},
        {"|", "bitsOfEither"},    {"^", "bitsOfOne"},     {"largestDivisor", "largestDivisor"},
        {"fast_size", "fastSize"}};
    return others.value(name, name.front().isLetter() ? "std::" + name : QString());
}

/// It has a variable of a block, or a check that only the runs which come there must pass.
bool needsItsBlock(const Formula& formula, QSet<const Formula::Term*>& seen)
{
    const Formula::Term* term = formula.term();
    if (!term || seen.contains(term))
        return false;
    seen << term;
    const bool isOwn =
        term->kind == Formula::Term::Kind::Variable ? !term->text.contains('(') : term->text == u"within";
    return isOwn || std::ranges::any_of(term->operands,
                                        [&](const Formula& each) { return needsItsBlock(each, seen); });
}

} // namespace

CppWriter::CppWriter(const QStringList& taken) : names_(taken.begin(), taken.end()) {}

void CppWriter::addLine(const QString& code)
{
    for (const QString& line : code.split('\n'))
        lines_ << (line.isEmpty() ? line : QString(4 * qsizetype(scopes_.size()), ' ') + line);
}

void CppWriter::addCall(const QString& function, const QStringList& arguments)
{
    addLine(wrappedCall(function, arguments, 4 * int(scopes_.size())) + ';');
}

void CppWriter::inBlock(const QString& head, const std::function<void()>& write)
{
    if (scopes_.size() == 1)
        blockStart_ = lines_.size();
    addLine((head + " {").trimmed());
    scopes_.emplace_back();
    write();
    scopes_.pop_back();
    addLine("}");
}

QString CppWriter::claimName(const QString& wish)
{
    QString joined;
    for (const QString& word : wish.split(' ', Qt::SkipEmptyParts))
        joined += joined.isEmpty() ? word : word.front().toUpper() + word.mid(1);
    QString name = cppIdentifier(joined);
    for (int number = 2; names_.contains(name); ++number)
        name = cppIdentifier(joined) + QString::number(number);
    names_ << name;
    return name;
}

QStringList CppWriter::codeOf(const std::vector<Formula>& formulas)
{
    QStringList codes;
    for (const Formula& formula : formulas)
        codes << codeOf(formula);
    return codes;
}

CppWriter::Spelling CppWriter::spell(const Formula& formula)
{
    const Formula::Term* term = formula.term();
    if (!term) {
        const QString number = cppNumber(double(formula.value()));
        return {number.startsWith('-') ? '(' + number + ')' : number, tightest,
                !number.contains('.') && !number.contains('e')};
    }
    if (term->kind == Formula::Term::Kind::Named)
        return declare(formula);
    if (term->kind == Formula::Term::Kind::Operation)
        return spellOperation(*term);
    QString code = term->text;
    const QStringList operands = codeOf(term->operands);
    for (qsizetype index = 0; index < operands.size(); ++index)
        code.replace('%' + QString::number(index + 1), operands[index]);
    return {code, tightest};
}

CppWriter::Spelling CppWriter::spellOperation(const Formula::Term& term)
{
    const QString& operation = term.text;
    if (const QString function = functionFor(operation); !function.isEmpty())
        return {function + '(' + codeOf(term.operands).join(", ") + ')', tightest};
    std::vector<Spelling> operands;
    for (const Formula& operand : term.operands)
        operands.push_back(spell(operand));
    const auto within = [&](size_t index, int precedence) {
        return operands[index].precedence > precedence ? operands[index].code
                                                       : '(' + operands[index].code + ')';
    };
    if (operands.size() == 1)
        return {operation + within(0, tightest - 1), tightest - 1, operation == "!" || operands[0].isWhole};
    if (operation == "?")
        return {within(0, 0) + " ? " + within(1, 0) + " : " + within(2, 0), 0,
                operands[1].isWhole && operands[2].isWhole};
    const int precedence = precedenceOf(operation);
    const bool isArithmetic = precedence >= precedenceOf("+");
    // Whole numbers would divide without a fraction, and overflow.
    const bool needsDouble = isArithmetic && operands[0].isWhole && operands[1].isWhole;
    // Compilers warn of comparisons, and of && and ||, that rely on their precedence among each other.
    const int left =
        isArithmetic ? precedence - 1 : precedenceOf(precedence <= precedenceOf("&&") ? "&&" : "<");
    return {(needsDouble ? "double(" + operands[0].code + ')' : within(0, left)) + ' ' + operation + ' ' +
                within(1, std::max(left, precedence)),
            precedence, !isArithmetic};
}

CppWriter::Spelling CppWriter::declare(const Formula& named)
{
    const Formula::Term* term = named.term();
    for (const Scope& scope : scopes_) {
        if (scope.terms.contains(term))
            return scope.terms[term].second;
    }
    const Spelling value = spell(term->operands.front());
    QSet<const Formula::Term*> seen;
    const bool goesAhead = scopes_.size() > 1 && !needsItsBlock(named, seen);
    Scope& own = goesAhead ? scopes_.front() : scopes_.back();
    for (const Scope& scope : scopes_) {
        if (scope.constants.contains(value.code) && (!goesAhead || &scope == &own))
            return (own.terms[term] = {named, scope.constants[value.code]}).second;
    }
    const Spelling name{claimName(term->text), tightest, value.isWhole};
    const QString line = "const auto " + name.code + " = " + value.code + ';';
    if (goesAhead)
        lines_.insert(blockStart_++, "    " + line);
    else
        addLine(line);
    own.terms[term] = {named, name};
    return own.constants[value.code] = name;
}

QString cppString(const QString& text)
{
    QString literal;
    for (const char byte : text.toUtf8()) {
        literal += byte >= ' ' && byte != '"' && byte != '\\' && uchar(byte) < 127
                       ? QString(QChar(byte))
                       : QString("\\%1").arg(uchar(byte), 3, 8, QChar('0'));
    }
    return '"' + literal + '"';
}

QString cppNumber(double number)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "std::nan(\"\")" : number < 0 ? "-HUGE_VAL" : "HUGE_VAL";
    if (number == std::round(number) && std::abs(number) < 1e15)
        return QString::number(qint64(number)) + (std::abs(number) < 2e9 ? "" : ".0");
    const QString text = QString::number(number, 'g', QLocale::FloatingPointShortest);
    return text.contains('.') || text.contains('e') ? text : text + ".0";
}

QString cppIdentifier(const QString& name)
{
    static const QRegularExpression separators("[^A-Za-z0-9_]+");
    static const QRegularExpression taken(
        "^(auto|bool|break|case|char|const|continue|default|do|double|else|enum|extern|false|float|for|goto|"
        "if|"
        "inline|int|long|register|return|short|signed|sizeof|static|struct|switch|true|typedef|union|"
        "unsigned|"
        "void|volatile|while|errno|std(in|out|err)?|linux|unix|EOF|NAN|NULL|INFINITY|BUFSIZ|M_[A-Z0-9_]+|"
        "[A-Z0-9]+_(MAX|MIN))$");
    QString identifier = QString(name).replace(separators, "_");
    if (name.endsWith(']'))
        identifier.chop(1);
    return isReservedByCpp(identifier) || identifier.contains(taken) ? identifier + '_' : identifier;
}

} // namespace lw
