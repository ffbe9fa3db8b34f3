#pragma once

#include "gpu/language/token.h"

#include <QMap>
#include <QStringList>

// A .cu file is compiled without the host's headers, so Lampwork supplies what device code takes from them.
namespace lw {

/// The types of POSIX, Windows, OpenCV, OpenGL and NPP that kernels use, each with the built-in type that it
/// is.
const QMap<QString, QString>& typesOfHostHeaders();

/// Those that kernels use, each as after -D.
QStringList macrosOfHostHeader(const QString& name);

struct StandInHeaders {
    /// With only the includes that the toolkit has for the device.
    Tokens code;
    /// What the code needs in place of the others, beyond the C and C++ libraries.
    QString text;
};

StandInHeaders standInHeadersFor(const Tokens& tokens);

} // namespace lw
