#pragma once

#include "gpu/kernel/kernel.h"

namespace lw {

/// The numbers within an argument that one parameter sets: a scalar, a vector or an array of them.
struct Leaf {
    QString name;
    const Type* number = nullptr;
    /// Of each lane of each element, in bytes.
    std::vector<qint64> offsets;
    /// The declaration nearest to it, whose annotations describe it.
    const Variable* variable = nullptr;
};

/// The leaves of `elements` values of the type that an argument holds or points at.
std::vector<Leaf> leavesOf(const Argument& argument, int elements, Language language);

/// The type of each of those values. For `float m[3][3]` that is the whole array.
const Type& valueTypeOf(const Argument& argument);

/// A pointer to numbers, whose length comes from `@count` or from the value that the user gives.
bool isTable(const Argument& argument);

/// Reads `@count`, `@value` and `@normalize`.
void readDerivation(Argument& argument);

/// Makes an argument that holds numbers Derived if it has a `@value`, and otherwise a Parameter, adding
/// its leaves to the filter's parameters. `outer` holds the `@arg` lines. Throws SourceError.
void readValueArgument(Argument& argument, const Annotations& outer, Kernel& kernel);

/// Takes another `@range`, `@slider`, `@default` or help. Throws SourceError.
void overrideParameter(Parameter& parameter, const Annotations& annotations);

void addImageParameter(const Argument& argument, Kernel& kernel);

/// The picture that `@previous` or `@frame` asks for, as a value; empty without either.
QString otherFrameFor(const Annotations& annotations);
/// For an argument that is no image. Throws SourceError where it has one of those.
void refuseOtherFrames(const Argument& argument);

} // namespace lw
