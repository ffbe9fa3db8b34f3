#include "app/batch/stack_key.h"

#include "gpu/graph/feeds.h"
#include "gpu/kernel/keyframes.h"
#include "gpu/kernel/table_file.h"
#include "gpu/library/library.h"
#include "gpu/library/step_binding.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace lw {
namespace {

QString pixelsKeyOf(const HostImage& image)
{
    if (image.isNull())
        return {};
    const QByteArrayView bytes(image.bytes().data(), qsizetype(image.format.bytesWithBands()));
    return QString::number(image.format.size.width()) + ' ' +
           QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160).toHex();
}

QString valueKeyOf(const Step& step, const Parameter& parameter)
{
    QString value = step.values.value(parameter.name, parameter.defaultValue);
    if (parameter.isPicture())
        return isDrawing(value) || (isOtherFrame(value) && !step.images.contains(parameter.name))
                   ? value
                   : pixelsKeyOf(step.images.value(parameter.name));
    try {
        if (parameter.table != Parameter::Table::None)
            return pixelsKeyOf(loadTable(parameter, value));
        return value.contains('%') || isKeyed(value)
                   ? value
                   : formatValue(parameter, parseValue(parameter, value, {1, 1}));
    } catch (const Error&) {
        // Running the stack says what is wrong with it.
        return value;
    }
}

/// The `.ARGUMENT` of a link, if it has one.
QString bufferNamedBy(const QString& link)
{
    return link.mid(stepIn(link).size());
}

QStringList codeKeyOf(const Kernel& filter)
{
    const KernelSource& source = filter.source;
    // By name, so that a batch can be resumed after an upgrade.
    if (isUneditedPreset(source))
        return {QFileInfo(source.path).completeBaseName()};
    // The text has the annotations, and the tokens have what was included and defined.
    QStringList parts = QStringList{source.text, source.kernel} + source.bindings;
    for (const Token& token : filter.tokens())
        parts << token.text;
    if (dependsOnKeptBinding(filter))
        parts << filter.binding;
    for (const Step& part : filter.parts)
        parts << codeKeyOf(*parseKernel(part.source));
    return parts;
}

} // namespace

QString stackKeyOf(const Stack& stack, std::optional<Depth> depth)
{
    QStringList parts;
    const std::vector<Feeds> feeds = feedsOf(stack);
    for (size_t index = 0; index < stack.size(); ++index) {
        const Step& step = stack[index];
        const KernelPtr filter = parseKernel(step.source);
        parts << codeKeyOf(*filter);
        for (const Parameter& parameter : filter->parameters)
            parts << valueKeyOf(step, parameter);
        parts << valueKeyOf(step, {.name = maskKey, .kind = Parameter::Kind::Image})
              << formatNumber(step.opacity) << QString::number(feeds[index].input) + bufferNamedBy(step.from);
        for (auto each = feeds[index].pictures.begin(); each != feeds[index].pictures.end(); ++each)
            parts << each.key() << QString::number(*each) + bufferNamedBy(step.values[each.key()]);
    }
    parts << (depth ? QString::number(int(*depth)) : QString());
    return QCryptographicHash::hash(parts.join(QChar::Null).toUtf8(), QCryptographicHash::Blake2b_160)
        .toHex();
}

} // namespace lw
