#include "gpu/language/type.h"

#include "gpu/language/stand_in_headers.h"

#include <QHash>

namespace lw {
namespace {

using TypeKind = Type::Kind;

qint64 roundedUp(qint64 value, int multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

int alignmentOfField(const Type& owner, const Variable& field, Language language)
{
    return std::max(field.alignment, owner.isPacked ? 1 : field.type->alignmentIn(language));
}

std::pair<qint64, int> sizeAndAlignment(const Type& type, Language language)
{
    switch (type.kind) {
    case TypeKind::Number: {
        const int lane = scalarSize(type.scalar);
        if (language == Language::OpenClC)
            return {lane * (type.lanes == 3 ? 4 : type.lanes), lane * (type.lanes == 3 ? 4 : type.lanes)};
        return {lane * type.lanes, type.lanes == 3 ? lane : std::min(lane * type.lanes, 16)};
    }
    case TypeKind::Array:
        return {type.element->sizeIn(language) * type.length, type.element->alignmentIn(language)};
    case TypeKind::Struct: {
        int alignment = std::max(type.alignment, 1);
        for (const Variable& field : type.fields)
            alignment = std::max(alignment, alignmentOfField(type, field, language));
        const qint64 end = type.fields.empty() ? 1
                                               : fieldOffsets(type, language).back() +
                                                     type.fields.back().type->sizeIn(language);
        return {roundedUp(end, alignment), alignment};
    }
    case TypeKind::Void:
        return {1, 1};
    default:
        return {8, 8};
    }
}

QHash<QString, TypePtr> builtInTypes(Language language)
{
    QHash<QString, TypePtr> types;
    const auto opaque = [&](const char* name, TypeKind kind) { types[name] = finished({kind, name}); };
    for (int index = 0; index <= int(Scalar::Double); ++index) {
        const auto scalar = Scalar(index);
        types[scalarName(scalar)] = numberType(scalar);
        for (const int lanes : language == Language::OpenClC ? QList{2, 3, 4, 8, 16} : QList{1, 2, 3, 4}) {
            if (scalar != Scalar::Bool)
                types[scalarName(scalar) + QString::number(lanes)] = numberType(scalar, lanes);
        }
    }
    opaque("void", TypeKind::Void);
    // By value, since an insertion may move the other entries.
    for (const char* name : {"size_t", "uintptr_t"})
        types[name] = types.value("ulong");
    for (const char* name : {"ptrdiff_t", "intptr_t"})
        types[name] = types.value("long");
    if (language == Language::OpenClC) {
        opaque("Image", TypeKind::Image);
        opaque("Output", TypeKind::Output);
        opaque("image2d_t", TypeKind::Image2d);
        opaque("sampler_t", TypeKind::Sampler);
        for (const char* name :
             {"event_t", "cl_mem_fence_flags", "image1d_t", "image1d_array_t", "image1d_buffer_t",
              "image2d_array_t", "image2d_depth_t", "image2d_array_depth_t", "image3d_t"})
            opaque(name, TypeKind::Unknown);
        return types;
    }
    opaque("cudaTextureObject_t", TypeKind::TextureObject);
    opaque("cudaSurfaceObject_t", TypeKind::SurfaceObject);
    types["__half"] = types.value("half");
    for (const auto& [bits, name] : {std::pair{8, "char"}, {16, "short"}, {32, "int"}, {64, "long"}}) {
        types[QString("int%1_t").arg(bits)] = types.value(name);
        types[QString("uint%1_t").arg(bits)] = types.value(QString("u") + name);
    }
    for (auto each = typesOfHostHeaders().cbegin(); each != typesOfHostHeaders().cend(); ++each)
        types[each.key()] = types.value(each.value());
    return types;
}

} // namespace

QString Type::spelling() const
{
    if (kind == Kind::Pointer)
        return element->spelling() + '*';
    QString bounds;
    const Type* inner = this;
    for (; inner->kind == Kind::Array; inner = inner->element.get())
        bounds += inner->length > 0 ? QString("[%1]").arg(inner->length) : "[]";
    return bounds.isEmpty() ? name : inner->spelling() + bounds;
}

TypePtr finished(Type type)
{
    constexpr qint64 largestSize = qint64(1) << 30;
    constexpr int deepestNesting = 32;
    if (type.element)
        type.nesting = type.element->nesting + 1;
    for (const Variable& field : type.fields)
        type.nesting = std::max(type.nesting, field.type->nesting + 1);
    for (const Language language : {Language::OpenClC, Language::CudaCpp})
        std::tie(type.sizes[size_t(language)], type.alignments[size_t(language)]) =
            sizeAndAlignment(type, language);
    if (type.nesting > deepestNesting || type.sizeIn(Language::OpenClC) > largestSize)
        return unknownType(type.innermost().name);
    return std::make_shared<const Type>(std::move(type));
}

TypePtr unknownType(const QString& name)
{
    return finished({TypeKind::Unknown, name});
}

TypePtr numberType(Scalar scalar, int lanes)
{
    return finished(
        {TypeKind::Number, scalarName(scalar) + (lanes > 1 ? QString::number(lanes) : ""), scalar, lanes});
}

TypePtr pointerTo(const TypePtr& element)
{
    return finished({.kind = TypeKind::Pointer, .element = element});
}

TypePtr arrayOf(const TypePtr& element, int length)
{
    return finished({.kind = TypeKind::Array, .element = element, .length = length});
}

TypePtr builtInType(const QString& name, Language language)
{
    static const std::array tables = {builtInTypes(Language::OpenClC), builtInTypes(Language::CudaCpp)};
    return tables[size_t(language)].value(name);
}

std::vector<qint64> fieldOffsets(const Type& type, Language language)
{
    std::vector<qint64> offsets;
    qint64 end = 0;
    for (const Variable& field : type.fields) {
        offsets.push_back(roundedUp(end, alignmentOfField(type, field, language)));
        end = offsets.back() + field.type->sizeIn(language);
    }
    return offsets;
}

QList<int> lanesNamedBy(const QString& name, int lanes)
{
    QList<int> picked;
    if (name == u"lo" || name == u"hi" || name == u"even" || name == u"odd") {
        // A vector of three is halved as one of four.
        const int half = (lanes + 1) / 2;
        for (int lane = 0; lane < half; ++lane)
            picked << (name == u"lo"   ? lane
                       : name == u"hi" ? half + lane
                                       : 2 * lane + (name == u"odd" ? 1 : 0));
        return picked;
    }
    const bool isNumbered = name.startsWith(u's', Qt::CaseInsensitive);
    const QStringView alphabet = isNumbered ? u"0123456789abcdef" : name < u"w" ? u"rgba" : u"xyzw";
    for (const QChar letter : isNumbered ? name.mid(1).toLower() : name)
        picked << int(alphabet.indexOf(letter));
    return picked.contains(-1) || picked.size() > 16 ? QList<int>() : picked;
}

} // namespace lw
