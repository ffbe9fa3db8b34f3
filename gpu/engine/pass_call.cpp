#include "gpu/engine/pass_call.h"

#include "gpu/engine/argument_bytes.h"
#include "gpu/engine/literal.h"
#include "gpu/kernel/value_arguments.h"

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

PassCall::PassCall(const Kernel& kernel, const Pass& pass, const PixelVariant& variant, const QString& prefix)
    : kernel_(kernel), pass_(pass), variant_(variant)
{
    QStringList forwarded;
    for (const Argument& argument : pass.arguments)
        forwarded << forward(argument, prefix + QString::number(forwarded.size()));
    call = pass.function.name + '(' + forwarded.join(", ") + ')';
}

/// Declares what the kernel needs for the argument, and gives the expression that the pass gets.
QString PassCall::forward(const Argument& argument, const QString& name)
{
    const Type& type = argument.type();
    switch (passingOf(argument, variant_)) {
    case Passing::Image:
        return forwardImage(argument, name);
    case Passing::Value:
        parameters += ", " + (isBool(type) ? "int" : numberType(type.scalar, type.lanes)->name) + ' ' + name;
        return type.enumerators.empty() ? name : '(' + type.name + ')' + name;
    case Passing::LocalMemory:
        parameters += ", " + declarationAs(argument, name);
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
    if (argument.role == Role::Position || argument.role == Role::Output)
        return argument.role == Role::Position ? "lw_p" : "lw_target";
    return constantOf(type, variant_.constants[argument.name()]);
}

QString PassCall::forwardImage(const Argument& argument, const QString& name)
{
    parameters += QString(", __global const void* restrict %1_pixels, int2 %1_extent, int4 %1_window, int "
                          "%1_encoded, int %1_depth")
                      .arg(name);
    QString depth = QString::number(
        int(argument.role == Role::Input ? variant_.input : variant_.images.value(argument.name())));
    for (const Pass* pass : variant_.passes) {
        // A pass's own pixels are another's on its first turn.
        if (argument.role == Role::PassResult && pass->function.name == argument.name())
            depth = pass == &pass_ ? name + "_depth" : QString::number(int(variant_.depthOf(*pass)));
    }
    if (argument.role == Role::Input)
        input = name;
    const bool isWholeSize =
        argument.role != Role::FurtherImage && kernel_.result.empty() && kernel_.passes.size() == 1;
    setUp += QString("Image %1 = lw_image(%1_pixels, %2_extent, %1_window, %3, %4, %5);")
                 .arg(name, isWholeSize ? "lw" : name, depth, QString::number(int(kernel_.edge)),
                      variant_.inLinearLight ? name + "_encoded" : "0");
    return name;
}

/// Structs and private arrays travel in a buffer, because kernels may not take all of them by value.
QString PassCall::forwardMemory(const Argument& argument, const QString& name)
{
    if (argument.variable.space != AddressSpace::Private) {
        parameters += ", " + declarationAs(argument, name);
        return name;
    }
    const Type& value = valueTypeOf(argument);
    const Type& inner = value.innermost();
    const int elements = argument.count ? int(argument.count->evaluate({})) : 1;
    parameters += QString(", __global const %1* %2_bytes").arg(inner.name, name);
    setUp += QString("%1 %2[%3]%4; for (int lw_i = 0; lw_i < %5; ++lw_i) ((%1*)%2)[lw_i] = %2_bytes[lw_i];")
                 .arg(inner.name, name, QString::number(elements), value.spelling().mid(inner.name.size()))
                 .arg(elements * value.sizeIn(Language::OpenClC) / inner.sizeIn(Language::OpenClC));
    return &value == &argument.type() ? name + "[0]" : name;
}

QString PassCall::declarationAs(const Argument& argument, const QString& name) const
{
    QStringList words;
    for (const Token& token : argument.variable.tokens.in(kernel_.tokens()))
        words << (token.text == argument.name() ? name : token.text);
    return words.join(' ');
}

} // namespace lw
