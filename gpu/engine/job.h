#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/session/requests.h"

namespace lw {

using SurveyTask = SurveyRequest;
using CheckTask = CheckRequest;
using InspectTask = ProfileRequest;
using RenderTask = RenderRequest;
using ProbeTask = ProbeRequest;
using ExamineTask = ExamineRequest;
using HistogramTask = HistogramRequest;
using ExportTask = ExportRequest;
using StreamTask = StreamRequest;
using BenchTask = BenchRequest;

struct Reply : ProfileResult {
    std::vector<Timeline> timelines;
    bool isDraft = false;
    std::vector<float> pixel;
    bool resultHasAlpha = false;
    Examination examination;
    std::vector<quint32> histogram;
    double linkGigabytesPerSecond = 0;
};

} // namespace lw
