#pragma once

#include "app/files/image_file.h"

// Files are read by a process of their own, where a library's crash costs that file alone. Paths are
// absolute. Errors and warnings give the cause without the file's name.
namespace lw {

LoadedImage decodeApart(const QString& path, FileProgress& progress, const LoadOptions& options);
bool recognizeApart(const QString& path);

} // namespace lw
