#pragma once

#include "app/files/image_file.h"
#include "app/files/read/stored_rows.h"

namespace lw {

/// Brings a stored picture into the form that Lampwork works on: upright grey or RGB, with straight alpha and
/// any further bands. Notes what that leaves behind.
LoadedImage conformed(Picture picture, const PixelSink& sink);

} // namespace lw
