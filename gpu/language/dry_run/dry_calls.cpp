#include "gpu/language/dry_run/interpreter.h"
#include "gpu/language/expression.h"

#include <QRegularExpression>

#include <cmath>

namespace lw {
namespace {

bool keepsScale(const QString& function)
{
    static const QRegularExpression names(
        "^(native_|fast_)?(f?(min|max|abs)|clamp|sqrt|hypot|length|dot|mix|round|rint|floor|ceil|trunc)f?$");
    return function.contains(names);
}

/// What read_imagef and its kin give.
DryValue sampleOfImage(int memory, const TypePtr& type)
{
    DryValue lane =
        DryValue::unknown(typeOfPart(type, 0), isFloating(type->scalar) ? 0 : unsigned(FromIntegers));
    DryValue sample = DryValue::unknown(type, lane.origins | FromLaterLanes);
    sample.parts.assign(4, DryValue::unknown(lane.type, sample.origins));
    lane.sampleOf = memory;
    sample.parts.front() = lane;
    return sample;
}

} // namespace

DryValue DryInterpreter::builtInCall(const SyntaxNode& node, const std::vector<DryValue>& arguments)
{
    unsigned origins = 0;
    for (const DryValue& given : arguments) {
        origins |= (given.origins & ~FromScale) | given.firstLane().origins;
        noteUse(given);
    }
    if (arguments.size() >= 2) {
        noteLargeFloats(node.text, arguments.front(), arguments.back());
        noteWeights(node.text, arguments[0], arguments[1]);
    }
    if (arguments.size() >= 2 && (node.text.endsWith("mul24") || node.text == "mad24"))
        noteFactor(arguments[0], arguments[1]);
    if (node.text == "barrier" || node.text.startsWith("__syncthreads") || node.text == "work_group_barrier")
        trace_.barriers += isReached_ ? 1 : 0;
    if (arguments.empty())
        return DryValue::unknown();

    std::optional<DryValue> result =
        workItemQuery(node.text, int(std::clamp(arguments.front().number, 0.0, 2.0)));
    if (result && isExact())
        result->origins |= arguments.front().origins & FromData;
    const bool takesMemory =
        std::ranges::any_of(arguments, [](const DryValue& each) { return each.memory >= 0; });
    if (!result && takesMemory)
        result = textureCall(node, arguments);
    if (!result && takesMemory)
        result = memoryCall(node, arguments);
    if (!result && !takesMemory)
        result = mathsCall(node.text, arguments);
    trace_.isComplete = trace_.isComplete && (result || !takesMemory);
    if (!result && !takesMemory && item_.samples)
        result = callInTrial(node.text, arguments);
    if (!result)
        result = DryValue::unknown(arguments.front().isPointer() ? nullptr : arguments.front().type, origins);
    if (!takesMemory && !keepsScale(node.text))
        result->forgetScale();
    if (isExact())
        doubtBuiltInCall(node, arguments, *result);
    return *result;
}

std::optional<DryValue> DryInterpreter::workItemQuery(const QString& name, int dimension) const
{
    enum Query { Global, Local, Group, GroupSize, GroupCount, GlobalSize, Offset };
    static const QHash<QString, Query> queries = {
        {"get_global_id", Global},    {"get_local_id", Local},
        {"threadIdx", Local},         {"get_group_id", Group},
        {"blockIdx", Group},          {"get_local_size", GroupSize},
        {"blockDim", GroupSize},      {"get_num_groups", GroupCount},
        {"gridDim", GroupCount},      {"get_global_size", GlobalSize},
        {"get_global_offset", Offset}};
    const auto query = queries.find(name);
    if (query == queries.end() || dimension < 0)
        return std::nullopt;
    const auto along = [&](int x, int y, int z) {
        return double(dimension == 0 ? x : dimension == 1 ? y : z);
    };
    const double local = along(item_.local.x(), item_.local.y(), item_.localLayer);
    const double group = along(item_.group.x(), item_.group.y(), item_.layer);
    const double size = along(item_.groupSize.width(), item_.groupSize.height(), 1);
    const double count = along(item_.groupCount.width(), item_.groupCount.height(), item_.layers);
    const double all = item_.launchSize.isEmpty()
                           ? count * size
                           : along(item_.launchSize.width(), item_.launchSize.height(), item_.layers);
    const std::array<double, 7> answers = {group * size + local, local, group, size, count, all, 0};
    static const std::array types = {numberType(Scalar::UInt), numberType(Scalar::ULong)};
    const bool isWide = name.startsWith("get_");
    return DryValue{.number = answers[*query],
                    .origins = *query <= Group ? unsigned(FromPosition) : 0,
                    .type = isExact() ? types[isWide ? 1 : 0] : nullptr,
                    .isWide = isWide};
}

std::optional<DryValue> DryInterpreter::textureCall(const SyntaxNode& node,
                                                    const std::vector<DryValue>& arguments)
{
    const QString& name = node.text;
    const QSize size = program_.textureSizes.value(arguments.front().memory, imageSize_);
    const DryValue width{double(size.width())};
    const DryValue height{double(size.height())};
    if (name == "get_image_dim")
        return DryValue{0, 0, numberType(Scalar::Int, 2), {width, height}};
    if (name.startsWith("get_image_"))
        return name == "get_image_width" ? width : name == "get_image_height" ? height : DryValue::unknown();

    const bool isOfOpenCl = name.startsWith("read_image") || name.startsWith("write_image");
    const bool isOfSurface = name == "surf2Dwrite" || name == "surf2Dread";
    if ((!isOfOpenCl && !isOfSurface && name != "tex2D" && name != "tex1Dfetch") || arguments.size() < 2)
        return std::nullopt;
    const bool isWrite = name.contains("write");
    const size_t first = isOfSurface && (isWrite || arguments[0].memory < 0) ? 1 : 0;
    const DryValue& texture = arguments[first];
    if (texture.memory < 0)
        return std::nullopt;

    TypePtr element = node.type ? node.type : texture.type ? texture.type->element : nullptr;
    DryValue x = first + 1 < arguments.size() ? arguments[first + 1] : DryValue();
    DryValue y = first + 2 < arguments.size() ? arguments[first + 2] : DryValue();
    if (isOfOpenCl) {
        element = numberType(name.endsWith("ui")  ? Scalar::UInt
                             : name.endsWith('i') ? Scalar::Int
                                                  : Scalar::Float,
                             4);
        const DryValue& point = isWrite ? arguments[1] : arguments.back();
        x = point.part(0, language_);
        y = point.part(1, language_);
    } else if (isOfSurface) {
        if (!element && first == 1)
            element = isWrite ? arguments[0].type : typeOfPart(arguments[0].type, 0);
        x.number /= element ? double(std::max<qint64>(element->sizeIn(language_), 1)) : 4;
    }
    if (name == "tex1Dfetch")
        trace_.fetched << texture.memory;
    constexpr double largestNormalized = 8;
    const unsigned origins = x.origins | y.origins;
    if (x.isReal() && (origins & FromPosition) != 0 && std::hypot(x.number, y.number) < largestNormalized &&
        std::fmod(x.number, 0.5) != 0)
        trace_.normalized << texture.memory << arguments[1].memory;
    trace_.accesses.push_back({texture.memory, &node,
                               std::floor(y.number) * width.number + std::floor(x.number), 1, element,
                               origins, isWrite, isReached_, isCertain()});
    trace_.accesses.back().texel = {std::floor(x.number), std::floor(y.number)};
    if (isOfOpenCl && isWrite) {
        const DryValue colour = arguments.back().convertedTo(element);
        trace_.accesses.back().storedOrigins = colour.firstLane().origins;
        noteLanesOfWrite(colour);
    }
    if (item_.samples && element)
        return fetchInTrial(trace_.accesses.back(), isOfSurface ? arguments.front() : arguments.back());
    if (isOfOpenCl)
        return sampleOfImage(texture.memory, element);
    return DryValue::unknown(element, originOfSamples(element));
}

std::optional<DryValue> DryInterpreter::memoryCall(const SyntaxNode& node,
                                                   const std::vector<DryValue>& arguments)
{
    static const QRegularExpression vectorAccess(R"(^v(load|store)a?(?:_half)?(\d*))");
    const DryValue written = DryValue::unknown();
    if (const QRegularExpressionMatch match = vectorAccess.match(node.text);
        match.hasMatch() && arguments.size() >= 2) {
        const int lanes = std::clamp(match.captured(2).toInt(), 1, 16);
        const DryValue distance = combine("*", arguments.end()[-2], {double(lanes)}, language_);
        Place place = pointedAt(combine("+", arguments.back(), distance, language_));
        if (!place.type)
            return std::nullopt;
        place.type = numberType(place.type->scalar, lanes);
        place.lanes = QList<int>(lanes);
        if (match.captured(1) == "load")
            return load(place, &node);
        store(place, arguments.front(), &node);
        return DryValue();
    }
    const Place first = pointedAt(arguments.front());
    // A prefetch may go anywhere.
    const QScopedValueRollback doubtful(isInDoubt_, isInDoubt_ || node.text == "prefetch");
    if (node.text.startsWith("__ld") || node.text == "prefetch")
        return load(first, &node);
    if (node.text.startsWith("atom") || node.text.startsWith("__st")) {
        const DryValue before = node.text.startsWith("atom") ? load(first, &node.children[0]) : written;
        const size_t earlier = trace_.accesses.size();
        store(first, written, &node);
        if (trace_.accesses.size() > earlier)
            trace_.accesses.back().keepsLeast = node.text.contains("min", Qt::CaseInsensitive);
        return before;
    }
    if ((node.text == "memcpy" || node.text.startsWith("async_work_group")) && arguments.size() >= 2) {
        store(first, load(pointedAt(arguments[1]), &node.children[1]), &node);
        return DryValue();
    }
    return std::nullopt;
}

std::optional<DryValue> DryInterpreter::mathsCall(QString name, const std::vector<DryValue>& arguments) const
{
    using Operands = std::vector<double>;
    static const QHash<QString, std::pair<size_t, double (*)(const Operands&)>> others = {
        {"mul24", {2, [](const Operands& v) { return v[0] * v[1]; }}},
        {"mad24", {3, [](const Operands& v) { return v[0] * v[1] + v[2]; }}},
        {"divide", {2, [](const Operands& v) { return v[0] / v[1]; }}},
        {"fmod", {2, [](const Operands& v) { return std::fmod(v[0], v[1]); }}},
        {"select", {3, [](const Operands& v) { return v[2] != 0 ? v[1] : v[0]; }}}};
    static const QHash<QString, QString> synonyms = {
        {"umul24", "mul24"},    {"mad", "mad24"},     {"fma", "mad24"},    {"umin", "min"},
        {"umax", "max"},        {"rint", "round"},    {"lround", "round"}, {"lrint", "round"},
        {"nearbyint", "round"}, {"fdivide", "divide"}};

    if (name == "any" || name == "all") {
        DryValue verdict{arguments[0].number, arguments[0].origins};
        const auto holds = [](const DryValue& lane) { return lane.number != 0; };
        if (!arguments[0].parts.empty())
            verdict.number = name == "any" ? std::ranges::any_of(arguments[0].parts, holds)
                                           : std::ranges::all_of(arguments[0].parts, holds);
        return verdict;
    }
    if (name.startsWith("__float2"))
        return arguments[0].convertedTo(numberType(Scalar::Int));
    if (name.startsWith("__") || name.startsWith("native_") || name.startsWith("half_"))
        name = name.mid(name.lastIndexOf('_') + 1);
    if (name.endsWith('f') && name != "erf")
        name.chop(1);
    name = synonyms.value(name, name);
    if (const auto other = others.find(name); other != others.end() && other->first == arguments.size())
        return mapLanes(arguments, language_, other->second);
    if (!applyFunction(name, Operands(arguments.size(), 1)))
        return std::nullopt;
    return mapLanes(arguments, language_,
                    [&](const Operands& operands) { return applyFunction(name, operands).value_or(0); });
}

} // namespace lw
