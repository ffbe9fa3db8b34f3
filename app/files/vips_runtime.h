#pragma once

#include <QString>

#include <vips/vips8>

namespace lw {

/// Comes before any other use of libvips. Only the first call does anything.
void startVips();

/// The first complaint in a libvips error, on one line and without the name of the operation.
QString takeVipsComplaint(const vips::VError& error);

} // namespace lw
