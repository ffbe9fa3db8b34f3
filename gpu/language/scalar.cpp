#include "gpu/language/scalar.h"

#include <QFloat16>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>

namespace lw {
namespace {

struct ScalarTraits {
    const char* name;
    int size;
    Number lowest;
    Number highest;
    void (*store)(Number, char*);
};

template <typename Stored, typename Via = Stored>
ScalarTraits traitsFor(const char* name)
{
    return {name, sizeof(Stored), Via(std::numeric_limits<Stored>::lowest()),
            Via(std::numeric_limits<Stored>::max()), [](Number value, char* target) {
                const auto stored = Stored(Via(value));
                std::memcpy(target, &stored, sizeof stored);
            }};
}

const ScalarTraits& traitsOf(Scalar scalar)
{
    static const std::array table = {traitsFor<bool>("bool"),      traitsFor<qint8>("char"),
                                     traitsFor<quint8>("uchar"),   traitsFor<qint16>("short"),
                                     traitsFor<quint16>("ushort"), traitsFor<qint32>("int"),
                                     traitsFor<quint32>("uint"),   traitsFor<qint64>("long"),
                                     traitsFor<quint64>("ulong"),  traitsFor<qfloat16, float>("half"),
                                     traitsFor<float>("float"),    traitsFor<double>("double")};
    return table[size_t(scalar)];
}

} // namespace

QString scalarName(Scalar scalar)
{
    return traitsOf(scalar).name;
}

int scalarSize(Scalar scalar)
{
    return traitsOf(scalar).size;
}

Number lowestValue(Scalar scalar)
{
    return traitsOf(scalar).lowest;
}

Number highestValue(Scalar scalar)
{
    return traitsOf(scalar).highest;
}

void storeScalar(Scalar scalar, Number value, char* target)
{
    const ScalarTraits& traits = traitsOf(scalar);
    if (!isFloating(scalar))
        value = std::isnan(value) ? 0 : std::clamp(std::round(value), traits.lowest, traits.highest);
    traits.store(value, target);
}

} // namespace lw
