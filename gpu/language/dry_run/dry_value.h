#pragma once

#include "gpu/language/type.h"

#include <functional>

namespace lw {

/// What a value was made from.
enum Origin : unsigned {
    /// The work-item's place in the launch.
    FromPosition = 1,
    /// The real value of a parameter, in an exact run.
    FromArgument = 1U << 30,
    /// Something that a dry run cannot know, such as a pixel. Its number is a stand-in.
    FromData = 2,
    /// A parameter, whose value is also a stand-in.
    FromSetting = 4,
    /// A fraction that was cut to an integer.
    FromRounding = 8,
    /// Bytes that were put together into one integer.
    FromPacking = 16,
    /// A variable that was never set.
    FromNothing = 32,
    /// Any lane but the first of what an `image2d_t` holds.
    FromLaterLanes = 64,
    /// Integers or floats from memory, still on the scale that they had there.
    FromIntegers = 128,
    FromFloats = 256,
    /// Such floats once cut to an integer, which is senseless from 0 to 1.
    FromCutFloats = 512,
    FromScale = FromIntegers | FromFloats | FromCutFloats,
    /// A sample of a trial, whose number is as good as a real one.
    FromTrial = 1 << 16,
};

/// A value in a dry run. A vector, struct or array without parts has its number in all of them.
struct DryValue {
    static constexpr int none = -1;
    static constexpr int localMemory = -2;

    /// Of a pointer, its offset in bytes.
    double number = 0;
    unsigned origins = 0;
    /// Null for an `int`.
    TypePtr type;
    std::vector<DryValue> parts;

    /// The kernel argument that it points into, or that it is if that is an image or a sampler.
    int memory = none;
    /// The private variable, and the part of that, which it points at.
    int variable = none;
    QList<int> path;

    /// The number argument that it is an unchanged copy of.
    int argument = none;
    /// Where it was loaded from, while it is still that sample or a multiple of it.
    int sampleOf = none;
    double sampleAt = 0;
    /// The distance in memory between its lanes.
    int laneBytes = 0;
    /// Nothing has been done to it since.
    bool isCopy = false;
    /// An integer of 64 bits.
    bool isWide = false;
    /// An entry of a table in the file, which is a weight however small it is.
    bool isTableEntry = false;

    static DryValue unknown(const TypePtr& type = {}, unsigned origins = 0)
    {
        return {1, origins | FromData, type};
    }

    bool isReal() const { return type && type->kind == Type::Kind::Number && isFloating(type->scalar); }
    bool isPointer() const { return type && type->isPointerOrArray(); }
    /// As a condition it might go either way in a real run.
    bool isUncertain() const
    {
        return (origins & FromData) != 0 || (origins & (FromSetting | FromPosition)) == FromSetting;
    }

    const DryValue& firstLane() const { return parts.empty() ? *this : parts.front().firstLane(); }
    void forgetScale();
    void addOrigin(Origin origin);
    DryValue part(int index, Language language) const;
    void setPart(std::span<const int> where, const DryValue& value, Language language);
    DryValue convertedTo(const TypePtr& target) const;
};

/// For a binary operator of C, lane by lane.
DryValue combine(const QString& symbol, const DryValue& left, const DryValue& right, Language language);
/// For a function that works lane by lane and gives the type of its first argument.
DryValue mapLanes(const std::vector<DryValue>& arguments, Language language,
                  const std::function<double(const std::vector<double>&)>& function);

/// FromIntegers or FromFloats; 0 for a type that is no number.
unsigned originOfSamples(const TypePtr& type);

/// The fields or lanes that `.name` picks; none where the type has no such member.
QList<int> membersNamed(const TypePtr& type, const QString& name);
TypePtr typeOfPart(const TypePtr& type, int index);
qint64 offsetOfPart(const Type& type, int index, Language language);

} // namespace lw
