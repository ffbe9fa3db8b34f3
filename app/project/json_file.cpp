#include "app/project/json_file.h"

#include "gpu/base/file_name.h"
#include "gpu/language/text_file.h"

#include <QDir>
#include <QJsonDocument>

namespace lw {
namespace {

TextFile textOfJsonFile(const QString& path)
{
    if (path != "-")
        return readTextFile(path);
    QFile input;
    return decodeTextFile(input.open(stdin, QIODevice::ReadOnly) ? input.readAll() : QByteArray(), path);
}

} // namespace

void readJsonFile(const QString& path, const std::function<void(const QJsonObject&, const QString&)>& decode)
{
    const TextFile file = textOfJsonFile(path);
    const QByteArray bytes = file.text.toUtf8();
    QJsonParseError problem;
    const QJsonDocument json = QJsonDocument::fromJson(bytes, &problem);
    try {
        if (file.encoding.hasForeignBytes)
            throw Error(Tr::tr("Line %1 has bytes that are not UTF-8. Save the file as UTF-8.")
                            .arg(file.text.section(QChar::ReplacementCharacter, 0, 0).count('\n') + 1));
        if (problem.error != QJsonParseError::NoError)
            throw Error(Tr::tr("Its JSON is damaged at line %1: %2.")
                            .arg(bytes.left(std::max(problem.offset - 1, 0)).count('\n') + 1)
                            .arg(problem.errorString()));
        decode(json.object(), QFileInfo(path).absolutePath());
    } catch (const Error& error) {
        throw Error(Tr::tr("Cannot read '%1'. %2").arg(path, error.message()));
    }
}

QString absoluteIn(const QString& folder, const QString& path)
{
    return path.isEmpty() ? path : QDir::cleanPath(QDir(folder).absoluteFilePath(asPath(path)));
}

QString relativeTo(const QString& folder, const QString& path)
{
    return folder.isEmpty() ? path : QDir(folder).relativeFilePath(path);
}

KeyTaker::KeyTaker(const QJsonValue& value, QString place) : rest(value.toObject()), place_(std::move(place))
{
    if (!value.isObject() && !value.isUndefined())
        throw Error(Tr::tr("%1 must be an object.").arg(place_.chopped(1)));
}

QJsonValue KeyTaker::take(const QString& key, QJsonValue::Type type, const QString& complaint)
{
    const QJsonValue value = rest.take(key);
    if (!value.isUndefined() && !value.isNull() && value.type() != type)
        throw Error(complaint.arg(place_ + key));
    return value.isNull() ? QJsonValue::Undefined : value;
}

QString KeyTaker::text(const QString& key)
{
    return take(key, QJsonValue::String, Tr::tr("%1 must be a string.")).toString();
}

QJsonArray KeyTaker::list(const QString& key)
{
    return take(key, QJsonValue::Array, Tr::tr("%1 must be a list.")).toArray();
}

bool KeyTaker::flag(const QString& key, bool usual)
{
    return take(key, QJsonValue::Bool, Tr::tr("%1 must be true or false.")).toBool(usual);
}

std::optional<double> KeyTaker::number(const QString& key, double lowest, double highest)
{
    const QJsonValue value = take(key, QJsonValue::Double, Tr::tr("%1 must be a number."));
    if (value.isDouble() && (value.toDouble() < lowest || value.toDouble() > highest))
        throw Error(Tr::tr("%1 must be from %2 to %3.")
                        .arg(place_ + key, formatNumber(lowest), formatNumber(highest)));
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

QStringList KeyTaker::texts(const QString& key)
{
    QStringList all;
    for (const auto& each : rest[key].isString() ? QJsonArray{text(key)} : list(key)) {
        if (!each.isString())
            throw Error(Tr::tr("%1 must be a list of strings.").arg(place_ + key));
        all << each.toString();
    }
    return all;
}

Values KeyTaker::values(const QString& key)
{
    const QJsonObject object = take(key, QJsonValue::Object, Tr::tr("%1 must be an object.")).toObject();
    Values all;
    for (auto each = object.begin(); each != object.end(); ++each) {
        QStringList parts;
        for (const auto& part : each->isArray() ? each->toArray() : QJsonArray{*each}) {
            if (!part.isString() && !part.isDouble() && !part.isBool())
                throw Error(Tr::tr("%1 must be a string, a number or a list of numbers.")
                                .arg(place_ + key + '.' + each.key()));
            parts << part.toVariant().toString();
        }
        all[each.key()] = parts.join(',');
    }
    return all;
}

double KeyTaker::version(int newest)
{
    const std::optional<double> stated = number("version", 1, 1e9);
    if (!stated)
        throw Error(Tr::tr("It has no \"%1\".").arg("version"));
    if (*stated > newest)
        throw Error(
            Tr::tr("It is of format version %1, from a newer Lampwork. This one reads up to version %2.")
                .arg(*stated)
                .arg(newest));
    return *stated;
}

} // namespace lw
