#include "app/window/question_link.h"

#include "app/window/kernel_link.h"
#include "gpu/library/step_binding.h"
#include "widgets/panels/question_panel.h"

namespace lw {
namespace {

Job jobWithReading(Job job, const Kernel& asker, const QString& line)
{
    QStringList lines = asker.source.text.split('\n');
    lines.insert(lineForAnnotations(asker) - 1, line);
    for (Step& step : job.stack)
        step.source.text = step.source.path == asker.source.path ? lines.join('\n') : step.source.text;
    // A further question has its turn after this one.
    job.stack.back().source.neverAsks = true;
    return job;
}

} // namespace

QuestionLink::QuestionLink(QuestionPanel& panel, Document& document, SceneLink& sceneLink,
                           KernelLink& kernelLink)
    : panel_(panel), document_(document), sceneLink_(sceneLink), kernelLink_(kernelLink)
{
    using namespace std::chrono_literals;
    // Unlike a thumbnail, a reading runs on the whole image.
    maker_.setTimeout(120);
    pause_.setSingleShot(true);
    pause_.setInterval(300ms);
    pause_.callOnTimeout(this, &QuestionLink::makeNextPicture);
    connect(&document, &Document::changed, this, &QuestionLink::followDocument);
    connect(&sceneLink, &SceneLink::deviceChanged, this, &QuestionLink::followDocument);
    connect(&maker_, &ThumbnailMaker::made, this, [this](const KernelPtr&, const Thumbnail& picture) {
        panel_.showPicture(nextReading_++, picture);
    });
    connect(&maker_, &ThumbnailMaker::ready, this, &QuestionLink::makeNextPicture);
    connect(&panel, &QuestionPanel::chosen, this, &QuestionLink::answer);
}

const StackEntry* QuestionLink::asker() const
{
    const auto found = std::ranges::find_if(
        document_.entries(), [](const StackEntry& each) { return each.runs() && each.filter->question; });
    return found == document_.entries().end() ? nullptr : &*found;
}

void QuestionLink::followDocument()
{
    const StackEntry* entry = asker();
    if (entry)
        panel_.showQuestion(entry->name(), *entry->filter->question);
    else
        panel_.hide();
    const Job job = entry ? sceneLink_.jobForStills(int(entry - document_.entries().data())) : Job();
    const Job before = std::exchange(job_, job);
    if (std::tie(before.stack, before.image, before.device) == std::tie(job.stack, job.image, job.device))
        return;
    maker_.stop();
    nextReading_ = 0;
    pause_.start();
}

void QuestionLink::makeNextPicture()
{
    const StackEntry* entry = asker();
    if (!entry || maker_.isBusy() || pause_.isActive())
        return;
    const std::vector<Question::Reading>& readings = entry->filter->question->readings;
    if (nextReading_ == readings.size())
        return maker_.stop();
    maker_.make(jobWithReading(job_, *entry->filter, readings[nextReading_].line), panel_.pictureBounds());
}

void QuestionLink::answer(const QString& line)
{
    // What was typed a moment ago may have moved the kernel, or answered already.
    kernelLink_.runTypedText();
    const StackEntry* entry = asker();
    if (!entry || std::ranges::count(entry->filter->question->readings, line, &Question::Reading::line) == 0)
        return;
    document_.select(int(entry - document_.entries().data()));
    kernelLink_.annotateSelected(line);
}

} // namespace lw
