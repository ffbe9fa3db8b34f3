#include "gpu/kernel/pixel/pass_call.h"

#include "gpu/kernel/argument_packing.h"
#include "gpu/kernel/literal.h"
#include "gpu/kernel/value_arguments.h"

#include <QRegularExpression>

namespace lw {
namespace {

QString constantOf(const Type& type, const Numbers& numbers)
{
    QStringList lanes;
    for (const Number number : numbers)
        lanes << QString("(%1)%2").arg(scalarName(type.scalar), exactLiteral(type.scalar, number));
    return QString("(%1)(%2)").arg(type.name, lanes.join(", "));
}

} // namespace

PassCall::PassCall(const PixelVariant& variant, const PixelEntry& entry, QString stage, bool takesNotes)
    : kernel_(*variant.kernel), variant_(variant), entry_(entry), stage_(std::move(stage)),
      takesNotes_(takesNotes)
{
    QStringList forwarded;
    for (const Argument& argument : entry.pass->arguments) {
        forwarded << forward(argument, nameFor("arg", argument));
        if (entry.constants.contains(argument.name()))
            forwarded.last() = constantOf(argument.type(), entry.constants[argument.name()]);
    }
    call = entry.pass->function.name + '(' + forwarded.join(", ") + ')';
}

QString PassCall::nameFor(const char* kind, const Argument& argument) const
{
    return QString("lw_%1%2_%3").arg(kind, stage_, argument.name());
}

/// Declares what the kernel needs for the argument, and gives the expression that the pass gets.
QString PassCall::forward(const Argument& argument, const QString& name)
{
    const Type& type = argument.type();
    switch (passingOf(argument)) {
    case Passing::Image:
        return forwardImage(argument, name);
    case Passing::Value:
        take(isBool(type) ? "int" : numberType(type.scalar, type.lanes)->name, name);
        return type.enumerators.empty() ? name : '(' + type.name + ')' + name;
    case Passing::LocalMemory:
        takeAsDeclared(argument, name);
        return name;
    case Passing::Memory:
        return forwardMemory(argument, name);
    case Passing::None:
        break;
    }
    if (argument.role == Role::Local) {
        setUp += declarationAs(argument, name) + ';';
        return name;
    }
    return argument.role == Role::Position ? "lw_p" : "lw_target";
}

QString PassCall::forwardImage(const Argument& argument, const QString& name)
{
    const auto own = [&](const char* kind) { return nameFor(kind, argument); };
    take("__global const void* restrict", own("pixels"));
    take("int2", own("extent"));
    take("int4", own("window"));
    take("int", own("decodes"));
    take("int", own("storage"));
    if (argument.role != Role::FurtherImage)
        pictures << name;
    const bool isMade = argument.role == Role::PassResult;
    // A pass's own pixels are another's on its first turn.
    const bool isOwnTurn = isMade && argument.name() == entry_.pass->image;
    const std::optional<Storage> storage =
        argument.role == Role::Input ? variant_.input : variant_.images.value(argument.name(), Storage());
    if (argument.role == Role::Input)
        std::tie(input, inputPixels) = std::pair(name, own("pixels"));
    const bool isWholeSize =
        argument.role != Role::FurtherImage && kernel_.result.empty() && kernel_.passes.size() == 1;
    setUp +=
        QString("Image %1 = lw_image(%2, %3, %4, %5, %6, %7);")
            .arg(name, own("pixels"), isWholeSize ? "lw_extent" : own("extent"), own("window"),
                 storage && !isOwnTurn ? QString::number(storage.value_or(Storage()).code()) : own("storage"),
                 QString::number(int(kernel_.edge)), variant_.linearLight ? own("decodes") : "0");
    if (takesNotes_)
        setUp += name + ".notes = lw_noted;";
    if (variant_.guardsReach && isMade) {
        const auto maker = std::ranges::find(kernel_.passes, argument.name(), &Pass::image);
        setUp += QString("%1.wrong = vload4(%2, lw_wrong);").arg(name).arg(maker - kernel_.passes.begin());
    }
    return name;
}

/// Structs and private arrays travel in a buffer, because kernels may not take all of them by value.
QString PassCall::forwardMemory(const Argument& argument, const QString& name)
{
    if (argument.variable.space != AddressSpace::Private) {
        takeAsDeclared(argument, name);
        return name;
    }
    const Type& value = valueTypeOf(argument);
    const Type& inner = value.innermost();
    const int elements =
        argument.count && argument.role == Role::Parameter ? int(argument.count->evaluate({})) : 1;
    take(QString("__global const %1*").arg(inner.name), nameFor("bytes", argument));
    setUp += QString("%1 %2[%3]%4; for (int lw_i = 0; lw_i < %6; ++lw_i) ((%1*)%2)[lw_i] = %5[lw_i];")
                 .arg(inner.name, name, QString::number(elements), value.spelling().mid(inner.name.size()),
                      nameFor("bytes", argument))
                 .arg(elements * value.sizeIn(Language::OpenClC) / inner.sizeIn(Language::OpenClC));
    return &value == &argument.type() ? name + "[0]" : name;
}

/// An array as the pointer that it is, so that a struct can hold it too.
void PassCall::takeAsDeclared(const Argument& argument, const QString& name)
{
    static const QRegularExpression array(R"((\blw_\w+) \[[^\]]*\])");
    parameters.push_back({declarationAs(argument, name).replace(array, "(*\\1)"), name});
}

QString PassCall::declarationAs(const Argument& argument, const QString& name) const
{
    QStringList words;
    for (const Token& token : argument.variable.tokens.in(kernel_.tokens()))
        words << (token.text == argument.name() ? name : token.text);
    return words.join(' ');
}

} // namespace lw
