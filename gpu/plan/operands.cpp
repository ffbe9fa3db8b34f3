#include "gpu/plan/operands.h"

#include <cmath>
#include <numeric>

namespace lw {

QByteArray bytesOf(const Scalars& lanes, const Formula::Lookup& lookup)
{
    const qsizetype size = scalarSize(lanes.scalar);
    QByteArray bytes(size * qsizetype(lanes.numbers.size()), '\0');
    char* next = bytes.data();
    for (const Formula& number : lanes.numbers)
        storeScalar(lanes.scalar, number.evaluate(lookup), std::exchange(next, next + size));
    return bytes;
}

QByteArray bytesOf(const Packing& packing, const Location& at, const Formula::Lookup& lookup)
{
    constexpr qint64 largestTable = qint64(256) << 20;
    const auto elements = qint64(packing.elements.evaluate(lookup));
    if (elements * packing.elementBytes > largestTable)
        throw SourceError(at, Tr::tr("A table may hold at most 256 MB."));
    QByteArray bytes(std::max(elements * packing.elementBytes, packing.leastBytes), '\0');
    size_t element = 0;
    const Formula::Lookup withElement = [&](const QString& name) {
        return name == elementVariable ? Number(element) : lookup(name);
    };
    for (const Field& field : packing.fields) {
        const size_t each = field.offsets.size();
        std::vector<Number> numbers(size_t(elements) * each);
        for (size_t index = 0; index < numbers.size(); ++index) {
            element = index / field.numbers.size();
            numbers[index] = field.numbers[index % field.numbers.size()].evaluate(withElement);
            if (field.isTabulated && !std::isfinite(numbers[index]))
                throw SourceError(at, Tr::tr("With these values the expression gives no finite number."));
        }
        const Number sum =
            field.isNormalized ? std::accumulate(numbers.begin(), numbers.end(), Number(0)) : 0;
        for (size_t index = 0; index < numbers.size(); ++index) {
            storeScalar(field.scalar, sum != 0 ? numbers[index] / sum : numbers[index],
                        bytes.data() + qint64(index / each) * packing.elementBytes +
                            field.offsets[index % each]);
        }
    }
    return bytes;
}

} // namespace lw
