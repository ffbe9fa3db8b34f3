#include "gpu/kernel/variables.h"

#include "gpu/kernel/table_file.h"

#include <QScopeGuard>

#include <cmath>

namespace lw {
namespace {

constexpr const char* laneLetters = "xyzw";

QStringList namesOfLanes(const QString& name, int lanes)
{
    QStringList names;
    for (int lane = 0; lane < lanes && lanes <= 4; ++lane)
        names << (lanes == 1 ? name : name + '.' + laneLetters[lane]);
    return names;
}

bool isDerivedNumber(const Argument& argument)
{
    return !argument.value.empty() && argument.type().kind == Type::Kind::Number;
}

Numbers scaled(Numbers numbers, const Parameter& parameter, double scale)
{
    const Parameter::Kind kind = parameter.kind;
    for (Number& number : numbers) {
        if (kind == Parameter::Kind::Length)
            number *= scale;
        // Pixel centres are integers, so it is the pixels' corners that scale.
        if (kind == Parameter::Kind::Point && scale != 1)
            number = (number + 0.5) * scale - 0.5;
        // Or a table's length would follow another number than the kernel gets.
        if (!isFloating(parameter.scalar))
            number = std::round(number);
    }
    return numbers;
}

} // namespace

Variables::Variables(const Kernel& kernel, const Values& values, QSize fullSize, QSize size, double scale)
    : kernel_(kernel), builtIn_{{"scale", scale}, {"channels", 4}}, context_{{"gpu", 0},
                                                                             {"csv", 0},
                                                                             {"turn", 0},
                                                                             {"input.x", size.width()},
                                                                             {"input.y", size.height()},
                                                                             {"depth", 8}}
{
    setImageSize(size);
    setGroupSize({1, 1});
    for (const Parameter& parameter : kernel.parameters) {
        const QString value = values.value(parameter.name, parameter.defaultValue);
        if (parameter.table != Parameter::Table::None) {
            const QSize tableSize = (tables_[parameter.name] = loadTable(parameter, value)).format.size;
            setContext(parameter.name + ".x", tableSize.width());
            setContext(parameter.name + ".y", tableSize.height());
        }
        if (parameter.kind == Parameter::Kind::Image)
            continue;
        if (value.isEmpty() && parameter.defaultValue.isEmpty()) {
            throw Error(
                Tr::tr("The table '%1' is not set. Give its numbers, as in -p %1=1,2,1, or work them out "
                       "with a line such as '// @arg %1 @count 9 @value 1 / 9'.")
                    .arg(parameter.name));
        }
        parameters_[parameter.name] = scaled(parseValue(parameter, value, fullSize), parameter, scale);
    }
}

QStringList Variables::namesIn(const Kernel& kernel)
{
    QStringList names = {"width",    "height",    "channels",    "group.x", "group.y", "scale",     "i",
                         "lw_width", "lw_height", "lw_channels", "input.x", "input.y", "depth",     "gpu",
                         "csv",      "turn",      "to.x",        "to.y",    "opaque",  "file_depth"};
    for (const Parameter& parameter : kernel.parameters) {
        if (parameter.kind != Parameter::Kind::Image)
            names << namesOfLanes(parameter.name, parameter.count);
        if (parameter.table != Parameter::Table::None)
            names << namesOfLanes(parameter.name, 2);
    }
    for (const Argument* argument : allArguments(kernel)) {
        if (isDerivedNumber(*argument))
            names << namesOfLanes(argument->name(), argument->type().lanes);
        if (argument->isReported)
            names << argument->name();
    }
    return names << kernel.outline.scope.constants.keys();
}

void Variables::setGroupSize(QSize size)
{
    builtIn_["group.x"] = size.width();
    builtIn_["group.y"] = size.height();
}

void Variables::setImageSize(QSize size)
{
    builtIn_["width"] = size.width();
    builtIn_["height"] = size.height();
}

double Variables::evaluate(const Expression& expression, int index) const
{
    const double result = expression.evaluate([&](const QString& name) { return lookUp(name, index); });
    if (!std::isfinite(result))
        throw SourceError(expression.location(),
                          Tr::tr("With these values the expression gives no finite number."));
    return result;
}

int Variables::evaluateCount(const Expression& expression) const
{
    const double count = std::ceil(evaluate(expression));
    if (count < 1 || count > std::numeric_limits<int>::max()) {
        throw SourceError(
            expression.location(),
            Tr::tr("With these values the count is %1, which cannot be.").arg(formatNumber(count)));
    }
    return int(count);
}

QSize Variables::evaluateSize(const std::vector<Expression>& pair) const
{
    const auto side = [&](const Expression& expression) {
        const double length = std::max(std::round(evaluate(expression)), 1.0);
        if (length > std::numeric_limits<int>::max() / 2.0)
            throw SourceError(
                expression.location(),
                Tr::tr("With these values a side is %1, which is too long.").arg(formatNumber(length)));
        return int(length);
    };
    return {side(pair[0]), side(pair[1])};
}

double Variables::lookUp(const QString& name, int index) const
{
    if (name == "i")
        return index;
    // The engine's own bindings say lw_width, which no argument called `width` can hide.
    if (name.startsWith("lw_") || (pending_.contains(name) && builtIn_.contains(name)))
        return builtIn_.value(name.startsWith("lw_") ? name.mid(3) : name);
    if (pending_.contains(name) && context_.contains(name))
        return context_[name];
    if (parameters_.contains(name))
        return double(parameter(name).front());

    const bool hasLane = name.size() > 2 && name[name.size() - 2] == '.';
    const QString base = hasLane ? name.chopped(2) : name;
    const size_t lane = hasLane ? size_t(QString(laneLetters).indexOf(name.back())) : 0;
    if (parameters_.contains(base))
        return double(parameter(base).at(lane));
    for (const Argument* argument : allArguments(kernel_)) {
        if (argument->name() != base || !isDerivedNumber(*argument))
            continue;
        const Expression& expression = argument->value[argument->value.size() == 1 ? 0 : lane];
        if (pending_.contains(name))
            throw SourceError(expression.location(),
                              Tr::tr("The @value of '%1' depends on itself.").arg(name));
        pending_ << name;
        const auto done = qScopeGuard([&] { pending_.removeLast(); });
        const double value = evaluate(expression);
        return isFloating(argument->type().scalar) ? value : std::round(value);
    }
    return builtIn_.value(name, kernel_.outline.scope.constants.value(name, context_.value(name)));
}

} // namespace lw
