#include "app/export/host_code.h"

#include "app/export/cpp_expression.h"
#include "app/export/host_function.h"
#include "app/export/readable_source.h"
#include "gpu/engine/native_plan.h"
#include "gpu/kernel/value_arguments.h"

namespace lw {
namespace {

QString bracedSize(QSize size)
{
    return QString("{%1, %2}").arg(size.width()).arg(size.height());
}

QString samplerCode(const Sampler& sampler)
{
    const QStringList addresses = {"None", "ClampToEdge", "Border", "Repeat", "Mirror"};
    return QString("Sampler{%1, %2, Sampler::Address::%3}")
        .arg(sampler.normalized ? "true" : "false", sampler.linear ? "true" : "false",
             addresses[int(sampler.address)]);
}

/// Writes what NativePlan and NativeRun do for a whole image.
class NativeHostWriter {
public:
    explicit NativeHostWriter(const ExportStep& step)
        : step_(step), filter_(*step.filter), native_(*filter_.native),
          pass_(filter_.passes.front()), run_{.kernel = step.filter,
                                              .variables = step.variables,
                                              .fileDepth = step.fileDepth},
          code_(step)
    {
        run_.input.format.depth = step.input;
        run_.outputFormat.depth = step.output;
        for (const Argument* argument : allArguments(filter_)) {
            if (argument->role == Role::FurtherImage)
                run_.images[argument->name()].format =
                    step.step.images.value(argument->name(), step.variables.table(argument->name())).format;
            if (argument->isImage())
                images_.push_back(argument);
        }
    }

    HostCode write()
    {
        refuseWhatIsMissing();
        writeSize();
        for (const Argument* image : images_)
            declareImage(*image);
        writeItems();
        code_.addLine("\nconst Size group = " + groupCode() + ';');
        code_.beginScope({{"group.x", "group.width"}, {"group.y", "group.height"}});
        writeLaunch();
        code_.endScope();
        code_.addLine("return result;");
        return {code_.signature(), code_.text({"native_image.h"})};
    }

private:
    PixelLayout layoutOf(const Argument& image) const { return NativeShape(run_, image, {1, 1}).layout; }

    const Argument& imageNamed(const QString& name) const
    {
        return **std::ranges::find_if(images_, [&](const Argument* each) {
            return name.isEmpty() ? each->isWritten() : each->name() == name;
        });
    }

    void refuseWhatIsMissing() const
    {
        for (const Argument& global : native_.globals) {
            if (global.isImage())
                throw SourceError(global.variable.at,
                                  Tr::tr("'%1' cannot be exported, since CUDA 12 has no texture or surface "
                                         "references. Make it an argument, such as a cudaTextureObject_t.")
                                      .arg(global.name()));
        }
        for (const Argument* image : images_) {
            if (image->isLinearTexture)
                throw SourceError(
                    image->variable.at,
                    Tr::tr("'%1' cannot be exported, since it is read with tex1Dfetch. Make it a "
                           "pointer.")
                        .arg(image->name()));
            if (image->border &&
                code_.dependsOn(*image->border, {"width", "height", "channels", "lw_width", "lw_height",
                                                 "lw_channels", "group.x", "group.y"}))
                throw SourceError(
                    image->border->location(),
                    Tr::tr("This cannot be exported, since it depends on the launch that it decides."));
        }
    }

    void writeSize()
    {
        const auto demand = [&](const QString& condition, const QString& complaint) {
            code_.addOpeningLine(QString("require(%1, \"%2 %3.\");").arg(condition, step_.title, complaint));
        };
        if (const int width = native_.fixedSize.width(); width > 0)
            demand(QString("input.format.size.width == %1").arg(width),
                   QString("needs a width of %1").arg(width));
        if (const int height = native_.fixedSize.height(); height > 0)
            demand(QString("input.format.size.height == %1").arg(height),
                   QString("needs a height of %1").arg(height));
        if (native_.needsSquare)
            demand("input.format.size.width == input.format.size.height", "needs a square image");
        code_.addOpeningLine(native_.padding == QSize(1, 1)
                                 ? "const Size size = input.format.size;"
                                 : "const Size size = paddedTo(input.format.size, " +
                                       bracedSize(native_.padding) + ");");
        const QSize group = pass_.group.value_or(QSize(1, 1));
        code_.setBuiltIn("width", "size.width");
        code_.setBuiltIn("height", "size.height");
        code_.setBuiltIn("channels", QString::number(layoutOf(imageNamed({})).channels()));
        code_.setBuiltIn("group.x", QString::number(group.width()));
        code_.setBuiltIn("group.y", QString::number(group.height()));
    }

    QString pictureOf(const Argument& image) const
    {
        return image.role == Role::FurtherImage ? code_.imageNamed(image.name()) : "input";
    }

    QString toldSize(const Argument& image)
    {
        QString own = pictureOf(image) + ".format.size";
        if (!image.type().isPointerOrArray())
            return image.isWritten() ? "size" : own;
        if (image.role != Role::FurtherImage)
            return "size";
        const QString fits =
            QString("%1.width == input.format.size.width && %1.height == input.format.size.height").arg(own);
        if (std::ranges::any_of(pass_.arguments, [&](const Argument& each) {
                return each.image == image.name() && (each.role == Role::Width || each.role == Role::Size);
            }))
            return fits + " ? size : " + own;
        code_.addCall("require", {fits, "\"'" + image.name() + "' must be as large as the input.\""});
        return "size";
    }

    QString layoutCode(const Argument& image)
    {
        const QMap<Scalar, QString> samples = {{Scalar::UChar, "UChar"}, {Scalar::UShort, "UShort"},
                                               {Scalar::Int, "Int"},     {Scalar::Half, "Half"},
                                               {Scalar::Float, "Float"}, {Scalar::Double, "Double"}};
        const PixelLayout layout = layoutOf(image);
        if (!samples.contains(layout.sample))
            throw SourceError(
                image.variable.at,
                Tr::tr("An exported program cannot pass a '%1'.").arg(scalarName(layout.sample)));
        QStringList fields = {".order = \"" + layout.order + '"',
                              ".sample = Sample::" + samples[layout.sample],
                              ".white = float(" + cppNumber(layout.white) + ')'};
        const auto addIf = [&](bool isWanted, const QString& field) {
            if (isWanted)
                fields << field;
        };
        addIf(layout.isPlanar, ".isPlanar = true");
        addIf(filter_.inLinearLight, ".isLinear = true");
        addIf(image.rowAlignment != 1, ".rowAlignment = " + QString::number(image.rowAlignment));
        if (image.border) {
            const QString extra = "int(clamped(" + code_.formula(*image.border) + ", 0, 4096))";
            fields << ".border = {" + extra + ", " + (image.hasBorderRows ? extra : "0") + '}';
        }
        addIf(image.mirrored.testFlag(Qt::Horizontal), ".flipsAcross = true");
        addIf(image.mirrored.testFlag(Qt::Vertical), ".flipsDown = true");
        const Type::Kind kind = image.type().kind;
        addIf(!image.type().isPointerOrArray(),
              QString(".texture = TextureFormat{TextureFormat::Use::%1, TextureFormat::Values::%2, %3}")
                  .arg(kind == Type::Kind::Image2d         ? "OpenClImage"
                       : kind == Type::Kind::SurfaceObject ? "CudaSurface"
                                                           : "CudaTexture",
                       isFloating(image.layout.sample)      ? "Normalized"
                       : image.layout.sample == Scalar::Int ? "Signed"
                                                            : "Unsigned",
                       samplerCode(image.sampler)));
        return '{' + wrappedCall({}, fields, 12).mid(1).chopped(1).replace("\n", "\n    ") + '}';
    }

    void declareImage(const Argument& image)
    {
        const QString name = names_[&image] = code_.claimName(image.name() + "Image");
        const QString told = toldSize(image);
        code_.addLine(QString("NativeImage %1(device, %2.format.size, %3,\n    %4);")
                          .arg(name, pictureOf(image), told, layoutCode(image)));
    }

    QString itemsAlong(size_t dimension)
    {
        return dimension < native_.items.size() ? "countOf(" + code_.formula(native_.items[dimension]) + ')'
                                                : "1";
    }

    void writeItems()
    {
        const QString across = itemsAlong(0);
        code_.addLine("const Size items = {" + across + ", " + itemsAlong(1) + "};");
        if (native_.mostItems > 0)
            code_.addLine(QString("require(items.width <= %1, \"%2 stops after %1 work-items.\");")
                              .arg(QString::number(native_.mostItems), step_.title));
        layers_ = native_.items.size() > 2 ? ", " + itemsAlong(2) : QString();
    }

    QString groupCode() const
    {
        if (pass_.group)
            return bracedSize(*pass_.group);
        QString usual = native_.items.size() == 1 ? "{256, 1}" : "{32, 8}";
        if (native_.numbering == NativeLaunch::Numbering::Global)
            return native_.surplus == NativeLaunch::Surplus::Avoided ? "groupDividing(items, " + usual + ')'
                                                                     : usual;
        if (isMasked())
            return usual;
        return native_.numbering == NativeLaunch::Numbering::ByGroup ? "{1, 1}" : "{items.width, 1}";
    }

    bool isMasked() const { return native_.surplus == NativeLaunch::Surplus::Masked; }

    void writeLaunch()
    {
        const bool hasGroupPerLine =
            !isMasked() && native_.numbering == NativeLaunch::Numbering::GroupPerLine;
        code_.addLine("const Size groups = " +
                      (hasGroupPerLine
                           ? "{items.height, 1};"
                           : "blocksIn(items, " +
                                 (native_.itemsPerGroup ? bracedSize(*native_.itemsPerGroup) : "group") +
                                 ");"));
        QStringList arguments = {step_.programName(), '"' + asCommentText(native_.entry) + '"',
                                 "{groups, group" + layers_ + '}'};
        if (isMasked())
            arguments << "items.width"
                      << "items.height";
        for (const Argument& argument : pass_.arguments)
            arguments << argumentCode(argument);
        if (native_.dynamicSharedBytes)
            arguments << "LocalMemory{std::size_t(countOf(" + code_.formula(*native_.dynamicSharedBytes) +
                             ")), false}";
        for (const Argument& global : native_.globals) {
            const QString table = tableOf(global);
            code_.addCall("device.setVariable",
                          {step_.programName(), '"' + global.name() + '"', table + ".data()",
                           table + ".size() * sizeof " + table + "[0]"});
        }

        code_.addLine(
            QString("const Image result = device.image(\n    {input.format.size, Depth::%1, %2, "
                    "input.format.isLinear});\nImage base = input;")
                .arg(depthEnumerator(step_.output), filter_.writesAlpha ? "true" : "input.format.hasAlpha"));
        const bool isPlane = layoutOf(imageNamed({})).isPlane();
        const QString channel = isPlane ? "channel" : "0";
        if (isPlane)
            code_.openBlock("for (int channel = 0; channel < 3; ++channel)");
        for (const Argument* image : images_)
            code_.addLine(names_[image] + (image->role == Role::Output || image->role == Role::Scratch
                                               ? ".clear();"
                                               : ".load(" + pictureOf(*image) + ", " + channel + ");"));
        for (const QString& buffer : std::as_const(scratch_))
            code_.addLine("device.clear(" + buffer + ");");
        code_.addCall("device.launch", arguments);
        for (const Argument* image : images_) {
            if (image->isWritten())
                code_.addLine(names_[image] + ".store(result, base, " + channel + ");\nbase = result;");
        }
        if (isPlane)
            code_.closeBlock();
    }

    QString argumentCode(const Argument& argument)
    {
        if (argument.isImage())
            return names_[&argument] + (argument.type().isPointerOrArray() ? ".buffer" : ".texture");
        if (argument.role == Role::Sampler)
            return samplerCode(argument.sampler);
        if (argument.role == Role::Local || argument.role == Role::Scratch) {
            const QString bytes = QString("countOf(%1) * std::size_t(%2)")
                                      .arg(code_.formula(*argument.count),
                                           QString::number(valueTypeOf(argument).sizeIn(filter_.language)));
            if (argument.role == Role::Local)
                return "LocalMemory{" + bytes + '}';
            scratch_ << code_.claimName(argument.name());
            code_.addLine("const Buffer " + scratch_.last() + " = device.allocate(" + bytes + ");");
            return scratch_.last();
        }
        return argument.type().isPointerOrArray()
                   ? QString("device.upload(%1, %2)").arg(tableOf(argument), QString::number(leastTableBytes))
                   : valueOf(argument);
    }

    static bool isValue(const Argument& argument)
    {
        return argument.role == Role::Parameter || argument.role == Role::Derived;
    }

    /// Declares it as a `std::vector`, whatever it is.
    QString tableOf(const Argument& argument)
    {
        QString value = valueOf(argument);
        if (isValue(argument) && &valueTypeOf(argument) != &argument.type())
            return value;
        QString name = code_.claimName(argument.name() + "Table");
        code_.addLine("const std::vector " + name + "(1, " + value + ");");
        return name;
    }

    QString valueOf(const Argument& argument)
    {
        if (argument.isLength && argument.role == Role::Parameter)
            code_.addLine(QString("require(%1 != 0, \"'%2' is a length, and must not be 0.\");")
                              .arg(code_.formula(Expression::parse(argument.name(), {})), argument.name()));
        if (isValue(argument))
            return code_.valueOf(argument);
        const Type& type = argument.type().innermost();
        QStringList lanes = measure(argument);
        lanes.resize(type.lanes, "0");
        if (scalarSize(type.scalar) < 4 || argument.role == Role::Count) {
            for (QString& lane : lanes)
                lane = QString("within(\"%1\", %2, 0, %3)")
                           .arg(argument.name(), lane, cppNumber(double(highestValue(type.scalar))));
        }
        const QString scalar = code_.types.nameOf(*numberType(type.scalar), argument.variable.at);
        for (QString& lane : lanes)
            lane = "as<" + scalar + ">(" + lane + ')';
        return type.lanes == 1
                   ? lanes.front()
                   : code_.types.nameOf(type, argument.variable.at) + '{' + lanes.join(", ") + '}';
    }

    QStringList measure(const Argument& argument) const
    {
        const Argument& of = imageNamed(argument.image);
        const QString image = names_[&of];
        const PixelLayout layout = layoutOf(of);
        const auto inUnits = [&](const char* bytes, qint64 usualUnit) {
            return QStringList("double(" + image + bytes + ") / " +
                               cppNumber(argument.unit > 0 ? argument.unit : double(usualUnit)));
        };
        int mostChannels = 1;
        for (const Argument* each : images_)
            mostChannels =
                std::max(mostChannels, each->role == Role::Scratch ? 1 : layoutOf(*each).channels());
        switch (argument.role) {
        case Role::Height:
            return {image + ".size.height"};
        case Role::Channels:
            return {QString::number(argument.image.isEmpty() ? mostChannels : layout.channels())};
        case Role::Count:
            return inUnits(".byteCount()", layout.bytesPerPixel());
        case Role::PitchInBytes:
            return {image + ".rowBytes()"};
        case Role::PitchInElements:
            return inUnits(".rowBytes()", of.type().innermost().sizeIn(filter_.language));
        default:
            return {image + ".size.width", image + ".size.height", QString::number(layout.channels())};
        }
    }

    const ExportStep& step_;
    const Kernel& filter_;
    const NativeLaunch& native_;
    const Pass& pass_;
    /// Only for the layouts, which depend on its depths.
    StepRun run_;
    HostFunction code_;
    std::vector<const Argument*> images_;
    QHash<const Argument*, QString> names_;
    QStringList scratch_;
    QString layers_;
};

} // namespace

HostCode nativeHostCode(const ExportStep& step)
{
    return NativeHostWriter(step).write();
}

} // namespace lw
