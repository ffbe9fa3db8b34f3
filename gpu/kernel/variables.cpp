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

Variables::Variables(const Kernel& kernel, const Values& values, QSize fullSize, const Extent& size,
                     double scale)
    : kernel_(&kernel), builtIn_{{"scale", scale}, {"channels", 4}}, context_{{"gpu", 0},
                                                                              {"csv", 0},
                                                                              {"turn", 0},
                                                                              {"level", 0},
                                                                              {"frame", 0},
                                                                              {"input.x", size.width},
                                                                              {"input.y", size.height},
                                                                              {"depth", 8}}
{
    setImageSize(size);
    setGroupSize(QSize(1, 1));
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
    QStringList names = {
        "width",     "height",      "channels", "group.x",    "group.y", "scale", "i",     "lw_width",
        "lw_height", "lw_channels", "input.x",  "input.y",    "depth",   "gpu",   "csv",   "turn",
        "to.x",      "to.y",        "opaque",   "file_depth", "grey",    "level", "frame",
    };
    names << "lw_depth"
          << "lw_saved_depth"
          << "lw_gpu"
          << "lw_grey"
          << "lw_inspected";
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
    return names << tableLengthVariable << kernel.outline.scope.constants.keys();
}

void Variables::setGroupSize(const Extent& size)
{
    builtIn_["group.x"] = size.width;
    builtIn_["group.y"] = size.height;
    derived_.clear();
}

void Variables::setImageSize(const Extent& size)
{
    builtIn_["width"] = size.width;
    builtIn_["height"] = size.height;
    derived_.clear();
}

void Variables::setChannels(int channels)
{
    builtIn_["channels"] = channels;
    derived_.clear();
}

void Variables::setContext(const QString& name, const Formula& value)
{
    context_[name] = value;
    derived_.clear();
}

void Variables::leaveOpen(const QString& parameter, const OpenValue& value)
{
    open_[parameter] = value;
    derived_.clear();
}

const OpenValue* Variables::openValue(const QString& parameter) const
{
    const auto found = open_.constFind(parameter);
    return found == open_.cend() ? nullptr : &*found;
}

Formula Variables::numberOf(const QString& name, size_t index) const
{
    const OpenValue* open = openValue(name);
    return open ? open->at(index) : parameter(name).at(index);
}

Formula Variables::formula(const Expression& expression) const
{
    Formula result = forElement(expression, std::nullopt);
    if (result.isKnown() && !std::isfinite(result.value()))
        throw SourceError(expression.location(),
                          Tr::tr("With these values the expression gives no finite number."));
    return result;
}

Formula Variables::count(const Expression& expression) const
{
    const Formula count = Formula::of("ceil", {formula(expression)});
    if (count.isKnown() && (count.value() < 1 || count.value() > INT_MAX)) {
        throw SourceError(expression.location(),
                          Tr::tr("With these values the count is %1, which cannot be. Is a radius, a sigma "
                                 "or a size below 0, or far too large?")
                              .arg(formatNumber(count.value())));
    }
    return Formula::of("within", {count, 1, INT_MAX});
}

Extent Variables::size(const std::vector<Expression>& pair) const
{
    const auto side = [&](const Expression& expression) {
        constexpr int longest = INT_MAX / 2;
        const Formula length = Formula::of("max", {Formula::of("round", {formula(expression)}), 1});
        if (length.isKnown() && length.value() > longest)
            throw SourceError(expression.location(),
                              Tr::tr("With these values a side is %1, which is too long.")
                                  .arg(formatNumber(length.value())));
        return Formula::of("within", {length, 1, longest});
    };
    return {side(pair[0]), side(pair[1])};
}

Formula Variables::forElement(const Expression& expression, const std::optional<Formula>& index) const
{
    return expression.fold<Formula>(
        [](double number) { return Formula(number); },
        [&](const QString& name) { return index && name == "i" ? *index : lookUp(name); }, Formula::of);
}

PixelMapping Variables::mapping() const
{
    Variables variables = *this;
    const auto sourceOf = [&](int x, int y) {
        variables.setContext("to.x", x);
        variables.setContext("to.y", y);
        return QPointF(variables.evaluate(kernel_->from[0]), variables.evaluate(kernel_->from[1]));
    };
    const QPointF origin = sourceOf(0, 0);
    return {origin, sourceOf(1, 0) - origin, sourceOf(0, 1) - origin};
}

Formula Variables::lookUp(const QString& name) const
{
    // The engine's own bindings say lw_width, which no argument called `width` can hide.
    const QString own = name.startsWith("lw_") ? name.mid(3) : pending_.contains(name) ? name : QString();
    const auto isOurs = [this](const QString& each) {
        return builtIn_.contains(each) || context_.contains(each);
    };
    if (isOurs(own))
        return builtIn_.value(own, context_.value(own));
    if (parameters_.contains(name))
        return numberOf(name);

    const bool hasLane = name.size() > 2 && name[name.size() - 2] == '.';
    const QString base = hasLane ? name.chopped(2) : name;
    const size_t lane = hasLane ? size_t(QString(laneLetters).indexOf(name.back())) : 0;
    if (parameters_.contains(base))
        return numberOf(base, lane);
    if (const auto known = derived_.constFind(name); known != derived_.cend())
        return *known;
    for (const Argument* argument : allArguments(*kernel_)) {
        if (argument->name() != base || !isDerivedNumber(*argument))
            continue;
        const Expression& expression = argument->value[argument->value.size() == 1 ? 0 : lane];
        if (pending_.contains(name))
            throw SourceError(expression.location(),
                              Tr::tr("The @value of '%1' depends on itself.").arg(name));
        pending_ << name;
        const auto done = qScopeGuard([&] {
            pending_.removeLast();
            // Inside an argument that hides one of Lampwork's names, that name means something else.
            if (isOurs(name))
                derived_.clear();
        });
        if (isOurs(name))
            derived_.clear();
        const Formula value = forElement(expression, std::nullopt);
        return derived_[name] =
                   (isFloating(argument->type().scalar) ? value : Formula::of("round", {value})).called(name);
    }
    const QHash<QString, double>& constants = kernel_->outline.scope.constants;
    return builtIn_.value(name, constants.contains(name) ? constants[name] : context_.value(name));
}

} // namespace lw
