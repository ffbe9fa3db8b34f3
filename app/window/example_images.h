#pragma once

#include "app/files/image_file.h"
#include "app/files/sample_picture.h"
#include "gpu/library/library.h"

namespace lw {

/// What the worked example at that path opens with. Throws like loadImage().
inline LoadedImage imageOfExample(const QString& path)
{
    const QString picture = exampleImageOf(path);
    return picture.isEmpty() ? LoadedImage{samplePicture()} : loadImage(picture);
}

} // namespace lw
