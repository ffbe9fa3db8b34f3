#include "gpu/inspect/lens_picture.h"

#include "gpu/base/samples.h"
#include "gpu/graph/graph.h"
#include "gpu/kernel/watched_program.h"

namespace lw {
namespace {

QString colorsAsValue(std::span<const quint32> colors)
{
    QStringList numbers;
    for (const quint32 color : colors) {
        for (const int shift : {16, 8, 0})
            numbers << QString::number(((color >> shift) & 255) / 255.0);
    }
    return numbers.join(',');
}

} // namespace

Stack seenThrough(const Lens& lens, Stack stack, const ImageFormat& image)
{
    const bool isExpression = lens.picture == Lens::Picture::Expression;
    // Whole numbers in their own units have no 0 to 1 to leave.
    const double slack = isCounted(image.depth)        ? 1e30
                         : image.depth == Depth::UInt8 ? 0.5 / 255
                                                       : 0.5 / 65535;
    auto marks = LensSummary::markColors;
    if (isExpression)
        marks[LensSummary::Blank] = LensSummary::unreachedColor;
    stack.back().lens = lens;
    stack.push_back({ownSource("lens.cl"),
                     {{"isExpression", QString::number(int(isExpression))},
                      {"slack", QString::number(slack)},
                      {"isLinear", QString::number(int(image.encoding.isLinear()))},
                      {"marks", colorsAsValue(marks)},
                      {"ramp", colorsAsValue(LensSummary::ramp)}}});
    return stack;
}

LensSummary summaryOf(const StepReport& report, QSize resultSize)
{
    const auto output = [&](const char* name) {
        const double value = report.outputs.value(name);
        return value > 0 ? quint32(std::min<double>(value, 0xFFFFFFFFU)) : 0;
    };
    LensSummary summary{
        .counts = {output("nans"), output("infinities"), output("above"), output("below"), output("blank")},
        .lowest = floatOfKey(~output("lowest")),
        .highest = floatOfKey(output("highest")),
        .lanes = int(std::min(output("lanes"), 4U))};
    if (const quint32 index = ~output("first"); index < pixelCount(resultSize))
        summary.firstMark = QPoint(int(index % resultSize.width()), int(index / resultSize.width()));
    return summary;
}

QString lensFailureOf(const Outcome& outcome)
{
    for (const Diagnostic& each : outcome.diagnostics) {
        if (each.severity != Severity::Error || each.at.file != watchedExpressionFile)
            continue;
        return each.message.contains("lw_note")
                   ? Tr::tr(
                         "Only numbers and vectors of up to four can be shown. Name a field or an element.")
                   : each.message;
    }
    return outcome.failure();
}

} // namespace lw
