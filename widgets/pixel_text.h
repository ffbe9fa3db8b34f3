#pragma once

#include "gpu/session/requests.h"

namespace lw {

/// The number that a file of this depth holds for a value as `read` gives it.
QString sampleText(double value, Depth depth, bool isAlpha = false);

/// The same, but brief for floats, and also for a value that the depth cannot hold.
QString levelText(double value, Depth depth);
/// Of a kernel's `@output`, or a cell of its table.
QString outputText(double value);

/// Writes what a step has found. An intensity of an 8 or 16-bit image is followed by the file's number for
/// it.
struct ResultText {
    QStringList intensities;
    Depth depth = Depth::UInt8;

    QString of(const QString& name, double value) const;
    QStringList linesOf(const QMap<QString, double>& outputs) const;
};

/// As in "signed 16-bit".
QString depthText(Depth depth);
/// As in "16-bit RGB".
QString formatText(const ImageFormat& format);

/// A pixel in the file's own numbers.
struct PixelText {
    explicit PixelText(const ProbeResult& probe);

    /// Its channels and its first few further bands.
    QStringList brief;
    /// All of them, in lines. Empty where `brief` has them all.
    QString whole;
};

} // namespace lw
