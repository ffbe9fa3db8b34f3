#include "gpu/language/text_file.h"
#include "gpu/library/parse.h"
#include "tests/support/printers.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/worker_fixture.h"

namespace lw {
namespace {

const QByteArray invertingLine = "c = (float4)(1 - c.xyz, c.w);\n";

QByteArray kernelAround(const QByteArray& lines, const QByteArray& annotations = "@default 1")
{
    return "float4 filter(Image src, int2 p, int by) // " + annotations + "\n{\nfloat4 c = read(src, p);\n" +
           lines + "return c * by;\n}\n";
}

KernelSource sourceOfBytes(const QByteArray& bytes, const QString& path = "a.cl")
{
    return {path, decodeTextFile(bytes, path).text};
}

std::string faultsOfBytes(const QByteArray& bytes, const QString& path = "a.cl")
{
    const KernelPtr filter = parseKernel(sourceOfBytes(bytes, path));
    std::string all;
    for (const Diagnostic& each : filter->diagnostics)
        all += each.severity == Severity::Error ? each.toString().toStdString() : "";
    return all;
}

class ForeignBytesOnDevice : public InWorker {};

TEST_P(ForeignBytesOnDevice, InCommentsTheyChangeNothing)
{
    const HostImage image = reference::noise({{21, 13}});
    for (const QByteArray& comment :
         QByteArrayList{"// Gr\xF6\xDF\n", "/* \xB7\xB4\xC9\xAB */", "/* \xD5\x5C\n*/", "// \xD5\x5C\n\n",
                        "// \xD5\x5C\n// \xD5\x5C\r\n  // more\n", "// jos\xE9@example.org\n",
                        "#if 0\n\xD6\xD0\n#endif // \xD6\n", "// caf\xE9 \\\nc = 0;\n"}) {
        const Step step{sourceOfBytes(kernelAround(comment + invertingLine, "@default 1 @help Gr\xF6\xDF"))};
        EXPECT_LT(reference::largestError(run(image, {step}), reference::invert(reference::pictureOf(image))),
                  0.01)
            << comment.toHex(' ').data();
    }
}

LW_RUN_ON_EVERY_BACKEND(ForeignBytesOnDevice);

TEST(ForeignBytes, ACharacterThatEndsLikeABackslashNeverHidesALine)
{
    // In the second, the two bytes before the backslash happen to be UTF-8.
    for (const QByteArray& comment : QByteArrayList{"// \xD5\x5C\n", "// \xB7\xD6\x95\x5C\n",
                                                    "// \x95\x5C \r\n", "#define A 1 // \xD5\x5C\n"}) {
        EXPECT_THAT(
            faultsOfBytes(kernelAround(comment + invertingLine)),
            testing::AllOf(testing::StartsWith("a.cl:4:"), testing::HasSubstr("Save the file as UTF-8")));
    }
    const KernelPtr annotated =
        parseKernel(sourceOfBytes("// @name \xD5\x5C\n// @menu Mine\n" + kernelAround("")));
    EXPECT_EQ(annotated->name, "\uFFFD");
    EXPECT_EQ(annotated->menu, "Mine");
    // In UTF-8 it is a backslash.
    EXPECT_TRUE(preprocess("// é\\\nhidden", "a.cl", {}).tokens.empty());
}

TEST(ForeignBytes, WhereTheyMatterTheKernelIsRefused)
{
    for (const QByteArray& kernel :
         {kernelAround("c.x = '\xE9';\n"), kernelAround("printf(\"caf\xE9\");\n"),
          kernelAround("printf(\"\xD5\x5C\");\n"), kernelAround("float gr\xF6n = 1;\n"),
          kernelAround("#include \"gr\xF6n.h\"\n"),
          kernelAround("#if __has_include(\"gr\xF6n.h\")\n#endif\n"),
          kernelAround("#ifdef GR\xD6N\n#endif\n"), kernelAround("", "size\xA0@default 1"),
          kernelAround("", "@default\xA0"
                           "1"),
          kernelAround("", "@range 0\xA0"
                           "1"),
          kernelAround("", "@choice \xBA\xEC \xC2\xCC"),
          "// @arg\xA0"
          "by @default 1\n" +
              kernelAround("")}) {
        EXPECT_THAT(faultsOfBytes(kernel), testing::HasSubstr("Save the file as UTF-8")) << kernel.data();
    }
    const ScratchFolder folder;
    folder.store("gr\uFFFDn.h", "");
    EXPECT_THAT(faultsOfBytes(kernelAround("#include \"gr\xF6n.h\"\n"), folder.filePath("a.cu")),
                testing::HasSubstr("Save the file as UTF-8"));
}

TEST(ForeignBytes, HostCodeIsNotCompiledAndMayHaveThem)
{
    const QByteArray head =
        "__global__ void copy(const uchar4* in, uchar4* out, int width, int height) {\n"
        "int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;\n"
        "if (x < width && y < height) out[y * width + x] = in[y * width + x];\n";
    const QByteArray print = "printf(\"\xB4\xED\xCE\xF3\");";
    EXPECT_EQ(faultsOfBytes(head + "}\nint main() { " + print + " }\n", "a.cu"), "");
    EXPECT_THAT(faultsOfBytes(head + print + "}\n", "a.cu"), testing::HasSubstr("Save the file as UTF-8"));
}

TEST(PastedSpaces, ReadLikePlainOnesAroundAnnotations)
{
    const QString text = "//_@name_My_Filter_@space_linear_if_by_>_1_\n"
                         "//_@arg_mode_@choice_one_two_@default_two\n"
                         "float4 filter(Image src, int2 p, int mode,\n"
                         "              float by) //_The_gain._@range_0_9_@default_2.5_\n"
                         "{ return read(src, p) * by; }\n";
    for (const char16_t space :
         std::u16string_view(u"\u00A0\u2002\u2003\u2007\u2009\u200B\u202F\u2060\u3000\uFEFF")) {
        SCOPED_TRACE(int(space));
        const KernelPtr filter = parseKernel({"a.cl", QString(text).replace('_', QChar(space))});
        ASSERT_TRUE(filter->diagnostics.empty()) << filter->diagnostics.front().toString().toStdString();
        EXPECT_EQ(filter->name, "My Filter");
        EXPECT_TRUE(filter->linearIf.has_value());
        EXPECT_EQ(filter->parameters.at(0).choices.size(), 2);
        EXPECT_EQ(filter->parameters.at(0).defaultValue, "two");
        EXPECT_EQ(filter->parameters.at(1).defaultValue, "2.5");
        EXPECT_TRUE(filter->parameters.at(1).range.has_value());
    }
}

} // namespace
} // namespace lw
