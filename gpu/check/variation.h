#pragma once

#include <QMap>
#include <QString>

namespace lw {

/// Which parts of a value differ among the work-items of one group. Parts are lanes, fields and constant
/// indices, one level deep.
struct Variation {
    /// For every part that is not listed.
    bool rest = false;
    QMap<QString, bool> parts;

    bool any() const;
    /// Also takes a swizzle.
    Variation part(const QString& name) const;
    void setPart(const QString& name, const Variation& value);
    /// Part by part.
    Variation operator|(const Variation& other) const;
    bool operator==(const Variation&) const = default;

    /// `x` to `w`, and then `s4` and so on.
    static QString laneName(qsizetype lane);
};

} // namespace lw
