#pragma once

#include <QByteArray>

namespace lw {

/// Whether the profile can be read at all.
bool isSoundProfile(const QByteArray& profile);

/// Whether it says that samples are encoded with a curve, and so are not linear light.
bool hasToneCurve(const QByteArray& profile);

} // namespace lw
