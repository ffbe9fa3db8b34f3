#pragma once

#include "gpu/library/library.h"
#include "gpu/worker/worker.h"
#include "tests/support/devices.h"
#include "tests/support/reference.h"

#include <QRect>

#include <gmock/gmock.h>

namespace lw {

inline Step presetStep(const QString& name, const Values& values = {})
{
    return {loadKernelSource(name), values};
}

inline Step textStep(const QString& text, const Values& values = {})
{
    return {{"test.cl", text}, values};
}

/// Faults on every device.
inline const QString wildWrite = "float4 filter(Image src, int2 p) {\n"
                                 "    *(volatile __global int*)(size_t)(16 + 4 * p.x) = 1;\n"
                                 "    return read(src, p);\n}\n";

/// A fault can stall a GPU's OpenGL in every program, and an endless kernel can hold a display. The stand-in
/// CUDA driver plays both.
#define LW_SKIP_UNLESS_ON_A_CPU()                                                                            \
    if (deviceInfo().isGpu)                                                                                  \
    GTEST_SKIP() << "These faults are made on a CPU device only."

/// Runs stacks as the program does: in a worker.
class InWorker : public OnEveryBackend {
protected:
    Job jobFor(const HostImage& image, const Stack& stack) const
    {
        return {.device = {GetParam()}, .image = image, .stack = stack};
    }

    /// Null where it failed.
    HostImage attempt(const Job& job)
    {
        const ExportedImage result = worker.exportImage(job);
        reply = result;
        return result.image;
    }

    HostImage attempt(const HostImage& image, const Stack& stack) { return attempt(jobFor(image, stack)); }

    HostImage run(const HostImage& image, const Stack& stack)
    {
        HostImage result = attempt(image, stack);
        if (result.isNull())
            throw Error(reply.failure());
        return result;
    }

    /// The frame, as an image.
    HostImage render(const HostImage& image, const Stack& stack, const View& view, bool allowDraft = false)
    {
        HostImage frame = HostImage::allocate({.size = view.frameSize, .hasAlpha = true});
        const RenderResult result =
            worker.run(jobFor(image, stack), RenderRequest{view, allowDraft, {frame.pixels}});
        reply = result;
        wasDraft = result.isDraft;
        EXPECT_EQ(reply.failure(), "");
        return frame;
    }

    /// One for all tests, since starting it takes a GPU longer than most of them run.
    static inline Worker worker;
    /// Of the last run.
    RunOutcome reply;
    bool wasDraft = false;
};

} // namespace lw
