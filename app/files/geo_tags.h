#pragma once

#include "app/files/image_metadata.h"

#include <optional>

// GeoTIFF's tags, and GDAL's beside them.
namespace lw {

bool isGeoTag(quint16 id);

/// Whether they put the picture on a map. GDAL's do not.
bool givesPosition(const std::vector<TiffTag>& tags);
void removePosition(std::vector<TiffTag>& tags);
/// Leaves every pixel of a result where its source lay.
void movePosition(std::vector<TiffTag>& tags, const PixelMapping& mapping);

/// Its polynomials cannot follow a movement. False where there was none.
bool removeSensorModel(std::vector<TiffTag>& tags);

/// The sample that marks a pixel as having no data, in the file's own numbers.
std::optional<double> noDataValueOf(const std::vector<TiffTag>& tags);
/// Only where they have one.
void setNoDataValue(std::vector<TiffTag>& tags, double value);

} // namespace lw
