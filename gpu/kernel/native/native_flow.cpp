#include "gpu/kernel/native/native_flow.h"

#include "gpu/kernel/native/kernel_choice.h"
#include "gpu/kernel/shared_buffers.h"

namespace lw {

void readRepeatsAndReports(Kernel& kernel)
{
    Pass& pass = kernel.passes.front();
    for (Argument& argument : pass.arguments) {
        if (argument.role == Role::Scratch && !argument.isImage())
            readReports(argument, kernel.language);
    }
    const Annotations annotations = chooseKernel(kernel).annotations;
    const Annotation* repeat = annotations.find("repeat");
    const Annotation* flag = annotations.find("while");
    if (repeat)
        pass.repeat = Expression::parse(repeat->text, repeat->at);
    if (flag) {
        const Argument* argument = kernel.findArgument(flag->text);
        if (!argument || argument->role != Role::Scratch || argument->isImage())
            throw SourceError(
                flag->at, Tr::tr("@while takes the name of a pointer through which the kernel sets a flag."));
        pass.repeatsWhile = flag->text;
        // Something that spreads by one pixel a turn has filled any maze by then.
        if (!repeat)
            pass.repeat = Expression::parse("lw_width * lw_height", flag->at);
    }
    // Each turn reaches further, by pixels of the full image.
    kernel.traits.isScalable = kernel.traits.isScalable && !pass.repeat;
}

} // namespace lw
