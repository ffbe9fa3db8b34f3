#include "app/files/geo_tags.h"

#include <cstring>
#include <span>

namespace lw {
namespace {

enum GeoTagId : quint16 {
    PixelScale = 33550,
    TiePoints = 33922,
    Transformation = 34264,
    GeoKeys = 34735,
    GeoDoubles = 34736,
    GeoTexts = 34737,
    GdalMetadata = 42112,
    GdalNoData = 42113,
    SensorModel = 50844,
};

constexpr quint16 tiffDouble = 12;

bool isOfPosition(const TiffTag& tag)
{
    return tag.id != GdalMetadata && tag.id != GdalNoData;
}

template <typename Number>
std::vector<Number> numbersOf(const std::vector<TiffTag>& tags, quint16 id)
{
    const auto tag = std::ranges::find(tags, id, &TiffTag::id);
    std::vector<Number> numbers(tag == tags.end() ? 0 : tag->value.size() / sizeof(Number));
    if (!numbers.empty())
        std::memcpy(numbers.data(), tag->value.data(), numbers.size() * sizeof(Number));
    return numbers;
}

/// No numbers remove the tag.
void setNumbers(std::vector<TiffTag>& tags, quint16 id, const std::vector<double>& numbers)
{
    std::erase_if(tags, [&](const TiffTag& tag) { return tag.id == id; });
    if (!numbers.empty())
        tags.push_back(
            {id, tiffDouble,
             QByteArray(reinterpret_cast<const char*>(numbers.data()), qsizetype(8 * numbers.size()))});
}

/// Whether raster coordinates count from the first pixel's centre, rather than from its corner.
bool countsFromCentre(const std::vector<TiffTag>& tags)
{
    constexpr quint16 rasterType = 1025;
    constexpr quint16 pixelIsPoint = 2;
    const std::vector<quint16> keys = numbersOf<quint16>(tags, GeoKeys);
    for (size_t at = 4; at + 4 <= keys.size(); at += 4) {
        if (keys[at] == rasterType)
            return keys[at + 3] == pixelIsPoint;
    }
    return false;
}

} // namespace

bool isGeoTag(quint16 id)
{
    return QList<quint16>{PixelScale, TiePoints,    Transformation, GeoKeys,    GeoDoubles,
                          GeoTexts,   GdalMetadata, GdalNoData,     SensorModel}
        .contains(id);
}

bool givesPosition(const std::vector<TiffTag>& tags)
{
    return std::ranges::any_of(tags, isOfPosition);
}

void removePosition(std::vector<TiffTag>& tags)
{
    std::erase_if(tags, isOfPosition);
}

void movePosition(std::vector<TiffTag>& tags, const PixelMapping& mapping)
{
    const QPointF centre = countsFromCentre(tags) ? QPointF() : QPointF(0.5, 0.5);
    const PixelMapping raster{mapping.sourceOf(-centre) + centre, mapping.across, mapping.down};
    std::vector<double> scale = numbersOf<double>(tags, PixelScale);
    std::vector<double> ties = numbersOf<double>(tags, TiePoints);
    std::vector<double> matrix = numbersOf<double>(tags, Transformation);
    const bool hasScale = scale.size() >= 3 && ties.size() >= 6;
    if (!hasScale && matrix.size() != 16) {
        // Control points keep their place on the map, and get another in the picture.
        const auto cross = [](QPointF a, QPointF b) { return a.x() * b.y() - a.y() * b.x(); };
        for (size_t at = 0; at + 6 <= ties.size(); at += 6) {
            const QPointF offset = QPointF(ties[at], ties[at + 1]) - raster.origin;
            ties[at] = cross(offset, raster.down) / cross(raster.across, raster.down);
            ties[at + 1] = cross(raster.across, offset) / cross(raster.across, raster.down);
        }
        return setNumbers(tags, TiePoints, ties);
    }

    const PixelMapping before =
        hasScale ? PixelMapping{{ties[3] - ties[0] * scale[0], ties[4] + ties[1] * scale[1]},
                                {scale[0], 0},
                                {0, -scale[1]}}
                 : PixelMapping{{matrix[3], matrix[7]}, {matrix[0], matrix[4]}, {matrix[1], matrix[5]}};
    const auto [origin, across, down] = before.followedBy(raster);
    if (hasScale && across.y() == 0 && down.x() == 0 && across.x() > 0 && down.y() < 0) {
        setNumbers(tags, PixelScale, {across.x(), -down.y(), scale[2]});
        setNumbers(tags, TiePoints, {0, 0, ties[2], origin.x(), origin.y(), ties[5]});
        return setNumbers(tags, Transformation, {});
    }
    matrix.resize(16);
    std::ranges::copy(
        std::array{across.x(), down.x(), 0.0, origin.x(), across.y(), down.y(), 0.0, origin.y()},
        matrix.begin());
    matrix.back() = 1;
    setNumbers(tags, Transformation, matrix);
    setNumbers(tags, PixelScale, {});
    setNumbers(tags, TiePoints, {});
}

bool removeSensorModel(std::vector<TiffTag>& tags)
{
    return std::erase_if(tags, [](const TiffTag& tag) { return tag.id == SensorModel; }) > 0;
}

std::optional<double> noDataValueOf(const std::vector<TiffTag>& tags)
{
    const auto tag = std::ranges::find(tags, GdalNoData, &TiffTag::id);
    bool isNumber = false;
    const double value = tag == tags.end() ? 0 : QByteArray(tag->value.constData()).toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
}

void setNoDataValue(std::vector<TiffTag>& tags, double value)
{
    if (const auto tag = std::ranges::find(tags, GdalNoData, &TiffTag::id); tag != tags.end())
        tag->value = QByteArray::number(value, 'g', 17) + '\0';
}

} // namespace lw
