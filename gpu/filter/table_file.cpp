#include "gpu/filter/table_file.h"

#include "gpu/source/text_file.h"

#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

#include <cfloat>
#include <cmath>
#include <mutex>

namespace lw {
namespace {

struct TableLine {
    int number = 0;
    QStringList words;
};

/// Reads one table's text. `name` is what errors call it.
class TableReader {
public:
    TableReader(QString name, const QString& text)
        : name_(std::move(name)), endsRow_(text.trimmed().endsWith(';'))
    {
        static const QRegularExpression comment("(#|//).*");
        static const QRegularExpression rowEnd(R"(;|[\]}]\s*,?\s*(?=[\[{]))");
        static const QRegularExpression gap(R"([\s,;\[\]{}]+)");
        const QStringList lines = text.split('\n');
        const bool isOneLine = !text.trimmed().contains('\n');
        for (int index = 0; index < lines.size(); ++index) {
            QString line = QString(lines[index]).remove(comment).trimmed();
            // Spreadsheets with a decimal comma put semicolons between the numbers of a row.
            if (!isOneLine && line.chopped(std::min<qsizetype>(line.size(), 1)).contains(';'))
                line.replace(',', '.');
            for (const QString& row : isOneLine ? line.split(rowEnd) : QStringList(line)) {
                if (const QStringList words = row.split(gap, Qt::SkipEmptyParts); !words.isEmpty())
                    lines_.push_back({index + 1, words});
            }
        }
    }

    HostImage matrix() const
    {
        constexpr int longestSide = 1025;
        std::vector<float> numbers;
        int width = 0;
        for (const TableLine& line : lines_) {
            if (numbers.empty() && isKeyword(line) && &line != &lines_.back())
                continue;
            width = numbers.empty() ? int(line.words.size()) : width;
            append(numbers, line, 0, width);
        }
        if (numbers.empty())
            throw Error(Tr::tr("%1 holds no numbers.").arg(name_));
        const int root = int(std::lround(std::sqrt(width)));
        if (int(numbers.size()) == width && root * root == width && root % 2 == 1 && !endsRow_)
            width = root;
        const QSize size(width, int(numbers.size()) / width);
        if (std::max(size.width(), size.height()) > longestSide)
            throw Error(Tr::tr("%1 has more than %2 rows or columns.").arg(name_).arg(longestSide));
        const HostImage image = allocate(size);
        for (size_t index = 0; index < 4 * numbers.size(); ++index)
            image.samples<float>()[index] = numbers[index / 4];
        return image;
    }

    HostImage cube() const
    {
        std::vector<float> colors;
        std::vector<float> lowest = {0, 0, 0};
        std::vector<float> highest = {1, 1, 1};
        QSize size;
        for (const TableLine& line : lines_) {
            const QString word = line.words.front().toUpper();
            if (!isKeyword(line)) {
                append(colors, line, 0, 3);
            } else if (word == "LUT_3D_SIZE" || word == "LUT_1D_SIZE") {
                if (size.isValid())
                    throw errorAt(line, Tr::tr("The file has a second table, and only one can be used."));
                size = cubeSize(line, word == "LUT_3D_SIZE");
            } else if (word == "DOMAIN_MIN" || word == "DOMAIN_MAX") {
                std::vector<float>& end = word == "DOMAIN_MIN" ? lowest : highest;
                end.clear();
                append(end, line, 1, 3);
            } else if (word.endsWith("_INPUT_RANGE")) {
                std::vector<float> range;
                append(range, line, 1, 2);
                lowest.assign(3, range[0]);
                highest.assign(3, range[1]);
            } else if (!colors.empty()) {
                throw errorAt(line, Tr::tr("'%1' is not a number.").arg(line.words.front().left(40)));
            }
        }
        const size_t count = colors.size() / 3;
        if (const int root = int(std::lround(std::cbrt(count))); !size.isValid() && root > 1)
            size = {root, root * root};
        if (!size.isValid())
            throw Error(Tr::tr("%1 is no .cube table: it has no LUT_3D_SIZE or LUT_1D_SIZE.").arg(name_));
        if (count != pixelCount(size))
            throw Error(Tr::tr("%1 has %2 colours, and its size calls for %3.")
                            .arg(name_, QString::number(count), QString::number(pixelCount(size))));
        if (!std::equal(lowest.begin(), lowest.end(), highest.begin(), std::less()))
            throw Error(Tr::tr("%1 has a domain whose minimum is not below its maximum.").arg(name_));

        colors.insert(colors.end(), lowest.begin(), lowest.end());
        colors.insert(colors.end(), highest.begin(), highest.end());
        const HostImage image = allocate(size + QSize(0, 1));
        for (size_t index = 0; index < colors.size(); ++index)
            image.samples<float>()[index / 3 * 4 + index % 3] = colors[index];
        return image;
    }

private:
    static bool isKeyword(const TableLine& line)
    {
        return line.words.front().front().isLetter() || line.words.front().startsWith('"');
    }
    static HostImage allocate(QSize size)
    {
        return HostImage::allocate({size, Depth::Float32, true, false, true});
    }

    Error errorAt(const TableLine& line, const QString& cause) const
    {
        return Error(Tr::tr("%1, line %2: %3").arg(name_, QString::number(line.number), cause));
    }

    void append(std::vector<float>& numbers, const TableLine& line, int first, int count) const
    {
        if (line.words.size() - first != count)
            throw errorAt(line, Tr::tr("There should be %n number(s), not %1.", nullptr, count)
                                    .arg(line.words.size() - first));
        for (const QString& word : line.words.mid(first)) {
            const qsizetype slash = word.indexOf('/');
            const std::optional<Number> above = parseNumber(word.left(slash));
            const std::optional<Number> below = slash < 0 ? 1 : parseNumber(word.mid(slash + 1));
            if (!above || !below || *below == 0 || std::abs(*above / *below) > FLT_MAX)
                throw errorAt(line, Tr::tr("'%1' is not a number.").arg(word.left(40)));
            numbers.push_back(float(*above / *below));
        }
    }

    QSize cubeSize(const TableLine& line, bool isSolid) const
    {
        const int most = isSolid ? 256 : 65536;
        const int side = line.words.value(1).toInt();
        if (side < 2 || side > most)
            throw errorAt(line, Tr::tr("The size must be from 2 to %1.").arg(most));
        return {side, isSolid ? side * side : 1};
    }

    QString name_;
    bool endsRow_;
    std::vector<TableLine> lines_;
};

} // namespace

HostImage loadTable(const Parameter& parameter, const QString& value)
{
    static const QRegularExpression numbers(R"(^\s*[-+\[{\d.][-+\[\]{}\d.,;/eEf\s]*$)");
    static std::mutex mutex;
    static QCache<QString, HostImage> recent(8);
    if (value.trimmed().isEmpty())
        throw Error(Tr::tr("The table '%1' is not set. Give its file or its numbers.").arg(parameter.name));
    const QFileInfo file(value);
    const bool isInline =
        !file.isFile() && (value.contains(numbers) || value.contains(';') || value.contains('\n'));
    const QString key = QString("%1 %2 %3 ")
                            .arg(int(parameter.table))
                            .arg(file.size())
                            .arg(file.lastModified().toMSecsSinceEpoch()) +
                        value;
    const std::lock_guard lock(mutex);
    if (!recent.contains(key)) {
        const TableReader reader('\'' + (isInline ? parameter.name : value) + '\'',
                                 isInline ? value : readTextFile(value).text);
        recent.insert(
            key, new HostImage(parameter.table == Parameter::Table::Cube ? reader.cube() : reader.matrix()));
    }
    return *recent[key];
}

} // namespace lw
