#include "gpu/engine/gathered_values.h"

#include "gpu/base/number_text.h"
#include "gpu/base/strict_save_file.h"
#include "gpu/kernel/value_arguments.h"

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

QByteArray csvHeader(const Argument& argument, const std::vector<Leaf>& columns)
{
    QStringList names;
    for (const Leaf& column : columns) {
        const QString name =
            column.name == argument.name() ? column.name : column.name.mid(argument.name().size() + 1);
        for (size_t lane = 0; lane < column.offsets.size(); ++lane)
            names << (column.offsets.size() == 1 ? name : name + '_' + QString::number(lane));
    }
    return names.join(',').toUtf8() + '\n';
}

void writeCsv(Device& device, const Argument& argument, const Buffer* buffer, size_t rowCount,
              const QString& path)
{
    constexpr size_t bytesAtOnce = 4 << 20;
    const std::vector<Leaf> columns = leavesOf(argument, 1, Language::OpenClC);
    const auto stride = size_t(valueTypeOf(argument).sizeIn(Language::OpenClC));
    StrictSaveFile file(path);
    const auto require = [&](bool holds) {
        if (!holds)
            throw Error(Tr::tr("Cannot write '%1': %2.").arg(path, file.errorString()));
    };
    const auto put = [&](const QByteArray& text) { require(file.write(text) == text.size()); };
    require(file.open(QIODevice::WriteOnly));
    put(csvHeader(argument, columns));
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
            for (const Leaf& column : columns) {
                for (const qint64 offset : column.offsets)
                    withNumberAt(column.number->scalar, &rows[row + offset], append);
            }
            text.back() = '\n';
        }
        put(text);
    }
    require(file.commit());
}

} // namespace

size_t bufferBytes(const Argument& argument, const Variables& variables)
{
    constexpr double mostElements = 1e12;
    const double count =
        argument.count ? std::clamp(std::ceil(variables.evaluate(*argument.count)), 1.0, mostElements) : 1;
    return size_t(count) * size_t(valueTypeOf(argument).sizeIn(Language::OpenClC));
}

QMap<QString, double> deliverGathered(Workspace& workspace, const StepRun& run, const Gathered& gathered)
{
    QMap<QString, double> outputs;
    Variables variables = run.variables;
    const Argument* table = nullptr;
    for (const Argument* argument : allArguments(*run.kernel)) {
        const std::shared_ptr<Buffer> buffer = gathered.buffers.value(argument->name());
        // Of several tables, the one that a pass has filled.
        table = argument->csvRows && (!table || buffer) ? argument : table;
        if (!argument->isReported || !buffer || outputs.contains(argument->name()))
            continue;
        std::array<std::byte, 8> bytes = {};
        workspace.device.read(*buffer, 0, bytes);
        withNumberAt(valueTypeOf(*argument).scalar, bytes.data(),
                     [&](auto number) { outputs[argument->name()] = double(number); });
        variables.setContext(argument->name(), outputs[argument->name()]);
    }
    if (table && workspace.writesFiles && !run.csvPath.isEmpty()) {
        const Buffer* buffer = gathered.buffers.value(table->name()).get();
        const size_t capacity =
            buffer ? buffer->size / size_t(valueTypeOf(*table).sizeIn(Language::OpenClC)) : 0;
        const double rows = buffer ? std::max(variables.evaluate(*table->csvRows), 0.0) : 0;
        if (rows > double(capacity))
            throw SourceError(table->csvRows->location(),
                              Tr::tr("'%1' is to have %2 rows, which is more than its @count.")
                                  .arg(table->name(), formatNumber(rows)));
        writeCsv(workspace.device, *table, buffer, size_t(rows), run.csvPath);
    }
    return outputs;
}

} // namespace lw
