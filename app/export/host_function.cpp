#include "app/export/host_function.h"

#include "app/export/cpp_expression.h"
#include "app/export/host_parameters.h"
#include "app/export/readable_source.h"
#include "gpu/engine/argument_bytes.h"
#include "gpu/kernel/value_arguments.h"
#include "gpu/language/token_ranges.h"

namespace lw {
namespace {

/// `tint.y` is lane 1 of `tint`.
std::pair<QString, size_t> baseAndLaneOf(const QString& name)
{
    const qsizetype lane =
        name.size() > 2 && name[name.size() - 2] == '.' ? QStringView(u"xyzw").indexOf(name.back()) : -1;
    return lane < 0 ? std::pair(name, size_t(0)) : std::pair(name.chopped(2), size_t(lane));
}

} // namespace

HostFunction::HostFunction(const ExportStep& step)
    : types(step.filter->language), step_(step), filter_(*step.filter)
{
    const QString taken =
        "device input parameters outputs result format target group groups block items size turn channel "
        "base "
        "latest i kernel filters pi as require within oneOf clamped rounded inPixels countOf sizeOf blocksIn "
        "setNumbers tabulated normalized numbersIn writeCsv paddedTo groupDividing Size Format Depth Image "
        "Buffer Numbers LocalMemory Sampler Sample Layout NativeImage TextureFormat Grid row put " +
        step.programName();
    for (const QString& name : taken.split(' '))
        names_ << name;
    builtIns_ = {{"width", "input.format.size.width"},
                 {"height", "input.format.size.height"},
                 {"input.x", "input.format.size.width"},
                 {"input.y", "input.format.size.height"},
                 {"channels", "4"},
                 {"scale", "1"},
                 {"group.x", "1"},
                 {"group.y", "1"},
                 {"depth", QString::number(8 * bytesPerSample(step.input))},
                 {"file_depth", QString::number(8 * bytesPerSample(step.fileDepth))},
                 {"opaque", "0"},
                 {"gpu", "device.isGpu()"},
                 {"csv", filter_.hasCsv() ? QString("!parameters.%1.empty()").arg(csvMember) : "0"}};

    opening_ << QString("require(input.format.depth == Depth::%1, \"%2 was exported for %3 images.\");")
                    .arg(depthEnumerator(step.input), step.title, depthWords(step.input));
    for (const Parameter& parameter : filter_.parameters) {
        const QString name = parameters_[parameter.name] = claimName(parameter.name);
        if (parameter.kind != Parameter::Kind::Image) {
            opening_ << QString("const %1 %2 = %3;")
                            .arg(parameter.count == 1 ? "double" : "Numbers", name,
                                 parameterValue(step, parameter));
            continue;
        }
        opening_
            << QString("const Image %1 = device.upload(%2);").arg(name, parameterMember(step, parameter));
        builtIns_[parameter.name + ".x"] = name + ".format.size.width";
        builtIns_[parameter.name + ".y"] = name + ".format.size.height";
    }
}

void HostFunction::addLine(const QString& code)
{
    for (const QString& line : code.split('\n'))
        lines_ << (line.isEmpty() ? line : QString(qsizetype(4) * depth_, ' ') + line);
}

void HostFunction::openBlock(const QString& head)
{
    addLine((head + " {").trimmed());
    ++depth_;
}

void HostFunction::closeBlock()
{
    --depth_;
    addLine("}");
}

void HostFunction::addCall(const QString& function, const QStringList& arguments)
{
    addLine(wrappedCall(function, arguments, 4 * depth_) + ';');
}

QString HostFunction::claimName(const QString& wish)
{
    QString name = cppIdentifier(wish);
    for (int number = 1; names_.contains(name); ++number)
        name = cppIdentifier(wish) + (number == 1 ? "Value" : "Value" + QString::number(number));
    names_ << name;
    if (!scopeValues_.isEmpty())
        scopeNames_ << name;
    return name;
}

void HostFunction::beginScope(const QHash<QString, QString>& values)
{
    scopeValues_ = values;
}

void HostFunction::endScope()
{
    for (const QString& name : std::exchange(scopeNames_, {}))
        names_.remove(name);
    scopeValues_.clear();
    scopeDeclared_.clear();
}

QString HostFunction::formula(const Expression& expression)
{
    return cppExpression(expression, [&](const QString& name) { return name == "i" ? "0.0" : nameOf(name); });
}

QString HostFunction::sizeFormula(const std::vector<Expression>& pair)
{
    const QString width = formula(pair[0]);
    return "sizeOf(" + width + ", " + formula(pair[1]) + ')';
}

bool HostFunction::dependsOn(const Expression& expression, const QStringList& names) const
{
    QStringList reached = expression.variables();
    for (qsizetype index = 0; index < reached.size(); ++index) {
        if (names.contains(reached[index]))
            return true;
        if (const Argument* derived = derivedArgument(baseAndLaneOf(reached[index]).first)) {
            for (const Expression& each : derived->value)
                reached << each.variables();
            reached.removeDuplicates();
        }
    }
    return false;
}

const Argument* HostFunction::derivedArgument(const QString& name) const
{
    for (const Argument* each : allArguments(filter_)) {
        if (each->name() == name && !each->value.empty() && each->type().kind == Type::Kind::Number)
            return each;
    }
    return nullptr;
}

/// Names hide each other as in Variables::lookUp().
QString HostFunction::nameOf(const QString& variable)
{
    if (variable.startsWith("lw_"))
        return builtInName(variable.mid(3));
    if (pending_.contains(variable) && (builtIns_.contains(variable) || variable == "turn"))
        return builtInName(variable);
    const auto [base, lane] = baseAndLaneOf(variable);
    for (const QString& name : {variable, base}) {
        for (const Parameter& parameter : filter_.parameters) {
            if (parameter.name == name && parameter.kind != Parameter::Kind::Image)
                return parameters_[name] +
                       (parameter.count == 1 ? "" : QString(".at(%1)").arg(name == variable ? 0 : lane));
        }
    }
    if (const Argument* derived = derivedArgument(base))
        return derivedName(variable, *derived, lane);
    const QHash<QString, double>& constants = filter_.outline.scope.constants;
    if (constants.contains(variable) &&
        !QStringList{"width", "height", "channels", "scale"}.contains(variable))
        return declareOnce(variable, variable, cppNumber(constants[variable]));
    return builtInName(variable);
}

QString HostFunction::builtInName(const QString& variable)
{
    if (scopeValues_.contains(variable))
        return "double(" + scopeValues_[variable] + ')';
    return declareOnce("lw_" + variable, variable, builtIns_.value(variable, "0"));
}

QString HostFunction::declareOnce(const QString& key, const QString& wish, const QString& code)
{
    if (!declared_.contains(key)) {
        const QString name = declared_[key] = claimName(wish);
        scopeNames_.removeAll(name);
        opening_ << QString("const double %1 = %2;").arg(name, code);
    }
    return declared_[key];
}

QString HostFunction::derivedName(const QString& variable, const Argument& argument, size_t lane)
{
    const Expression& expression = argument.value[argument.value.size() == 1 ? 0 : lane];
    const bool isScoped = dependsOn(expression, scopeValues_.keys());
    if (const QString known = (isScoped ? scopeDeclared_ : declared_).value(variable); !known.isEmpty())
        return known;
    if (pending_.contains(variable))
        throw SourceError(expression.location(),
                          Tr::tr("The @value of '%1' depends on itself.").arg(variable));
    pending_ << variable;
    QString code = formula(expression);
    pending_.removeLast();
    const bool isRounded =
        expression.tokens().front().is("round") &&
        pastBrackets(expression.tokens(), 1, expression.tokens().size() + 1) == expression.tokens().size();
    if (!isFloating(argument.type().scalar) && !isRounded)
        code = "std::round(" + code + ')';
    if (!isScoped)
        return declareOnce(variable, variable, code);
    QString name = scopeDeclared_[variable] = claimName(variable);
    addLine(QString("const double %1 = %2;").arg(name, code));
    return name;
}

QString HostFunction::scalarOf(const Argument& argument)
{
    if (argument.value.empty() && !argument.derivedFields.contains(argument.name()))
        return parameters_[argument.name()];
    if (argument.value.empty())
        return formula(argument.derivedFields[argument.name()]);
    const Argument& first = *derivedArgument(argument.name());
    const bool isSame =
        joinTokens(first.value.front().tokens()) == joinTokens(argument.value.front().tokens()) &&
        first.type().scalar == argument.type().scalar;
    return isSame ? derivedName(argument.name(), first, 0) : formula(argument.value.front());
}

QString HostFunction::tabulated(const QString& target, const std::vector<Expression>& value, int lanes)
{
    QStringList formulas;
    for (const Expression& each : value)
        formulas << "double(" + cppExpression(each, [&](const QString& name) {
                        return name == "i" ? name : nameOf(name);
                    }) + ')';
    return QString("tabulated(%1, %2, [&](double i) {\n    return Numbers{%3};\n})")
        .arg(target, QString::number(lanes), formulas.join(", "));
}

QString HostFunction::valueOf(const Argument& argument)
{
    const Type& value = valueTypeOf(argument);
    const QString type = isBool(argument.type()) && filter_.language == Language::OpenClC
                             ? "std::int32_t"
                             : types.nameOf(value, argument.variable.at);
    if (argument.type().isScalar() && !argument.normalize) {
        const QString number = scalarOf(argument);
        const bool needsClamp = isBool(argument.type()) && argument.role == Role::Derived;
        return QString(needsClamp ? "as<%1>(clamped(%2, 0, 1))" : "as<%1>(%2)").arg(type, number);
    }

    const bool isList = &value != &argument.type();
    const int structs =
        isList && !isTable(argument) && argument.count ? step_.variables.evaluateCount(*argument.count) : 1;
    const std::vector<Leaf> leaves = leavesOf(argument, structs, filter_.language);
    QString count = QString::number(structs);
    if (isTable(argument) && argument.count)
        count = "countOf(" + formula(*argument.count) + ')';
    else if (isTable(argument))
        count = QString("countOf(%1.size() / %2.0)")
                    .arg(parameters_[argument.name()])
                    .arg(leaves.front().offsets.size());
    QString name = claimName(argument.name());
    addLine(isList ? QString("std::vector<%1> %2(%3);").arg(type, name, count) : type + ' ' + name + "{};");
    for (const Leaf& leaf : leaves) {
        const QString target = name + (isList && !isTable(argument) && structs == 1 ? "[0]" : "") +
                               memberPath(leaf.name.mid(argument.name().size()));
        QString numbers = parameters_.value(leaf.name);
        if (!argument.value.empty())
            numbers = tabulated(target, argument.value, leaf.number->lanes);
        else if (argument.derivedFields.contains(leaf.name))
            numbers = tabulated(target, {argument.derivedFields[leaf.name]}, leaf.number->lanes);
        else if (!isTable(argument) && leaf.offsets.size() == 1)
            numbers = '{' + numbers + '}';
        addLine(QString(argument.normalize ? "setNumbers(%1, normalized(%2));" : "setNumbers(%1, %2);")
                    .arg(target, numbers));
    }
    return name;
}

QString HostFunction::signature() const
{
    return wrappedCall("Image apply" + step_.title,
                       {"Device& device", "const Image& input",
                        "const " + step_.title + "Parameters& parameters", "Outputs& outputs"},
                       0);
}

QString HostFunction::text(const QStringList& headers) const
{
    QString text = "// " + asCommentText(filter_.name) + ": the host's side.\n#include \"filters.h\"\n";
    for (const QString& header : headers)
        text += "#include \"support/" + header + "\"\n";
    return text + "\nnamespace filters {\n\nextern const Program " + step_.programName() + ";\n\n" +
           types.definitions() + signature() + "\n{\n    " + opening_.join("\n    ") + "\n\n" +
           lines_.join('\n') + "\n}\n\n} // namespace filters\n";
}

} // namespace lw
