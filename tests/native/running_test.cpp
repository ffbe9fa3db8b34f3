#include "tests/native/native_fixture.h"

namespace lw {
namespace {

using NativeRunning = NativeFixture;

TEST_P(NativeRunning, TheTemplatesBrighten)
{
    const Picture input = Picture::random({37, 23});
    for (const QString name : {"2-opencl-kernel.cl", "3-cuda-kernel.cu"}) {
        const FilterSource source = sourceAt("resources/templates/" + name);
        if (name.endsWith(".cu") && GetParam() != Backend::Cuda)
            continue;
        const Outcome outcome = run({{source}}, input);
        ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
        EXPECT_TRUE(matches(outcome.result, input,
                            [](auto& in, int x, int y, int c) { return (in(x, y, c) + 255) / 2; }));
    }
}

#ifdef LAMPWORK_HAS_CUDA
TEST(NativeCompiling, TheCudaTemplateCompiles)
{
    const Reply reply =
        checkFilter(*openOfflineCudaCompiler(), sourceAt("resources/templates/3-cuda-kernel.cu"));
    EXPECT_TRUE(reply.isDone()) << messagesOf(reply.diagnostics).toStdString();
}
#endif

LW_RUN_ON_EVERY_BACKEND(NativeRunning);

} // namespace
} // namespace lw
