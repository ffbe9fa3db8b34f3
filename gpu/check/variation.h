#pragma once

#include <QMap>
#include <QString>

namespace lw {

/// Which parts of a value differ among the work-items of one group. Parts are lanes, fields and constant
/// indices, one level deep.
struct Variation {
    /// What is known of one part.
    enum Trait {
        VariesAcross = 1,
        VariesDown = 2,
        Varies = VariesAcross | VariesDown,
        /// It may hold the group's place, which some arithmetic picks out.
        Placed = 4,
        /// It is made from the image's size, which no group's size need divide.
        ImageSized = 8,
    };
    using Traits = unsigned;
    /// Where the origin is in doubt.
    static Traits traitsIf(bool varies) { return varies ? Varies | Placed : 0; }

    /// For every part that is not listed.
    Traits rest = 0;
    QMap<QString, Traits> parts;

    /// Of all its parts together.
    Traits traits() const;
    bool any() const { return (traits() & Varies) != 0; }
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
