#include "gpu/kernel/pixel/pixel_variant.h"

#include "gpu/color/tone_curve.h"

namespace lw {

QString PixelVariant::key() const
{
    QString key = QString("%1 %2 %3 %4 ")
                      .arg(kernel->serial)
                      .arg(input.code())
                      .arg(int(guardsReach) + 2 * int(mustStayGrey))
                      .arg(isOpaque ? int(*isOpaque) : -1);
    if (nearReach > 0)
        key += QString("near %1 ").arg(nearReach);
    if (linearLight)
        key += "linear " + curveKeyOf(*linearLight);
    for (const std::optional<Storage>& storage : images)
        key += ' ' + QString::number(storage ? storage->code() : -1);
    for (const PixelEntry& entry : entries) {
        key += QString(" %1>%2x%3%4")
                   .arg(entry.name)
                   .arg(entry.stores.code())
                   .arg(pixelCount(entry.run))
                   .arg(entry.isFinal ? "." : "");
        for (const Numbers& numbers : entry.constants)
            key += ' ' + formatValue({}, numbers);
    }
    return key + ';';
}

Passing passingOf(const Argument& argument)
{
    const Type& type = argument.type();
    if (type.kind == Type::Kind::Image)
        return Passing::Image;
    if (argument.role == Role::Local)
        return type.length > 0 ? Passing::None : Passing::LocalMemory;
    if (argument.role == Role::Position || argument.role == Role::Output)
        return Passing::None;
    return type.kind == Type::Kind::Number ? Passing::Value : Passing::Memory;
}

} // namespace lw
