#include "tests/native/native_fixture.h"

#include "gpu/library/parse.h"

namespace lw::launch_parts_test {
namespace {

using testing::HasSubstr;

using LaunchParts = NativeFixture;

TEST_P(LaunchParts, AKernelSeesTheWholeLaunchFromEachPart)
{
    const QString place =
        "(float4)(get_group_id(0) + 10 * get_group_id(1), get_num_groups(0) + 10 * get_num_groups(1), "
        "(get_global_id(0) + get_global_id(1) + get_global_size(0) + get_global_size(1)) % 256, 255) / 255";
    const QStringList codes = {"float4 place(void) { return " + place +
                                   "; }\n// @group 8 4\nfloat4 filter(Image src, int2 p) { return place(); }",
                               "float4 place() { return " + place + R"(; }
         // @group 8 4
         __kernel void k(__global const float4* in, __global float4* out, int width, int height) {
             if (get_global_id(0) < width && get_global_id(1) < height)
                 out[get_global_id(1) * width + get_global_id(0)] = place(); })"};
    const Picture input = Picture::random({64, 80});
    for (const QString& code : codes) {
        const NativeRun outcome = runOn(withWatchdog(deviceInfo()), {{{"kernel.cl", code}}}, input);
        ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
        EXPECT_TRUE(matches(
            outcome.result, input,
            [](const Picture&, int x, int y, int channel) {
                return std::array{x / 8 + 10 * (y / 4), 8 + 10 * 20, (x + y + 64 + 80) % 256}[channel];
            },
            3, 0.01));
    }
}

TEST_P(LaunchParts, MoreGroupsDownThanAGridHoldsAreAllLaunched)
{
    QList<KernelSource> sources = {
        {"pixel.cl",
         "// @group 2 1\nfloat4 filter(Image src, int2 p) { return get_global_id(1) % 251 / 255.0f; }"},
        {"native.cl", R"(// @group 2 1
            __kernel void k(__global const uchar4* in, __global uchar4* out, int width, int height) {
                if (get_global_id(0) < width) out[get_global_id(1) * width + get_global_id(0)] = get_global_id(1) % 251; })"}};
    if (GetParam() == Backend::Cuda) {
        sources << KernelSource{"rows.cu", R"(
            __global__ void k(const uchar4* in, uchar4* out, int width, int height) {
                int y = blockIdx.y, x = blockIdx.x * blockDim.x + threadIdx.x;
                if (x < width) out[y * width + x] = make_uchar4(y % 251, y % 251, y % 251, 255); })"};
    }
    const Picture input = Picture::random({3, 270'001});
    for (const KernelSource& source : std::as_const(sources)) {
        const NativeRun outcome = run(Stack{{source}}, input);
        ASSERT_TRUE(outcome.reply.isDone()) << outcome.log();
        EXPECT_TRUE(matches(
            outcome.result, input, [](const Picture&, int, int y, int) { return y % 251; }, 3, 0.01))
            << source.path.toStdString();
    }
}

TEST_P(LaunchParts, ErrorsAreOfTheCodeAsWritten)
{
    const Stack stack = {{{"kernel.cl", R"(
        __kernel void k(__global const uchar4* in, __global uchar4* out, int n) {
            int i = get_global_id(0);
            out[i] = in[i] + get_group_id(0, 1); })"}}};
    const Picture input = Picture::random({9, 5});
    const std::string log = runOn(withWatchdog(deviceInfo()), stack, input).log();
    EXPECT_THAT(log, HasSubstr("kernel.cl:4:"));
    EXPECT_EQ(log, run(stack, input).log());
}

LW_RUN_ON_EVERY_BACKEND(LaunchParts);

QSize groupOnSmallDevice(const QString& declarations, const QString& body)
{
    const QString code =
        declarations +
        "\n__kernel void k(__global const float* in, __global float* out, int width, int height) {" + body +
        '}';
    const KernelPtr filter = parseKernel({"kernel.cl", code}, {.largestGroup = 256});
    EXPECT_TRUE(filter->isRunnable()) << messagesOf(filter->diagnostics).toStdString();
    return filter->isRunnable() ? filter->passes.front().group.value_or(QSize()) : QSize();
}

TEST(SmallerGroups, AreChosenOnlyForKernelsThatWorkInThem)
{
    const QString flat = "__local float held[N]; int i = get_global_id(0), l = get_local_id(0);";
    const QString barrier = "barrier(CLK_LOCAL_MEM_FENCE);";
    const auto groupOf = [&](const QString& fill, const QString& use) {
        return groupOnSmallDevice("#define N 1024",
                                  flat + fill + barrier + "if (i < width * height) out[i] = " + use + ';');
    };
    EXPECT_EQ(groupOf("held[l] = in[i];", "held[l]"), QSize(256, 1));
    EXPECT_EQ(
        groupOf("for (int k = l; k < N; k += get_local_size(0)) held[k] = k;", "held[(int)(in[i] * 1000)]"),
        QSize(256, 1));
    EXPECT_EQ(groupOf("held[l] = l;", "held[(int)(in[i] * 1000)]"), QSize(1024, 1));
    EXPECT_EQ(groupOf("held[l] = in[i];", "held[1000 + 23 - l]"), QSize(1024, 1));
    EXPECT_EQ(groupOf("held[l] = in[i]; for (int s = 1; s < N; s *= 2) {" + barrier +
                          "if (l % (2 * s) == 0) held[l] += held[l + s]; }",
                      "held[0]"),
              QSize(1024, 1));

    EXPECT_EQ(groupOf("held[l] = in[i];", "held[0]"), QSize(1024, 1));
    EXPECT_EQ(groupOf("held[l] = in[i];", "held[get_local_size(0) - 1 - l]"), QSize(1024, 1));
    EXPECT_EQ(groupOf("held[l] = in[i];", "held[l] / 1024.0f"), QSize(1024, 1));
    EXPECT_EQ(groupOnSmallDevice("#define N 32", R"(
                  __local float held[N + 2][N + 2];
                  int u = get_local_id(0), v = get_local_id(1), x = get_global_id(0), y = get_global_id(1);
                  for (int j = v; j < N + 2; j += get_local_size(1))
                      for (int i = u; i < N + 2; i += get_local_size(0))
                          held[j][i] = in[clamp((int)get_group_id(1) * N + j - 1, 0, height - 1) * width +
                                          clamp((int)get_group_id(0) * N + i - 1, 0, width - 1)];
                  barrier(CLK_LOCAL_MEM_FENCE);
                  if (x < width && y < height) out[y * width + x] = held[v + 1][u] + held[v + 1][u + 2];)"),
              QSize(32, 32));

    const auto tileOf = [&](const QString& side) {
        return groupOnSmallDevice(
            "#define N 32", QString("__local float held[N][N]; int u = get_local_id(0), v = get_local_id(1);"
                                    "int x = get_group_id(0) * %1 + u, y = get_group_id(1) * %1 + v;"
                                    "held[v][u] = in[y * width + x]; %2 out[y * width + x] = held[v][u];")
                                .arg(side, barrier));
    };
    EXPECT_EQ(tileOf("get_local_size(0)"), QSize(16, 16));
    EXPECT_EQ(tileOf("N"), QSize(32, 32));
}

} // namespace
} // namespace lw::launch_parts_test
