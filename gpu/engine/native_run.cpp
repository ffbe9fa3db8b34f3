#include "gpu/engine/native_run.h"

#include "gpu/engine/argument_bytes.h"
#include "gpu/engine/native_image.h"
#include "gpu/engine/native_program.h"
#include "gpu/filter/value_arguments.h"

#include <cmath>
#include <list>

namespace lw {
namespace {

int largestDivisor(int number, int atMost)
{
    while (number % atMost != 0)
        --atMost;
    return atMost;
}

class NativeRun {
public:
    NativeRun(Workspace& workspace, StepRun& run)
        : workspace_(workspace), run_(run), filter_(*run.filter), native_(*filter_.native),
          pass_(filter_.passes.front())
    {
        const QSize size = run.input.format.size;
        const QSize step = native_.padding;
        size_ = {divideRoundingUp(size.width(), step.width()) * step.width(),
                 divideRoundingUp(size.height(), step.height()) * step.height()};
    }

    DeviceImage run()
    {
        Program& program = build();
        checkSize();
        for (const Argument* argument : allArguments(filter_)) {
            if (argument->isImage())
                reportLosses(images_.emplace_back(workspace_, run_, *argument, sizeFor(*argument)));
        }
        run_.variables.setImageSize(size_);
        run_.variables.setChannels(imageNamed({}).layout().channels());
        const Launch launch = plan();
        workspace_.checkLimits(program, 0, launch, pass_.function.at);
        for (int index = 0; index < int(native_.globals.size()); ++index)
            program.setVariable(index + 1, valueOf(native_.globals[index]));

        DeviceImage result = workspace_.pool.takeImage(run_.outputFormat);
        const DeviceImage* base = &run_.input;
        for (int channel = 0; channel < (imageNamed({}).layout().isPlane() ? 3 : 1); ++channel) {
            PassReport report{pass_.function.name, 0, 0, program.facts(0)};
            for (NativeImage& image : images_) {
                image.load(channel);
                report.bytes += image.byteCount() * (image.argument().role == Role::InPlace ? 2 : 1);
            }
            for (const std::shared_ptr<Buffer>& buffer : scratch_)
                workspace_.device.fill(*buffer, 0, buffer->size, 0);
            workspace_.timePass(report, [&] { program.launch(0, launch); });
            for (NativeImage& image : images_) {
                if (image.argument().isWritten())
                    image.store(channel, *std::exchange(base, &result), result);
            }
        }
        return result;
    }

private:
    Program& build()
    {
        const QMap<QString, Numbers> constants = run_.specializedValues();
        QString variant = "native";
        for (const Numbers& numbers : constants)
            variant += ' ' + formatValue({}, numbers);
        return workspace_.program(run_.filter, variant, [&] { return nativeProgram(filter_, constants); });
    }

    void checkSize() const
    {
        const QSize size = run_.input.format.size;
        const QSize wanted(native_.fixedSize.width() > 0 ? native_.fixedSize.width() : size.width(),
                           native_.fixedSize.height() > 0 ? native_.fixedSize.height() : size.height());
        if (wanted != size) {
            throw SourceError(
                pass_.function.at,
                Tr::tr("'%1' has the size %2 written into its code, and the image is %3. Change "
                       "those constants, or make them the arguments 'int width, int height'.")
                    .arg(pass_.function.name, spelt(wanted), spelt(size)));
        }
        if (native_.needsSquare && size.width() != size.height()) {
            throw SourceError(
                pass_.function.at,
                Tr::tr(
                    "'%1' uses one length for both sides of the image, or swaps them, so it needs a square "
                    "one. This one is %2.")
                    .arg(pass_.function.name, spelt(size)));
        }
    }

    static QString spelt(QSize size) { return QString("%1x%2").arg(size.width()).arg(size.height()); }

    QSize sizeFor(const Argument& argument) const
    {
        const QSize own = run_.imageFor(argument).format.size;
        if (!argument.type().isPointerOrArray() && !argument.isLinearTexture)
            return argument.isWritten() ? size_ : own;
        if (own == run_.input.format.size)
            return size_;
        const auto isItsWidth = [&](const Argument& each) {
            return each.image == argument.name() && (each.role == Role::Width || each.role == Role::Size);
        };
        if (std::none_of(pass_.arguments.begin(), pass_.arguments.end(), isItsWidth)) {
            throw SourceError(argument.variable.at,
                              Tr::tr("The image '%1' is %2 and the input is %3. They must be of one size, "
                                     "unless the kernel takes '%1_width' and '%1_height'.")
                                  .arg(argument.name(), spelt(own), spelt(run_.input.format.size)));
        }
        return own;
    }

    void reportLosses(const NativeImage& image) const
    {
        const PixelLayout& layout = image.layout();
        const Variable& variable = image.argument().variable;
        const bool losesDepth = run_.fileDepth != Depth::UInt8 && !isFloating(layout.sample) &&
                                (run_.fileDepth == Depth::Float32 || layout.white < 65535);
        if (losesDepth) {
            workspace_.report({{Severity::Warning, variable.at,
                                Tr::tr("'%1' holds %2, so some of the image's depth is lost.")
                                    .arg(variable.name, layout.id())}});
        }
        if (image.argument().isWritten() && layout.order.contains('a') && !run_.outputFormat.hasAlpha) {
            workspace_.report({{Severity::Note, variable.at,
                                Tr::tr("The input has no alpha, so the alpha written to '%1' is ignored. "
                                       "'// @alpha write' keeps it.")
                                    .arg(variable.name)}});
        }
    }

    /// Without a name, the result.
    const NativeImage& imageNamed(const QString& name) const
    {
        return *std::find_if(images_.begin(), images_.end(), [&](const NativeImage& each) {
            return name.isEmpty() ? each.argument().isWritten() : each.argument().name() == name;
        });
    }

    /// A grey result has one, but the kernel asks about its input.
    int mostChannels() const
    {
        int most = 1;
        for (const NativeImage& each : images_)
            most = std::max(most, each.argument().role == Role::Scratch ? 1 : each.layout().channels());
        return most;
    }

    QSize groupFor(QSize items) const
    {
        if (pass_.group)
            return *pass_.group;
        const QSize usual = native_.items.size() == 1 ? QSize(256, 1) : QSize(32, 8);
        if (native_.surplus != NativeLaunch::Surplus::Avoided &&
            native_.numbering == NativeLaunch::Numbering::Global)
            return usual;
        if (native_.numbering == NativeLaunch::Numbering::Global)
            return {largestDivisor(items.width(), usual.width()),
                    largestDivisor(items.height(), usual.height())};
        if (native_.surplus == NativeLaunch::Surplus::Masked)
            return usual;
        return {native_.numbering == NativeLaunch::Numbering::ByGroup ? 1 : items.width(), 1};
    }

    Launch plan()
    {
        Variables& variables = run_.variables;
        variables.setGroupSize(pass_.group.value_or(QSize(1, 1)));
        const auto itemsAlong = [&](size_t dimension) {
            return dimension < native_.items.size() ? variables.evaluateCount(native_.items[dimension]) : 1;
        };
        const QSize items(itemsAlong(0), itemsAlong(1));
        if (native_.mostItems > 0 && items.width() > native_.mostItems) {
            throw SourceError(
                pass_.function.at,
                Tr::tr("'%1' stops at a constant, after %2 work-items, and this image needs %3. Change that "
                       "constant, or make it an argument 'int count'.")
                    .arg(pass_.function.name)
                    .arg(native_.mostItems)
                    .arg(items.width()));
        }
        Launch launch{.groupSize = groupFor(items), .layers = itemsAlong(2)};
        variables.setGroupSize(launch.groupSize);
        const QSize covered = native_.itemsPerGroup.value_or(launch.groupSize);
        launch.groupCount = {divideRoundingUp(items.width(), covered.width()),
                             divideRoundingUp(items.height(), covered.height())};
        if (native_.surplus == NativeLaunch::Surplus::Masked)
            launch.arguments = {byValue<qint32>(items.width()), byValue<qint32>(items.height())};
        else if (native_.numbering == NativeLaunch::Numbering::GroupPerLine)
            launch.groupCount = {items.height(), 1};

        for (const Argument& argument : pass_.arguments) {
            const KernelArgument value = valueOf(argument);
            const auto* bytes = std::get_if<QByteArray>(&value);
            launch.arguments.push_back(bytes && argument.type().isPointerOrArray() ? tableHolding(*bytes)
                                                                                   : value);
        }
        if (native_.dynamicSharedBytes)
            launch.arguments.emplace_back(
                LocalMemory{size_t(variables.evaluateCount(*native_.dynamicSharedBytes)), false});
        return launch;
    }

    /// Followed by zeros, since a table is easily given too few numbers for the parameter that is its length.
    KernelArgument tableHolding(const QByteArray& bytes) const
    {
        constexpr qsizetype leastBytes = 16 << 10;
        return workspace_.pool.holding(bytes.leftJustified(leastBytes, '\0'));
    }

    KernelArgument valueOf(const Argument& argument)
    {
        if (argument.isImage())
            return imageNamed(argument.name()).kernelArgument();
        if (argument.role == Role::Sampler)
            return argument.sampler;
        if (argument.role == Role::Parameter || argument.role == Role::Derived) {
            const QByteArray bytes = argumentBytes(argument, run_.variables, filter_.language);
            if (argument.isLength && run_.variables.parameter(argument.name()).front() == 0) {
                throw SourceError(argument.variable.at,
                                  Tr::tr("'%1' seems to be a length, and it is 0. Set it, as in -p %1=3, or "
                                         "work it out with a line such "
                                         "as '// @arg %1 @value group.x + 2'. If it is a side of the image, "
                                         "add '// @bind %1=width' or "
                                         "'// @bind %1=height'.")
                                      .arg(argument.name()));
            }
            if (argument.capacity > 0 && bytes.size() > argument.capacity)
                throw SourceError(argument.variable.at,
                                  Tr::tr("'%1' was given more numbers than it holds.").arg(argument.name()));
            return bytes;
        }
        if (argument.role == Role::Local || argument.role == Role::Scratch) {
            const size_t bytes = size_t(run_.variables.evaluateCount(*argument.count)) *
                                 size_t(valueTypeOf(argument).sizeIn(filter_.language));
            if (argument.role == Role::Local)
                return LocalMemory{bytes};
            return scratch_.emplace_back(workspace_.pool.take(bytes)).get();
        }
        const Type& type = argument.type().innermost();
        QByteArray bytes(type.sizeIn(filter_.language), '\0');
        const Numbers numbers = measure(argument);
        for (int lane = 0; lane < std::min(type.lanes, int(numbers.size())); ++lane) {
            if (numbers[lane] > highestValue(type.scalar)) {
                throw SourceError(argument.variable.at,
                                  Tr::tr("'%1' would be %2, which does not fit a '%3'.")
                                      .arg(argument.name(), formatNumber(numbers[lane]), type.name));
            }
            storeScalar(type.scalar, numbers[lane], bytes.data() + lane * scalarSize(type.scalar));
        }
        return bytes;
    }

    Numbers measure(const Argument& argument) const
    {
        const NativeImage& image = imageNamed(argument.image);
        const auto inUnits = [&](size_t bytes, qint64 usualUnit) {
            return Numbers{
                std::round(Number(bytes) / (argument.unit > 0 ? argument.unit : Number(usualUnit)))};
        };
        switch (argument.role) {
        case Role::Height:
            return {Number(image.size().height())};
        case Role::Channels:
            return {Number(argument.image.isEmpty() ? mostChannels() : image.layout().channels())};
        case Role::Count:
            return inUnits(image.byteCount(), image.layout().bytesPerPixel());
        case Role::PitchInBytes:
            return {Number(image.rowBytes())};
        case Role::PitchInElements:
            return inUnits(image.rowBytes(), image.argument().type().innermost().sizeIn(filter_.language));
        default:
            return {Number(image.size().width()), Number(image.size().height()),
                    Number(image.layout().channels())};
        }
    }

    Workspace& workspace_;
    StepRun& run_;
    const Filter& filter_;
    const NativeLaunch& native_;
    const Pass& pass_;
    /// What the kernel is told, which includes any padding.
    QSize size_;
    std::list<NativeImage> images_;
    std::vector<std::shared_ptr<Buffer>> scratch_;
};

} // namespace

DeviceImage runNativeKernel(Workspace& workspace, StepRun& run)
{
    return NativeRun(workspace, run).run();
}

} // namespace lw
