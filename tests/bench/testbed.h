#pragma once

#include "tests/bench/benchmarks.h"
#include "tests/bench/works.h"

namespace lw {

/// Checks works side by side, and then times them one by one.
class Testbed {
public:
    struct Timing {
        /// NaN for a work that does not run.
        double milliseconds = NAN;
        /// Of a device copy of its image.
        double copyMilliseconds = NAN;
    };

    explicit Testbed(const BenchSetting& setting);

    /// Runs each on every device, in workers on all cores, which also fills the cache of programs. Prints
    /// what is wrong. A work is known by its title and its kind of image.
    void check(const std::vector<Work>& works);
    /// For each device.
    std::vector<Timing> time(const Work& work);
    /// The largest that check() found on any device, for a table's cell.
    QString errorOf(const Work& work) const;
    /// Throws an Error if any result was wrong.
    void requireAllRight() const;

    /// A head for each device, such as "CUDA, ms".
    QStringList heads(const QString& unit) const;

private:
    BenchSetting setting_;
    std::vector<std::unique_ptr<Device>> devices_;
    std::vector<std::unique_ptr<Session>> sessions_;
    QMap<QString, double> errors_;
    QStringList wrong_;
};

/// As Markdown.
void printHeads(const QStringList& heads);
void printCells(const QStringList& cells);
/// Three digits, and nothing for NaN.
QString figureText(double value, const QString& unit = {});
/// Of those that are not NaN.
double geometricMean(const std::vector<double>& values);

} // namespace lw
