#pragma once

#include "device.h"

#include <charconv>
#include <fstream>

namespace filters {

/// Writes the first `count` rows of a buffer. `columns(row, put)` calls `put` with each field of a row.
template <typename Row, typename Columns>
void writeCsv(Device& device, const std::string& path, const char* heading, const Buffer& buffer,
              double count, Columns columns)
{
    std::vector<Row> rows(std::size_t(within("rows", std::fmax(count, 0), 0, buffer.size / sizeof(Row))));
    if (!rows.empty())
        device.read(buffer, rows.data(), rows.size() * sizeof(Row));
    std::ofstream file(path, std::ios::binary);
    file << heading << '\n';
    for (Row& row : rows) {
        std::string line;
        columns(row, [&](auto& field) {
            forEachNumber(field, [&](auto number) {
                char digits[32];
                line.append(digits, std::to_chars(digits, digits + sizeof digits, +number).ptr) += ',';
            });
        });
        line.back() = '\n';
        file << line;
    }
    require(bool(file.flush()), "Cannot write '" + path + "'.");
}

} // namespace filters
