#include "gpu/check/portability.h"
#include "gpu/library/library.h"
#include "tests/support/printers.h"

#include <gmock/gmock.h>

namespace lw::portability_test {
namespace {

using testing::HasSubstr;

/// A `$` stands before each place that must draw a warning, and nothing else may. Gives their text.
std::string expectWarnings(const QString& marked, const QString& path = "k.cl", const DeviceInfo& device = {})
{
    QStringList expected;
    const QStringList lines = marked.split('\n');
    for (int line = 0; line < lines.size(); ++line) {
        QString text = lines[line];
        for (qsizetype at = 0; (at = text.indexOf('$')) >= 0; text.remove(at, 1))
            expected << QString("%1:%2").arg(line + 1).arg(at + 1);
    }
    QStringList found;
    QString messages;
    const KernelPtr filter = parseKernel({path, QString(marked).remove('$')});
    for (const Diagnostic& each : findPortabilityProblems(*filter, device)) {
        EXPECT_EQ(each.severity, Severity::Warning);
        found << QString("%1:%2").arg(each.at.line).arg(each.at.column);
        messages += each.toString() + '\n';
    }
    EXPECT_EQ(found.join(' '), expected.join(' ')) << (marked + '\n' + messages).toStdString();
    return messages.toStdString();
}

QString native(const QString& body, const QString& helpers = {})
{
    return helpers +
           "\n// @group 16 16\n"
           "__kernel void k(__global const uchar4* in, __global uchar4* out, int width, int height, int n) "
           "{\n"
           "__local int tile[256]; int x = get_global_id(0), y = get_global_id(1), l = get_local_id(0);\n" +
           body + "\nout[y * width + x] = in[y * width + x];\n}\n";
}

QString pixel(const QString& annotations, const QString& body)
{
    return "// " + annotations + "\nvoid filter(Image src, Output out, int2 p, int n) {\n" + body +
           "\nwrite(out, p, read(src, p));\n}\n";
}

TEST(Portability, FindsBarriersThatSomeMiss)
{
    for (const char* body :
         {"if (l < 4) $barrier(1);",
          "if (n) {} else if (y > 2) {} else { $barrier(1); }",
          "if (x >= width) return; $barrier(1);",
          "if (x >= width) { if (n) return; } $barrier(1);",
          "int a = x + 1, b = a * 2; bool in = b < width; if (in) $barrier(1);",
          "int a = 0; if (l == 0) a = 1; if (a) $barrier(1);",
          "for (int i = l; i < n; i += 16) $barrier(1);",
          "for (int i = 0; i < n; ++i) { $barrier(1); if (i > l) break; } barrier(1);",
          "for (int i = 0; i < n; ++i) { barrier(1); if (i > l) continue; $barrier(1); }",
          "for (int i = 0; i < n; ++i) { $barrier(1); if (i > l) return; }",
          "int a = 0, b = 0; while (a < n) { $barrier(1); a = b; b = l; }",
          "int a = 0; while (a < l) ++a; if (a) $barrier(1);",
          "int a = 0; do { $barrier(1); } while (++a < l);",
          "switch (l) { case 0: break; default: $barrier(1); } barrier(1);",
          "if (in[x].x > 9) $barrier(1);",
          "if (tile[l] > 9) $barrier(1);",
          "if (atomic_inc(tile) == 0) $barrier(1);",
          "if (l % 2 == 0) $barrier(1); if (l & 1) $barrier(1); if (l / 2) $barrier(1);",
          "if (l / 32 == 0) $barrier(1); if (l & 2) $barrier(1); if (l - get_local_id(1) > 0) $barrier(1);",
          "float u = (float)x / n; if (u > 0.5f) $barrier(1); float f = x; if (f / n > 1) $barrier(1);",
          "if (x / width >= height) return; $barrier(1);",
          "int2 at = (int2)(x, n); if (at.x) $barrier(1); if (at.y) barrier(1);"})
        expectWarnings(native(body));
}

TEST(Portability, LeavesBarriersThatAllReach)
{
    for (const char* body :
         {"if (n > 2 && width > 4) barrier(1);",
          "if (get_group_id(0) * get_local_size(0) >= width) return; barrier(1);",
          "if (l == 0) tile[0] = x; barrier(1); if (tile[0] > 3) barrier(1);",
          "__local int flag; if (l == 0) flag = x; barrier(1); if (flag) barrier(1);",
          "for (int s = 8; s > 0; s >>= 1) { if (l < s) tile[l] += tile[l + s]; barrier(1); }",
          "int i; for (i = l; i < n; i += 16) {} for (i = 0; i < n; ++i) barrier(1);",
          "for (int i = 0; i < n; ++i) { if (i > l) break; } barrier(1);",
          "for (int i = 0; i < n; ++i) { switch (l) { case 1: break; } barrier(1); }",
          "if (n) { if (l) return; tile[0] = 1; return; } barrier(1);", "barrier(1); if (x >= width) return;",
          "{ int n = l; } if (n) barrier(1);",
          "if (x - l >= width || x / 16 > n || (x & ~15) > n || x >> 4 > n) return; barrier(1);",
          "if (x / get_local_size(0) > n) return; barrier(1);",
          "for (int i = l; i - l < n; i += 16) barrier(1);",
          "int a = get_group_id(0) * 16 + l; if (a / 16 > n || a - l > n) return; barrier(1);",
          "if (x / (width / get_num_groups(0)) > n) return; barrier(1);",
          "if (sizeof(x) == 4 && get_local_id(2) == 0) barrier(1);", "if (0) { if (l) barrier(1); }",
          "struct { int a, b; } s = {l, n}; int v[2] = {l, n}; if (s.b + v[1]) barrier(1);"})
        expectWarnings(native(body));
}

TEST(Portability, FollowsHelpers)
{
    expectWarnings(native("sync(); if (l) $sync();", "void sync(void) { barrier(1); }"));
    expectWarnings(native("bool a = n && f(), b = l < 4 && $f(); a = l ? $f() : 0;",
                          "bool f(void) { barrier(1); return 1; }"));
    expectWarnings(native("f(n); f(l);", "void f(int a) { if (a) $barrier(1); }"));
    expectWarnings(native("if (id()) $barrier(1);", "int id(void) { return get_local_id(1); }"));
    expectWarnings(native("if (f(n, l)) barrier(1); if (f(l, n)) $barrier(1);",
                          "int f(int a, int b) { if (a) return 1; return 0; }"));
    expectWarnings(
        native("int a = 0; f(&a); if (a) $barrier(1);", "void f(int* a) { *a = get_local_id(0); }"));
    expectWarnings(native("f(tile, l); barrier(1); if (*tile) barrier(1);",
                          "void f(__local int* t, int l) { if (l) return; *t = l; }"));
    expectWarnings(
        native("f(l); barrier(1);", "void f(int a) { f(a); f(a); f(a); f(a); f(a); f(a); f(a); }"));
}

TEST(Portability, KnowsThePixelOfEachKindOfPass)
{
    expectWarnings(pixel("@group 8 8", "if (p.x >= size(src).x) return; $barrier(1);"));
    expectWarnings(
        pixel("@group 8 8", "if (read(src, p).w > 0) $barrier(1); if (size(src).x > n) barrier(1);"));
    expectWarnings(
        pixel("@group 64 1", "int2 q = p + 1; if (q.y > n) return; barrier(1); if (q.x) $barrier(1);"));
    expectWarnings(pixel(
        "@group 8 8",
        "float2 u = convert_float2(p) / convert_float2(size(src)); if (u.x > 0.5f) return; $barrier(1);"));
    expectWarnings(pixel("@block 8, 8",
                         "int x = p.x + get_local_id(0); if (x - get_local_id(0) > n) return; barrier(1);"));
    expectWarnings(
        pixel("@block 8, 8", "if (p.x > n) return; barrier(1); if (get_local_id(1)) $barrier(1);"));
    EXPECT_THAT(expectWarnings(pixel("", "$barrier(1);")), HasSubstr("@group 16 16"));
}

TEST(Portability, NamesTheCauseInEveryKernelOfACudaFile)
{
    EXPECT_THAT(expectWarnings("__device__ void place(int& x) { x = threadIdx.x; }\n"
                               "__global__ void a(int* out) { if (blockIdx.x) return; __syncthreads(); }\n"
                               "__global__ void b(int* out, int n) { int x; place(x);\n"
                               "  if (__syncthreads_or(x)) __syncthreads();\n"
                               "  if (x > n) return;\n  $__syncthreads(); }",
                               "k.cu"),
                HasSubstr("the 'return' on line 5 depends on the work-item"));
}

TEST(Portability, MeasuresGroupsAndLocalMemory)
{
    const QString tiled =
        "// @group 16 16\nfloat4 filter(Image src, int2 p, __local float a[256],\n__local float4%1\n)"
        "{ return 0; }";
    EXPECT_THAT(expectWarnings(pixel("$@group 32 16", "")),
                HasSubstr("512 work-items, and many devices allow only 256"));
    expectWarnings(tiled.arg(" b[31][64]"));
    EXPECT_THAT(expectWarnings(tiled.arg(" $b[32][64]")), HasSubstr("33 KB"));
    EXPECT_THAT(expectWarnings(tiled.arg("* $b // @count 9 * group.x * group.y")), HasSubstr("37 KB"));
    EXPECT_THAT(expectWarnings(native("$__local float big[100][100];")), HasSubstr("only 32 KB"));

    const DeviceInfo small{.name = "Small", .localMemory = 16384, .largestGroup = 128};
    EXPECT_THAT(expectWarnings(QString(tiled).insert(3, '$').arg(" $b[16][64]"), "k.cl", small),
                testing::AllOf(HasSubstr("Small allows 128"), HasSubstr("Small allows 16 KB")));
}

TEST(Portability, WantsExtensionsDeclaredAndOpenCl12)
{
    EXPECT_THAT(expectWarnings(pixel("", "$double a = 1; double2 b = a;")),
                HasSubstr("cl_khr_fp64 : enable"));
    expectWarnings("#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" +
                   pixel("", "double a = 1; $half b = a;"));
    expectWarnings(pixel("", "float a = M_PI_F * 2.0, b = $M_PI;"));
    expectWarnings(native("$atom_inc(tile); $sub_group_reduce_add(l);"));
    expectWarnings(
        native("int doubled = 0.5 * half_sqrt(2.0f) + vload_half(0, (__global const half*)in) + ctz(l);",
               "int ctz(int a) { return a; }"));
    EXPECT_THAT(
        expectWarnings(native("$work_group_barrier(1); l = $get_local_linear_id();", "__global int $total;")),
        HasSubstr("is from OpenCL 2.0"));
    expectWarnings("__global__ void k(double* out) { out[threadIdx.x] = 1; }", "k.cu");
}

TEST(Portability, NoPresetDrawsAWarning)
{
    ASSERT_FALSE(libraryEntries().empty());
    for (const LibraryEntry& entry : libraryEntries()) {
        for (const Diagnostic& each : findPortabilityProblems(*parseKernel(loadKernelSource(entry.id))))
            ADD_FAILURE() << each.toString().toStdString();
    }
}

} // namespace
} // namespace lw::portability_test
