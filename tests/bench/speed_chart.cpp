#include "tests/bench/speed_chart.h"

#include <cmath>

namespace lw {

QString speedChart(const QString& title, const std::vector<SpeedUp>& rows)
{
    constexpr int top = 64;
    constexpr int rowHeight = 38;
    const int bottom = top + rowHeight * int(rows.size());
    const auto placeOf = [](double ratio) { return 290 + 76 * std::log2(std::max(ratio, 0.5)); };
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
    constexpr const char* cudaColor = "#1f6fb2";
    constexpr const char* openClColor = "#f0a840";

    QString svg =
        QString(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="760" height="%1" font-family="sans-serif" font-size="13">)")
            .arg(bottom + 28) +
        '\n';
    svg += box(0, 0, 760, bottom + 28, "white") + text(12, 22, "start", title);
    svg += box(290, 36, 12, 12, cudaColor) + text(308, 47, "start", "CUDA") +
           box(370, 36, 12, 12, openClColor) + text(388, 47, "start", "OpenCL");
    for (int ratio = 1; ratio <= 32; ratio *= 2)
        svg += box(placeOf(ratio), top - 6, 1, bottom - top + 6, ratio == 1 ? "black" : "#dddddd") +
               text(placeOf(ratio), bottom + 16, "middle", QString("%1x").arg(ratio));
    int y = top;
    for (const SpeedUp& row : rows) {
        svg += text(208, y + 19, "end", row.work) + text(216, y + 19, "start", '(' + row.peer + ')');
        for (const bool isCuda : {true, false}) {
            const double ratio = isCuda ? row.onCuda : row.onOpenCl;
            const auto [left, right] = std::minmax({placeOf(1), placeOf(ratio)});
            const int barTop = y + (isCuda ? 0 : 15);
            svg += box(left, barTop, right - left, 13, isCuda ? cudaColor : openClColor) +
                   text(right + 5, barTop + 11, "start", QString::number(ratio, 'f', 1));
        }
        y += rowHeight;
    }
    return svg + "</svg>\n";
}

} // namespace lw
