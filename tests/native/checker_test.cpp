#include "tests/native/native_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lw {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The body is on line 4, and has `x`, `y` and `i`.
KernelSource kernelToCheck(const QString& body, const QString& more = {}, const QString& heading = {})
{
    return {
        "k.cl",
        QString("%1\nkernel void k(global const uchar4* in, global uchar4* out, int width, int height%2) {\n"
                "int x = get_global_id(0), y = get_global_id(1), i = y * width + x;\n%3\n}\n")
            .arg(heading, more, body)};
}

KernelSource cudaToCheck(const QString& heading, const QString& body)
{
    return {
        "k.cu",
        heading +
            "\n__global__ void k(uchar4* a, uchar4* b, int width, int height, int down) {\n"
            "int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;\n" +
            body + "\n}\n"};
}

/// Empty where a plan is made.
std::string refusalOf(const KernelSource& source, const Values& values = {}, const Platform& platform = {})
{
    const KernelPtr kernel = parseKernel(source);
    if (!kernel->isRunnable())
        return "It cannot be bound: " + messagesOf(kernel->diagnostics).toStdString();
    try {
        planFor({parsedGraphOf({{QSize(331, 277)}}, {{source, values}}), {.platform = platform}}, {1});
        return {};
    } catch (const Error& error) {
        return error.message().toStdString();
    }
}

KernelSource withEditedBinding(KernelSource source, const std::function<void(QJsonObject&)>& edit)
{
    QJsonObject binding = QJsonDocument::fromJson(parseKernel(source)->binding.toUtf8()).object();
    edit(binding);
    source.keptBinding = QJsonDocument(binding).toJson();
    return source;
}

TEST(NativeChecker, ATemplatesPointerKeepsTheTypeThatItIsGiven)
{
    const QString helper = "template <typename T> __device__ T at(const T* from, int i) { return from[i]; }";
    const QString guard = "if (x < width && y < height) b[y * width + x] = ";
    EXPECT_EQ(refusalOf(cudaToCheck(helper, guard + "at(a, y * width + x);")), "");
    EXPECT_THAT(refusalOf(cudaToCheck(helper, guard + "at(a, (y + 99) * width + x);")),
                HasSubstr("'a' is read at row"));
}

TEST(NativeChecker, SpareRowsAreValidAndNothingFarBeyondThem)
{
    const KernelSource source = kernelToCheck("out[i] = in[i + down * width];", ", int down");
    for (const char* down : {"0", "64", "-64"})
        EXPECT_EQ(refusalOf(source, {{"down", down}}), "") << down;
    EXPECT_THAT(refusalOf(source, {{"down", "100"}}),
                AllOf(HasSubstr("k.cl:4:10: error"), HasSubstr("'in' is read at row 376")));
    EXPECT_THAT(refusalOf(source, {{"down", "-100"}}), HasSubstr("row -100"));
    EXPECT_EQ(refusalOf(source, {{"down", "100"}}, {.isChecked = true}), "");
}

TEST(NativeChecker, ItReachesTheLastRoundOfALoop)
{
    for (const char* body :
         {"for (int j = 0; j < n; ++j) sum += in[i + j * width];",
          "global const uchar4* p = in + i; for (uint j = n; j > 0; j--, p += width) sum += *p;",
          "int j = 0; while (j < n) { for (int k = 0; k <= 900; k += 3) sum += in[i + j * width]; j = j + 1; "
          "}"}) {
        const KernelSource source =
            kernelToCheck(QString("uchar4 sum = 0; %1 out[i] = sum;").arg(body), ", int n",
                          "// @bind n=parameter in=input\n// @items width, height");
        EXPECT_EQ(refusalOf(source, {{"n", "65"}}), "") << body;
        EXPECT_THAT(refusalOf(source, {{"n", "5000"}}), HasSubstr("row 5275")) << body;
    }
}

TEST(NativeChecker, WhatNoWorkItemDoesIsNoFault)
{
    for (const char* body :
         {"if ((uint)(y - 200) < height) out[i] = in[i - 200 * width];",
          "if (get_global_id(1) - 200 < height) out[i] = in[i - 200 * width];",
          "uchar row = y + 1024; out[i] = in[row * width + x];",
          "for (int j = 0; j < 999; ++j) { out[i] = in[i + j * width]; if (y + j == height - 1) break; }",
          "int k = 0; for (int j = 0; j < 999; ++j) { if (j < 5) k += width; out[i] = in[i + k]; }",
          "int k = 999; for (int j = 0; j < 999; ++j) k -= j > 0; out[i] = in[i + k * width];",
          "int k = 999; if (in[i].w < 256) k = 0; out[i] = in[i + k * width];",
          "if (in[i].w < 256) return; out[i + 999 * width] = 0;",
          "int far[2] = {0, 999}; out[i] = in[i + far[in[i].x / 256] * width];",
          "float k = 999; fract(0.5f, &k); out[i] = in[i + (int)k * width];",
          "switch (y / height) { case 1: out[i] = in[i + 999 * width]; break; default: out[i] = in[i]; }",
          "if (y + 200 >= height) goto done; out[i] = in[i + 200 * width]; done: ;",
          "int2 p = (int2)(x, y - 200); if (any(p < 0)) return; out[i] = in[p.y * width + p.x];"})
        EXPECT_EQ(refusalOf(kernelToCheck(QString("out[i] = in[i]; ") + body, {}, "// @items width, height")),
                  "")
            << body;
}

TEST(NativeChecker, ItFollowsSwitchesJumpsAndUnsignedNumbers)
{
    for (const char* body :
         {"switch (y / height) { case 1: break; case 0: default: out[i] = in[i + 999 * width]; }",
          "goto far; return; far: out[i] = in[i + 999 * width];",
          "out[i] = ({ int far = 999 * width; in[i + far]; });"})
        EXPECT_THAT(refusalOf(kernelToCheck(QString("out[i] = in[i]; ") + body)),
                    HasSubstr("is read at row 1275"))
            << body;
    EXPECT_THAT(refusalOf(kernelToCheck("uint left = i - 1; out[i] = in[left];")),
                HasSubstr("unsigned index"));
}

TEST(NativeChecker, MethodsAndLambdasAreFollowed)
{
    const std::pair<const char*, const char*> forms[] = {
        {"struct View { uchar4* data; int step; __device__ uchar4& at(int x, int y) const { return "
         "data[index(x, y)]; }"
         "__device__ int index(int x, int y) const { return y * this->step + x; } };",
         "View to{a, width}, from{b, width}; to.at(x, y) = from.at(x, y + down);"},
        {"class View { uchar4* data; int step; public: __device__ View(int s, uchar4* p) : data(p) { step = "
         "s; }"
         "__device__ uchar4& operator()(int x, int y) { return data[y * step + x]; }"
         "__device__ uchar4* operator[](int y) { return data + y * step; } };",
         "View to(width, a); auto from = View(width, b); to(x, y) = from[y + down][x];"},
        {"template <typename F> __device__ uchar4 pick(F get, int x) { return get(x); }",
         "auto get = [&](int at) { return b[(y + down) * width + at]; }; a[y * width + x] = pick(get, x);"}};
    for (const auto& [heading, body] : forms) {
        const KernelSource source = cudaToCheck(heading, body);
        EXPECT_EQ(rolesOf(source).toStdString(), "output:rgba8 input:rgba8 width height parameter") << body;
        EXPECT_EQ(refusalOf(source, {{"down", "1"}}), "") << body;
        EXPECT_THAT(refusalOf(source, {{"down", "999"}}), HasSubstr("'b' is read at row 1275")) << body;
    }
}

TEST(NativeChecker, TablesScratchAndLocalMemoryHaveTheirEnds)
{
    const KernelSource table = kernelToCheck("out[i] = in[i] + (uchar)t[at];", ", constant float* t, int at");
    EXPECT_EQ(refusalOf(table, {{"t", "1,2"}, {"at", "4095"}}), "");
    EXPECT_THAT(refusalOf(table, {{"t", "1,2"}, {"at", "4096"}}),
                HasSubstr("'t' is read at element 4096, and its length is 2"));

    const std::tuple<const char*, const char*, const char*> cases[] = {
        {"t[x] = 1;", ", global int* t /* @count 330 */", "'// @arg t @count 331'"},
        {"t[get_local_id(0)] = 1; barrier(0);", ", local int* t /* @count 15 */", "'// @arg t @count 16'"},
        {"local int u[99], t[8][8]; t[get_local_id(1)][get_local_id(0)] = u[0] = 1; barrier(0);", "",
         "'// @group 8 8'"}};
    for (const auto& [body, more, line] : cases) {
        EXPECT_THAT(refusalOf(kernelToCheck(QString("out[i] = in[i]; ") + body, more,
                                            QString(body).contains("barrier") ? "// @group 16 16" : "")),
                    AllOf(HasSubstr("'t' is written"), HasSubstr(line)));
    }
}

TEST(NativeChecker, WhatIsOnlyReadIsNoScratch)
{
    KernelSource source = kernelToCheck(
        "switch (t[i]) { case 0: out[i] = 0; break; default: out[i] = in[i]; }", ", global uchar* t");
    EXPECT_EQ(rolesOf(source).toStdString(), "input:rgba8 output:rgba8 width height image:luma8");
    source.bindings = {"t=scratch"};
    EXPECT_THAT(refusalOf(source), AllOf(HasSubstr("k.cl:4:9:"), HasSubstr("'// @bind t=image'")));
}

TEST(NativeChecker, ASizeMayNotStayZero)
{
    for (const char* body :
         {"if (x < n) out[i] = in[i] + (uchar)m;", "out[i] = in[y * min(n, 1) * width + x] + (uchar)m;",
          "out[i] = in[i + m - x % n];"}) {
        const KernelSource source = kernelToCheck(
            body, ", int m, int n", "// @bind n=parameter m=parameter out=output\n// @items width, height");
        EXPECT_THAT(refusalOf(source), AllOf(HasSubstr("'n'"), HasSubstr("it is 0"))) << body;
        EXPECT_EQ(refusalOf(source, {{"n", "331"}}), "") << body;
    }
    EXPECT_EQ(refusalOf(kernelToCheck("if (on) out[i] = in[i + shift];", ", int on, int shift")), "");
}

TEST(NativeChecker, ALaunchMustCoverWhatTheCodeMeansTo)
{
    const auto launchedOver = [](const QString& body, const QJsonArray& items) {
        return refusalOf(
            withEditedBinding(kernelToCheck(body), [&](QJsonObject& binding) { binding["items"] = items; }));
    };
    const QString guarded = "if (x < width && y < height) out[i] = in[i];";
    EXPECT_EQ(launchedOver(guarded, {"width + 9", "height"}), "");
    EXPECT_THAT(launchedOver(guarded, {"width - 1", "height"}),
                AllOf(HasSubstr("'out', from pixel 330,"), HasSubstr("'// @items width, height'")));
    EXPECT_THAT(launchedOver(guarded, {"width"}), HasSubstr("'// @items width, height'"));
    EXPECT_THAT(launchedOver("out[i] = in[i];", {"width", "height / 2"}),
                HasSubstr("'// @items width, height'"));
    EXPECT_EQ(launchedOver("for (; i < width * height; i += width * get_global_size(1)) out[i] = in[i];",
                           {"width", "7"}),
              "");
}

TEST(NativeChecker, AWriteOutsideATextureCountsOnlyIfItShowsAnotherSize)
{
    const KernelSource source{
        "k.cl", "kernel void k(read_only image2d_t in, write_only image2d_t out, int times, int plus) {"
                "int2 p = (int2)(get_global_id(0), get_global_id(1));"
                "write_imagef(out, p * times + plus, read_imagef(in, p)); }"};
    const KernelSource plain =
        withEditedBinding(source, [](QJsonObject& binding) { binding.remove("result"); });
    EXPECT_EQ(refusalOf(plain, {{"times", "1"}, {"plus", "200"}}), "");
    EXPECT_THAT(refusalOf(plain, {{"times", "2"}}), HasSubstr("'// @result 661, 553'"));
}

TEST(NativeChecker, AVerdictIsRememberedOnlyForValuesThatItHoldsFor)
{
    const KernelSource source =
        kernelToCheck("out[i] = in[i + (int)(down / by) * width];", ", float down, float by");
    Graph graph = parsedGraphOf({{QSize(331, 277)}}, {{source}});
    const auto planWith = [&](const QString& down, const QString& by) {
        graph.nodes[1].step.values = {{"down", down}, {"by", by}};
        planFor({graph, {}}, {1});
    };
    EXPECT_NO_THROW(planWith("1", "0"));
    EXPECT_NO_THROW(planWith("1", "1"));
    EXPECT_THROW(planWith("999", "1"), SourceError);
    EXPECT_NO_THROW(planWith("999", "999"));
}

} // namespace
} // namespace lw
