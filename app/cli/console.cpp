#include "app/cli/console.h"

#include <QRegularExpression>

#include <cstdio>

namespace lw {
namespace {

QMap<QString, QString>& shownPaths()
{
    static QMap<QString, QString> names;
    return names;
}

void writeLine(FILE* stream, const QString& text)
{
    QString shown;
    for (const QChar each : withShownPaths(text)) {
        const bool isControl = each.category() == QChar::Other_Control && each != '\n' && each != '\t';
        shown += isControl ? QString("\\x%1").arg(int(each.unicode()), 2, 16, QChar('0')) : QString(each);
    }
    std::fputs((shown + '\n').toLocal8Bit().constData(), stream);
    std::fflush(stream);
}

/// A terminal gives Chinese characters and their punctuation two columns.
qsizetype columnsOnTerminal(const QString& text)
{
    static const QRegularExpression wide(R"([\x{2e80}-\x{9fff}\x{ff01}-\x{ff60}])");
    return text.size() + text.count(wide);
}

} // namespace

void printLine(const QString& text)
{
    writeLine(stdout, text);
}

void printErrorLine(const QString& text)
{
    writeLine(stderr, text);
}

void complain(const QString& message)
{
    printErrorLine("lampwork: " + message);
}

void showPathAs(const QString& path, const QString& name)
{
    shownPaths()[path] = name;
}

QString withShownPaths(QString text)
{
    // Backwards, since one path may be the start of another.
    for (auto each = shownPaths().cend(); each != shownPaths().cbegin();) {
        --each;
        text.replace(each.key(), each.value());
    }
    return text;
}

void printTable(const QList<QStringList>& rows)
{
    QMap<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsOnTerminal(row[column]) + 2);
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column];
            if (column + 1 < row.size())
                line += QString(widths[column] - columnsOnTerminal(row[column]), ' ');
        }
        printLine(line);
    }
}

void printJson(const QJsonDocument& document)
{
    std::fputs(document.toJson().constData(), stdout);
}

void OutcomePrinter::print(const Outcome& outcome, const QString& subject)
{
    for (const QString& sentence : outcome.passedOver) {
        const Diagnostic note{Severity::Note, {}, sentence};
        if (std::ranges::find(printed_, note) == printed_.end()) {
            complain(Tr::tr("%1 Running on %2 instead.").arg(sentence, outcome.device.name));
            printed_.push_back(note);
        }
    }
    if (!outcome.printed.isEmpty())
        printLine(outcome.printed.endsWith('\n') ? outcome.printed.chopped(1) : outcome.printed);
    for (const Diagnostic& each : outcome.diagnostics) {
        if (each.at.file.isEmpty()) {
            complain(subject.isEmpty() ? each.message : subject + ": " + each.message);
        } else if (std::find(printed_.begin(), printed_.end(), each) == printed_.end()) {
            printErrorLine(each.toString());
            printed_.push_back(each);
        }
    }
}

void OutcomePrinter::printOnce(Outcome outcome)
{
    std::erase_if(outcome.diagnostics, [&](const Diagnostic& each) {
        return std::ranges::find(printed_, each) != printed_.end();
    });
    print(outcome);
    std::ranges::copy_if(outcome.diagnostics, std::back_inserter(printed_),
                         [](const Diagnostic& each) { return each.at.file.isEmpty(); });
}

} // namespace lw
