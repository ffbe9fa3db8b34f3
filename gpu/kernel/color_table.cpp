#include "gpu/kernel/color_table.h"

namespace lw {
namespace {

void expandVideoRange(std::span<float> values)
{
    for (float& value : values)
        value = float((1023.0 * value - 64) / (940 - 64));
}

void putColors(const HostImage& image, int row, std::span<const float> colors)
{
    const std::span<float> lanes =
        image.samples<float>().subspan(4 * pixelCount({image.format.size.width(), row}));
    for (size_t index = 0; index < colors.size(); ++index)
        lanes[index / 3 * 4 + index % 3] = colors[index];
}

} // namespace

HostImage allocateTable(QSize size)
{
    return HostImage::allocate({size, Depth::Float32, true, false, ColorEncoding::linear()});
}

HostImage imageOf(ColorTable table)
{
    const bool isSolid = table.side > 0;
    std::vector<float>& results = isSolid ? table.solid : table.curves;
    if (table.givesVideoRange)
        expandVideoRange(results);
    if (table.takesVideoRange) {
        expandVideoRange(table.domain.lowest);
        expandVideoRange(table.domain.highest);
    }

    const int length = int(table.curves.size() / 3);
    const int width = isSolid ? table.side : length;
    const int rows = isSolid ? width * width : 1;
    const int shaperLength = isSolid ? length : 0;
    const int lastRow = rows + (shaperLength + width - 1) / width;
    const HostImage image = allocateTable({width, lastRow + 1});
    putColors(image, 0, results);
    if (shaperLength > 0) {
        const auto& [lowest, highest] = table.solidDomain;
        for (size_t index = 0; index < table.curves.size(); ++index) {
            const size_t lane = index % 3;
            table.curves[index] = (table.curves[index] - lowest[lane]) / (highest[lane] - lowest[lane]);
        }
        putColors(image, rows, table.curves);
    }

    std::vector<float> ends(table.domain.lowest.begin(), table.domain.lowest.end());
    ends.insert(ends.end(), table.domain.highest.begin(), table.domain.highest.end());
    putColors(image, lastRow, ends);
    image.samples<float>()[4 * pixelCount({width, lastRow}) + 3] = float(shaperLength);
    return image;
}

} // namespace lw
