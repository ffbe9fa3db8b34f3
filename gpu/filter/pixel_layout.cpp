#include "gpu/filter/pixel_layout.h"

#include <QMap>
#include <QRegularExpression>

namespace lw {
namespace {

const QMap<QString, Scalar>& sampleSuffixes()
{
    static const QMap<QString, Scalar> suffixes = {{"8", Scalar::UChar},   {"16", Scalar::UShort},
                                                   {"32i", Scalar::Int},   {"16f", Scalar::Half},
                                                   {"32f", Scalar::Float}, {"64f", Scalar::Double}};
    return suffixes;
}

} // namespace

QString PixelLayout::id() const
{
    return (isPlane() ? "gray" : order == "y" ? "luma" : order) + sampleSuffixes().key(sample);
}

PixelLayout PixelLayout::of(const QString& order, Scalar sample)
{
    if (isFloating(sample))
        return {order, sample, 1};
    if (scalarSize(sample) == 1)
        return {order, Scalar::UChar, 255};
    if (scalarSize(sample) == 2)
        return {order, Scalar::UShort, sample == Scalar::Short ? 255.0 : 65535.0};
    return {order, Scalar::Int, 0};
}

std::optional<PixelLayout> PixelLayout::fromId(const QString& id)
{
    static const QRegularExpression form(R"(^(gr[ae]y|luma|[ax]?(?:rgb|bgr)|(?:rgb|bgr)[ax])(\d+[fi]?)$)");
    const QRegularExpressionMatch match = form.match(id.toLower());
    if (!match.hasMatch() || !sampleSuffixes().contains(match.captured(2)))
        return std::nullopt;
    const QString order = match.captured(1);
    return of(order.startsWith("gr") ? "p"
              : order == "luma"      ? "y"
                                     : order,
              sampleSuffixes()[match.captured(2)]);
}

} // namespace lw
