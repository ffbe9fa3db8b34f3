#pragma once

#include <QString>

#include <vector>

// A value that changes with time is written `0s:10,20;1.5s:300,20`. Numbers go straight from one key to the
// next, and a choice or a toggle holds until the next.
namespace lw {

struct Keyframe {
    double seconds = 0;
    QString value;

    bool operator==(const Keyframe&) const = default;
};

/// By rising time.
using Keyframes = std::vector<Keyframe>;

bool isKeyed(const QString& value);
/// Throws an Error that says what is wrong.
Keyframes parseKeyframes(const QString& value);
QString formatKeyframes(const Keyframes& keys);

/// What is at time 0 as this value is at `seconds`: a plain value, or the two keys around that time.
QString valueAt(const QString& value, double seconds);

/// With this key in place of any at the same time. A plain value is replaced.
QString withKeyframe(const QString& value, const Keyframe& key);
/// Without those from one time to another. Where none is left, it is the plain value of the last.
QString withoutKeyframes(const QString& value, double from, double to);

/// Times count to the millisecond, so that a typed 0.033s is the second frame at 30 a second.
bool isSameTime(double seconds, double other);

} // namespace lw
