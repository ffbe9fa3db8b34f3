#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/output_plan.h"
#include "app/cli/report.h"
#include "app/files/image_file.h"
#include "gpu/worker/worker.h"

#include <QDir>

namespace lw {
namespace {

class ApplyRun {
public:
    explicit ApplyRun(const Options& options)
        : options_(options), stack_(loadStack(options)), report_(options.report, stack_)
    {
    }

    bool run()
    {
        const bool canRun = std::all_of(stack_.begin(), stack_.end(),
                                        [](const LoadedStep& each) { return each.filter->isRunnable(); });
        if (options_.operands.isEmpty() && !blankSize(options_, stack_) && canRun)
            throw UsageError(Tr::tr("Name an input image, or give --size."));
        const std::vector<PlannedFile> plan = planOutputs(options_);
        int failures = 0;
        for (const PlannedFile& file : plan) {
            try {
                failures += convert(file) ? 0 : 1;
            } catch (const UsageError&) {
                throw;
            } catch (const Error& error) {
                complain(error.message());
                ++failures;
            }
            if (isHopeless_)
                break;
        }
        report_.write();
        return failures == 0;
    }

private:
    bool convert(const PlannedFile& file)
    {
        const LoadedImage input =
            file.input.isEmpty() ? LoadedImage{blankImage(blankSize(options_, stack_).value_or(QSize(1, 1)))}
                                 : loadImage(file.input);
        warn(input.warnings);
        checkValues(stack_, input.image.format.size);
        if (namesManyOutputs(options_.output))
            QDir().mkpath(QFileInfo(file.output).path());
        checkOutputPath(file.output);

        Reply reply;
        const HostImage result = exportImage(
            {.device = options_.device, .image = input.image, .stack = stepsOf(stack_)},
            [&](const Job& job) { return worker_.run(job, nullptr, options_.timeoutSeconds); }, reply);
        // A missing device or a kernel that does not compile would fail every other image too.
        isHopeless_ = reply.status == Reply::Status::Refused && (reply.device.id.isEmpty() || !hasSucceeded_);
        printer_.print(reply, isHopeless_ ? QString() : file.input);
        report_.add(reply);
        if (!reply.isDone())
            return false;
        hasSucceeded_ = true;
        warn(saveImage(file.output, result, input.metadata.get()));
        return true;
    }

    static void warn(const QStringList& warnings)
    {
        for (const QString& warning : warnings)
            complain(Tr::tr("warning: %1").arg(warning));
    }

    const Options& options_;
    LoadedStack stack_;
    Report report_;
    Worker worker_;
    ReplyPrinter printer_;
    bool hasSucceeded_ = false;
    bool isHopeless_ = false;
};

} // namespace

bool runApply(const Options& options)
{
    if (options.filters.empty())
        throw UsageError(Tr::tr("Name a filter to apply, with -f."));
    return ApplyRun(options).run();
}

} // namespace lw
