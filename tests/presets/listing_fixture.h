#pragma once

#include "tests/presets/preset_fixture.h"

#include <QFile>
#include <QTemporaryDir>

namespace lw {

using CsvRows = std::vector<std::vector<double>>;

/// For presets that write a CSV file.
class ListingFixture : public PresetFixture {
protected:
    struct Listing {
        HostImage picture;
        QByteArray header;
        CsvRows rows;
    };

    /// In tiles, if `memory` is given.
    Listing list(const HostImage& image, Step step, quint64 memory = 0)
    {
        const QTemporaryDir folder;
        step.csvPath = folder.filePath("rows.csv");
        Job job = jobFor(image, {step});
        job.memory = memory;
        Listing listing = {attempt(job)};
        QFile file(step.csvPath);
        if (listing.picture.isNull() || !file.open(QIODevice::ReadOnly))
            throw Error(reply.failure());
        // A second image of another size is warned of, once.
        const auto isOfOtherSize = [&](const HostImage& other) {
            return other.format.size != image.format.size;
        };
        EXPECT_EQ(std::ssize(reply.diagnostics), std::ranges::count_if(step.images, isOfOtherSize));
        EXPECT_EQ(reply.tiles > 1, memory > 0);
        listing.header = file.readLine().trimmed();
        while (!file.atEnd()) {
            std::vector<double>& row = listing.rows.emplace_back();
            for (const QByteArray& cell : file.readLine().trimmed().split(','))
                row.push_back(cell.toDouble());
        }
        return listing;
    }

    static bool haveSameBits(const HostImage& a, const HostImage& b)
    {
        return std::ranges::equal(a.pixels->bytes(), b.pixels->bytes());
    }
};

} // namespace lw
