#include "app/cases/expected_numbers.h"

#include "gpu/base/spelling.h"
#include "gpu/language/text_file.h"

#include <cmath>
#include <list>

namespace lw {
namespace {

/// Counts are exact, while sums of floats depend on the device.
bool isNearEnough(double found, double expected, std::optional<double> tolerance)
{
    constexpr double usualNumberTolerance = 1e-5;
    if (!std::isfinite(found) || !std::isfinite(expected))
        return found == expected || (std::isnan(found) && std::isnan(expected));
    const bool areWhole = found == std::round(found) && expected == std::round(expected);
    return std::abs(found - expected) <=
           tolerance.value_or(areWhole ? 0 : usualNumberTolerance) * std::max(std::abs(expected), 1.0);
}

QString spellFinding(double number)
{
    return QString::number(number, 'g', number == std::round(number) ? 17 : 9);
}

struct CsvRow {
    qsizetype line = 0;
    std::vector<double> cells;

    QString text() const
    {
        QStringList words;
        std::ranges::transform(cells, std::back_inserter(words), spellFinding);
        return words.join(',');
    }
};

struct CsvTable {
    QStringList columns;
    std::list<CsvRow> rows;

    void sort()
    {
        const auto isLess = [](double a, double b) { return a < b || (!std::isnan(a) && std::isnan(b)); };
        rows.sort([&](const CsvRow& a, const CsvRow& b) {
            return std::ranges::lexicographical_compare(a.cells, b.cells, isLess);
        });
    }
};

CsvTable parseCsvTable(const QString& text, const QString& name)
{
    CsvTable table;
    qsizetype number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        QStringList words;
        for (const QStringView word : line.tokenize(u','))
            words << word.toString().remove('"').trimmed();
        if (table.columns.isEmpty()) {
            table.columns = words;
            continue;
        }
        CsvRow& row = table.rows.emplace_back(CsvRow{number});
        bool isSound = words.size() == table.columns.size();
        for (qsizetype column = 0; isSound && column < words.size(); ++column)
            row.cells.push_back(words[column] == "-nan" ? NAN : words[column].toDouble(&isSound));
        if (!isSound)
            throw Error(Tr::tr("Line %1 of '%2' does not have a number for each column.")
                            .arg(QString::number(number), name));
    }
    return table;
}

} // namespace

QStringList differencesOfOutputs(const NamedOutputs& found, const TestCase& testCase)
{
    const NamedOutputs& expected = *testCase.outputs;
    if (expected.isEmpty())
        return {Tr::tr("Its \"outputs\" name none.")};
    QStringList sentences;
    for (auto each = expected.begin(); each != expected.end(); ++each) {
        if (!found.contains(each.key()))
            sentences << Tr::tr("No step has an output '%1'.").arg(each.key()) +
                             suggestion(each.key(), found.keys());
        else if (!isNearEnough(found[each.key()], *each, testCase.numberTolerance))
            sentences << Tr::tr("The output '%1' is %2, and %3 is expected.")
                             .arg(each.key(), spellFinding(found[each.key()]), spellFinding(*each));
    }
    return sentences;
}

QStringList differencesOfRows(const QString& found, const TestCase& testCase)
{
    CsvTable listed = parseCsvTable(found, {});
    CsvTable expected = parseCsvTable(readRowsText(testCase.rows), testCase.rows);
    if (listed.columns != expected.columns)
        return {Tr::tr("The columns are %1, and %2 are expected.")
                    .arg(listed.columns.join(','), expected.columns.join(','))};
    QStringList sentences;
    if (listed.rows.size() != expected.rows.size())
        sentences << Tr::tr("The number of rows is %1, and %2 is expected.")
                         .arg(listed.rows.size())
                         .arg(expected.rows.size());
    // Sorted, a row's partner is among the first that are left.
    if (!testCase.rowsAreInOrder) {
        listed.sort();
        expected.sort();
    }
    for (const CsvRow& wanted : expected.rows) {
        const auto partner = std::ranges::find_if(listed.rows, [&](const CsvRow& each) {
            return std::ranges::equal(each.cells, wanted.cells, [&](double one, double other) {
                return isNearEnough(one, other, testCase.numberTolerance);
            });
        });
        const QString line = QString::number(wanted.line);
        if (partner == listed.rows.end())
            return sentences << Tr::tr("The expected row of line %1 is missing: %2").arg(line, wanted.text());
        if (testCase.rowsAreInOrder && partner != listed.rows.begin())
            return sentences
                   << Tr::tr("The expected row of line %1 is out of order: %2").arg(line, wanted.text());
        listed.rows.erase(partner);
    }
    if (!listed.rows.empty())
        sentences << Tr::tr("This row is not expected: %1").arg(listed.rows.front().text());
    return sentences;
}

QString readRowsText(const QString& path)
{
    constexpr qint64 mostBytes = qint64(1) << 30;
    return readTextFile(path, mostBytes).text;
}

} // namespace lw
