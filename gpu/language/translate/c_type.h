#pragma once

#include "gpu/language/type.h"

namespace lw {

struct CField;

/// As much of a type as decides how its values are translated. Checking types is left to the compiler.
struct CType {
    enum class Kind { Scalar, Void, Vector, Pointer, Array, Record, Function };

    Kind kind = Kind::Scalar;
    int lanes = 1;
    /// Where an object of this type lives.
    AddressSpace space = AddressSpace::Private;
    /// What it points to, holds or returns.
    const CType* target = nullptr;
    /// Of a record, or the parameters of a function.
    std::vector<CField>* fields = nullptr;
    /// The words that name a scalar or vector type, or a record's keyword. Empty for the result of an
    /// operator.
    QString spelling;
    bool isConst = false;

    static CType withLanes(int lanes) { return {lanes > 1 ? Kind::Vector : Kind::Scalar, lanes}; }

    /// True only of the same scalar, vector or record, though not of every spelling of it.
    bool isLike(const CType& other) const
    {
        return kind == other.kind && spelling == other.spelling && fields == other.fields;
    }

    bool isVector() const { return kind == Kind::Vector; }
    bool isAddress() const { return kind == Kind::Pointer || kind == Kind::Array; }
};

struct CField {
    /// Empty for an anonymous struct or union.
    QString name;
    CType type;
    /// The declaration of a parameter.
    TokenRange source;
};

} // namespace lw
