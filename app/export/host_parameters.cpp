#include "app/export/host_parameters.h"

#include "app/export/cpp_writer.h"
#include "app/export/readable_source.h"
#include "gpu/base/samples.h"
#include "gpu/library/step_options.h"

#include <QRegularExpression>
#include <QtEndian>

#include <cmath>

namespace lw {
namespace {

bool isInPixels(const Parameter& parameter)
{
    return parameter.kind == Parameter::Kind::Point || parameter.kind == Parameter::Kind::Length;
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

QString imageInitializer(const HostImage& image, const Parameter& parameter, const QString& file,
                         ExportedFiles& files)
{
    constexpr size_t mostInline = 256;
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
    const QString name = file + (format.depth == Depth::Float32 ? ".pfm" : ".pam");
    files["data/" + name] = dataFileOf(image);
    return QString("readImage(FILTERS_DATA_FOLDER \"/%1\", %2)")
        .arg(name, format.encoding.isLinear() ? "true" : "false");
}

QString numbersInitializer(const Parameter& parameter, const QString& value, const Numbers& numbers)
{
    static const QRegularExpression separator(R"(\s*,\s*|\s+)");
    const QStringList given = value.trimmed().split(separator);
    QStringList words;
    for (const Number number : numbers) {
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

/// In pixels and within its range. %1 and %2 stand for the size of the input.
QString checkedValue(QString code, const Parameter& parameter, const QString& value)
{
    if (isInPixels(parameter))
        code = "inPixels(" + code + ", sizeOf(%1, %2))";
    if (!isFloating(parameter.scalar) && (isInPixels(parameter) || parameter.count != 1))
        code = (parameter.count == 1 ? "std::round(" : "rounded(") + code + ')';
    if (parameter.kind == Parameter::Kind::Choice && parameter.count == 1) {
        QStringList choices;
        for (const Choice& choice : parameter.choices)
            choices << cppNumber(double(choice.value));
        return QString("oneOf(\"%1\", %2, {%3})").arg(parameter.name, code, choices.join(", "));
    }
    if (!parameter.range)
        return parameter.count == 1 ? "double(" + code + ')' : code;
    const QString ends =
        cppNumber(double(parameter.range->lowest)) + ", " + cppNumber(double(parameter.range->highest));
    // A default such as 30% has to suit images of every size.
    const bool isDefaultShare = parameter.count == 1 && parameter.defaultValue.endsWith('%') &&
                                !parameter.defaultValue.startsWith('-') &&
                                value.trimmed() == parameter.defaultValue;
    return isDefaultShare ? QString("clamped(%1, %2)").arg(code, ends)
                          : QString("within(\"%1\", %2, %3)").arg(parameter.name, code, ends);
}

} // namespace

HostParameters::HostParameters(const Graph& graph, const Stack& stack, ExportedFiles& files)
    : graph_(graph), files_(files)
{
    ExportNames names;
    for (const Step& step : stack)
        structs_.push_back({names.claim({step.source.path}), recentlyParsed(step.source)});
}

void HostParameters::open(Call& call)
{
    const Node& node = graph_.nodes[call.node];
    for (const Parameter& parameter : call.kernel->parameters) {
        const QString outerName =
            node.kind == Node::Kind::Step ? parameter.name : node.exposed.value(parameter.name);
        if (parameter.kind != Parameter::Kind::Image && !outerName.isEmpty())
            openNumbers(call, parameter, outerName);
        else if (parameter.kind == Parameter::Kind::Image && !node.pictures.contains(parameter.name) &&
                 call.isFed(parameter.name))
            openPicture(call, parameter,
                        outerName.isEmpty() ? parameter.name + QString::number(call.node) : outerName);
    }
    if (!call.kernel->hasCsv() || node.kind != Node::Kind::Step)
        return;
    const QString path = members_[{call.node, {}}] =
        addMember(node, {}, "std::string", "    /// The file that gets the rows it lists; empty for none.\n",
                  [&](const QString&) { return cppString(call.csvPath); });
    call.variables.setContext("csv",
                              Formula::variable("double(!" + path + ".empty())", !call.csvPath.isEmpty()));
    call.writesRows = true;
}

const Parameter& HostParameters::asTheStepHasIt(const Node& node, const Parameter& own,
                                                const QString& outerName) const
{
    const std::vector<Parameter>& outer = structs_[node.origin].kernel->parameters;
    const auto found = std::ranges::find(outer, outerName, &Parameter::name);
    return found == outer.end() ? own : *found;
}

void HostParameters::openPicture(Call& call, const Parameter& parameter, const QString& outerName)
{
    const Node& node = graph_.nodes[call.node];
    PlannedImage& planned = call.images[parameter.name];
    HostImage image =
        parameter.isPicture() ? graph_.fileOf(node, parameter.name) : call.variables.table(parameter.name);
    // The exported program knows RGBA of three depths.
    planned.storage = {isCounted(planned.storage.depth) ? Depth::Float32 : planned.storage.depth};
    if (Storage::of(image.format) != planned.storage)
        image = copyAs(image, {image.format.size, planned.storage.depth});
    image.format.encoding = planned.encoding;
    const QString member = members_[{call.node, parameter.name}] =
        addMember(node, outerName, "HostImage", commentOn(asTheStepHasIt(node, parameter, outerName)),
                  [&](const QString& file) { return imageInitializer(image, parameter, file, files_); });
    planned.size =
        Extent(Formula::variable("double(" + member + ".format.size.width)", image.format.size.width()),
               Formula::variable("double(" + member + ".format.size.height)", image.format.size.height()))
            .called(parameter.name);
    if (!parameter.isPicture()) {
        call.variables.setContext(parameter.name + ".x", planned.size.width);
        call.variables.setContext(parameter.name + ".y", planned.size.height);
    }
}

void HostParameters::openNumbers(Call& call, const Parameter& parameter, const QString& outerName)
{
    const Node& node = graph_.nodes[call.node];
    const QString value = node.step.values.value(parameter.name, parameter.defaultValue);
    const Numbers numbers = call.variables.parameter(parameter.name);
    const QString member = addMember(
        node, outerName, memberTypeOf(parameter), commentOn(asTheStepHasIt(node, parameter, outerName)),
        [&](const QString&) { return numbersInitializer(parameter, value, numbers); });
    const Extent& size = call.input.size;
    const Formula whole = Formula::variable(checkedValue(member, parameter, value), numbers.front(),
                                            isInPixels(parameter) ? std::vector{size.width, size.height}
                                                                  : std::vector<Formula>())
                              .called(parameter.name);
    const auto numberAt = [=, isSingle = parameter.count == 1](const Formula& index) {
        return isSingle ? whole
                        : Formula::variable("numberAt(%1, %2)",
                                            numbers[size_t(index.whole()) % numbers.size()], {whole, index});
    };
    call.variables.leaveOpen(parameter.name,
                             {parameter.count > 0
                                  ? parameter.count
                                  : Formula::variable("double(%1.size())", numbers.size(), {whole}),
                              numberAt});
}

QString HostParameters::addMember(const Node& node, const QString& outerName, const QString& type,
                                  const QString& comment,
                                  const std::function<QString(const QString&)>& initializer)
{
    const QString rowsMember = "csvPath";
    Struct& owner = structs_[node.origin];
    if (!owner.members.contains(outerName)) {
        const QStringList taken =
            QStringList{"percent", "matrix", "readImage", "Length", "Numbers", "HostImage", rowsMember} +
            owner.members.values();
        QString name = cppIdentifier(outerName == maskKey         ? "stepMask"
                                     : outerName == opacityOption ? "stepOpacity"
                                                                  : outerName);
        while (taken.contains(name))
            name += '_';
        name = owner.members[outerName] = outerName.isEmpty() ? rowsMember : name;
        owner.text +=
            comment + "    " + type + ' ' + name + " = " + initializer(owner.name.id + '.' + name) + ";\n";
    }
    return "parameters." + cppIdentifier(owner.name.id) + '.' + owner.members[outerName];
}

QString HostParameters::declarations() const
{
    QString text;
    QString members;
    for (const auto& [name, kernel, body, known] : structs_) {
        text += "/// " + asCommentText(kernel->name + (kernel->help.isEmpty() ? "" : ". " + kernel->help)) +
                "\nstruct " + name.title + "Parameters {" + (body.isEmpty() ? "" : '\n' + body) + "};\n\n";
        members += "    " + name.title + "Parameters " + cppIdentifier(name.id) + ";\n";
    }
    return text + "struct StackParameters {\n" + members + "};\n";
}

QStringList HostParameters::ids() const
{
    QStringList all;
    for (const Struct& each : structs_)
        all << each.name.id;
    return all;
}

QStringList HostParameters::names() const
{
    QStringList all;
    for (const Struct& each : structs_)
        all << asCommentText(each.kernel->name);
    return all;
}

} // namespace lw
