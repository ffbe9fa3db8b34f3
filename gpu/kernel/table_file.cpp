#include "gpu/kernel/table_file.h"

#include "gpu/kernel/color_table.h"
#include "gpu/kernel/drawing.h"
#include "gpu/language/text_file.h"

#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <mutex>

namespace lw {
namespace {

struct TableLine {
    int number = 0;
    QString text;

    QStringList words() const { return text.split(' '); }
};

/// Word processors and web pages have many signs for minus.
QString withPlainMinus(QString text)
{
    for (QChar& character : text) {
        if (character.unicode() > 127 &&
            (character == u'\u2212' || character.category() == QChar::Punctuation_Dash))
            character = '-';
    }
    return text;
}

/// Leaves single spaces between the words.
QString withoutPunctuation(QString row)
{
    // Spreadsheets may show -2 as (2), which must not pass for 2.
    static const QRegularExpression loneInParentheses(R"(\([\d.]+\))");
    const QStringView gaps =
        row.contains('(') && row.contains(loneInParentheses) ? u",;[]{}\"" : u",;[]{}\"()";
    for (QChar& character : row) {
        if (!character.isDigit() && gaps.contains(character))
            character = ' ';
    }
    return std::move(row).simplified();
}

/// A spreadsheet with a decimal comma parts its numbers in some other way.
bool hasDecimalCommas(const QString& row)
{
    static const QRegularExpression innerComma(R"(\d,\d)");
    static const QRegularExpression otherGap(R"(\d"?[\s;]+"?[-+]?\d)");
    static const QRegularExpression quoted(R"re((^|,)"-?\d+,\d+"(,|$))re");
    return row.contains(',') && row.contains(innerComma) && (row.contains(otherGap) || row.contains(quoted));
}

QString withDecimalPoints(QString row)
{
    static const QRegularExpression unquotedGap(R"(,(?=(?:[^"]*"[^"]*")*[^"]*$))");
    if (row.contains('"'))
        row.replace(unquotedGap, " ");
    return row.replace(',', '.');
}

/// The rows that have any words. On a single line `;` parts rows, and otherwise numbers.
std::vector<TableLine> tableRowsOf(const QString& text, bool& isLastRowClosed)
{
    static const QRegularExpression assignment(R"(^[^=]*=\s*[\w.]*\(?\s*(?=[\[{]))");
    static const QRegularExpression rowEnd(R"(;|[\]}]\s*,?\s*(?=[\[{]))");
    static const QRegularExpression startsWithNumber(R"(^[\s\[{("]*[-+.\d])");
    static const QRegularExpression cellError(R"(^#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!))");
    std::vector<TableLine> lines;
    int number = 0;
    int numberLines = 0;
    for (QStringView view : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (const qsizetype hash = view.indexOf('#');
            hash >= 0 && !view.mid(hash).toString().contains(cellError))
            view.truncate(hash);
        QString line = view.left(view.indexOf(u"//")).trimmed().toString();
        if (line.contains('='))
            line.remove(assignment);
        numberLines += numberLines < 2 && line.contains(startsWithNumber) ? 1 : 0;
        if (!line.isEmpty())
            lines.push_back({number, line});
    }
    isLastRowClosed = !lines.empty() && lines.back().text.endsWith(';');

    std::vector<TableLine> rows;
    for (const TableLine& line : lines) {
        const QStringList parts = numberLines < 2               ? line.text.split(rowEnd)
                                  : hasDecimalCommas(line.text) ? QStringList(withDecimalPoints(line.text))
                                                                : QStringList(line.text);
        for (const QString& part : parts) {
            if (QString row = withoutPunctuation(part); !row.isEmpty())
                rows.push_back({line.number, std::move(row)});
        }
    }
    return rows;
}

/// Also a fraction. Empty unless it fits a float.
std::optional<float> tableNumberOf(const QString& word)
{
    bool isPlain = false;
    if (const float plain = word.toFloat(&isPlain); isPlain && std::isfinite(plain))
        return plain;
    const qsizetype slash = word.indexOf('/');
    const std::optional<Number> above = parseNumber(word.left(slash));
    const std::optional<Number> below = slash < 0 ? 1 : parseNumber(word.mid(slash + 1));
    if (!above || !below || *below == 0 || std::abs(*above / *below) > FLT_MAX)
        return {};
    return float(*above / *below);
}

enum class ColumnOrder { AsUsual, OutputFirst, Unclear };

/// What a line above two columns says about which of them is a curve's input.
ColumnOrder columnOrderOf(const QString& line)
{
    const auto anyOf = [](const QString& words) {
        return QRegularExpression("(?<![a-z])(" + words + ")(?![a-z])",
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression input =
        anyOf("in|input\\w*|x|from|source|src|before|old|original|eing\\w+|\u8F93\u5165");
    static const QRegularExpression output =
        anyOf("out|output\\w*|y|to|target|dst|after|new|result|ausg\\w+|\u8F93\u51FA");
    static const QRegularExpression cellGap(R"(\s*[,;\t][\s,;]*|\s{2,})");
    static const QRegularExpression commentMark(R"(^\s*(#|//))");
    const QString text = QString(line).remove(commentMark).trimmed();
    QStringList cells = text.split(cellGap, Qt::SkipEmptyParts);
    if (cells.size() == 1)
        cells = text.split(' ');

    const auto names = [](const QString& cell, const QRegularExpression& one,
                          const QRegularExpression& other) {
        return cell.contains(one) && !cell.contains(other);
    };
    if (cells.size() == 2 && names(cells[0], output, input) && names(cells[1], input, output))
        return ColumnOrder::OutputFirst;
    // One name is too little to go by, since a title may have it too.
    static const QRegularExpression hint(R"(^(?!.*input.*output)(\W*out(put)?\b|.+\binput\b))",
                                         QRegularExpression::CaseInsensitiveOption);
    const bool isHeader = !line.contains(commentMark) && (cells.size() == 2 || text.contains(output));
    return isHeader && text.contains(hint) ? ColumnOrder::Unclear : ColumnOrder::AsUsual;
}

/// Reads one table's text. `name` is what errors call it.
class TableReader {
public:
    TableReader(QString name, const QString& text) : name_(std::move(name)), text_(withPlainMinus(text))
    {
        lines_ = tableRowsOf(text_, isLastRowClosed_);
    }

    /// With any number of columns if `columns` is 0.
    HostImage matrix(int columns) const
    {
        constexpr int longestSide = 1025;
        const auto first = std::find_if(lines_.begin(), lines_.end(), startsWithNumber);
        if (lines_.empty())
            throw Error(Tr::tr("%1 holds no numbers.").arg(name_));
        if (first == lines_.end())
            throw notANumber(lines_.back(), lines_.back().words().front());
        const bool isOneRow = first + 1 == lines_.end();
        const int given = int(first->words().size());
        int width = columns == 0 || (isOneRow && given % columns == 0) ? given : columns;
        for (auto line = lines_.begin(); line != first; ++line) {
            if (isSpoiltRow(*line, width))
                throw notANumber(*line, line->words().front());
        }

        std::vector<float> numbers;
        for (auto line = first; line != lines_.end(); ++line)
            append(numbers, *line, 0, width);
        if (columns == 2 && hasOutputFirst(*first)) {
            for (size_t index = 0; index < numbers.size(); index += 2)
                std::swap(numbers[index], numbers[index + 1]);
        }
        const int root = int(std::lround(std::sqrt(width)));
        if (columns > 0)
            width = columns;
        else if (isOneRow && root * root == width && root % 2 == 1 && !isLastRowClosed_)
            width = root;
        const QSize size(width, int(numbers.size()) / width);
        if (std::max(size.width(), size.height()) > longestSide)
            throw errorAt(lines_.back(), Tr::tr("There are more than %1 rows or columns.").arg(longestSide));
        const HostImage image = allocateTable(size);
        for (size_t index = 0; index < 4 * numbers.size(); ++index)
            image.samples<float>()[index] = numbers[index / 4];
        return image;
    }

    HostImage cube() const
    {
        if (lines_.empty())
            throw Error(Tr::tr("%1 holds no numbers.").arg(name_));
        CubeHeader header;
        std::vector<float> colors;
        for (const TableLine& line : lines_) {
            if (!readKeyword(line, header) &&
                (!colors.empty() || startsWithNumber(line) || isSpoiltRow(line, 3)))
                append(colors, line, 0, 3);
        }
        const size_t count = colors.size() / 3;
        if (!header.sizeLine) {
            header.side = int(std::lround(std::cbrt(count)));
            if (header.side < 2 || count != header.count())
                throw errorAt(lines_.front(), Tr::tr("A .cube table needs a LUT_3D_SIZE or a LUT_1D_SIZE."));
        } else if (count != header.count()) {
            throw errorAt(*header.sizeLine,
                          Tr::tr("This size calls for %1 colours, and the table has %2.")
                              .arg(QString::number(header.count()), QString::number(count)));
        }

        const auto firstSolid = colors.begin() + 3 * qsizetype(header.length);
        ColorTable table = {.curves = {colors.begin(), firstSolid},
                            .solid = {firstSolid, colors.end()},
                            .side = header.side,
                            .domain = inputDomain(header),
                            .solidDomain = checked(header.solidRange),
                            .takesVideoRange = header.takesVideoRange,
                            .givesVideoRange = header.givesVideoRange};
        return imageOf(std::move(table));
    }

private:
    /// A domain, and the line that gave it, if any did.
    struct GivenDomain {
        ColorDomain ends;
        const TableLine* line = nullptr;
    };

    struct CubeHeader {
        /// Of the 1D and of the 3D table; 0 for one that is absent.
        int length = 0;
        int side = 0;
        const TableLine* sizeLine = nullptr;
        GivenDomain domain;
        GivenDomain curvesRange;
        GivenDomain solidRange;
        bool takesVideoRange = false;
        bool givesVideoRange = false;

        size_t count() const { return size_t(length) + size_t(side) * size_t(side) * size_t(side); }
    };

    /// False for a line that is no keyword of a .cube file.
    bool readKeyword(const TableLine& line, CubeHeader& header) const
    {
        const QString word = line.text.front().isLetter() ? line.words().front().toUpper() : QString();
        std::vector<float> numbers;
        if (word == "LUT_3D_SIZE" || word == "LUT_1D_SIZE") {
            int& size = word == "LUT_3D_SIZE" ? header.side : header.length;
            if (size != 0)
                throw errorAt(line, Tr::tr("The file has a second table, and only one can be used."));
            size = cubeSize(line, word == "LUT_3D_SIZE" ? 256 : 65536);
            header.sizeLine = &line;
        } else if (word == "DOMAIN_MIN" || word == "DOMAIN_MAX") {
            append(numbers, line, 1, 3);
            ColorDomain& ends = header.domain.ends;
            std::ranges::copy(numbers, (word == "DOMAIN_MIN" ? ends.lowest : ends.highest).begin());
            header.domain.line = &line;
        } else if (word == "LUT_1D_INPUT_RANGE" || word == "LUT_3D_INPUT_RANGE") {
            append(numbers, line, 1, 2);
            GivenDomain& range = word == "LUT_1D_INPUT_RANGE" ? header.curvesRange : header.solidRange;
            range.ends.lowest.fill(numbers[0]);
            range.ends.highest.fill(numbers[1]);
            range.line = &line;
        } else if (word == "LUT_IN_VIDEO_RANGE" || word == "LUT_OUT_VIDEO_RANGE") {
            append(numbers, line, 1, line.words().size() > 1 ? 1 : 0);
            (word == "LUT_IN_VIDEO_RANGE" ? header.takesVideoRange : header.givesVideoRange) =
                numbers.empty() || numbers.front() != 0;
        } else if (word.startsWith("DOMAIN")) {
            throw errorAt(line, Tr::tr("'%1' should be DOMAIN_MIN or DOMAIN_MAX.").arg(word.left(40)));
        } else if (word.startsWith("LUT_") && (word.endsWith("RANGE") || word.endsWith("SIZE"))) {
            throw errorAt(line, Tr::tr("The keyword '%1' is not supported.").arg(word.left(40)));
        } else {
            return false;
        }
        return true;
    }

    ColorDomain checked(const GivenDomain& domain) const
    {
        if (!std::ranges::equal(domain.ends.lowest, domain.ends.highest, std::less()))
            throw errorAt(*domain.line, Tr::tr("The domain's minimum must be below its maximum."));
        return domain.ends;
    }

    /// That of the first table. A lone table takes a range under either name.
    ColorDomain inputDomain(const CubeHeader& header) const
    {
        const GivenDomain& own = header.length > 0 ? header.curvesRange : header.solidRange;
        const GivenDomain& other = header.length > 0 ? header.solidRange : header.curvesRange;
        if (own.line && header.domain.line && own.ends != header.domain.ends)
            throw errorAt(*own.line,
                          Tr::tr("This range contradicts DOMAIN_MIN and DOMAIN_MAX. Keep one of the two."));
        if (header.domain.line)
            return checked(header.domain);
        return checked(own.line || (header.length > 0 && header.side > 0) ? own : other);
    }

    static bool startsWithNumber(const TableLine& line)
    {
        return tableNumberOf(line.text.section(' ', 0, 0)).has_value();
    }

    /// Tells a row of numbers with a slip in it from a title, which is skipped.
    static bool isSpoiltRow(const TableLine& line, int width)
    {
        static const QRegularExpression numeric(R"(^(\P{L}*\p{N}|[-+]?(nan|inf|infinity)$|#))",
                                                QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression letter(R"(\p{L})");
        const auto isNumeric = [](const QString& word) { return word.contains(numeric); };
        const auto isNumber = [](const QString& word) { return tableNumberOf(word).has_value(); };
        const QStringList words = line.words();
        if (words.front() == "TITLE")
            return false;
        if (!line.text.contains(letter))
            return std::ranges::any_of(words, isNumeric);
        if (words.size() == width) {
            // A lone word such as 3x3 is a title.
            return width > 1 && 2 * std::ranges::count_if(words, isNumeric) >= width;
        }
        return width > 1 && words.size() > width && std::all_of(words.end() - width, words.end(), isNumber);
    }

    /// Whether a header above the first row, perhaps in a comment, names the output before the input.
    bool hasOutputFirst(const TableLine& first) const
    {
        TableLine line;
        for (const QStringView text : QStringView(text_).tokenize(u'\n')) {
            if (++line.number >= first.number)
                break;
            const ColumnOrder order = columnOrderOf(text.toString());
            if (order == ColumnOrder::Unclear)
                throw errorAt(line, Tr::tr("This header seems to put the output first. Head the two columns "
                                           "'input,output' or 'output,input'."));
            if (order == ColumnOrder::OutputFirst)
                return true;
        }
        return false;
    }

    Error errorAt(const TableLine& line, const QString& cause) const
    {
        return Error(Tr::tr("%1, line %2: %3").arg(name_, QString::number(line.number), cause));
    }

    Error notANumber(const TableLine& line, const QString& word) const
    {
        return errorAt(line, Tr::tr("'%1' is not a number.").arg(word.left(40)));
    }

    void append(std::vector<float>& numbers, const TableLine& line, int first, int count) const
    {
        const QStringList words = line.words().mid(first);
        for (const QString& word : words) {
            const std::optional<float> number = tableNumberOf(word);
            if (!number)
                throw notANumber(line, word);
            numbers.push_back(*number);
        }
        if (words.size() != count)
            throw errorAt(line,
                          Tr::tr("There should be %n number(s), not %1.", nullptr, count).arg(words.size()));
    }

    int cubeSize(const TableLine& line, int most) const
    {
        const int side = line.words().value(1).toInt();
        if (side < 2 || side > most)
            throw errorAt(line, Tr::tr("The size must be from 2 to %1.").arg(most));
        return side;
    }

    QString name_;
    QString text_;
    bool isLastRowClosed_ = false;
    std::vector<TableLine> lines_;
};

} // namespace

HostImage loadTable(const Parameter& parameter, const QString& value)
{
    static const QRegularExpression numbers(R"(^\s*[-+\[{\d.][-+\[\]{}\d.,;/eEf\s]*$)");
    // A cube of 129 takes 58 MB.
    constexpr qint64 mostBytes = 64 << 20;
    static std::mutex mutex;
    static QCache<QString, HostImage> recent(8);
    const std::lock_guard lock(mutex);
    if (parameter.table == Parameter::Table::Shapes) {
        if (!recent.contains(value))
            recent.insert(value, new HostImage(tableOfDrawing(parseDrawing(value))));
        return *recent[value];
    }
    if (value.trimmed().isEmpty())
        throw Error(Tr::tr("The table '%1' is not set. Give its file or its numbers.").arg(parameter.name));
    const QFileInfo file(value);
    const bool isInline = !file.isFile() && (withPlainMinus(value).contains(numbers) || value.contains(';') ||
                                             value.contains('\n'));
    const QString key = QString("%1 %2 %3 %4 ")
                            .arg(int(parameter.table))
                            .arg(parameter.columns)
                            .arg(file.size())
                            .arg(file.lastModified().toMSecsSinceEpoch()) +
                        value;
    if (!recent.contains(key)) {
        const TableReader reader('\'' + (isInline ? parameter.name : value) + '\'',
                                 isInline ? value : readTextFile(value, mostBytes).text);
        recent.insert(key, new HostImage(parameter.table == Parameter::Table::Cube
                                             ? reader.cube()
                                             : reader.matrix(parameter.columns)));
    }
    return *recent[key];
}

} // namespace lw
