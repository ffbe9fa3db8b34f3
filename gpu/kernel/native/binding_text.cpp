#include "gpu/kernel/native/binding_text.h"

#include "gpu/language/token_ranges.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lw {
namespace {

/// A new field whose default is what was done before needs no new version.
constexpr int bindingTextVersion = 1;

// Each field that is kept stands here once, for reading and writing. Projects hold these keys and words.

void listFields(PixelLayout& layout, const auto& field)
{
    field("order", layout.order);
    field("sample", layout.sample);
    field("white", layout.white);
    field("followsImage", layout.followsImage);
    field("planar", layout.isPlanar);
    field("chroma", layout.chroma);
    field("limited", layout.isLimited);
    field("guessedWhite", layout.hasGuessedWhite);
}

void listFields(Sampler& sampler, const auto& field)
{
    field("normalized", sampler.normalized);
    field("linear", sampler.linear);
    field("address", sampler.address);
}

void listFields(Argument& argument, const auto& field)
{
    field("name", argument.variable.name);
    field("role", argument.role);
    field("count", argument.count);
    field("value", argument.value);
    field("layout", argument.layout);
    field("sampler", argument.sampler);
    field("rowAlignment", argument.rowAlignment);
    field("border", argument.border);
    field("borderRows", argument.hasBorderRows);
    field("linearTexture", argument.isLinearTexture);
    field("mirrored", argument.mirrored);
    field("image", argument.image);
    field("unit", argument.unit);
    field("length", argument.isLength);
    field("read", argument.isRead);
    field("optional", argument.isOptional);
    field("minima", argument.minima);
    field("guessedCount", argument.hasGuessedCount);
    field("carried", argument.isCarried);
}

void listFields(NativeLaunch::Pace& pace, const auto& field)
{
    field("dimension", pace.dimension);
    field("pixels", pace.pixels);
    field("items", pace.items);
}

void listFields(NativeLaunch::GivenMeasure& given, const auto& field)
{
    field("name", given.name);
    field("entry", given.entry);
    field("role", given.role);
    field("mustFit", given.mustFit);
    field("setsResult", given.setsResult);
}

void listFields(NativeLaunch& launch, const auto& field)
{
    field("across", launch.across);
    field("down", launch.down);
    field("oneRun", launch.isOneRun);
    field("itemsPerGroup", launch.itemsPerGroup);
    field("surplus", launch.surplus);
    field("numbering", launch.numbering);
    field("padding", launch.padding);
    field("storeLimitAcross", launch.storeLimits[0]);
    field("storeLimitDown", launch.storeLimits[1]);
    field("sharesRows", launch.sharesRows);
    field("aprons", launch.aprons);
    field("givenMeasures", launch.givenMeasures);
    field("mostItems", launch.mostItems);
    field("guessedSharedBytes", launch.hasGuessedSharedBytes);
}

void listFields(BindingData& data, const auto& field)
{
    field("arguments", data.arguments);
    field("annotations", data.annotations);
    field("launch", data.launch);
    field("group", data.group);
    field("items", data.workItems);
    field("sharedBytes", data.dynamicSharedBytes);
    field("result", data.result);
    field("ownSize", data.ownSize);
    field("writesAlpha", data.writesAlpha);
    field("fixedSize", data.fixedSize);
    field("needsSquare", data.needsSquare);
    field("makesImage", data.makesImage);
}

template <typename Enum>
QStringList wordsUpTo(Enum last, QString (*word)(Enum))
{
    QStringList words;
    for (int each = 0; each <= int(last); ++each)
        words << word(Enum(each));
    return words;
}

template <typename Enum>
QStringList keptWordsOf()
{
    if constexpr (std::is_same_v<Enum, Role>)
        return wordsUpTo(Role::Buffer, roleId);
    else if constexpr (std::is_same_v<Enum, Scalar>)
        return wordsUpTo(Scalar::Double, scalarName);
    else if constexpr (std::is_same_v<Enum, PixelLayout::Chroma>)
        return {"none", "nv12", "i420", "nv21", "yv12"};
    else if constexpr (std::is_same_v<Enum, Sampler::Address>)
        return {"none", "clamp", "border", "repeat", "mirror"};
    else if constexpr (std::is_same_v<Enum, NativeLaunch::Surplus>)
        return {"masked", "avoided", "run"};
    else if constexpr (std::is_same_v<Enum, NativeLaunch::Numbering>)
        return {"global", "byGroup", "groupPerLine"};
    else if constexpr (std::is_same_v<Enum, Qt::Orientations>)
        return {"no", "across", "down", "both"};
}

template <typename Value>
constexpr bool isKeptAsWord = std::is_enum_v<Value> || std::is_same_v<Value, Qt::Orientations>;

/// A field that has its default is left out.
template <typename Value>
QJsonValue keptFormOf(Value value, bool omitsDefaults = true)
{
    if constexpr (isKeptAsWord<Value>) {
        return keptWordsOf<Value>().value(int(value));
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, QString>) {
        return value;
    } else if constexpr (std::is_same_v<Value, QSize>) {
        return QJsonArray{value.width(), value.height()};
    } else if constexpr (std::is_same_v<Value, Expression>) {
        return joinTokens(value.tokens());
    } else if constexpr (requires { value.has_value(); }) {
        return value ? keptFormOf(*value) : QJsonValue();
    } else if constexpr (requires { value.keys(); }) {
        QJsonObject object;
        for (auto each = value.cbegin(); each != value.cend(); ++each)
            object.insert(each.key(), keptFormOf(*each));
        return object;
    } else if constexpr (std::ranges::range<Value>) {
        QJsonArray array;
        for (const auto& each : value)
            array << keptFormOf(each);
        return array;
    } else {
        const QJsonObject defaults = omitsDefaults ? keptFormOf(Value(), false).toObject() : QJsonObject();
        QJsonObject object;
        listFields(value, [&](const char* key, const auto& field) {
            if (const QJsonValue form = keptFormOf(field); form != defaults.value(key))
                object.insert(key, form);
        });
        return object;
    }
}

/// False where it is of another type.
template <typename Value>
bool readKeptForm(const QJsonValue& form, Value& value, const Location& at)
{
    if constexpr (isKeptAsWord<Value>) {
        const int index = int(keptWordsOf<Value>().indexOf(form.toString()));
        value = Value(std::max(index, 0));
        return index >= 0;
    } else if constexpr (std::is_same_v<Value, bool>) {
        value = form.toBool();
        return form.isBool();
    } else if constexpr (std::is_arithmetic_v<Value>) {
        value = std::is_integral_v<Value> ? Value(form.toInt()) : Value(form.toDouble());
        return form.isDouble() && double(value) == form.toDouble();
    } else if constexpr (std::is_same_v<Value, QString>) {
        value = form.toString();
        return form.isString();
    } else if constexpr (std::is_same_v<Value, QSize>) {
        return readKeptForm(form[0], value.rwidth(), at) && readKeptForm(form[1], value.rheight(), at);
    } else if constexpr (std::is_same_v<Value, Expression>) {
        value = Expression::parse(form.toString(), at);
        return true;
    } else if constexpr (requires { value.has_value(); }) {
        return readKeptForm(form, value.emplace(), at);
    } else if constexpr (requires { value.keys(); }) {
        const QJsonObject object = form.toObject();
        return form.isObject() && std::ranges::all_of(object.keys(), [&](const QString& key) {
                   return readKeptForm(object.value(key), value[key], at);
               });
    } else if constexpr (std::ranges::range<Value>) {
        const QJsonArray array = form.toArray();
        return form.isArray() && std::all_of(array.begin(), array.end(), [&](const QJsonValue& each) {
                   return readKeptForm(each, value.emplace_back(), at);
               });
    } else {
        const QJsonObject object = form.toObject();
        qsizetype understood = 0;
        listFields(value, [&](const char* key, auto& field) {
            understood += object.contains(key) && readKeptForm(object.value(key), field, at) ? 1 : 0;
        });
        // A field of a later version cannot be done without.
        return form.isObject() && understood == object.size();
    }
}

/// Blind to spacing, to the words of comments, and to the headers that Lampwork supplies.
QString hashOfCode(const Binding& declared)
{
    const Kernel& kernel = declared.kernel;
    QStringList words = {QString::number(int(kernel.language)), declared.entry.entry};
    words << kernel.source.bindings;
    for (const Token& token : kernel.tokens()) {
        if (token.at.file == kernel.source.path || !token.at.file.startsWith(":/"))
            words << token.text;
    }
    const auto addAnnotations = [&](const Annotations& annotations) {
        words << "//";
        for (const Annotation& each : annotations.all())
            words << each.word << each.text.simplified();
    };
    QSet<const Type*> seen;
    const std::function<void(const Variable&)> addVariable = [&](const Variable& variable) {
        addAnnotations(variable.annotations);
        if (const Type& type = variable.type->innermost(); !type.fields.empty() && !seen.contains(&type)) {
            seen << &type;
            std::ranges::for_each(type.fields, addVariable);
        }
    };
    addAnnotations(declared.entry.annotations);
    std::ranges::for_each(declared.arguments, addVariable, &Argument::variable);
    return QCryptographicHash::hash(words.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

} // namespace

QString textOf(const BindingData& data, const Binding& declared)
{
    QJsonObject object = keptFormOf(data).toObject();
    object.insert("version", bindingTextVersion);
    object.insert("code", hashOfCode(declared));
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

std::optional<BindingData> bindingDataIn(const QString& text, const Binding& declared)
{
    QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    BindingData data;
    if (object.take("version") != bindingTextVersion || object.take("code") != hashOfCode(declared) ||
        !readKeptForm(object, data, declared.function().at) ||
        !std::ranges::equal(data.arguments, declared.arguments, {}, &Argument::name, &Argument::name))
        return std::nullopt;
    for (int index = 0; index < declared.count(); ++index) {
        data.arguments[index].variable = declared.arguments[index].variable;
        data.arguments[index].capacity = declared.arguments[index].capacity;
    }
    return isWellFormed(data) ? std::optional(data) : std::nullopt;
}

} // namespace lw
