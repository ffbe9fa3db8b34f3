#include "gpu/kernel/moment.h"

#include "gpu/base/error.h"

namespace lw {

std::optional<int> frameOffsetIn(const QString& value)
{
    // Each frame within reach stays in memory.
    constexpr int farthest = 16;
    if (value == previousResult)
        return std::nullopt;
    bool isNumber = false;
    const QString text = value.mid(framePrefix.size());
    const int offset = text.toInt(&isNumber);
    if (!isNumber || offset < -farthest || offset > farthest)
        throw Error(Tr::tr("Another frame is a whole number from -%1 to %1, such as -1 for the one before, "
                           "and not '%2'.")
                        .arg(QString::number(farthest), text));
    return offset;
}

} // namespace lw
