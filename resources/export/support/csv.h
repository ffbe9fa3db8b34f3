#pragma once

#include "device.h"

#include <charconv>
#include <fstream>

namespace filters {

/// Appends the numbers that lie at these places of a row.
template <typename T>
auto column(std::vector<std::size_t> offsets)
{
    return [offsets](const char* row, std::string& line) {
        for (const std::size_t offset : offsets) {
            T number;
            std::memcpy(&number, row + offset, sizeof number);
            char digits[32];
            line.append(digits, std::to_chars(digits, digits + sizeof digits, +number).ptr) += ',';
        }
    };
}

/// Writes the first `count` rows of a buffer, and none of one that was never allocated.
template <typename... Columns>
void writeCsv(Device& device, const std::string& path, const char* heading, const Buffer& buffer,
              double count, std::size_t rowBytes, Columns... columns)
{
    count = buffer.memory ? within("rows", std::fmax(count, 0), 0, double(buffer.size / rowBytes)) : 0;
    std::string rows(std::size_t(count) * rowBytes, 0);
    if (!rows.empty())
        device.read(buffer, rows.data(), rows.size());
    std::ofstream file(path, std::ios::binary);
    file << heading << '\n';
    for (std::size_t row = 0; row < rows.size(); row += rowBytes) {
        std::string line;
        (columns(&rows[row], line), ...);
        line.back() = '\n';
        file << line;
    }
    require(bool(file.flush()), "Cannot write '" + path + "'.");
}

} // namespace filters
