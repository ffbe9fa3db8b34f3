#include "gpu/run/results_of_buffers.h"

#include "gpu/base/number_text.h"
#include "gpu/base/strict_save_file.h"
#include "gpu/kernel/parameter.h"
#include "gpu/plan/watch_layout.h"

#include <bit>
#include <cstring>

namespace lw {
namespace {

template <typename Value, typename Use>
void withValueAt(const std::byte* bytes, Use use)
{
    Value value;
    std::memcpy(&value, bytes, sizeof value);
    use(+value);
}

template <typename Signed, typename Use>
void withIntegerAt(Scalar scalar, const std::byte* bytes, Use use)
{
    if (lowestValue(scalar) < 0)
        withValueAt<Signed>(bytes, use);
    else
        withValueAt<std::make_unsigned_t<Signed>>(bytes, use);
}

/// Calls `use` with the number at `bytes`, in a type that holds it exactly.
template <typename Use>
void withNumberAt(Scalar scalar, const std::byte* bytes, Use use)
{
    if (scalar == Scalar::Float)
        withValueAt<float>(bytes, use);
    else if (scalar == Scalar::Double)
        withValueAt<double>(bytes, use);
    else if (scalarSize(scalar) == 1)
        withIntegerAt<qint8>(scalar, bytes, use);
    else if (scalarSize(scalar) == 2)
        withIntegerAt<qint16>(scalar, bytes, use);
    else if (scalarSize(scalar) == 4)
        withIntegerAt<qint32>(scalar, bytes, use);
    else
        withIntegerAt<qint64>(scalar, bytes, use);
}

Number numberAt(Scalar scalar, const std::byte* bytes)
{
    Number result = 0;
    withNumberAt(scalar, bytes, [&](auto number) { result = number; });
    return result;
}

QString spellLane(quint32 kind, quint64 bits)
{
    const auto spell = [](auto number) {
        QByteArray text;
        appendShortest(text, number);
        return QString::fromLatin1(text);
    };
    return kind == 0   ? spell(qint64(bits))
           : kind == 1 ? spell(bits)
           : kind == 2 ? spell(std::bit_cast<float>(quint32(bits)))
                       : spell(std::bit_cast<double>(bits));
}

} // namespace

Number firstNumberIn(Device& device, const Buffer& buffer, Scalar scalar)
{
    std::array<std::byte, 8> bytes = {};
    device.read(buffer, 0, std::span(bytes).first(size_t(scalarSize(scalar))));
    return numberAt(scalar, bytes.data());
}

std::array<double, 4> readPixel(Device& device, const DeviceImage& image, QPoint pixel)
{
    const ImageFormat& format = image.format;
    const QPoint stored = pixel - image.window.topLeft();
    const size_t index = pixelCount({image.window.width(), stored.y()}) + size_t(stored.x());
    std::vector<std::byte> bytes(size_t(format.bytesPerPixel()));
    device.read(*image.buffer, index * bytes.size(), bytes);
    return valuesOfPixel(format, bytes);
}

std::array<double, 4> valuesOfPixel(const ImageFormat& format, std::span<const std::byte> bytes)
{
    const Scalar scalar = scalarOf(format.depth);
    std::array<double, 4> values = {0, 0, 0, 1};
    for (int channel = 0; channel < (format.channels == 1 ? 3 : 4); ++channel) {
        const bool isShare = !isFloating(scalar) && (channel == 3 || !isCounted(format.depth));
        const Number sample =
            numberAt(scalar, &bytes[size_t(channel % format.channels) * size_t(scalarSize(scalar))]);
        values[channel] = double(isShare ? sample / highestValue(scalar) : sample);
    }
    return values;
}

void writeRows(Device& device, const op::WriteRows::Table& table, const Buffer* buffer, Number rowsWanted,
               const QString& path)
{
    constexpr size_t bytesAtOnce = 4 << 20;
    const auto stride = size_t(table.layout.elementBytes);
    const size_t capacity = buffer ? buffer->size / stride : 0;
    if (buffer && !(rowsWanted <= capacity)) {
        throw SourceError(table.at, Tr::tr("'%1' is to have %2 rows, which is more than its @count.")
                                        .arg(table.name, formatNumber(rowsWanted)));
    }
    const size_t rowCount = buffer && rowsWanted > 0 ? size_t(rowsWanted) : 0;
    StrictSaveFile file(path);
    const auto require = [&](bool holds) {
        if (!holds)
            throw Error(Tr::tr("Cannot write '%1': %2.").arg(path, file.errorString()));
    };
    const auto put = [&](const QByteArray& text) { require(file.write(text) == text.size()); };
    require(file.open(QIODevice::WriteOnly));
    put(table.heading().toUtf8() + '\n');
    std::vector<std::byte> rows;
    for (size_t done = 0; done < rowCount; done += rows.size() / stride) {
        rows.resize(std::min(rowCount - done, bytesAtOnce / stride + 1) * stride);
        device.read(*buffer, done * stride, rows);
        QByteArray text;
        const auto append = [&](auto number) {
            appendShortest(text, number);
            text.append(',');
        };
        for (size_t row = 0; row < rows.size(); row += stride) {
            for (const Field& column : table.layout.fields) {
                for (const qint64 offset : column.offsets)
                    withNumberAt(column.scalar, &rows[row + offset], append);
            }
            text.back() = '\n';
        }
        put(text);
    }
    require(file.commit());
}

void collectVisits(Device& device, Buffer& notes, const QString& pass, QPoint firstItem, Examination& seen)
{
    const auto count = size_t(firstNumberIn(device, notes, Scalar::UInt));
    device.fill(notes, 0, sizeof(quint32), 0);
    seen.visitCount += count;
    std::vector<StoredVisit> visits(std::min<size_t>(count, mostVisits - seen.visits.size()));
    if (visits.empty())
        return;
    device.read(notes, visitsOffset, std::as_writable_bytes(std::span(visits)));
    std::stable_sort(visits.begin(), visits.end(), [](const StoredVisit& a, const StoredVisit& b) {
        return std::lexicographical_compare(a.workItem.rbegin(), a.workItem.rend(), b.workItem.rbegin(),
                                            b.workItem.rend());
    });
    for (const auto& [item, type, bits] : visits) {
        QStringList lanes;
        for (quint32 lane = 0; lane < std::min(type % 8, 4U); ++lane)
            lanes << spellLane(type / 8, bits[lane]);
        seen.visits.push_back({pass, {item[0] + firstItem.x(), item[1] + firstItem.y(), item[2]}, lanes});
    }
}

} // namespace lw
