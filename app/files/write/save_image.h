#pragma once

#include "app/files/image_file.h"
#include "gpu/base/strict_save_file.h"

namespace lw {

/// Opens, fills and commits the file, whose name gives the format. Errors and warnings give the cause alone.
QStringList encodeFile(StrictSaveFile& file, const HostImage& image, ImageMetadata metadata,
                       SaveOptions options, FileProgress& progress);

} // namespace lw
