#include "gpu/kernel/pixel_layout.h"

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

const QMap<QString, QString>& namedOrders()
{
    static const QMap<QString, QString> names = {{"gray", "p"},  {"luma", "y"}, {"red", "r"},
                                                 {"green", "g"}, {"blue", "b"}, {"alpha", "a"},
                                                 {"graya", "ya"}};
    return names;
}

/// In the order of PixelLayout::Chroma.
const QStringList& chromaNames()
{
    static const QStringList names = {"", "nv12", "i420", "nv21", "yv12"};
    return names;
}

} // namespace

QString PixelLayout::id() const
{
    if (hasChroma())
        return chromaNames()[int(chroma)] + (isLimited ? "-limited" : "");
    // A texture of one channel has three more lanes.
    const QString used = followsImage && order.endsWith("xxx") ? order.left(1) : order;
    return namedOrders().key(used, used) + sampleSuffixes().key(sample, "32i") + (isPlanar ? "-planar" : "");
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
    static const QRegularExpression video("^(nv12|i420|nv21|yv12)(-full|-limited)?$");
    if (const QRegularExpressionMatch match = video.match(id.toLower()); match.hasMatch()) {
        return PixelLayout{.order = "y",
                           .chroma = Chroma(chromaNames().indexOf(match.captured(1))),
                           .isLimited = match.captured(2) == "-limited"};
    }
    static const QRegularExpression form(
        R"(^(graya?|rg|luma|red|green|blue|alpha|[ax]?(?:rgb|bgr)|(?:rgb|bgr)[ax])(\d+[fi]?)(-planar)?$)");
    const QRegularExpressionMatch match = form.match(id.toLower().replace("grey", "gray"));
    if (!match.hasMatch() || !sampleSuffixes().contains(match.captured(2)))
        return std::nullopt;
    PixelLayout layout =
        of(namedOrders().value(match.captured(1), match.captured(1)), sampleSuffixes()[match.captured(2)]);
    layout.isPlanar = !match.captured(3).isEmpty();
    return layout;
}

} // namespace lw
