#pragma once

#include <QIODevice>

#include <vector>

namespace lw {

/// NumPy's type of a plain number, which it spells as `<u2`.
struct NpyType {
    /// b, u, i or f; 0 for none.
    char kind = 0;
    int bytes = 0;
    bool isBigEndian = false;

    bool is(char otherKind, int otherBytes) const { return kind == otherKind && bytes == otherBytes; }
    bool operator==(const NpyType&) const = default;
};

/// The start of a .npy file.
struct NpyHeader {
    NpyType type;
    bool isFortran = false;
    std::vector<qint64> shape;

    /// As Python prints it.
    QString shapeText() const;
    bool operator==(const NpyHeader&) const = default;
};

constexpr QByteArrayView npySignature("\x93NUMPY", 6);

/// Leaves the file at the first number. The header is a Python literal, which is parsed and never evaluated.
/// Throws the cause alone where it is damaged, or of anything but plain numbers.
NpyHeader readNpyHeader(QIODevice& file);
/// Its length does not depend on the type.
QByteArray encodedNpyHeader(const NpyHeader& header);

} // namespace lw
