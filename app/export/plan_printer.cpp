#include "app/export/plan_printer.h"

#include "app/export/cpp_writer.h"
#include "app/export/readable_source.h"

namespace lw {
namespace {

QString cppTypeOf(Scalar scalar, const Location& at)
{
    if (scalar == Scalar::Half)
        throw SourceError(at, Tr::tr("An exported program cannot pass a '%1'.").arg(scalarName(scalar)));
    if (scalar == Scalar::Bool || isFloating(scalar))
        return scalarName(scalar);
    return QString("std::%1int%2_t").arg(lowestValue(scalar) < 0 ? "" : "u").arg(8 * scalarSize(scalar));
}

QString cppBool(bool value)
{
    return value ? "true" : "false";
}

QString samplerCode(const Sampler& sampler)
{
    const QStringList addresses = {"None", "ClampToEdge", "Border", "Repeat", "Mirror"};
    return QString("Sampler{%1, %2, Sampler::Address::%3}")
        .arg(cppBool(sampler.normalized), cppBool(sampler.linear), addresses[int(sampler.address)]);
}

QString offsetsCode(const Field& field)
{
    QStringList offsets;
    for (const qint64 offset : field.offsets)
        offsets << QString::number(offset);
    return '{' + offsets.join(", ") + '}';
}

class PlanPrinter {
public:
    PlanPrinter(const Plan& plan, const PlanSurroundings& surroundings)
        : plan_(plan), surroundings_(surroundings),
          code_(QString("device input format parameters outputs turn i filters as lanes require within "
                        "possible oneOf clamped "
                        "rounded inPixels sizeOf numberAt numbersOf normalized writeCsv column "
                        "largestDivisor fastSize shiftedLeft "
                        "shiftedRight bitsOfBoth bitsOfEither bitsOfOne Size Format Depth Image Picture "
                        "Buffer Numbers "
                        "Packed LocalMemory Sampler Texture TextureFormat")
                    .split(' ') +
                surroundings.programs)
    {
    }

    QString text()
    {
        printBlock(plan_.operations);
        code_.addLine("return " + names_[plan_.result.slot] + ';');
        return code_.text();
    }

private:
    void printBlock(const op::Block& block)
    {
        for (const op::Operation& operation : block)
            std::visit([this](const auto& each) { print(each); }, operation.kind);
    }

    /// What only tiles, kept results and lenses need.
    template <typename Kind>
    void print(const Kind&)
    {
        throw std::logic_error("A plan for export has an operation that only a session can carry out.");
    }

    void print(const op::Stage& stage)
    {
        node_ = stage.nodes.front();
        code_.addLine("\n// " + asCommentText(stage.title));
        declare(stage.result);
        code_.inBlock({}, [&] {
            for (const Slot slot : stage.ownSlots)
                declare(slot);
            printBlock(stage.body);
        });
    }

    void print(const op::Load& load)
    {
        if (load.node == 0) {
            names_[load.image.slot] = "input";
            return;
        }
        const QString member = surroundings_.memberOf(load.node, load.parameter);
        code_.addCall("require",
                      {member + ".format.depth == Depth::" + depthEnumerator(load.image.storage.depth),
                       cppString(QString("'%1' was exported with another depth.").arg(load.parameter))});
        code_.addLine(names_[load.image.slot] + " = device.upload(" + member + ");");
    }

    void print(const op::NewImage& made)
    {
        const PlannedImage& image = made.image;
        const QString size = sizeCode(image.size);
        code_.addLine(QString("%1 = device.image({%2, Depth::%3, %4, %5});")
                          .arg(names_[image.slot], size, depthEnumerator(image.storage.depth),
                               truthCode(image.hasAlpha), cppBool(image.encoding.isLinear())));
    }

    void print(const op::NewBuffer& made)
    {
        code_.addLine(
            QString("if (!%1.memory)\n    %1 = device.%2(%3);")
                .arg(names_[made.slot], made.isZeroed ? "zeros" : "allocate", bytesCode(made.bytes)));
    }

    void print(const op::NewTexture& made)
    {
        const TextureFormat& format = made.format;
        const QStringList uses = {"OpenClImage", "CudaTexture", "CudaLinearTexture", "CudaSurface"};
        const QStringList values = {"Normalized", "Unsigned", "Signed"};
        code_.addCall(names_[made.slot] + " = device.texture",
                      {"{TextureFormat::Use::" + uses[int(format.use)],
                       "TextureFormat::Values::" + values[int(format.values)], samplerCode(format.sampler),
                       sizeCode(made.size), QString::number(format.channels),
                       QString::number(bytesPerSample(format.depth)) + '}'});
    }

    void print(const op::Assign& assign)
    {
        code_.addLine(names_[assign.slot] + " = " + names_[assign.from] + ';');
    }
    void print(const op::Release& release) { code_.addLine(names_[release.slot] + " = {};"); }

    void print(const op::Fill& fill)
    {
        QStringList arguments = {bufferIn(fill.slot)};
        if (fill.offset.mayHold() || fill.bytes)
            arguments << bytesCode(fill.offset);
        if (fill.bytes)
            arguments << bytesCode(*fill.bytes);
        if (fill.bytes && fill.byte != 0)
            arguments << QString::number(fill.byte);
        code_.addCall("device.clear", arguments);
    }

    void print(const op::CopyTexture& copy)
    {
        const QString& texture = names_[copy.texture];
        const QString& buffer = names_[copy.buffer];
        code_.addCall("device.copy",
                      copy.isIntoTexture ? QStringList{buffer, texture} : QStringList{texture, buffer});
    }

    void print(const op::Launch& launch)
    {
        const QString& program = surroundings_.programs[launch.program];
        for (const auto& [index, operand] : launch.variables) {
            const QString variable = surroundings_.kernels[launch.program][index].mid(1);
            code_.addCall("device.setVariable", {program, cppString(variable), operandCode(operand)});
        }
        for (const Slot slot : launch.zeroed)
            code_.addLine("device.clear(" + bufferIn(slot) + ");");
        const QString groups = sizeCode(launch.groups);
        const QString group = sizeCode(launch.group);
        QStringList arguments = {program, kernelCode(launch.kernel, surroundings_.kernels[launch.program]),
                                 '{' + groups,
                                 group + (launch.layers.isKnown() && launch.layers.value() == 1
                                              ? "}"
                                              : ", int(" + code_.codeOf(launch.layers) + ")}")};
        for (const Operand& operand : launch.operands)
            arguments << operandCode(operand);
        code_.addCall("device.launch", arguments);
    }

    void print(const op::Transform& transform)
    {
        code_.addCall("device.transform", {bufferIn(transform.slot), sizeCode(transform.size),
                                           "int(" + code_.codeOf(transform.planes) + ')'});
    }

    void print(const op::When& when)
    {
        code_.inBlock("if (" + code_.codeOf(when.condition) + ')', [&] { printBlock(when.body); });
    }

    void print(const op::Repeat& repeat)
    {
        code_.inBlock(QString("for (double %1 = 0; %1 < %2; ++%1)")
                          .arg(turnVariable, code_.codeOf(repeat.turns.called("turns"))),
                      [&] {
                          printBlock(repeat.body);
                          if (repeat.goesOn >= 0)
                              code_.addLine("if (device.firstOf<std::uint32_t>(" + names_[repeat.goesOn] +
                                            ") == 0)\n    break;");
                      });
    }

    void print(const op::Require& require)
    {
        code_.addCall("require", {code_.codeOf(require.condition), cppString(require.complaint)});
    }

    void print(const op::Measure& measure)
    {
        code_.addLine(
            QString(
                "const double %1 = device.firstOf<%2>(%3);\nif (%3.memory)\n    outputs.push_back({%4, %1});")
                .arg(measure.variable, cppTypeOf(measure.scalar, {}), names_[measure.slot],
                     cppString(measure.name)));
    }

    void print(const op::WriteRows& rows)
    {
        const QString path = surroundings_.memberOf(node_, {});
        for (const op::WriteRows::Table& table : rows.tables) {
            const QString& buffer = names_[table.slot];
            code_.inBlock("if (!" + path + ".empty()" +
                              (&table == &rows.tables.front() ? ")" : " && " + buffer + ".memory)"),
                          [&] {
                              QStringList arguments = {"device",
                                                       path,
                                                       cppString(table.heading()),
                                                       buffer,
                                                       code_.codeOf(table.layout.elements),
                                                       QString::number(table.layout.elementBytes)};
                              for (const Field& field : table.layout.fields)
                                  arguments << "column<" + cppTypeOf(field.scalar, table.at) + ">(" +
                                                   offsetsCode(field) + ')';
                              code_.addCall("writeCsv", arguments);
                          });
        }
    }

    QString kernelCode(const Formula& kernel, const QStringList& names)
    {
        if (kernel.isKnown())
            return cppString(names[kernel.whole()]);
        const std::vector<Formula>& choice = kernel.term()->operands;
        const QString condition = code_.codeOf(choice[0].called("isAsExported"));
        const QString yes = kernelCode(choice[1], names);
        return '(' + condition + " ? " + yes + " : " + kernelCode(choice[2], names) + ')';
    }

    QString operandCode(const Operand& operand)
    {
        const Operand::Value& value = operand.value;
        if (const auto* lanes = std::get_if<Scalars>(&value)) {
            return (lanes->numbers.size() == 1 ? "as<" : "lanes<") + cppTypeOf(lanes->scalar, operand.at) +
                   ">(" + code_.codeOf(lanes->numbers).join(", ") + ')';
        }
        if (const auto* packing = std::get_if<Packing>(&value))
            return packingCode(*packing, operand);
        if (const auto* buffer = std::get_if<BufferOperand>(&value))
            return buffer->offset.mayHold()
                       ? "device.tail(" + bufferIn(buffer->slot) + ", " + bytesCode(buffer->offset) + ')'
                       : bufferIn(buffer->slot);
        if (const auto* image = std::get_if<ImageOperand>(&value))
            return "Picture{" + names_[image->slot] +
                   (image->decodes.mayHold() ? ", " + truthCode(image->decodes) + '}' : "}");
        if (const auto* texture = std::get_if<TextureOperand>(&value))
            return names_[texture->slot];
        if (const auto* local = std::get_if<LocalOperand>(&value))
            return "LocalMemory{" + bytesCode(local->bytes) + (local->isArgument ? "}" : ", false}");
        if (const auto* sampler = std::get_if<Sampler>(&value))
            return samplerCode(*sampler);
        const Region& area = std::get<AreaOperand>(value).area;
        return operandCode(
            ints({area.left, area.top, area.left + area.size.width, area.top + area.size.height}));
    }

    QString packingCode(const Packing& packing, const Operand& operand)
    {
        const QString elements = code_.codeOf(packing.elements);
        const QString name = code_.claimName(operand.name + " bytes");
        code_.addLine(
            QString("Packed %1(%2, %3);").arg(name, elements, QString::number(packing.elementBytes)));
        for (const Field& field : packing.fields) {
            QString numbers = "numbersOf(" + code_.codeOf(field.numbers).join(", ") + ')';
            if (field.isTabulated)
                numbers = QString("%1.tabulate(%2, [&]([[maybe_unused]] double %3) {\n    return %4;\n})")
                              .arg(name, QString::number(field.offsets.size()), elementVariable, numbers);
            code_.addLine(QString("%1.set<%2>(%3, %4); // %5")
                              .arg(name, cppTypeOf(field.scalar, operand.at), offsetsCode(field),
                                   field.isNormalized ? "normalized(" + numbers + ')' : numbers,
                                   asCommentText(field.name)));
        }
        if (!packing.isInBuffer)
            return name;
        return "device.upload(" + name +
               (packing.leastBytes > 0 ? ", " + QString::number(packing.leastBytes) : "") + ')';
    }

    void declare(Slot slot)
    {
        const auto& [kind, wish] = plan_.variables[slot];
        names_[slot] = code_.claimName(wish);
        code_.addLine(QStringList{"Image ", "Buffer ", "Texture "}[int(kind)] + names_[slot] + ';');
    }

    QString bufferIn(Slot slot) const
    {
        return names_[slot] + (plan_.variables[slot].kind == Plan::Variable::Kind::Image ? ".pixels" : "");
    }

    QString truthCode(const Formula& truth)
    {
        return truth.isKnown() ? cppBool(truth.mustHold()) : "bool(" + code_.codeOf(truth) + ')';
    }

    QString bytesCode(const Formula& bytes)
    {
        return bytes.isKnown() ? QString::number(bytes.whole()) : "std::size_t(" + code_.codeOf(bytes) + ')';
    }

    QString sizeCode(const Extent& size)
    {
        return "sizeOf(" + code_.codeOf({size.width, size.height}).join(", ") + ')';
    }

    const Plan& plan_;
    const PlanSurroundings& surroundings_;
    CppWriter code_;
    QHash<Slot, QString> names_;
    int node_ = 0;
};

} // namespace

QString printPlan(const Plan& plan, const PlanSurroundings& surroundings)
{
    return PlanPrinter(plan, surroundings).text();
}

QString depthEnumerator(Depth depth)
{
    return QStringList{"UInt8", "UInt16", "Float32"}[int(depth)];
}

} // namespace lw
