#include "gpu/device/compiler_log.h"
#include "gpu/session/check.h"
#include "tests/gpu/conformance.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <algorithm>

namespace lw {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Gives real compilers sources in which '@' marks the place that they must report.
class CompilerPositions : public testing::TestWithParam<Backend> {
protected:
    void SetUp() override
    {
        if (GetParam() == Backend::Cuda) {
            compiler_ = offlineCudaCompiler();
        } else if (const BackendStatus status = surveyBackend(GetParam()); !status.devices.empty()) {
            device_ = openDevice(status.devices.front());
            compiler_ = &device_->compiler();
        }
        if (!compiler_)
            GTEST_SKIP() << "This backend has no compiler here.";
        LW_SKIP_WITHOUT_COLUMNS(*compiler_);
    }

    static QString filterWith(const QString& body)
    {
        return "// @name Test\n"
               "#define TWICE(x) (2.0f * (x) + 0.0f * 1.0f)\n"
               "#define BROKEN (1 + missing)\n"
               "float4 filter(Image src, int2 p)\n{\n    float4 c = read(src, p);\n" +
               QString(body).replace('@', marker) + "\n    return c;\n}\n";
    }

    static Location markedPlace(const QString& path, const QString& text)
    {
        const QString before = text.section(marker, 0, 0);
        return {path, int(before.count('\n')) + 1, int(before.size() - before.lastIndexOf('\n'))};
    }

    Outcome check(const QString& text)
    {
        return checkKernel(*compiler_, {path_, QString(text).remove(marker)});
    }

    static void expectFirst(Severity severity, const Outcome& reply, const Location& at)
    {
        const auto found = std::ranges::find(reply.diagnostics, severity, &Diagnostic::severity);
        ASSERT_NE(found, reply.diagnostics.end()) << reply.compilerLog.toStdString();
        EXPECT_EQ(found->toString(), (Diagnostic{severity, at, found->message}.toString()))
            << reply.compilerLog.toStdString();
        EXPECT_THAT(reply.compilerLog.toStdString(), Not(HasSubstr("lw_file_")));
    }

    static constexpr QChar marker = u'\1';
    QTemporaryDir folder_;
    QString path_ = folder_.filePath("my fïlter (2).cl");
    std::unique_ptr<Device> device_;
    Compiler* compiler_ = nullptr;
};

TEST_P(CompilerPositions, ErrorsAreWhereTheAuthorWroteThem)
{
    for (const QString& body : QStringList{
             "    c.x = @missing;", "\t\tc.x =\t@missing;", "/* größe 大 */ c.x = @missing;",
             "c.x = TWICE(c.y) + TWICE(c.z) + @missing;", "c.x = TWICE(1 + @missing);", "c.x = 2 * @BROKEN;",
             "c = (float4)(c.zyx, size(src).x + @missing);", "c.x = 1 + \\\n  @missing;",
             "#if 0\n\n#endif" + QString(30, '\n') + " c.x = @missing;", "c.x = 1;\r\n c.y = @missing;\r",
             QString("c.x += 1.0f; ").repeated(40) + "c.x = @missing;",
             "printf(\"größe\"); c.x = @missing;"}) {
        const QString text = filterWith(body);
        const Outcome reply = check(text);
        EXPECT_EQ(reply.status, Outcome::Status::Refused);
        expectFirst(Severity::Error, reply, markedPlace(path_, text));
    }
}

TEST_P(CompilerPositions, ErrorsPointIntoIncludesAndBackOutOfThem)
{
    const QString header =
        QString("// A header.\nfloat half_of(float a)\n{\n\treturn a * %1missing;\n}\n").arg(marker);
    QFile file(folder_.filePath("a header.h"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QString(header).remove(marker).toUtf8());
    file.close();

    const QString text = "#include \"a header.h\"\n" + filterWith("c.x = half_of(@absent);");
    Outcome reply = check(text);
    expectFirst(Severity::Error, reply, markedPlace(file.fileName(), header));
    std::erase_if(reply.diagnostics, [&](const Diagnostic& each) { return each.at.file == file.fileName(); });
    expectFirst(Severity::Error, reply, markedPlace(path_, text));
}

TEST_P(CompilerPositions, AWrongCallIsReportedAtItsLine)
{
    for (const char* body : {"c.x = @nowhere(c.y);", "c = @read(src);", "c.x = @dot(c, c.xy);",
                             "c = @clamp(c, p, 1.0f);", "c = @convert_float4(p);", "@c = p;", "@c += p;",
                             "c = @(float4)(p, 1, 2);", "c.x = @fmax(c.xy, c).x;"}) {
        const QString text = filterWith(body);
        const Outcome reply = check(text);
        const auto error = std::ranges::find(reply.diagnostics, Severity::Error, &Diagnostic::severity);
        ASSERT_NE(error, reply.diagnostics.end()) << body;
        EXPECT_EQ(error->at.file, path_) << reply.compilerLog.toStdString();
        EXPECT_EQ(error->at.line, markedPlace(path_, text).line) << reply.compilerLog.toStdString();
        for (const Diagnostic& each : reply.diagnostics)
            EXPECT_NE(each.at.file, "lampwork") << reply.compilerLog.toStdString();
    }
}

TEST_P(CompilerPositions, MessagesUseTheAuthorsNamesAndQuoteTheAuthorsLine)
{
    const Outcome reply = check(filterWith("\tuchar2 new = convert_uchar3(c.xyz) * (uchar)2; // Why not?"));
    const std::string log = reply.compilerLog.toStdString();
    for (const char* wanted :
         {"uchar2", "uchar3", "\n uchar2 new = convert_uchar3(c.xyz) * (uchar)2; // Why not?\n"})
        EXPECT_THAT(log, HasSubstr(wanted));
    EXPECT_THAT(log, Not(HasSubstr("lw_")));
}

TEST_P(CompilerPositions, WarningsSurviveTheCache)
{
    const QString text = filterWith("\tc.x = @'ab';");
    for (const int compiled : {1, 0}) {
        const Outcome reply = check(text);
        EXPECT_EQ(reply.status, Outcome::Status::Done);
        EXPECT_EQ(reply.compiled, compiled);
        expectFirst(Severity::Warning, reply, markedPlace(path_, text));
    }
}

TEST_P(CompilerPositions, NativeKernelsKeepTheirPlacesToo)
{
    const bool isCuda = GetParam() == Backend::Cuda;
    path_ = folder_.filePath(isCuda ? "native.cu" : "native.cl");
    const QString text =
        QString(isCuda
                    ? "#include <cuda_runtime.h>\n__global__ void k(uchar4* out, int width, int height) {\n"
                      "\tint x = blockIdx.x * blockDim.x + threadIdx.x; out[x].x = %1missing;\n}"
                    : "kernel void k(global uchar4* out, int width, int height) {\n"
                      "\tint x = get_global_id(0) % get_global_size(0); out[x].x = %1missing;\n}")
            .arg(marker);
    expectFirst(Severity::Error, check(text), markedPlace(path_, text));
}

TEST_P(CompilerPositions, CorrectCodeGivesNoMessage)
{
    const Outcome reply = check(filterWith("c.x = TWICE(c.y);"));
    EXPECT_EQ(reply.status, Outcome::Status::Done);
    EXPECT_TRUE(reply.diagnostics.empty()) << reply.compilerLog.toStdString();
}

LW_RUN_ON_EVERY_BACKEND(CompilerPositions);

TEST(CompilerLog, FollowsLineDirectivesForNvidiasOpenCl)
{
    const QString text = "#define ONE (0 + 1)\n" + QString(20, '\n') + "int a = ONE + nowhere(2);";
    const EmittedSource source = emitSource(preprocess(text, "a.cl", {}).tokens);
    const qsizetype physicalLine = source.text.section("nowhere", 0, 0).count('\n') + 1;
    const CompilerMessages messages = readCompilerLog(
        QString("<kernel>:%1:15: warning: implicit declaration of function 'nowhere' is invalid in OpenCL\n"
                "            + nowhere(2);\n              ^\n"
                "cl_kernel.h:7048:24: note: candidate function not viable\n"
                "ptxas fatal   : Unresolved extern function 'nowhere'\n")
            .arg(physicalLine),
        source, {{"a.cl", text}});
    ASSERT_EQ(messages.diagnostics.size(), 1);
    EXPECT_THAT(messages.diagnostics[0].toString().toStdString(), testing::StartsWith("a.cl:22:15: error: "));
}

} // namespace
} // namespace lw
