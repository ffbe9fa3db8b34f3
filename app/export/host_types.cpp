#include "app/export/host_types.h"

#include "app/export/cpp_expression.h"

#include <QRegularExpression>

namespace lw {

QString HostTypes::nameOf(const Type& type, const Location& at)
{
    if (type.kind == Type::Kind::Array && type.length > 0)
        return QString("std::array<%1, %2>").arg(nameOf(*type.element, at)).arg(type.length);
    if (type.kind == Type::Kind::Struct)
        return "kernel::" + (structs_.contains(&type) ? structs_[&type] : defineStruct(type, at));
    if (type.kind != Type::Kind::Number || type.scalar == Scalar::Half)
        throw SourceError(at, Tr::tr("An exported program cannot pass a '%1'.").arg(type.spelling()));

    const int bytes = scalarSize(type.scalar);
    QString scalar =
        isFloating(type.scalar)
            ? scalarName(type.scalar)
            : QString("std::%1int%2_t").arg(lowestValue(type.scalar) < 0 ? "" : "u").arg(8 * bytes);
    if (type.lanes == 1)
        return scalar;
    const qint64 stored = type.sizeIn(language_) / bytes;
    return QString("filters::Vector<%1, %2%3>")
        .arg(scalar, QString::number(type.lanes), stored == type.lanes ? "" : ", " + QString::number(stored));
}

QString HostTypes::defineStruct(const Type& type, const Location& at)
{
    QString name = cppIdentifier(type.name.section(' ', -1));
    if (name.isEmpty() || name.startsWith('_') || name == "kernel" || name == "filters")
        name = "Struct" + name;
    while (structs_.values().contains(name))
        name += '_';
    structs_[&type] = name;

    QString fields;
    QString assertions;
    qint64 end = 0;
    const auto padTo = [&](qint64 offset) {
        if (offset < end)
            throw SourceError(at, Tr::tr("An exported program cannot pass a '%1'.").arg(type.spelling()));
        if (offset > end)
            fields += QString("    char paddingAt%1[%2];\n").arg(end).arg(offset - end);
    };
    const std::vector<qint64> offsets = fieldOffsets(type, language_);
    for (size_t index = 0; index < offsets.size(); ++index) {
        const Variable& field = type.fields[index];
        padTo(offsets[index]);
        fields += QString("    %1 %2;\n").arg(nameOf(*field.type, at), cppIdentifier(field.name));
        assertions += QString("static_assert(offsetof(%1, %2) == %3);\n")
                          .arg(name, cppIdentifier(field.name), QString::number(offsets[index]));
        end = offsets[index] + field.type->sizeIn(language_);
    }
    padTo(type.sizeIn(language_));
    QString definition = "struct " + name + " {\n" + fields + "};\n";
    if (type.isPacked)
        definition = "#pragma pack(push, 1)\n" + definition + "#pragma pack(pop)\n";
    definitions_ << definition + assertions +
                        QString("static_assert(sizeof(%1) == %2);\n").arg(name).arg(type.sizeIn(language_));
    return name;
}

QString HostTypes::definitions() const
{
    if (definitions_.isEmpty())
        return {};
    return "namespace {\n// The kernel's structs, laid out as the device has them.\nnamespace kernel {\n\n" +
           definitions_.join('\n') + "\n} // namespace kernel\n} // namespace\n\n";
}

QString memberPath(const QString& name)
{
    static const QRegularExpression parts(R"(([^.\[]*)(\[[^.]*)?(\.|$))");
    QString path;
    for (const QRegularExpressionMatch& part : parts.globalMatch(name))
        path += cppIdentifier(part.captured(1)) + part.captured(2) + part.captured(3);
    return path;
}

} // namespace lw
