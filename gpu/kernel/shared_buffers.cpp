#include "gpu/kernel/shared_buffers.h"

#include "gpu/kernel/value_arguments.h"

namespace lw {

SharedBuffers::SharedBuffers(const Call& call, PlanBuilder& plan) : call_(call), plan_(plan)
{
    for (const Argument* argument : allArguments(*call.kernel)) {
        if (argument->role != Role::Buffer || slots_.contains(argument->name()))
            continue;
        const Slot slot = slots_[argument->name()] =
            plan.slotFor(Plan::Variable::Kind::Buffer, argument->name());
        if (call.isTile)
            plan.add(op::Recall{slot, KeptKey::gathered(call.key, argument->name())});
    }
}

Slot SharedBuffers::use(const Argument& argument, const Variables& variables, bool isCertain)
{
    const Slot slot = slotOf(argument.name());
    if (allocated_.contains(argument.name()))
        return slot;
    if (call_.isTile) {
        // The room for tiles is what all such buffers leave, so no one plan counts them.
        plan_.add(op::NewBuffer{slot, bytesOfBuffer(argument, variables), !argument.startsUnset});
        plan_.add(op::Keep{slot, KeptKey::gathered(call_.key, argument.name())});
    } else {
        plan_.newBuffer(slot, bytesOfBuffer(argument, variables), !argument.startsUnset);
    }
    if (isCertain)
        allocated_ << argument.name();
    return slot;
}

void SharedBuffers::report()
{
    if (!call_.readsOutputs)
        return;
    Variables variables = call_.variables;
    QStringList seen;
    std::vector<const Argument*> tables;
    for (const Argument* argument : allArguments(*call_.kernel)) {
        if ((!argument->isReported && !argument->csvRows) || seen.contains(argument->name()))
            continue;
        seen << argument->name();
        if (argument->csvRows)
            tables.push_back(argument);
        if (argument->isReported) {
            const QString variable = QString("measured%1").arg(slotOf(argument->name()));
            plan_.add(op::Measure{slotOf(argument->name()), valueTypeOf(*argument).scalar, argument->name(),
                                  variable});
            variables.setContext(argument->name(), Formula::variable(variable, 0));
        }
    }
    if (tables.empty() || !call_.writesRows)
        return;
    op::WriteRows rows{.path = call_.csvPath};
    for (const Argument* table : tables)
        rows.tables.push_back(rowsIn(*table, slotOf(table->name()), variables, Language::OpenClC));
    plan_.add(rows);
}

Packing rowLayoutOf(const Argument& argument, Language language)
{
    Packing layout{.elementBytes = valueTypeOf(argument).sizeIn(language)};
    for (const Leaf& column : leavesOf(argument, 1, language)) {
        const QString field = column.name.mid(argument.name().size() + 1);
        layout.fields.push_back(
            {field.isEmpty() ? column.name : field, column.number->scalar, column.offsets});
    }
    return layout;
}

op::WriteRows::Table rowsIn(const Argument& argument, Slot slot, const Variables& variables,
                            Language language)
{
    Packing layout = rowLayoutOf(argument, language);
    layout.elements = variables.formula(*argument.csvRows);
    return {slot, layout, argument.name(), argument.csvRows->location()};
}

void readReports(Argument& argument, Language language)
{
    const Annotations& annotations = argument.variable.annotations;
    argument.isReported = annotations.has("output");
    if (argument.isReported && !valueTypeOf(argument).isScalar())
        throw SourceError(argument.variable.at,
                          Tr::tr("The @output '%1' must point at one number.").arg(argument.name()));
    if (const Annotation* rows = annotations.find("csv")) {
        argument.csvRows = Expression::parse(rows->text, rows->at);
        leavesOf(argument, 1, language); // Throws for what cannot be a column.
    }
}

Formula bytesOfBuffer(const Argument& argument, const Variables& variables)
{
    constexpr double mostElements = 1e12;
    const Formula count = argument.count ? Formula::of("ceil", {variables.formula(*argument.count)}) : 1;
    return Formula::of("clamp", {count, 1, mostElements}) * valueTypeOf(argument).sizeIn(Language::OpenClC);
}

bool reportsAnything(const Kernel& kernel)
{
    return std::ranges::any_of(allArguments(kernel),
                               [](const Argument* each) { return each->isReported || each->csvRows; });
}

} // namespace lw
