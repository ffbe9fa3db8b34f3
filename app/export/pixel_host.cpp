#include "app/export/host_code.h"

#include "app/export/cpp_expression.h"
#include "app/export/host_function.h"
#include "app/export/host_parameters.h"
#include "gpu/engine/pixel_variant.h"
#include "gpu/kernel/value_arguments.h"

namespace lw {
namespace {

/// Writes what PixelRun does to a whole image.
class PixelHostWriter {
public:
    PixelHostWriter(const ExportStep& step, const std::vector<PlannedPass>& passes)
        : step_(step), filter_(*step.filter), passes_(passes), code_(step)
    {
    }

    HostCode write()
    {
        declareState();
        for (size_t index = 0; index < passes_.size(); ++index)
            writePass(index);
        code_.addLine({});
        writeOutputs();
        if (std::ranges::none_of(passes_, [](const PlannedPass& each) {
                return each.pass->makesPixels && !each.isConditional;
            }))
            code_.addLine(
                "require(latest.pixels.memory != input.pixels.memory, \"With these parameters no pass "
                "makes pixels.\");");
        code_.addLine("return latest;");
        return {code_.signature(), code_.text(filter_.hasCsv() ? QStringList("csv.h") : QStringList())};
    }

private:
    void declareState()
    {
        const QString alpha = filter_.alphaIf
                                  ? "input.format.hasAlpha || (" + code_.formula(*filter_.alphaIf) + ')'
                              : filter_.writesAlpha ? "true"
                                                    : "input.format.hasAlpha";
        code_.addLine(
            QString("const Format result = {%1, Depth::%2,\n                       %3, "
                    "input.format.isLinear};")
                .arg(filter_.result.empty() ? "input.format.size" : code_.sizeFormula(filter_.result),
                     depthEnumerator(step_.output), alpha));
        if (filter_.linearIf)
            code_.addLine(QString("const std::int32_t %1 = bool(%2);")
                              .arg(inLinearLight_ = code_.claimName("inLinearLight"),
                                   code_.formula(*filter_.linearIf)));
        for (const PlannedPass& planned : passes_) {
            const QString& name = planned.pass->function.name;
            conditions_ << (planned.isConditional ? code_.claimName(name + "Runs") : QString());
            if (planned.isConditional)
                code_.addLine("const bool " + conditions_.last() + " = " +
                              code_.formula(*planned.pass->when) + ';');
        }
        code_.addLine("Image latest = input;");
        for (const PlannedPass& planned : passes_) {
            for (const Argument& argument : planned.pass->arguments) {
                const bool isBuffer = argument.role == Role::Buffer;
                QHash<QString, QString>& variables = isBuffer ? buffers_ : pictures_;
                if ((isBuffer || argument.role == Role::PassResult) && !variables.contains(argument.name())) {
                    variables[argument.name()] =
                        code_.claimName(argument.name() + (isBuffer ? "Buffer" : "Image"));
                    code_.addLine((isBuffer ? "Buffer " : "Image ") + variables[argument.name()] + ';');
                }
            }
        }
    }

    void writePass(size_t index)
    {
        const PlannedPass& planned = passes_[index];
        const Pass& pass = *planned.pass;
        const QString picture = pass.makesPixels ? pictures_.value(pass.function.name) : QString();
        code_.addLine("\n// " + pass.function.name + "()");
        code_.openBlock(planned.isConditional ? "if (" + conditions_[qsizetype(index)] + ')' : QString());
        if (pass.repeat) {
            refuseGroupIn(*pass.repeat);
            if (!picture.isEmpty())
                code_.addLine(picture + " = latest;");
            code_.openBlock("for (int turn = 0; turn < std::fmax(" + code_.formula(*pass.repeat) +
                            ", 1); ++turn)");
        }
        QHash<QString, QString> scope = {{"group.x", "group.width"}, {"group.y", "group.height"}};
        if (pass.repeat)
            scope["turn"] = "turn";
        code_.beginScope(scope);
        writeLaunch(index);
        code_.endScope();
        if (pass.makesPixels)
            code_.addLine((picture.isEmpty() ? picture : picture + " = ") + "latest = target;");
        if (pass.repeat && !pass.repeatsWhile.isEmpty())
            code_.addLine("if (device.firstOf<std::uint32_t>(" + buffers_[pass.repeatsWhile] +
                          ") == 0)\n    break;");
        if (pass.repeat)
            code_.closeBlock();
        code_.closeBlock();
    }

    /// The engine would take the group of the pass before.
    void refuseGroupIn(const Expression& expression) const
    {
        if (code_.dependsOn(expression, {"group.x", "group.y", "turn"}))
            throw SourceError(
                expression.location(),
                Tr::tr("This cannot be exported, since it depends on the launch that it decides."));
    }

    QString groupOf(const Pass& pass)
    {
        if (pass.group)
            return QString("{%1, %2}").arg(pass.group->width()).arg(pass.group->height());
        if (pass.items.empty())
            return "{32, 8}";
        for (const Expression& side : pass.items) {
            if (code_.dependsOn(side, {"group.x", "group.y"}))
                refuseGroupIn(side);
        }
        return code_.sizeFormula(pass.items) + ".height == 1 ? Size{256, 1} : Size{32, 8}";
    }

    QString formatOf(size_t index)
    {
        const PlannedPass& planned = passes_[index];
        if (planned.isFinal == PlannedPass::Final::Always)
            return "result";
        QString own = QString("Format{%1, Depth::%2, true, true}")
                          .arg(sizeOf(*planned.pass), depthEnumerator(planned.stored));
        if (planned.isFinal == PlannedPass::Final::Never)
            return own;
        QStringList later;
        for (size_t next = index + 1; next < passes_.size(); ++next) {
            if (passes_[next].pass->makesPixels)
                later << conditions_[qsizetype(next)];
        }
        return later.join(" || ") + " ? " + own + " : result";
    }

    QString sizeOf(const Pass& pass)
    {
        const std::vector<Expression>& shape = pass.items.empty() ? pass.makes : pass.items;
        return shape.empty() ? "input.format.size" : code_.sizeFormula(shape);
    }

    /// The arguments are those that the kernels of pixelEntries() take.
    void writeLaunch(size_t index)
    {
        const PlannedPass& planned = passes_[index];
        const Pass& pass = *planned.pass;
        code_.addLine("const Size group = " + groupOf(pass) + ';');
        QString block = "group";
        if (!pass.block.empty() || pass.pixelsPerItem != QSize(1, 1)) {
            block = "block";
            code_.addLine("const Size block = " + (pass.block.empty()
                                                       ? QString("{group.width * %1, group.height * %2};")
                                                             .arg(pass.pixelsPerItem.width())
                                                             .arg(pass.pixelsPerItem.height())
                                                       : code_.sizeFormula(pass.block) + ';'));
        }
        code_.addLine(pass.makesPixels ? "const Image target = device.image(" + formatOf(index) + ");"
                                       : "const Size items = " + sizeOf(pass) + ';');
        if (scatters(pass))
            code_.addLine("device.clear(target.pixels);");

        QStringList arguments = {step_.programName(), kernelOf(planned),
                                 QString("{blocksIn(%1, %2), group}")
                                     .arg(pass.makesPixels ? "target.format.size" : "items", block),
                                 pass.makesPixels ? "target" : "items"};
        if (!pass.block.empty())
            arguments << "block";
        if (filter_.linearIf)
            arguments << inLinearLight_;
        for (const Argument& argument : pass.arguments) {
            if (passingOf(argument, {}) != Passing::None)
                arguments << valueOf(argument, planned);
        }
        if (!pass.repeatsWhile.isEmpty())
            code_.addLine("device.clear(" + buffers_[pass.repeatsWhile] + ");");
        code_.addCall("device.launch", arguments);
    }

    QString kernelOf(const PlannedPass& planned)
    {
        QStringList matches;
        for (auto each = planned.constants.cbegin(); each != planned.constants.cend(); ++each)
            matches << code_.formula(Expression::parse(each.key(), {})) + " == " + cppNumber(each.value());
        QString general = '"' + planned.kernelName() + '"';
        return matches.isEmpty()
                   ? general
                   : matches.join(" && ") + " ? \"" + planned.specializedName() + "\" : " + general;
    }

    QString valueOf(const Argument& argument, const PlannedPass& planned)
    {
        const Passing passing = passingOf(argument, {});
        if (passing == Passing::Image)
            return argument.role == Role::Input        ? "input"
                   : argument.role == Role::PassResult ? pictures_[argument.name()]
                                                       : code_.imageNamed(argument.name());
        if (argument.role == Role::Buffer)
            return bufferOf(argument, planned);
        if (passing == Passing::LocalMemory) {
            const Type& element = *argument.type().element;
            const qint64 rawBytes = step_.input == Depth::Float32 ? 16 : 8;
            return QString("LocalMemory{countOf(%1) * std::size_t(%2)}")
                .arg(code_.formula(*argument.count),
                     QString::number(element.kind == Type::Kind::Unknown && element.name == "Raw"
                                         ? rawBytes
                                         : element.sizeIn(Language::OpenClC)));
        }
        QString value = code_.valueOf(argument);
        if (passing == Passing::Value)
            return value;
        const bool isList = &valueTypeOf(argument) != &argument.type();
        return "device.upload(" +
               (isList ? value : "std::vector<decltype(" + value + ")>(1, " + value + ')') + ')';
    }

    QString bufferOf(const Argument& argument, const PlannedPass& planned)
    {
        QString name = buffers_[argument.name()];
        if (allocated_.contains(name))
            return name;
        const QString bytes = QString::number(valueTypeOf(argument).sizeIn(Language::OpenClC));
        const QString size = argument.count ? QString("as<std::size_t>(clamped(std::ceil(%1), 1, 1e12)) * %2")
                                                  .arg(code_.formula(*argument.count), bytes)
                                            : bytes;
        const bool mayExist = mayBeAllocated_.contains(name) || planned.pass->repeat;
        code_.addLine((mayExist ? "if (!" + name + ".memory)\n    " : QString()) + name +
                      (argument.startsUnset ? " = device.allocate(" : " = device.zeros(") + size + ");");
        (planned.isConditional ? mayBeAllocated_ : allocated_) << name;
        return name;
    }

    void writeOutputs()
    {
        QHash<QString, QString> measured;
        std::vector<const Argument*> tables;
        for (const Argument* argument : allArguments(filter_)) {
            const QString buffer = buffers_.value(argument->name());
            if (argument->csvRows && std::ranges::none_of(tables, [&](const Argument* each) {
                    return each->name() == argument->name();
                }))
                tables.push_back(argument);
            if (!argument->isReported || buffer.isEmpty() || measured.contains(argument->name()))
                continue;
            const QString name = measured[argument->name()] = code_.claimName(argument->name());
            code_.addLine(QString("const double %1 = device.firstOf<%2>(%3);\nif (%3.memory)\n    "
                                  "outputs.push_back({\"%4\", %1});")
                              .arg(name, code_.types.nameOf(valueTypeOf(*argument), argument->variable.at),
                                   buffer, argument->name()));
        }
        // Of several tables the file gets the last that a pass has filled, or else the first one's heading.
        for (const Argument* table : tables) {
            const QString buffer = buffers_.value(table->name(), "Buffer()");
            code_.openBlock(QString("if (!parameters.%1.empty()%2)")
                                .arg(csvMember, table == tables.front() ? "" : " && " + buffer + ".memory"));
            code_.beginScope(measured);
            writeRows(*table, buffer);
            code_.endScope();
            code_.closeBlock();
        }
    }

    void writeRows(const Argument& table, const QString& buffer)
    {
        QStringList heading;
        QStringList columns;
        for (const Leaf& column : leavesOf(table, 1, Language::OpenClC)) {
            const QString path = column.name.mid(table.name().size());
            const QString name = path.isEmpty() ? column.name : path.mid(1);
            for (size_t lane = 0; lane < column.offsets.size(); ++lane)
                heading << (column.offsets.size() == 1 ? name : name + '_' + QString::number(lane));
            columns << "put(row" + memberPath(path) + ");";
        }
        code_.addCall("writeCsv<" + code_.types.nameOf(valueTypeOf(table), table.variable.at) + '>',
                      {"device", QString("parameters.") + csvMember, '"' + heading.join(',') + '"', buffer,
                       buffer + ".memory ? (" + code_.formula(*table.csvRows) + ") : 0",
                       "[](auto& row, auto put) { " + columns.join(' ') + " }"});
    }

    const ExportStep& step_;
    const Kernel& filter_;
    const std::vector<PlannedPass>& passes_;
    HostFunction code_;
    /// The variables that say whether each pass runs; empty for one that always does.
    QStringList conditions_;
    QString inLinearLight_;
    QHash<QString, QString> pictures_;
    QHash<QString, QString> buffers_;
    QSet<QString> allocated_;
    QSet<QString> mayBeAllocated_;
};

} // namespace

HostCode pixelHostCode(const ExportStep& step, const std::vector<PlannedPass>& passes)
{
    return PixelHostWriter(step, passes).write();
}

} // namespace lw
