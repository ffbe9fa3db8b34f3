#pragma once

#include "tests/support/worker_fixture.h"

#include <QRegularExpression>

namespace lw {

using reference::Picture;
using reference::Pixel;

/// What a preset should make of a picture of that size.
using Definition = std::function<Picture(const Picture&, QSize)>;

/// The same step with the passes that a GPU takes, so that a CPU tests those too.
inline Step asOnGpu(Step step)
{
    step.source.text.replace(QRegularExpression(R"(\bgpu\b)"), "1");
    return step;
}

/// For tests that build every preset. It spares PoCL a third of its compiling, and each preset's own test
/// runs the kernels that it makes without this.
inline void buildForAnyGroupSize()
{
    qputenv("POCL_WORK_GROUP_SPECIALIZATION", "0");
}

class PresetFixture : public InWorker {
protected:
    static std::vector<ImageFormat> oddFormats()
    {
        return {{{1, 1}, Depth::UInt8, true},    {{3, 1}, Depth::UInt8},   {{1, 9}, Depth::UInt8, true},
                {{67, 45}, Depth::UInt8, true},  {{515, 3}, Depth::UInt8}, {{33, 19}, Depth::UInt16, true},
                {{31, 17}, Depth::Float32, true}};
    }

    /// At every depth, on noise. Rounding to the nearest code costs half of one, and the rest is for float
    /// arithmetic. `deepTolerance` is in 65535ths.
    void expectMatch(const Step& step, const Definition& definition, double tolerance = 0.51,
                     double deepTolerance = 0.7)
    {
        for (const ImageFormat& format : oddFormats()) {
            const HostImage image = reference::noise(format);
            const HostImage result = run(image, {step});
            EXPECT_EQ(result.format.depth, format.depth);
            EXPECT_LT(reference::largestError(result, definition(reference::pictureOf(image), format.size)),
                      format.depth == Depth::UInt8 ? tolerance : deepTolerance)
                << format.size.width() << 'x' << format.size.height() << ", depth " << int(format.depth);
            EXPECT_THAT(reply.diagnostics, testing::IsEmpty());
        }
    }
};

} // namespace lw
