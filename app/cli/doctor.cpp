#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/doctor/display_probe.h"
#include "gpu/worker/worker.h"

namespace lw {

bool runDoctor()
{
    const SurveyResult survey = Worker().run({}, SurveyRequest{Trials::All});
    OutcomePrinter().print(survey);
    printLine(systemReport(backendsOf(survey), probeDisplay()));
    return std::ranges::any_of(survey.backends,
                               [](const BackendStatus& each) { return !each.devices.empty(); });
}

} // namespace lw
