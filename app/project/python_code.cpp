#include "app/project/python_code.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lw {
namespace {

QString pythonOf(const QJsonValue& value)
{
    QStringList parts;
    if (value.isBool())
        return value.toBool() ? "True" : "False";
    if (value.isNull())
        return "None";
    if (value.isArray()) {
        for (const auto& each : value.toArray())
            parts << pythonOf(each);
        return '[' + parts.join(", ") + ']';
    }
    if (const QJsonObject object = value.toObject(); value.isObject()) {
        for (auto each = object.begin(); each != object.end(); ++each)
            parts << pythonOf(each.key()) + ": " + pythonOf(*each);
        return '{' + parts.join(", ") + '}';
    }
    // Python reads JSON's numbers and strings.
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
        .mid(1)
        .chopped(1);
}

/// As a person would write it: `2.5` in place of `"2.5"`. A double holds 15 digits.
QString pythonOfParameter(const QString& value)
{
    static const QString number = R"(-?(?:0|[1-9]\d{0,14})(?:\.\d+)?)";
    static const QRegularExpression upToFour("\\A" + number + "(?:," + number + "){0,3}\\z");
    if (value == "true" || value == "false")
        return pythonOf(value == "true");
    if (!value.contains(upToFour))
        return pythonOf(value);
    return value.contains(',') ? '[' + QString(value).replace(",", ", ") + ']' : value;
}

bool isKeyword(const QString& name)
{
    static const QRegularExpression identifier(R"(\A[A-Za-z_]\w*\z)");
    static const QStringList taken = QString("False None True and as assert async await class def del elif "
                                             "except finally from global import in is "
                                             "lambda nonlocal not or out pass raise try with yield")
                                         .split(' ');
    return name.contains(identifier) && !taken.contains(name);
}

QString pythonOfStep(const StoredStep& step, QJsonObject keys)
{
    if (step.neverAsks)
        keys["asks"] = false;
    QStringList parts;
    for (const QString key : {"filter", "name", "kernel", "as", "from"}) {
        if (keys.contains(key))
            parts << pythonOf(key) + ": " + pythonOf(keys.take(key));
    }
    QStringList values;
    const QJsonObject parameters = keys.take("parameters").toObject();
    for (auto each = parameters.begin(); each != parameters.end(); ++each)
        values << pythonOf(each.key()) + ": " + pythonOfParameter(each->toString());
    if (!values.isEmpty())
        parts << "\"parameters\": {" + values.join(", ") + '}';
    QString lines;
    for (const auto& line : keys.take("text").toArray())
        lines += "\n        " + pythonOf(line) + ',';
    for (const QString& key : keys.keys())
        parts << pythonOf(key) + ": " + pythonOf(keys[key]);
    if (!lines.isEmpty())
        parts << "\"text\": [" + lines + "\n    ]";
    return "    {" + parts.join(", ") + "},\n";
}

/// Empty where keywords cannot say it all.
QString plainCallFor(const StoredStep& step)
{
    Values values = step.values;
    values.insert(step.files);
    const QStringList names = values.keys();
    if (step != StoredStep{.filter = step.filter, .values = step.values, .files = step.files} ||
        !std::ranges::all_of(names, isKeyword))
        return {};
    QStringList arguments = {"image", pythonOf(step.filter)};
    for (const QString& name : names)
        arguments << name + '=' + pythonOfParameter(values[name]);
    return "lampwork.apply(" + arguments.join(", ") + ')';
}

} // namespace

QString pythonCodeFor(const Project& recipe)
{
    const QString start = "import lampwork\n\n";
    Project known = recipe;
    for (StoredStep& step : known.stack)
        step.unknown = {};
    if (const QString call =
            known.stack.size() == 1 && !known.depth ? plainCallFor(known.stack.front()) : QString();
        !call.isEmpty())
        return start + "result = " + call + '\n';
    const QJsonArray steps = encodeProject(known, {})["stack"].toArray();
    QString code = start + "recipe = lampwork.Recipe([\n";
    for (qsizetype index = 0; index < steps.size(); ++index)
        code += pythonOfStep(known.stack[size_t(index)], steps[index].toObject());
    const QString type = known.depth == Depth::UInt8    ? "uint8"
                         : known.depth == Depth::UInt16 ? "uint16"
                                                        : "float32";
    return code + (known.depth ? "], dtype=" + pythonOf(type) : "]") + ")\nresult = recipe(image)\n";
}

} // namespace lw
