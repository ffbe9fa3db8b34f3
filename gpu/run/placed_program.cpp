#include "gpu/run/placed_program.h"

namespace lw {

PlacedProgram::PlacedProgram(const Build& build)
    : program_(build.program.get()), language_(build.language),
      variable_(int(build.compilation.binary->symbols.size()) - 1)
{
}

void PlacedProgram::launch(int kernel, Launch whole, const QRect& groups) const
{
    const KernelArgument place = byValue(std::array<qint32, 4>{
        groups.left(), groups.top(), whole.groupCount.width(), whole.groupCount.height()});
    if (language_ == Language::OpenClC)
        whole.arguments.insert(whole.arguments.begin(), place);
    else if (language_ == Language::CudaCpp)
        program_->setVariable(variable_, place);
    whole.groupCount = groups.size();
    program_->launch(kernel, whole);
}

} // namespace lw
