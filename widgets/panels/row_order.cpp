#include "widgets/panels/row_order.h"

#include "gpu/base/error.h"
#include "gpu/base/strict_save_file.h"

#include <QFile>

namespace lw {

void RowOrder::writeSorted(const QString& from, const QString& to) const
{
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly))
        throw Error(source.errorString());
    const QByteArray header = source.readLine();
    const qsizetype index = header.trimmed().split(',').indexOf(column.toUtf8());
    // Only keys and places are held, since there may be a row for each pixel.
    std::vector<std::pair<double, qint64>> rows;
    while (!source.atEnd()) {
        const qint64 start = source.pos();
        bool isNumber = false;
        const double value = source.readLine().split(',').value(index).trimmed().toDouble(&isNumber);
        rows.emplace_back(keyOf(isNumber ? value : NAN), start);
    }
    std::ranges::sort(rows);

    const uchar* bytes = source.map(0, source.size());
    if (!bytes)
        throw Error(source.errorString());
    const QByteArrayView text(bytes, source.size());
    StrictSaveFile target(to);
    if (target.open(QIODevice::WriteOnly)) {
        target.write(header);
        for (const auto& [key, start] : rows)
            target.write(text.data() + start, text.indexOf('\n', start) + 1 - start);
    }
    if (!target.isOpen() || !target.commit())
        throw Error(Tr::tr("Cannot write '%1': %2.").arg(to, target.errorString()));
}

} // namespace lw
