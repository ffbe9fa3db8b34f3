#include "app/files/npy_header.h"

#include "gpu/base/error.h"

#include <QRegularExpression>
#include <QSet>
#include <QtEndian>

namespace lw {
namespace {

Error damagedNpyHeader()
{
    return Error(Tr::tr("its NumPy header is truncated or damaged"));
}

Error holdsNoNumbers(const QString& things)
{
    return Error(Tr::tr("the array holds %1, and an image needs real numbers of up to 64 bits").arg(things));
}

NpyType npyTypeOf(const QString& text)
{
    static const QRegularExpression plain(R"(\A([<>|=]?)(b1|[ui][1248]|f[248])\z)");
    static const QRegularExpression other(R"(\A[<>|=]?([A-Za-z])[\w\[\]]{0,20}\z)");
    if (const QRegularExpressionMatch match = plain.match(text); match.hasMatch()) {
        const QByteArray code = match.captured(2).toLatin1();
        return {code[0], code[1] - '0', match.captured(1) == ">" && code[1] != '1'};
    }
    const QString kind = other.match(text).captured(1);
    if (kind.isEmpty())
        throw damagedNpyHeader();
    if (kind == "O")
        throw Error(Tr::tr("the array holds Python objects, which are never unpickled. Convert it to numbers "
                           "with astype() before saving it"));
    throw holdsNoNumbers(kind == "c" ? Tr::tr("complex numbers") : Tr::tr("values of type '%1'").arg(text));
}

class NpyDictionary {
public:
    explicit NpyDictionary(const QByteArray& text) : text_(QString::fromLatin1(text)) {}

    NpyHeader parse()
    {
        NpyHeader header;
        QSet<QString> keys;
        expect("{");
        forEachUntil("}", [&] {
            const QString key = quoted();
            expect(":");
            if (key == "descr")
                header.type = type();
            else if (key == "fortran_order")
                header.isFortran = truth();
            else if (key == "shape")
                header.shape = lengths();
            else
                throw damagedNpyHeader();
            keys << key;
        });
        if (keys.size() != 3 || !next().isEmpty())
            throw damagedNpyHeader();
        return header;
    }

private:
    /// Empty at the end.
    QString peek() const
    {
        static const QRegularExpression token(R"(\G\s*('[^']*'|"[^"]*"|\w+|\S))");
        return token.match(text_, at_).captured(1);
    }

    QString next()
    {
        QString token = peek();
        at_ = text_.indexOf(token, at_) + token.size();
        return token;
    }

    void expect(const char* token)
    {
        if (next() != token)
            throw damagedNpyHeader();
    }

    void forEachUntil(const char* end, const auto& readItem)
    {
        while (peek() != end) {
            readItem();
            if (peek() != end)
                expect(",");
        }
        next();
    }

    QString quoted()
    {
        const QString token = next();
        if (token.size() < 2 || (token[0] != '\'' && token[0] != '"'))
            throw damagedNpyHeader();
        return token.mid(1).chopped(1);
    }

    NpyType type()
    {
        if (peek() == "[" || peek() == "(")
            throw holdsNoNumbers(Tr::tr("records of a structured type"));
        return npyTypeOf(quoted());
    }

    bool truth()
    {
        const bool isTrue = peek() == "True";
        expect(isTrue ? "True" : "False");
        return isTrue;
    }

    std::vector<qint64> lengths()
    {
        constexpr size_t mostOfNumPy = 64;
        std::vector<qint64> all;
        expect("(");
        forEachUntil(")", [&] {
            // Python 2 marked its long numbers.
            const QString token = next();
            bool isNumber = false;
            all.push_back(token.chopped(token.endsWith('L') ? 1 : 0).toLongLong(&isNumber));
            if (!isNumber || all.size() > mostOfNumPy)
                throw damagedNpyHeader();
        });
        return all;
    }

    QString text_;
    qsizetype at_ = 0;
};

} // namespace

QString NpyHeader::shapeText() const
{
    QStringList lengths;
    for (const qint64 length : shape)
        lengths << QString::number(length);
    return '(' + lengths.join(", ") + (shape.size() == 1 ? ",)" : ")");
}

NpyHeader readNpyHeader(QIODevice& file)
{
    // Only a structured type needs more, and its first bytes give it away.
    constexpr qint64 longest = 0xffff;
    const QByteArray start = file.read(8);
    if (start.size() < 8 || !start.startsWith(npySignature))
        throw damagedNpyHeader();
    if (start[6] < 1 || start[6] > 3)
        throw Error(Tr::tr("it is of version %1.%2 of NumPy's format, and only 1.0 to 3.0 are known")
                        .arg(int(quint8(start[6])))
                        .arg(int(quint8(start[7]))));
    const QByteArray lengthBytes = file.read(start[6] == 1 ? 2 : 4).leftJustified(4, 0);
    const qint64 length = qFromLittleEndian<quint32>(lengthBytes.data());
    const QByteArray text = file.read(std::min(length, longest));
    NpyHeader header = NpyDictionary(text).parse();
    if (text.size() != length)
        throw damagedNpyHeader();
    return header;
}

QByteArray encodedNpyHeader(const NpyHeader& header)
{
    constexpr qsizetype alignment = 64;
    const NpyType& type = header.type;
    const char order = type.bytes == 1 ? '|' : type.isBigEndian ? '>' : '<';
    QByteArray bytes = npySignature.toByteArray() + QByteArray::fromHex("0100 0000");
    const qsizetype textStart = bytes.size();
    bytes +=
        QString::asprintf("{'descr': '%c%c%d', 'fortran_order': %s, 'shape': %s, }", order, type.kind,
                          type.bytes, header.isFortran ? "True" : "False", qPrintable(header.shapeText()))
            .toLatin1();
    bytes += QByteArray(alignment - 1 - bytes.size() % alignment, ' ') + '\n';
    qToLittleEndian(quint16(bytes.size() - textStart), bytes.data() + textStart - 2);
    return bytes;
}

} // namespace lw
