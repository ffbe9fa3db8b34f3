#include "gpu/base/spelling.h"

#include "gpu/base/error.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace lw {

int editDistance(const QString& first, const QString& second)
{
    std::vector<int> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<int> above = row;
    std::vector<int> twoAbove = row;
    for (int i = 1; i <= first.size(); ++i) {
        std::swap(twoAbove, above);
        std::swap(above, row);
        row[0] = i;
        for (int j = 1; j <= second.size(); ++j) {
            const int change = first[i - 1] == second[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1])
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
        }
    }
    return row.back();
}

QString suggestion(const QString& word, const QStringList& candidates)
{
    QString nearest;
    int nearestDistance = std::max<int>(2, word.size() / 2) + 1;
    for (const QString& candidate : candidates) {
        const bool isPart = word.size() >= 3 && candidate.contains(word, Qt::CaseInsensitive);
        const int distance = isPart ? 1 : editDistance(word.toLower(), candidate.toLower());
        if (distance < nearestDistance) {
            nearest = candidate;
            nearestDistance = distance;
        }
    }
    return nearest.isEmpty() ? QString() : ' ' + Tr::tr("Did you mean '%1'?").arg(nearest);
}

} // namespace lw
