#include "app/export/pixel_entries.h"

#include "app/export/readable_source.h"
#include "gpu/engine/argument_bytes.h"
#include "gpu/engine/pixel_variant.h"
#include "gpu/kernel/value_arguments.h"

namespace lw {
namespace {

class EntryWriter {
public:
    EntryWriter(const ExportStep& step, const std::vector<PlannedPass>& passes, const PlannedPass& planned)
        : step_(step), filter_(*step.filter), passes_(passes), planned_(planned), pass_(*planned.pass)
    {
    }

    QString text(bool isSpecialized)
    {
        writeTarget();
        if (!pass_.block.empty())
            parameters_ << "int2 lw_block";
        if (filter_.linearIf)
            parameters_ << "int lw_linear";
        QStringList forwarded;
        for (const Argument& argument : pass_.arguments) {
            forwarded << forward(argument);
            if (isSpecialized && planned_.constants.contains(argument.name()))
                forwarded.last() = constantOf(argument);
        }
        writePosition();
        const QString call = wrappedCall(pass_.function.name, forwarded, 24).replace("\n", "\n    ");
        body_ << (pass_.makesPixels && !pass_.find(Role::Output) ? "lw_write(lw_target, lw_p, " + call + ");"
                                                                 : call + ';');
        return (isSpecialized ? "\n// The same, for the values that were exported.\n" : "\n") +
               wrappedCall("__kernel void " +
                               (isSpecialized ? planned_.specializedName() : planned_.kernelName()),
                           parameters_, 0) +
               "\n{\n    " + body_.join("\n    ") + "\n}\n";
    }

private:
    static QString depthConstant(Depth depth) { return "LW_" + depthEnumerator(depth).toUpper(); }

    QString edgeAndLight() const
    {
        return QStringList{"LW_REPEAT", "LW_MIRROR", "LW_WRAP", "LW_ZERO"}[int(filter_.edge)] + ", " +
               (filter_.linearIf        ? "lw_linear"
                : filter_.inLinearLight ? "1"
                                        : "0");
    }

    /// A constant where it can be, so that the other depths fold away.
    QString depthOf(const PlannedPass& planned, const QString& shape) const
    {
        if (planned.isFinal == PlannedPass::Final::Maybe && planned.stored != step_.output)
            return shape + ".z";
        return depthConstant(planned.isFinal == PlannedPass::Final::Never ? planned.stored : step_.output);
    }

    void writeTarget()
    {
        if (!pass_.makesPixels) {
            parameters_ << "int2 lw_shape";
            return;
        }
        parameters_ << "__global void* restrict lw_pixels"
                    << "int4 lw_shape";
        body_ << QString("Output lw_target = lw_whole_output(lw_pixels, lw_shape, %1, %2);")
                     .arg(depthOf(planned_, "lw_shape"), edgeAndLight());
    }

    void writePosition()
    {
        const auto times = [](int factor) {
            return factor == 1 ? QString() : QString::number(factor) + " * ";
        };
        body_ << (pass_.block.empty()
                      ? QString("int2 lw_p = (int2)(%1(int)get_global_id(0), %2(int)get_global_id(1));")
                            .arg(times(pass_.pixelsPerItem.width()), times(pass_.pixelsPerItem.height()))
                      : "int2 lw_p = lw_block * (int2)((int)get_group_id(0), (int)get_group_id(1));");
        // In whole groups the surplus work-items run too, since they must reach the barriers.
        if (!pass_.group)
            body_ << "if (lw_p.x >= lw_shape.x || lw_p.y >= lw_shape.y)"
                  << "    return;";
    }

    QString constantOf(const Argument& argument) const
    {
        const Type& type = argument.type();
        const double number = planned_.constants[argument.name()];
        const Number whole = std::clamp<Number>(number, lowestValue(type.scalar), highestValue(type.scalar));
        return '(' + type.name + ')' +
               (isFloating(type.scalar)
                    ? QString::number(number, 'e', 17) + (type.scalar == Scalar::Float ? "f" : "")
                    : formatNumber(whole));
    }

    /// Declares what the kernel needs for the argument, and gives the expression that the pass gets.
    QString forward(const Argument& argument)
    {
        const Type& type = argument.type();
        QString name = argument.name() + (argument.name() == pass_.function.name ? "_before" : "");
        switch (passingOf(argument, {})) {
        case Passing::Image:
            forwardImage(argument, name);
            return name;
        case Passing::Value:
            parameters_ << (isBool(type) ? "int" : numberType(type.scalar, type.lanes)->name) + ' ' + name;
            return type.enumerators.empty() ? name : '(' + type.name + ')' + name;
        case Passing::Memory:
            if (argument.variable.space == AddressSpace::Private)
                return forwardCopy(argument, name);
            [[fallthrough]];
        case Passing::LocalMemory:
            parameters_ << declarationAs(argument, name);
            return name;
        case Passing::None:
            break;
        }
        if (argument.role != Role::Local)
            return argument.role == Role::Position ? "lw_p" : "lw_target";
        body_ << declarationAs(argument, name) + ';';
        return name;
    }

    void forwardImage(const Argument& argument, const QString& name)
    {
        const QString pixels = "lw_" + name + "_pixels";
        const QString shape = "lw_" + name + "_shape";
        QString depth = argument.role == Role::Input ? depthConstant(step_.input) : shape + ".z";
        for (const PlannedPass& each : passes_) {
            // A pass's own pixels are another's on its first turn.
            if (argument.role == Role::PassResult && each.pass->function.name == argument.name() &&
                each.pass != &pass_)
                depth = pass_.makesPixels ? depthConstant(each.stored) : depthOf(each, shape);
        }
        parameters_ << "__global const void* restrict " + pixels << "int4 " + shape;
        body_ << wrappedCall("Image " + name + " = lw_whole_image", {pixels, shape, depth, edgeAndLight()}, 4)
                         .replace("\n", "\n    ") +
                     ';';
    }

    /// Structs and private arrays travel in a buffer, because kernels may not take all of them by value.
    QString forwardCopy(const Argument& argument, const QString& name)
    {
        if (argument.type().kind == Type::Kind::Struct) {
            parameters_ << "__global const " + argument.type().name + "* " + name;
            return '*' + name;
        }
        const Type& value = valueTypeOf(argument);
        const Type& inner = value.innermost();
        const int elements = argument.count ? int(argument.count->evaluate({})) : 1;
        parameters_ << QString("__global const %1* lw_%2_stored").arg(inner.name, name);
        body_ << QString("%1 %2[%3]%4;")
                     .arg(inner.name, name, QString::number(elements),
                          value.spelling().mid(inner.name.size()))
              << QString("for (int lw_i = 0; lw_i < %1; ++lw_i)")
                     .arg(elements * value.sizeIn(Language::OpenClC) / inner.sizeIn(Language::OpenClC))
              << QString("    ((%1*)%2)[lw_i] = lw_%2_stored[lw_i];").arg(inner.name, name);
        return &value == &argument.type() ? name + "[0]" : name;
    }

    QString declarationAs(const Argument& argument, const QString& name) const
    {
        Tokens tokens;
        for (const Token& token : argument.variable.tokens.in(filter_.tokens()))
            tokens.push_back({token.kind, token.text == argument.name() ? name : token.text});
        return spacedTokens(tokens).replace(" * " + name, "* " + name);
    }

    const ExportStep& step_;
    const Kernel& filter_;
    const std::vector<PlannedPass>& passes_;
    const PlannedPass& planned_;
    const Pass& pass_;
    QStringList parameters_;
    QStringList body_;
};

} // namespace

QString pixelEntries(const ExportStep& step, const std::vector<PlannedPass>& passes)
{
    QString text = "\n// The kernels that the host launches, one for each pass.\n";
    for (const PlannedPass& planned : passes) {
        text += EntryWriter(step, passes, planned).text(false);
        if (!planned.constants.isEmpty())
            text += EntryWriter(step, passes, planned).text(true);
    }
    return text;
}

} // namespace lw
