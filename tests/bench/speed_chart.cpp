#include "tests/bench/speed_chart.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lw {

QString speedChart(const QString& title, const QStringList& backends, const std::vector<SpeedUp>& rows)
{
    constexpr int top = 64;
    constexpr int rowHeight = 32;
    const int bottom = top + rowHeight * int(rows.size());
    int lowest = -1;
    int highest = 1;
    for (const SpeedUp& row : rows) {
        for (const double ratio : row.ratios) {
            lowest = int(std::fmin(lowest, std::floor(std::log2(ratio))));
            highest = int(std::fmax(highest, std::ceil(std::log2(ratio))));
        }
    }
    const auto placeOf = [=](double ratio) {
        return 310 + 410 * (std::log2(ratio) - lowest) / (highest - lowest);
    };
    const auto text = [](double x, double y, const char* anchor, const QString& words) {
        return QString(R"(<text x="%1" y="%2" text-anchor="%3">%4</text>)")
                   .arg(x)
                   .arg(y)
                   .arg(anchor, words.toHtmlEscaped()) +
               '\n';
    };
    const auto box = [](double left, double y, double width, double height, const char* color) {
        return QString(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5"/>)")
                   .arg(left)
                   .arg(y)
                   .arg(width)
                   .arg(height)
                   .arg(color) +
               '\n';
    };
    constexpr std::array colors = {"#1f6fb2", "#f0a840"};

    QString svg =
        QString(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="760" height="%1" font-family="sans-serif" font-size="13">)")
            .arg(bottom + 28) +
        '\n';
    svg += box(0, 0, 760, bottom + 28, "white") + text(12, 22, "start", title);
    for (int index = 0; index < backends.size(); ++index)
        svg += box(310 + 80 * index, 36, 12, 12, colors.at(index)) +
               text(328 + 80 * index, 47, "start", backends[index]);
    for (int power = lowest; power <= highest; ++power) {
        const double ratio = std::exp2(power);
        svg += box(placeOf(ratio), top - 6, 1, bottom - top + 6, power == 0 ? "black" : "#dddddd") +
               text(placeOf(ratio), bottom + 16, "middle", QString("%1x").arg(ratio));
    }
    int y = top;
    for (const SpeedUp& row : rows) {
        svg += text(216, y + 17, "end", row.work);
        if (!row.peer.isEmpty())
            svg += text(224, y + 17, "start", '(' + row.peer + ')');
        for (int index = 0; index < int(row.ratios.size()); ++index) {
            const double ratio = row.ratios[index];
            const auto [left, right] = std::minmax({placeOf(1), placeOf(ratio)});
            svg +=
                box(left, y + 13 * index, right - left, 12, colors.at(index)) +
                text(right + 5, y + 13 * index + 11, "start", QString::number(ratio, 'f', ratio < 2 ? 2 : 1));
        }
        y += rowHeight;
    }
    return svg + "</svg>\n";
}

} // namespace lw
