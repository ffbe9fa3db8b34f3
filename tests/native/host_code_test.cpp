// What a .cu file's host code and headers tell of its kernels.

#include "gpu/kernel/native/host_launches.h"
#include "gpu/language/language_signs.h"
#include "tests/native/native_fixture.h"

namespace lw::host_code_test {
namespace {

using testing::HasSubstr;

const QString place =
    "int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;"
    "if (x >= width || y >= height) return; int at = y * width + x;";

QString kernelOf(const QString& name, const QString& more, const QString& value)
{
    return "__global__ void " + name + "(const float* in, float* out, int width, int height" + more + ") {" +
           place + "out[at] = " + value + "; }\n";
}

KernelPtr read(const QString& text)
{
    KernelPtr kernel = parseKernel({"host.cu", text});
    EXPECT_TRUE(kernel->isRunnable()) << messagesOf(kernel->diagnostics).toStdString() << text.toStdString();
    return kernel;
}

std::string launchesIn(const QString& host)
{
    const QString kernels =
        "__global__ void a(float* p, float* q) {}\n__global__ void b(float* p, float* q) {}\n"
        "template <typename T, int N> __global__ void t(T* p, T* q) {}\n";
    QStringList all;
    for (const HostLaunch& each : plainLaunchesOf(*parseKernel({"host.cu", kernels + host})))
        all << each.kernel + '(' + each.variables.join(',') + ')';
    return all.join(' ').toStdString();
}

TEST(HostLaunches, FollowCallsAndAliases)
{
    EXPECT_EQ(launchesIn("void f(float* u, float* v, float* w) { b<<<1, 2>>>(u, v); a << <1, 2 >> > "
                         "((float*)v, w + 1); }"),
              "b(u,v) a(v,)");
    EXPECT_EQ(launchesIn("void step(float* from, float* to) { a<<<dim3(1, 2), 2>>>(from, to); }"
                         "int main() { float *u, *v, *w; cudaMalloc((void**)&u, 4);"
                         "do { step(u, v); } while (0); float* same = v; step(same, w); }"),
              "a(u,v) a(v,w)");
    EXPECT_EQ(
        launchesIn("void f(float* u, float* v) { a<<<1, 1>>>(u, v); std::swap(u, v); b<<<1, 1>>>(u, v); }"),
        "a(u,v) b(v,u)");
    EXPECT_EQ(launchesIn("template <int K> void g(float* u) { using P = float; t<P, K + 1><<<1, 1>>>(u, u); }"
                         "void f(float* u, bool ok) { if (ok) { g<2>(u); a<<<1, 1>>>(u, u); } }"),
              "t<float,3>(u,u) a(u,u)");
    EXPECT_EQ(launchesIn(
                  "void g() { float* u; a<<<1, 1>>>(u, u); } void f() { g(); float* u; b<<<1, 1>>>(u, u); }"),
              "a(u,u) b(u#2,u#2)");
}

TEST(HostLaunches, AreNoneWhereTheOrderOrTheDataIsInDoubt)
{
    for (const QString between :
         {"if (n)", "for (int i = 0; i < n; ++i)", "while (n--)", "switch (n) { case 1: a<<<1, 1>>>(v, u); }",
          "if (n) std::swap(u, v);", "if (n) v = u;", "cudaMemcpy(u, v, 4, cudaMemcpyDeviceToDevice);",
          "cudaMemset(v, 0, 4);", "transform(plan, v);", "} void g(float* u, float* v) {"})
        EXPECT_EQ(launchesIn("void f(float* u, float* v, int n) { a<<<1, 1>>>(u, v);" + between +
                             " b<<<1, 1>>>(v, u); }"),
                  "")
            << between.toStdString();
    EXPECT_EQ(
        launchesIn(
            "struct S { void g(float* u) { b<<<1, 1>>>(u, u); } }; void f(float* u) { a<<<1, 1>>>(u, u); }"),
        "");
}

TEST(HostLaunches, AreNoneWhereOneKernelGetsTwoValues)
{
    const QString host =
        "__global__ void c(float* p, int down) {}"
        "void f(float* u, float* v) { c<<<1, 1>>>(u, 0); a<<<1, 1>>>(u, v); c<<<1, 1>>>(v, %1); }";
    EXPECT_EQ(launchesIn(host.arg(0)), "c(u,) a(u,v) c(v,)");
    EXPECT_EQ(launchesIn(host.arg(1)), "");
}

TEST(HostCode, GivesTheInstanceOfATemplate)
{
    const QString kernel = "enum Mode { Low, High }; template <typename T, Mode M = Low, bool B = false>"
                           "__global__ void k(const T* in, T* out, int width, int height) {" +
                           place + "out[at] = in[at]; }";
    const auto entryFor = [&](const QString& host) {
        return nativeProgram(*read(kernel + host), {}).kernels.value(0).toStdString();
    };
    EXPECT_EQ(entryFor("void f(const unsigned char* u, unsigned char* v) { k<<<1, 1>>>(u, v, 1, 1); }"),
              "k<unsigned char>");
    EXPECT_EQ(entryFor("void f(float* u) { const Mode m = High; constexpr bool b = 2 > 1; k<float, m, "
                       "b><<<1, 1>>>(u, u, 1, 1); }"),
              "k<float,High,true>");
    EXPECT_TRUE(parseKernel({"host.cu", kernel + "void f(float* u, short* v) { if (u) k<<<1, 1>>>(u, u, 1, "
                                                 "1); else k<<<1, 1>>>(v, v, 1, 1); }"})
                    ->needsKernelChoice);
}

TEST(HostCode, GivesTheGroupAndItsSharedMemory)
{
    const auto passFor = [](const QString& more, const QString& host) {
        return read("__global__ void k(const float* in, float* out, int width, int height" + more +
                    ") {"
                    "extern __shared__ float s[];" +
                    place +
                    "int i = threadIdx.y * blockDim.x + threadIdx.x; s[i] = in[at]; __syncthreads(); out[at] "
                    "= s[i]; }"
                    "\n#define BX 32\nconst int by = 4; void f(float* u, int w, int n) {" +
                    host + '}')
            ->passes.at(0);
    };
    const auto bytesOf = [](const Pass& pass) { return pass.dynamicSharedBytes.value().evaluate({}); };
    for (const QString block :
         {"dim3 b(BX, by);", "dim3 g(1), b = dim3(BX, 2 * 2, 1);", "dim3 b; b.x = BX; b.y = by;",
          "const dim3 b{BX, by};", "auto b = dim3(BX, by);"}) {
        const Pass pass =
            passFor({}, block + "k<<<dim3(w / b.x, w / b.y), b, b.x * b.y * sizeof(float)>>>(u, u, w, w);");
        EXPECT_EQ(pass.group, QSize(32, 4)) << block.toStdString();
        EXPECT_EQ(bytesOf(pass), 512) << block.toStdString();
    }
    for (const QString block :
         {"dim3 b(n, by);", "dim3 b(BX, by); if (n) b.x = 8;", "dim3 b(BX, by); tune(&b);",
          "dim3 b(BX, by); k<<<1, dim3(8, 8)>>>(u, u, w, w);"})
        EXPECT_EQ(passFor({}, block + "k<<<1, b>>>(u, u, w, w);").group, QSize(16, 16))
            << block.toStdString();
    // The user may raise the radius.
    EXPECT_EQ(bytesOf(passFor(", int radius", "k<<<1, dim3(8, 8), 400>>>(u, u, w, w, 1);")), 32768);
    EXPECT_EQ(bytesOf(passFor(", int radius", "k<<<1, dim3(8, 8), 40000>>>(u, u, w, w, 1);")), 40000);
}

TEST(HostCode, AGroupThatFollowsAnArgumentIsNotGuessed)
{
    const QString text =
        "__global__ void k(const float* in, float* out, int width, int height, int side) {"
        "__shared__ float s[1024];" +
        place +
        "int i = threadIdx.y * side + threadIdx.x; s[i] = in[at]; __syncthreads(); out[at] = s[i]; }"
        "void f(float* u, int w, int n) { k<<<w, dim3(n, n)>>>(u, u, w, w, n); }";
    EXPECT_THAT(rolesOf({"host.cu", text}).toStdString(),
                HasSubstr("'// @group 16 16' and '// @arg side @value group.x'"));
    EXPECT_EQ(rolesOf({"host.cu", "// @group 16 16\n// @arg side @value group.x\n" + text}),
              "input:gray32f output:gray32f width height derived");
}

TEST(HostCode, GivesDefaults)
{
    const auto gainFor = [](const QString& host) {
        return read(kernelOf("k", ", float gain", "gain * in[at]") +
                    "float shared = 3; void set(float& v) { v = 7; }"
                    "void f(float* u, int n) {" +
                    host + " k<<<1, 1>>>(u, u, 64, 64, g); }")
            ->parameters.at(0)
            .defaultValue;
    };
    EXPECT_EQ(gainFor("float g = 1.f / 4;"), "0.25");
    EXPECT_EQ(gainFor("float g = 5 / 2;"), "2");
    EXPECT_EQ(gainFor("float g = shared;"), "3");
    EXPECT_EQ(gainFor("float g = 2; set(g);"), "7");
    for (const QString host :
         {"float g = 2; if (n) g = 3;", "float g = 2; scanf(\"%f\", &g);", "float g = 2; std::cin >> g;",
          "float g = 2; ask(g);", "float g = 2; g *= n;", "float g = 64;", "float g = shared; shared = n;",
          "for (float g = 1; g < n; g++)"})
        EXPECT_EQ(gainFor(host), "0") << host.toStdString();
}

TEST(HostCode, GivesTables)
{
    const auto defaultsFor = [](const QString& between) {
        QStringList all;
        const KernelPtr kernel =
            read("__device__ float bias[2];" +
                 kernelOf("k", ", const float* taps", "taps[0] * in[at] + taps[1] + bias[1]") +
                 "void f(float* u) { float h[2] = {0.5f, -1}, *d; const float b[] = {1, 2};" + between +
                 "cudaMemcpy(d, h, 8, cudaMemcpyHostToDevice); cudaMemcpyToSymbol(bias, b, 8); k<<<1, "
                 "1>>>(u, u, 9, 9, d); }");
        for (const Parameter& each : kernel->parameters)
            all << each.name + '=' + each.defaultValue;
        return all.join(' ').toStdString();
    };
    EXPECT_EQ(defaultsFor({}), "taps=0.5,-1 bias=1,2");
    for (const QString change : {"h[0] /= 2;", "float* p = h; p[1] = 0;", "normalize(h);", "*h = 3;"})
        EXPECT_EQ(defaultsFor(change), "taps= bias=1,2") << change.toStdString();
}

std::string samplersOf(const QString& text)
{
    const KernelPtr kernel = read(text);
    QStringList all;
    for (const Argument* each : allArguments(*kernel)) {
        if (each->type().kind == Type::Kind::TextureObject)
            all << QString(each->sampler.linear ? "linear " : "") +
                       (each->sampler.normalized ? "normalized " : "") +
                       QStringList{"none", "clamp", "border", "repeat", "mirror"}[int(each->sampler.address)];
    }
    return all.join(", ").toStdString();
}

TEST(HostCode, GivesSamplers)
{
    EXPECT_EQ(samplersOf(sourceAt("tests/native/kernels/host-sampler.cu").text), "linear normalized repeat");
    const QString reference = "texture<float, 2> t; __global__ void k(float* out, int width, int height) {" +
                              place + "out[at] = tex2D(t, x, y); } void f(int n) {";
    EXPECT_EQ(samplersOf(reference + "t.filterMode = cudaFilterModeLinear; }"), "linear clamp");
    EXPECT_EQ(samplersOf(reference + "t.addressMode[0] = t.addressMode[1] = cudaAddressModeWrap; }"),
              "clamp");
    EXPECT_EQ(samplersOf(reference + "if (n) t.filterMode = cudaFilterModeLinear; }"), "clamp");
    EXPECT_TRUE(
        parseKernel({"host.cu", reference + "t.addressMode[0] = cudaAddressModeBorder; }"})->question);
    EXPECT_EQ(
        samplersOf(
            "__global__ void k(cudaTextureObject_t src, cudaTextureObject_t other, float* out, int width, "
            "int height) {" +
            place +
            "out[at] = tex2D<float>(src, x, y) + tex2D<float>(other, x, y); }"
            "void f(float* u) { struct cudaTextureDesc d; memset(&d, 0, sizeof(d)); cudaTextureObject_t p, q;"
            "d.addressMode[0] = cudaAddressModeBorder; d.addressMode[1] = cudaAddressModeBorder;"
            "check(cudaCreateTextureObject(&p, &r, &d, NULL)); d.filterMode = cudaFilterModeLinear;"
            "cudaCreateTextureObject(&q, &r, &d, NULL); k<<<1, 1>>>(q, p, u, 1, 1); }"),
        "linear border, border");
}

TEST(HostCode, ThatIsEndlessOrDeepIsGivenUp)
{
    QString calls = "void f0(float* u) { a<<<1, 1>>>(u, u); }";
    for (int level = 1; level < 60; ++level)
        calls += QString("void f%1(float* u) { f%2(u); f%2(u); f%1(u); }").arg(level).arg(level - 1);
    EXPECT_EQ(launchesIn(calls), "");
    for (const QString opening : {"for (;;) ", "if (u) u++; else ", "do "})
        EXPECT_EQ(launchesIn("void f(float* u) {" + opening.repeated(3000) + "a<<<1, 1>>>(u, u); }"), "");
}

#ifdef LAMPWORK_HAS_CUDA
TEST(HostHeaders, AreStoodInFor)
{
    const std::unique_ptr<Compiler> compiler = openOfflineCudaCompiler();
    const QString text =
        "#include <npp.h>\n#include <GL/gl.h>\n#include <opencv2/core.hpp>\ntypedef float WORD;"
        "namespace other { __constant__ float curve[3]; }"
        "namespace tone::inner { constexpr auto kHalf{4}; const auto kAll = "
        "static_cast<int>(kHalf) * sizeof(short);"
        "__constant__ WORD curve[kAll];"
        "__global__ void k(const Npp8u* in, GLubyte* out, int width, int height) {" +
        place + "out[at] = cv::saturate_cast<uchar>(curve[in[at] / 32] * CV_PI + schar(1)); } }";
    const Outcome outcome = checkKernel(*compiler, {"headers.cu", text});
    EXPECT_TRUE(outcome.isDone()) << messagesOf(outcome.diagnostics).toStdString();
    EXPECT_EQ(rolesOf({"headers.cu", text}), "input:gray8 output:gray8 width height parameter");
    EXPECT_EQ(nativeProgram(*read(text), {}).kernels.value(1), "&tone::inner::curve");
    EXPECT_EQ(read(text)->globals.at(0).capacity, 32);
}

TEST(HostHeaders, MatterOnlyToTheKernelThatNeedsThem)
{
    const std::unique_ptr<Compiler> compiler = openOfflineCudaCompiler();
    const QString text =
        "#include <opencv2/core.hpp>\n#include <limits>\nconst std::string at = \"a.png\";"
        "using namespace std::chrono;\n#if defined(NEWER) && NEWER(4, 2)\n#error\n#endif\n"
        "typedef struct { FILE* file; } Writer; typedef float (*Map)(float); struct Chosen { Map map; };"
        "__host__ __device__ void report() { std::cout << 1; }"
        "__device__ float twice(float v) { struct Chosen unused = {}; return unused.map ? 0 : 2 * v; }"
        "__device__ void clear(cv::cuda::PtrStep<float> p) { p(0, 0) = 0; }"
        "__global__ void other(cv::cuda::PtrStep<float> p) { clear(p); }" +
        kernelOf("k", {},
                 "MIN(twice(in[at]), std::numeric_limits<float>::max());"
                 "static_assert(std::numeric_limits<short>::min() == -32768 && "
                 "std::numeric_limits<uchar>::max() == 0xFF)");
    const Outcome outcome = checkKernel(*compiler, {"headers.cu", text, "k"});
    EXPECT_TRUE(outcome.isDone()) << messagesOf(outcome.diagnostics).toStdString();

    const QString asking = text + kernelOf("asks", {}, "fminf(10 + in[at], 255.0f)");
    const Outcome asked = checkKernel(*compiler, {"headers.cu", asking, "asks"});
    ASSERT_EQ(asked.diagnostics.size(), 1) << messagesOf(asked.diagnostics).toStdString();
    EXPECT_THAT(asked.diagnostics.front().message.toStdString(), HasSubstr("what range"));
}
#endif

TEST(DeviceVariables, ThatTheKernelOnlyReadsAreParameters)
{
    const QString table = "__device__ float curve[4]; __device__ void fill() { curve[0] = 1; }";
    EXPECT_EQ(read(table + kernelOf("k", {}, "curve[x % 4] * in[at]"))->parameters.size(), 1);
    EXPECT_EQ(read(table + kernelOf("k", {}, "(fill(), curve[0] * in[at])"))->parameters.size(), 0);
}

TEST(LanguageOfText, IsNamedInOneErrorWhereTheSuffixDiffers)
{
    const QString cuda = "#include <cuda_runtime.h>\n" + kernelOf("k", {}, "in[at]");
    const QString openCl = "kernel void k(global float* a) { a[get_global_id(0)] = 0; }";
    for (const auto& [source, words] :
         {std::pair(KernelSource{"a.cl", cuda}, "a.cl:2:1: error: This is CUDA C++"),
          {{"a.cu", openCl}, "ends in .cl"},
          {{"a.cu", "float4 filter(Image src, int2 p) { return 0; }"}, "ends in .cl"}}) {
        const KernelPtr kernel = parseKernel(source);
        EXPECT_EQ(kernel->diagnostics.size(), 1);
        EXPECT_THAT(messagesOf(kernel->diagnostics).toStdString(), HasSubstr(words));
    }
    EXPECT_TRUE(parseKernel({"a.cl", "// Was __global__.\n" + openCl})->isRunnable());
    EXPECT_FALSE(languageShownBy("#define __global__ kernel\n__global__ void k() {}"));
    EXPECT_FALSE(languageShownBy("#ifdef __CUDACC__\n__global__\n#else\n__kernel\n#endif\nvoid k() {}"));
}

} // namespace
} // namespace lw::host_code_test
