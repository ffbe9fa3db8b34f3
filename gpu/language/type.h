#pragma once

#include "gpu/language/annotations.h"
#include "gpu/language/scalar.h"

#include <array>
#include <memory>

namespace lw {

struct Type;
using TypePtr = std::shared_ptr<const Type>;

enum class AddressSpace { Private, Global, Constant, Local };

/// Tokens from `begin` up to, but without, `end`.
struct TokenRange {
    size_t begin = 0;
    size_t end = 0;

    TokenSpan in(const Tokens& tokens) const { return TokenSpan(tokens).subspan(begin, end - begin); }
};

/// An argument, a field or a variable, as declared.
struct Variable {
    QString name;
    TypePtr type;
    Location at;
    TokenRange tokens;
    /// Of the innermost type: what a pointer points at, or an array holds.
    AddressSpace space = AddressSpace::Private;
    bool isConst = false;
    bool isWriteOnly = false;
    /// From an attribute; 0 without one.
    int alignment = 0;
    /// What follows its `=`.
    TokenRange initializer;
    Annotations annotations;
};

struct Type {
    enum class Kind {
        Unknown,
        Void,
        /// A scalar, a vector or an enum.
        Number,
        Struct,
        Array,
        Pointer,
        /// A pixel filter's own two types.
        Image,
        Output,
        Image2d,
        Sampler,
        /// As an argument, or as one of the references that older CUDA code declares at file scope.
        /// The `element` of a reference is what a fetch gives.
        TextureObject,
        SurfaceObject,
    };

    Kind kind = Kind::Unknown;
    /// As source would spell it. Pointers and arrays have none.
    QString name;

    Scalar scalar = Scalar::Int;
    int lanes = 1;
    std::vector<Choice> enumerators;

    TypePtr element;
    /// 0 for an array without a bound.
    int length = 0;

    std::vector<Variable> fields;
    bool isPacked = false;
    int alignment = 0;

    /// Set by finished(), for OpenCL C and for CUDA C++.
    std::array<qint64, 2> sizes = {};
    std::array<int, 2> alignments = {1, 1};
    int nesting = 0;

    qint64 sizeIn(Language language) const { return sizes[size_t(language)]; }
    int alignmentIn(Language language) const { return alignments[size_t(language)]; }
    bool isScalar() const { return kind == Kind::Number && lanes == 1; }
    bool isInteger() const { return isScalar() && !isFloating(scalar) && scalar != Scalar::Bool; }
    bool isPointerOrArray() const { return kind == Kind::Pointer || kind == Kind::Array; }
    /// What is left after all pointers and arrays.
    const Type& innermost() const { return element ? element->innermost() : *this; }
    QString spelling() const;
};

/// Works out the layout. A type too large or too deeply nested to be an argument becomes Unknown.
TypePtr finished(Type type);
TypePtr unknownType(const QString& name);
TypePtr numberType(Scalar scalar, int lanes = 1);
TypePtr pointerTo(const TypePtr& element);
TypePtr arrayOf(const TypePtr& element, int length);
/// The type that a word such as `float4`, `size_t` or `image2d_t` names without any declaration.
TypePtr builtInType(const QString& name, Language language);

std::vector<qint64> fieldOffsets(const Type& type, Language language);
/// The lanes that a name such as `wzyx`, `s01` or `hi` picks; none for another name. They may lie past
/// `lanes`.
QList<int> lanesNamedBy(const QString& name, int lanes);

} // namespace lw
