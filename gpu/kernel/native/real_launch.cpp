#include "gpu/kernel/native/real_launch.h"

#include "gpu/kernel/native/native_program.h"
#include "gpu/kernel/value_arguments.h"

#include <QFloat16>
#include <QtEndian>

namespace lw {
namespace {

double scalarAt(Scalar scalar, const char* bytes)
{
    switch (scalar) {
    case Scalar::Half:
        return float(qFromUnaligned<qfloat16>(bytes));
    case Scalar::Float:
        return qFromUnaligned<float>(bytes);
    case Scalar::Double:
        return qFromUnaligned<double>(bytes);
    default:
        Number number = 0;
        for (int index = scalarSize(scalar) - 1; index >= 0; --index)
            number = 256 * number + quint8(bytes[index]);
        const Number range = highestValue(scalar) - lowestValue(scalar) + 1;
        return double(number > highestValue(scalar) ? number - range : number);
    }
}

DryValue dryValueAt(const TypePtr& type, const char* bytes, Language language)
{
    if (type->isScalar())
        return {scalarAt(type->scalar, bytes), 0, type};
    if (type->kind != Type::Kind::Number && type->kind != Type::Kind::Struct)
        return DryValue::unknown(type);
    DryValue value{.type = type};
    for (int part = 0; part < (type->kind == Type::Kind::Number ? type->lanes : int(type->fields.size()));
         ++part)
        value.parts.push_back(
            dryValueAt(typeOfPart(type, part), bytes + offsetOfPart(*type, part, language), language));
    return value;
}

void appendNumbersOf(const DryValue& value, bool withValues, std::vector<double>& numbers)
{
    // Whether an integer is 0 matters even where it chooses no way.
    const bool isHidden = !withValues && (value.origins & FromArgument) != 0;
    numbers.push_back(!isHidden ? value.number : !value.isReal() && value.number == 0 ? 0 : 1);
    for (const DryValue& part : value.parts)
        appendNumbersOf(part, withValues, numbers);
}

} // namespace

RealLaunch::RealLaunch(const NativeSetup& of, DryRun::Care care)
    : setup(of), arguments(allArguments(of.kernel)),
      dryRun(of.kernel.preprocessed, of.kernel.outline, of.kernel.language, of.pass.scope, of.pass.function)
{
    dryRun.care = care;
    for (const Argument* argument : arguments)
        addValueOf(*argument);
    for (const Argument& global : setup.kernel.globals)
        globals_ << global.name();
}

void RealLaunch::addValueOf(const Argument& argument)
{
    const int index = int(values_.size());
    const TypePtr& type = argument.variable.type;
    const Language language = setup.kernel.language;
    DryValue& value = values_.emplace_back(DryValue{.type = type, .memory = index});
    qint64& length = bytes_.emplace_back();
    if (argument.role == Role::Local)
        value = {.number = index * localMemorySpacing, .type = type, .memory = DryValue::localMemory};
    if (const NativeShape* image = imageOf(index); image && !image->isBuffer())
        dryRun.textureSizes[index] = image->storedSize.value();
    if (argument.isImage() || argument.role == Role::Sampler || argument.role == Role::Buffer ||
        setup.call.links.contains(argument.name())) {
        length = setup.bytesOfTables.value(argument.name());
        return;
    }
    if (argument.role == Role::Local || argument.role == Role::Scratch) {
        length = setup.variables.count(*argument.count).whole() * valueTypeOf(argument).sizeIn(language);
        return;
    }

    const Packing packing = setup.valueOf(argument);
    const TypePtr& held = type->isPointerOrArray() ? type->element : type;
    if (type->isPointerOrArray()) {
        length = packing.elements.whole() * packing.elementBytes;
        if (argument.count || type->kind == Type::Kind::Array || length != held->sizeIn(language))
            return;
    }
    const QByteArray bytes = bytesOf(packing, argument.variable.at);
    value = bytes.size() < held->sizeIn(language) ? DryValue::unknown(held)
                                                  : dryValueAt(held, bytes.data(), language);
    if (dryRun.care == DryRun::Care::Exact &&
        (argument.role == Role::Parameter || argument.role == Role::Derived))
        value.addOrigin(FromArgument);
    if (type->isPointerOrArray())
        value = {.type = type, .parts = {value}};
}

QSize RealLaunch::extent() const
{
    return setup.isMasked() ? setup.items.value() : (setup.groupCount * setup.group).value();
}

WorkItem RealLaunch::itemWithId(QPoint id, int layer) const
{
    const QSize group = setup.group.value();
    return {.group = {id.x() / group.width(), id.y() / group.height()},
            .local = {id.x() % group.width(), id.y() % group.height()},
            .groupSize = group,
            .groupCount = setup.groupCount.value(),
            .layer = layer,
            .layers = int(setup.layers.whole()),
            .launchSize = extent()};
}

WorkItem RealLaunch::itemAt(QPointF place) const
{
    const QSize all = extent();
    return itemWithId({int(place.x() * (all.width() - 1)), int(place.y() * (all.height() - 1))},
                      int(place.x() * double(setup.layers.whole() - 1)));
}

WorkItem RealLaunch::asItIsTold(const WorkItem& item) const
{
    if (!pretendsItsLaunch(setup.kernel))
        return item;
    const QPoint id(item.group.x() * item.groupSize.width() + item.local.x(),
                    item.group.y() * item.groupSize.height() + item.local.y());
    const QSize items = setup.items.value();
    if (setup.native.numbering == NativeLaunch::Numbering::GroupPerLine)
        return {{id.y(), 0}, {id.x(), 0}, {items.width(), 1}, {items.height(), 1},
                item.layer,  0,           item.layers};
    return {id, {}, {1, 1}, items, item.layer, 0, item.layers};
}

bool RealLaunch::mayStore(const WorkItem& item) const
{
    const std::array ids = {item.group.x() * item.groupSize.width() + item.local.x(),
                            item.group.y() * item.groupSize.height() + item.local.y()};
    for (size_t index = 0; index < arguments.size(); ++index) {
        for (size_t dimension = 0; dimension < ids.size(); ++dimension) {
            if (arguments[index]->name() == setup.native.storeLimits[dimension] &&
                ids[dimension] >= values_[index].number)
                return false;
        }
    }
    return true;
}

Trace RealLaunch::follow(const WorkItem& item, const QMap<int, double>& changed)
{
    std::vector<DryValue> values = values_;
    for (auto each = changed.begin(); each != changed.end(); ++each)
        values[size_t(each.key())].number = *each;
    Trace trace = dryRun.run(values, globals_, asItIsTold(item), setup.size.value());
    if (dryRun.care == DryRun::Care::Exact && !mayStore(item)) {
        std::erase_if(trace.accesses, [&](const MemoryAccess& each) {
            return each.isWrite && arguments[each.memory]->isWritten();
        });
    }
    return trace;
}

const NativeShape* RealLaunch::imageOf(int argument) const
{
    const Argument& wanted = *arguments[size_t(argument)];
    return wanted.isImage() ? &setup.imageNamed(wanted.name()) : nullptr;
}

std::vector<double> RealLaunch::circumstances(bool withValues) const
{
    std::vector<double> numbers(bytes_.begin(), bytes_.end());
    const auto add = [&](const Extent& size) {
        numbers.insert(numbers.end(), {double(size.width.value()), double(size.height.value())});
    };
    const std::optional<Expression>& shared = setup.pass.dynamicSharedBytes;
    add({setup.layers, shared ? setup.variables.count(*shared) : 0});
    add({withValues, setup.size.area()});
    for (const Extent& size : {setup.call.input.size, setup.items, setup.group})
        add(size);
    for (const NativeShape& image : setup.images) {
        add(image.storedSize);
        add({image.rowBytes(), image.followsInput});
    }
    for (const DryValue& value : values_)
        appendNumbersOf(value, withValues, numbers);
    return numbers;
}

} // namespace lw
