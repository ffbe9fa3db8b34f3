#pragma once

#include <QByteArray>
#include <QSize>

#include <optional>

namespace lw {

/// Baseline YCbCr in one scan, with no segment that its pixels do not need.
struct PlainJpeg {
    QByteArray bytes;
    QSize chromaStep;
};

/// A device's decoder reports no damage, and need not survive any. So this follows every code of the file,
/// which ends with its picture, and gives nothing for the least flaw, for another size or for another kind.
std::optional<PlainJpeg> plainJpegIn(QByteArrayView file, QSize size);

} // namespace lw
