#pragma once

#include <QSize>
#include <QStringList>

// Frames without a header, of which the user says what they are. Errors are whole sentences.
namespace lw {

/// Spelt `nv12`, or `nv12:bt601:full`.
struct RawLayout {
    /// As FFmpeg names its pixel formats; empty for none.
    QString name;
    /// Among rawMatrices() and rawRanges(). Empty where they are not said, and for all but YUV.
    QString matrix;
    QString range;

    static RawLayout parse(const QString& text);
    QString text() const;
    bool isUsed() const { return !name.isEmpty(); }
    bool isYuv() const;
    bool operator==(const RawLayout&) const = default;
};

/// Spelt `1920x1080:nv12`.
struct RawFormat {
    QSize size;
    RawLayout layout;

    static RawFormat parse(const QString& text);
    QString text() const;
    bool isUsed() const { return layout.isUsed(); }
    /// To any file but one whose suffix is that of a format with a header.
    bool appliesTo(const QString& path) const;
    /// With the matrix and range that players assume, where they are not said.
    RawFormat settled() const;
    qint64 frameBytes() const;
    /// Why a file of that length is not made of such frames, as a cause; empty if it is.
    QString misfitOf(qint64 fileBytes) const;
    bool operator==(const RawFormat&) const = default;
};

/// Each that ends in `le` also goes with `be`.
QStringList rawLayoutNames();
QStringList rawMatrices();
QStringList rawRanges();

/// In lower case, without the dot.
QStringList rawSuffixes();
bool hasRawSuffix(const QString& path);
/// Empty for one that says nothing of it, as `raw` does.
RawLayout usualLayoutOf(const QString& suffix);
/// Whether it has such a suffix, and its content is of no known format.
bool needsRawFormat(const QString& path);

struct ImageMetadata;

/// What that file is written in, unless the user says otherwise. Empty where the image decides. `source` may
/// be null.
RawLayout rawLayoutFor(const QString& path, const ImageMetadata* source);

} // namespace lw
