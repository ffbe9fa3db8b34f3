#include "gpu/opencl/opencl_compiler.h"

#include "gpu/device/register_report.h"
#include "gpu/language/text_file.h"

#include <QRegularExpression>

#include <algorithm>

namespace lw::opencl {
namespace {

constexpr const char* ptxPairsOption = " -DLW_PTX_PAIRS";

} // namespace

ClCompiler::ClCompiler(DeviceInfo info, cl::Context context, cl::Device device)
    : info_(std::move(info)), context_(std::move(context)), device_(std::move(device)),
      quirks_(quirksOf(device_))
{
    if (quirks_.emulatesFma)
        options_ += " -DLW_EMULATED_FMA";
    // Without it OpenCL's division and square root are looser than CUDA's.
    if ((device_.getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0)
        options_ += " -cl-fp32-correctly-rounded-divide-sqrt";
    // PTX has a minimum and maximum of 16-bit pairs from Hopper on.
    cl_uint generation = 0;
    if (device_.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_nv_device_attribute_query") != std::string::npos &&
        device_.getInfo(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV, &generation) == CL_SUCCESS && generation >= 9)
        options_ += ptxPairsOption;
}

EmittedSource ClCompiler::prepare(const ProgramSource& source) const
{
    if (source.language == Language::CudaCpp)
        throw SourceError({}, Tr::tr("A .cu file runs on CUDA only, and the backend is OpenCL."));
    EmittedSource emitted = emitSource(source.tokens);
    if (std::ranges::find(source.tokens, "lw_biased_byte", &Token::text) != source.tokens.end())
        emitted.text.prepend(readTextFile(":/kernels/prelude/opencl_instructions.cl").text);
    emitted.text = withWorkarounds(emitted.text, quirks_);
    return emitted;
}

/// Kernels written for devices without doubles say `colour * 0.5` or `clamp(x, 0.0, 1.0)`, which the
/// others refuse. They get a second try with the constants that their authors had.
Compilation ClCompiler::compile(const QString& text, const QStringList& kernels)
{
    static const QRegularExpression mixedTypes("greater rank|is ambiguous");
    static const QRegularExpression doubles(R"(\bdouble\d*\b)");
    Compilation asWritten = compileWith(options_, text, kernels);
    // An older driver may write a version of PTX that lacks them.
    if (!asWritten.binary && asWritten.log.contains("16x2") && options_.ends_with(ptxPairsOption))
        return compileWith(options_.substr(0, options_.rfind(ptxPairsOption)), text, kernels);
    if (asWritten.binary || !asWritten.log.contains(mixedTypes) || text.contains(doubles))
        return asWritten;
    return compileWith(options_ + " -cl-single-precision-constant", text, kernels);
}

Compilation ClCompiler::compileWith(const std::string& options, const QString& text,
                                    const QStringList& kernels)
{
    if (!quirks_.dropsWarnings)
        return build(options, text, kernels);
    // Code without warnings, which is most, still takes one build.
    Compilation strict = build(options + " -Werror", text, kernels);
    if (strict.binary)
        return strict;
    Compilation lenient = build(options, text, kernels);
    if (lenient.binary && lenient.log.trimmed().isEmpty())
        lenient.log = strict.log.replace(": error: ", ": warning: ").replace("[-Werror,", "[");
    return lenient;
}

Compilation ClCompiler::build(const std::string& options, const QString& text, const QStringList& kernels)
{
    return checked([&] {
        const cl::Program program(context_, text.toStdString());
        const cl_int status = clBuildProgram(program(), 1, &device_(), options.c_str(), nullptr, nullptr);
        Compilation result;
        result.log =
            withoutChatter(QString::fromUtf8(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device_).c_str()));
        if (status != CL_SUCCESS && result.log.trimmed().isEmpty())
            throw cl::Error(status, "clBuildProgram");
        if (status != CL_SUCCESS)
            return result;
        const std::vector<unsigned char> code = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
        result.binary = {QByteArray(reinterpret_cast<const char*>(code.data()), qsizetype(code.size())),
                         kernels};
        if (result.binary->code.startsWith("//"))
            result.assembly = QString::fromUtf8(result.binary->code.constData());
        return result;
    });
}

QString ClCompiler::identity() const
{
    const std::string version = checked(
        [&] { return cl::Platform(device_.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_VERSION>(); });
    return QStringList{"opencl", info_.name, info_.driver, version.c_str(), options_.c_str()}.join('\n');
}

cl::Program ClCompiler::load(const Binary& binary) const
{
    cl::Program program(context_, {device_}, {{binary.code.begin(), binary.code.end()}});
    program.build((options_ + (binary.code.contains(registerReportNote) ? " -cl-nv-verbose" : "")).c_str());
    return program;
}

} // namespace lw::opencl
