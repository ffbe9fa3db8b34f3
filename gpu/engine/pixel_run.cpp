#include "gpu/engine/pixel_run.h"

#include "gpu/engine/argument_bytes.h"
#include "gpu/engine/pixel_program.h"
#include "gpu/engine/tiling.h"

namespace lw {
namespace {

class PixelRun {
public:
    PixelRun(Workspace& workspace, StepRun& run)
        : workspace_(workspace), run_(run), filter_(*run.filter),
          whole_({}, run.input.format.size), variant_{run.input.format.depth, run.outputFormat.depth},
          isLaunchedWhole_(asksForItsPlaceInTheLaunch(filter_))
    {
        for (auto image = run.images.cbegin(); image != run.images.cend(); ++image)
            variant_.images[image.key()] = image->format.depth;
        variant_.constants = run.specializedValues();
    }

    DeviceImage run()
    {
        Program& program =
            workspace_.program(run_.filter, variant_.key(), [&] { return pixelProgram(filter_, variant_); });
        for (int index = 0; index < int(filter_.passes.size()); ++index) {
            const Progress::Share share = workspace_.progress.shareOf(index, filter_.passes.size());
            runPass(program, index);
        }
        return results_["filter"];
    }

private:
    void runPass(Program& program, int index)
    {
        const Pass& pass = filter_.passes[index];
        const bool isLast = &pass == &filter_.passes.back();
        const bool takesFour = runsFourPixels(filter_, variant_);
        const DeviceImage output = workspace_.pool.takeImage(
            isLast ? run_.outputFormat : ImageFormat{whole_.size(), Depth::Float32, true, false, true},
            isLast ? run_.window : run_.input.window);
        const size_t outputBytes = output.storedBytes();
        if (scatters(pass))
            workspace_.device.fill(*output.buffer, 0, outputBytes, 0);

        Launch launch{.groupSize = pass.group.value_or(takesFour ? QSize(128, 2) : QSize(32, 8))};
        run_.variables.setGroupSize(launch.groupSize);
        launch.arguments = {output.buffer.get(),
                            byValue(whole_.size()),
                            QByteArray(),
                            windowArgument(output),
                            byValue<qint32>(!output.format.hasAlpha),
                            byValue<qint32>(!output.format.isLinear)};
        PassReport report{pass.function.name, 0, outputBytes, program.facts(index)};
        for (const Argument& argument : pass.arguments)
            report.bytes += appendArgument(argument, launch.arguments);
        workspace_.checkLimits(program, index, launch, pass.function.at);

        const QSize block = takesFour ? QSize(4, 1) : pass.pixelsPerItem;
        const QSize covered(launch.groupSize.width() * block.width(),
                            launch.groupSize.height() * block.height());
        const int misalignment = takesFour && output.window.width() % 4 != 0 ? 3 : 0;
        const auto launchBand = [&](const QRect& band) {
            launch.arguments[areaArgument] = byValue(band);
            launch.groupCount = {divideRoundingUp(band.width() + misalignment, covered.width()),
                                 divideRoundingUp(band.height(), covered.height())};
            program.launch(index, launch);
        };
        workspace_.timePass(report, [&] {
            for (const WindowPiece& piece : piecesOf(areaOf(isLast), whole_.size())) {
                workspace_.inBands(aligned(piece.area, pass.group ? covered : pass.pixelsPerItem),
                                   covered.height(), !isLaunchedWhole_, launchBand);
            }
        });
        results_[pass.function.name] = output;
    }

    /// Gives the bytes of the image that the argument is, if it is one.
    size_t appendArgument(const Argument& argument, std::vector<KernelArgument>& arguments)
    {
        const Passing passing = passingOf(argument, variant_);
        if (passing == Passing::Image) {
            const DeviceImage& image =
                argument.role == Role::PassResult ? results_[argument.name()] : run_.imageFor(argument);
            arguments.insert(arguments.end(),
                             {image.buffer.get(), byValue(image.format.size), windowArgument(image),
                              byValue<qint32>(!image.format.isLinear)});
            return image.storedBytes();
        }
        if (passing == Passing::LocalMemory) {
            arguments.emplace_back(LocalMemory{size_t(run_.variables.evaluateCount(*argument.count) *
                                                      argument.type().element->sizeIn(Language::OpenClC))});
        } else if (passing != Passing::None) {
            const QByteArray bytes = argumentBytes(argument, run_.variables, Language::OpenClC);
            arguments.push_back(passing == Passing::Value ? KernelArgument(bytes)
                                                          : workspace_.pool.holding(bytes));
        }
        return 0;
    }

    QRect areaOf(bool isLast) const
    {
        if (isLast && !isLaunchedWhole_)
            return run_.area;
        if (isLaunchedWhole_ || !filter_.reach || filter_.edge == Edge::Wrap)
            return run_.input.window;
        const int margin = marginFor(run_.variables.evaluate(*filter_.reach), whole_.size());
        return windowFor(run_.area, {margin}, whole_.size());
    }

    /// Groups and blocks start where they would in the whole image, so that a part gives the same pixels.
    static QRect aligned(QRect area, QSize step)
    {
        area.setTopLeft(
            {area.left() / step.width() * step.width(), area.top() / step.height() * step.height()});
        return area;
    }

    static constexpr size_t areaArgument = 2;

    Workspace& workspace_;
    StepRun& run_;
    const Filter& filter_;
    QRect whole_;
    PixelVariant variant_;
    bool isLaunchedWhole_;
    QMap<QString, DeviceImage> results_;
};

} // namespace

DeviceImage runPixelFilter(Workspace& workspace, StepRun& run)
{
    return PixelRun(workspace, run).run();
}

} // namespace lw
