#include "app/batch/stack_key.h"

#include "gpu/kernel/table_file.h"
#include "gpu/library/library.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace lw {
namespace {

QString pixelsKeyOf(const HostImage& image)
{
    if (image.isNull())
        return {};
    const QByteArrayView bytes(image.pixels->bytes().data(), qsizetype(image.format.byteCount()));
    return QString::number(image.format.size.width()) + ' ' +
           QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex();
}

QString valueKeyOf(const Step& step, const Parameter& parameter)
{
    QString value = step.values.value(parameter.name, parameter.defaultValue);
    if (parameter.isPicture())
        return pixelsKeyOf(step.images.value(parameter.name));
    try {
        if (parameter.table != Parameter::Table::None)
            return pixelsKeyOf(loadTable(parameter, value));
        return value.contains('%') ? value : formatValue(parameter, parseValue(parameter, value, {1, 1}));
    } catch (const Error&) {
        // Running the stack says what is wrong with it.
        return value;
    }
}

} // namespace

QString stackKeyOf(const Stack& stack)
{
    QStringList parts;
    for (const Step& step : stack) {
        const KernelPtr filter = parseKernel(step.source);
        // By name, so that a batch can be resumed after an upgrade.
        if (isUneditedPreset(step.source)) {
            parts << QFileInfo(step.source.path).completeBaseName();
        } else {
            // The text has the annotations, and the tokens have what was included and defined.
            parts << step.source.text << step.source.kernel << step.source.bindings;
            for (const Token& token : filter->tokens())
                parts << token.text;
        }
        for (const Parameter& parameter : filter->parameters)
            parts << valueKeyOf(step, parameter);
    }
    return QCryptographicHash::hash(parts.join(QChar::Null).toUtf8(), QCryptographicHash::Blake2b_160)
        .toHex();
}

} // namespace lw
