#include "gpu/kernel/struct_report.h"

namespace lw {
namespace {

constexpr int declarationWidth = 32;

QString columnsOf(const QStringList& cells)
{
    QString row;
    for (const QString& cell : cells)
        row += cell.rightJustified(9);
    return row;
}

QString describeStruct(const Type& type)
{
    const QString name = type.name.section(' ', -1);
    QString text =
        "// " + Tr::tr("%1: %2 bytes, aligned to %3, in OpenCL C; %4 bytes, aligned to %5, in CUDA C++")
                    .arg(name)
                    .arg(type.sizeIn(Language::OpenClC))
                    .arg(type.alignmentIn(Language::OpenClC))
                    .arg(type.sizeIn(Language::CudaCpp))
                    .arg(type.alignmentIn(Language::CudaCpp));
    const QString heads = columnsOf({"offset", "size", "padding"});
    text += '\n' + QString("struct %1 {").arg(name).leftJustified(declarationWidth) + " //" + heads + heads;
    for (size_t index = 0; index < type.fields.size(); ++index) {
        const Type& field = *type.fields[index].type;
        const QString& inner = field.innermost().name;
        text += '\n' +
                QString("    %1 %2%3;")
                    .arg(inner, type.fields[index].name, field.spelling().mid(inner.size()))
                    .leftJustified(declarationWidth) +
                " //";
        for (const Language language : {Language::OpenClC, Language::CudaCpp}) {
            std::vector<qint64> offsets = fieldOffsets(type, language);
            offsets.push_back(type.sizeIn(language));
            const qint64 size = field.sizeIn(language);
            text += columnsOf({QString::number(offsets[index]), QString::number(size),
                               QString::number(offsets[index + 1] - offsets[index] - size)});
        }
    }
    return text + "\n};\n";
}

void collectStructs(const Type& type, QStringList& texts)
{
    if (type.kind != Type::Kind::Struct)
        return;
    const QString text = describeStruct(type);
    if (texts.contains(text))
        return;
    for (const Variable& field : type.fields)
        collectStructs(field.type->innermost(), texts);
    texts << text;
}

} // namespace

QString describeStructs(const Kernel& kernel)
{
    QStringList texts;
    for (const Argument* argument : allArguments(kernel))
        collectStructs(argument->type().innermost(), texts);
    return texts.join('\n');
}

} // namespace lw
