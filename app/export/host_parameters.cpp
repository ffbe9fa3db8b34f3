#include "app/export/host_parameters.h"

#include "app/export/cpp_expression.h"
#include "app/export/readable_source.h"

#include <QRegularExpression>
#include <QtEndian>

#include <cmath>

namespace lw {
namespace {

bool isInPixels(const Parameter& parameter)
{
    return parameter.kind == Parameter::Kind::Point || parameter.kind == Parameter::Kind::Length;
}

QString memberNameOf(const Kernel& filter, const Parameter& parameter)
{
    QStringList taken = {"percent", "matrix", "readImage", "Length", "Numbers", "HostImage", csvMember};
    for (const Parameter& each : filter.parameters) {
        QString name = cppIdentifier(each.name);
        while (taken.contains(name))
            name += '_';
        if (each.name == parameter.name)
            return name;
        taken << name;
    }
    return {};
}

QString bracedList(const QStringList& words)
{
    const QString call = wrappedCall({}, words, 40);
    return '{' + call.mid(1).chopped(1).replace("\n", "\n       ") + '}';
}

/// With all four channels, as PAM or as the PFM that has them.
QByteArray dataFileOf(const HostImage& image)
{
    const auto [width, height] = std::pair(image.format.size.width(), image.format.size.height());
    const std::span<char> bytes = image.samples<char>();
    if (image.format.depth == Depth::Float32) {
        QByteArray file = QString("PF4\n%1 %2\n-1.0\n").arg(width).arg(height).toLatin1();
        const qsizetype row = qsizetype(width) * image.format.bytesPerPixel();
        for (int y = height; y-- > 0;)
            file.append(bytes.data() + y * row, row);
        return file;
    }
    QByteArray pixels(bytes.data(), qsizetype(bytes.size()));
    if (image.format.depth == Depth::UInt16)
        qToBigEndian<quint16>(bytes.data(), pixels.size() / 2, pixels.data());
    return QString("P7\nWIDTH %1\nHEIGHT %2\nDEPTH 4\nMAXVAL %3\nTUPLTYPE RGB_ALPHA\nENDHDR\n")
               .arg(width)
               .arg(height)
               .arg(image.format.depth == Depth::UInt8 ? 255 : 65535)
               .toLatin1() +
           pixels;
}

QString imageInitializer(const ExportStep& step, const Parameter& parameter, ExportedFiles& files)
{
    constexpr size_t mostInline = 256;
    const HostImage image =
        parameter.isPicture() ? step.step.images.value(parameter.name) : step.variables.table(parameter.name);
    if (image.isNull())
        throw Error(
            Tr::tr("The image '%1' is not set. Choose its file, as in -p %1=other.png.").arg(parameter.name));
    const ImageFormat& format = image.format;
    if (parameter.table == Parameter::Table::Matrix && pixelCount(format.size) <= mostInline &&
        format.encoding.isLinear()) {
        QStringList numbers;
        for (size_t index = 0; index < pixelCount(format.size); ++index) {
            const float number = image.samples<float>()[4 * index];
            const double shorter = QString::number(number, 'g', 7).toDouble();
            numbers << cppNumber(float(shorter) == number ? shorter : number);
        }
        return QString("matrix({%1, %2}, %3)")
            .arg(format.size.width())
            .arg(format.size.height())
            .arg(bracedList(numbers));
    }
    const QString name = step.id + '.' + memberNameOf(*step.filter, parameter) +
                         (format.depth == Depth::Float32 ? ".pfm" : ".pam");
    files["data/" + name] = dataFileOf(image);
    return QString("readImage(FILTERS_DATA_FOLDER \"/%1\", %2)")
        .arg(name, format.encoding.isLinear() ? "true" : "false");
}

QString numbersInitializer(const ExportStep& step, const Parameter& parameter)
{
    static const QRegularExpression separator(R"(\s*,\s*|\s+)");
    const QStringList given =
        step.step.values.value(parameter.name, parameter.defaultValue).trimmed().split(separator);
    QStringList words;
    for (const Number number : step.variables.parameter(parameter.name)) {
        const QString word = given.value(words.size());
        if (isInPixels(parameter) && word.endsWith('%'))
            words << "percent(" + cppNumber(double(parseNumber(word.chopped(1)).value_or(0))) + ')';
        else if (parameter.kind == Parameter::Kind::Toggle)
            words << (number != 0 ? "true" : "false");
        else if (Number(double(number)) == number || isFloating(parameter.scalar))
            words << cppNumber(double(number));
        else
            throw Error(Tr::tr("'%1' is %2. An exported program keeps whole numbers of up to 53 bits.")
                            .arg(parameter.name, formatNumber(number)));
    }
    return parameter.count == 1 ? words.front() : bracedList(words);
}

QString memberTypeOf(const Parameter& parameter)
{
    if (parameter.kind == Parameter::Kind::Image)
        return "HostImage";
    if (parameter.kind == Parameter::Kind::Point)
        return "std::array<Length, 2>";
    if (parameter.kind == Parameter::Kind::Length)
        return parameter.count == 1 ? "Length" : "std::vector<Length>";
    if (parameter.count != 1)
        return "Numbers";
    if (parameter.kind == Parameter::Kind::Toggle)
        return "bool";
    return isFloating(parameter.scalar) ? "double" : parameter.scalar <= Scalar::Int ? "int" : "std::int64_t";
}

QString commentOn(const Parameter& parameter)
{
    QStringList parts = {parameter.help};
    QStringList choices;
    for (const Choice& choice : parameter.choices)
        choices << formatNumber(choice.value) + " is " + choice.name;
    if (!choices.isEmpty())
        parts << choices.join(", ") + '.';
    else if (parameter.range)
        parts << QString("From %1 to %2.")
                     .arg(formatNumber(parameter.range->lowest), formatNumber(parameter.range->highest));
    const QString text = asCommentText(parts.join(' '));
    return text.isEmpty() ? text : "    /// " + text + '\n';
}

} // namespace

QString parameterStruct(const ExportStep& step, ExportedFiles& files)
{
    QString members;
    for (const Parameter& parameter : step.filter->parameters) {
        members +=
            commentOn(parameter) + QString("    %1 %2 = %3;\n")
                                       .arg(memberTypeOf(parameter), memberNameOf(*step.filter, parameter),
                                            parameter.kind == Parameter::Kind::Image
                                                ? imageInitializer(step, parameter, files)
                                                : numbersInitializer(step, parameter));
    }
    if (step.filter->hasCsv()) {
        QString path;
        for (const char byte : step.step.csvPath.toUtf8())
            path += byte >= ' ' && byte != '"' && byte != '\\' && uchar(byte) < 127
                        ? QString(QChar(byte))
                        : QString("\\%1").arg(uchar(byte), 3, 8, QChar('0'));
        members += QString("    /// The file that gets the rows it lists; empty for none.\n"
                           "    std::string %1 = \"%2\";\n")
                       .arg(csvMember, path);
    }
    return QString("struct %1Parameters {%2};\n").arg(step.title, members.isEmpty() ? "" : '\n' + members);
}

QString parameterMember(const ExportStep& step, const Parameter& parameter)
{
    return "parameters." + memberNameOf(*step.filter, parameter);
}

QString parameterValue(const ExportStep& step, const Parameter& parameter)
{
    QString code = parameterMember(step, parameter);
    if (isInPixels(parameter))
        code = "inPixels(" + code + ", input.format.size)";
    if (!isFloating(parameter.scalar) && (isInPixels(parameter) || parameter.count != 1))
        code = (parameter.count == 1 ? "std::round(" : "rounded(") + code + ')';
    if (parameter.kind == Parameter::Kind::Choice && parameter.count == 1) {
        QStringList choices;
        for (const Choice& choice : parameter.choices)
            choices << cppNumber(double(choice.value));
        return QString("oneOf(\"%1\", %2, {%3})").arg(parameter.name, code, choices.join(", "));
    }
    if (!parameter.range)
        return code;
    const QString ends =
        cppNumber(double(parameter.range->lowest)) + ", " + cppNumber(double(parameter.range->highest));
    // A default such as 30% has to suit images of every size.
    const bool isDefaultShare =
        parameter.count == 1 && parameter.defaultValue.endsWith('%') &&
        !parameter.defaultValue.startsWith('-') &&
        step.step.values.value(parameter.name, parameter.defaultValue).trimmed() == parameter.defaultValue;
    return isDefaultShare ? QString("clamped(%1, %2)").arg(code, ends)
                          : QString("within(\"%1\", %2, %3)").arg(parameter.name, code, ends);
}

} // namespace lw
