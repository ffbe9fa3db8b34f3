#include "gpu/kernel/argument_packing.h"

#include "gpu/kernel/value_arguments.h"

namespace lw {
namespace {

Formula rowsOfTable(const Argument& argument, const Variables& variables, size_t numbersEach)
{
    if (argument.count)
        return variables.count(*argument.count).called(argument.name() + "Count");
    const OpenValue* open = variables.openValue(argument.name());
    return dividedUp(open ? open->count : variables.parameter(argument.name()).size(), numbersEach);
}

void derive(Field& field, const Leaf& leaf, const std::vector<Expression>& value, bool isSingle,
            const Variables& variables)
{
    field.isTabulated = !isSingle;
    for (int lane = 0; lane < leaf.number->lanes; ++lane) {
        const Expression& expression = value[value.size() == 1 ? 0 : lane];
        field.numbers.push_back(
            isSingle ? variables.formula(expression)
                     : variables.forElement(expression, Formula::variable(elementVariable, 0)));
    }
}

void takeParameter(Field& field, const Argument& argument, const Formula& elements,
                   const Variables& variables, PlanBuilder& plan)
{
    const OpenValue* open = variables.openValue(field.name);
    const size_t each = field.offsets.size();
    const Formula given = open ? open->count : variables.parameter(field.name).size();
    const Formula wanted = elements * each;
    if (const Formula fits = areEqual(given, wanted); !fits.mustHold()) {
        plan.require(fits, argument.variable.at,
                     Tr::tr("'%1' takes %n value(s) here, but was given %2.", nullptr, int(wanted.whole()))
                         .arg(field.name, QString::number(given.whole())),
                     Tr::tr("'%1' was given another number of values than it takes.").arg(field.name));
    }
    field.isTabulated = open && (!wanted.isKnown() || wanted.value() > 4);
    if (field.isTabulated)
        field.numbers = {open->at(Formula::variable(elementVariable, 0))};
    for (size_t index = 0; !field.isTabulated && index < size_t(open ? wanted.whole() : given.whole());
         ++index)
        field.numbers.push_back(variables.numberOf(field.name, index));
}

} // namespace

Packing packingOf(const Argument& argument, const Variables& variables, Language language, PlanBuilder& plan)
{
    const Type& value = valueTypeOf(argument);
    const bool isWidened = isBool(argument.type()) && language == Language::OpenClC;
    // Each field of an array of structs is a parameter of its own, so their number is fixed.
    const int structs = &value != &argument.type() && !isTable(argument) && argument.count
                            ? int(variables.count(*argument.count).whole())
                            : 1;
    const std::vector<Leaf> leaves = leavesOf(argument, structs, language);
    Packing packing{.elementBytes = isWidened ? qint64(sizeof(qint32)) : structs * value.sizeIn(language)};
    if (isTable(argument))
        packing.elements = rowsOfTable(argument, variables, leaves.front().offsets.size());
    for (const Leaf& leaf : leaves) {
        Field& field =
            packing.fields.emplace_back(Field{.name = leaf.name,
                                              .scalar = isWidened ? Scalar::Int : leaf.number->scalar,
                                              .offsets = leaf.offsets,
                                              .isNormalized = argument.normalize});
        const bool isSingle = !isTable(argument) && leaf.offsets.size() == size_t(leaf.number->lanes);
        // Only while it is being looked up does `width` in its own @value mean the image's.
        if (!argument.value.empty() && argument.type().isScalar() &&
            QStringList{"width", "height", "channels"}.contains(argument.name()))
            field.numbers = {variables.lookUp(argument.name())};
        else if (!argument.value.empty())
            derive(field, leaf, argument.value, isSingle, variables);
        else if (argument.derivedFields.contains(leaf.name))
            derive(field, leaf, {argument.derivedFields[leaf.name]}, isSingle, variables);
        else
            takeParameter(field, argument, packing.elements, variables, plan);
    }
    return packing;
}

Operand operandFor(const Argument& argument, Language language, Operand operand)
{
    const Packing* packing = std::get_if<Packing>(&operand.value);
    if (packing && !packing->isInBuffer && argument.type().kind == Type::Kind::Number &&
        !argument.normalize && !packing->fields.front().isTabulated) {
        Scalars lanes{packing->fields.front().scalar, packing->fields.front().numbers};
        lanes.numbers.resize(size_t(packing->elementBytes / scalarSize(lanes.scalar)));
        operand.value = lanes;
    }
    operand.name = argument.name();
    operand.at = argument.variable.at;
    if (argument.type().isPointerOrArray())
        operand.elementBytes = argument.type().innermost().sizeIn(language);
    return operand;
}

} // namespace lw
