#include "gpu/language/predefined.h"

#include <QRegularExpression>

namespace lw {

namespace {

/// From words of the form NAME=VALUE, or NAME for one that is no integer.
QMap<QString, QString> macroTable(const QString& words)
{
    QMap<QString, QString> table;
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts))
        table[word.section(u'=', 0, 0)] = word.section(u'=', 1);
    return table;
}

constexpr const char* limitsOfC =
    "CHAR_BIT=8 SCHAR_MIN=-128 SCHAR_MAX=127 CHAR_MIN=-128 CHAR_MAX=127 UCHAR_MAX=255 SHRT_MIN=-32768 "
    "SHRT_MAX=32767 USHRT_MAX=65535 INT_MIN=-2147483648 INT_MAX=2147483647 UINT_MAX=4294967295u "
    "LONG_MIN=-9223372036854775807-1 LONG_MAX=9223372036854775807 ULONG_MAX=18446744073709551615u "
    "FLT_RADIX=2 "
    "FLT_DIG=6 FLT_MANT_DIG=24 FLT_MIN_EXP=-125 FLT_MAX_EXP=128 FLT_MIN_10_EXP=-37 FLT_MAX_10_EXP=38 "
    "DBL_DIG=15 DBL_MANT_DIG=53 DBL_MIN_EXP=-1021 DBL_MAX_EXP=1024 DBL_MIN_10_EXP=-307 DBL_MAX_10_EXP=308 "
    "FLT_MIN FLT_MAX FLT_EPSILON DBL_MIN DBL_MAX DBL_EPSILON ";

QString openClConstants()
{
    QString words = "NULL MAXFLOAT HUGE_VAL HUGE_VALF INFINITY NAN CLK_LOCAL_MEM_FENCE CLK_GLOBAL_MEM_FENCE";
    for (const QString number : {"E", "LOG2E", "LOG10E", "LN2", "LN10", "PI", "PI_2", "PI_4", "1_PI", "2_PI",
                                 "2_SQRTPI", "SQRT2", "SQRT1_2"})
        words += QString(" M_%1 M_%1_F").arg(number);
    return words;
}

constexpr const char* limitsOfCpp =
    "LLONG_MIN=-9223372036854775807-1 LLONG_MAX=9223372036854775807 ULLONG_MAX=18446744073709551615u "
    "INT8_MIN=-128 INT8_MAX=127 UINT8_MAX=255 INT16_MIN=-32768 INT16_MAX=32767 UINT16_MAX=65535 "
    "INT32_MIN=-2147483648 INT32_MAX=2147483647 UINT32_MAX=4294967295u INT64_MIN=-9223372036854775807-1 "
    "INT64_MAX=9223372036854775807 UINT64_MAX=18446744073709551615u SIZE_MAX=18446744073709551615u "
    "UINTPTR_MAX=18446744073709551615u";

} // namespace

QStringList predefinedMacros(Language language)
{
    if (language == Language::CudaCpp)
        return {"__LAMPWORK__", "__CUDACC__", "__NVCC__", "__CUDACC_RTC__", "__cplusplus=201703L"};
    // Kernels are built as OpenCL C 1.2, so a branch for a later version must not be taken on any device.
    return {"__LAMPWORK__",       "__OPENCL_VERSION__=120", "__OPENCL_C_VERSION__=120", "CL_VERSION_1_0=100",
            "CL_VERSION_1_1=110", "CL_VERSION_1_2=120",     "CL_VERSION_2_0=200",       "CL_VERSION_3_0=300"};
}

const QMap<QString, QString>& standardConstants(Language language)
{
    static const QMap<QString, QString> ofOpenCl = macroTable(limitsOfC + openClConstants());
    static const QMap<QString, QString> ofCuda = macroTable(QString(limitsOfC) + limitsOfCpp);
    return language == Language::OpenClC ? ofOpenCl : ofCuda;
}

bool mayBeCompilersMacro(const QString& name)
{
    static const QRegularExpression reserved("^(_[_A-Z]|cl_|cles_|CL_|CLK_|FP_|HALF_|CUDA(RT)?_VERSION$)");
    // Asking costs a compile.
    static const QRegularExpression includeGuard("_(H|HPP|CUH|CLH|INCLUDED)_*$");
    // Code that finds these defined goes on to call them, which only the compiler could answer.
    static const QRegularExpression query("^__(has|is)_");
    return name.contains(reserved) && !name.contains(includeGuard) && !name.contains(query);
}

const QMap<QString, QString>& assumedMacros(Language language)
{
    static const QMap<QString, QString> ofOpenCl =
        macroTable("__IMAGE_SUPPORT__=1 __ENDIAN_LITTLE__=1 cl_khr_fp64=1 cl_khr_byte_addressable_store=1 "
                   "cl_khr_global_int32_base_atomics=1 cl_khr_global_int32_extended_atomics=1 "
                   "cl_khr_local_int32_base_atomics=1 cl_khr_local_int32_extended_atomics=1 "
                   "cl_khr_int64_base_atomics=1 cl_khr_int64_extended_atomics=1");
    static const QMap<QString, QString> ofCuda =
        macroTable("__CUDA_ARCH__=750 __CUDACC_VER_MAJOR__=12 __CUDACC_VER_MINOR__=0 CUDA_VERSION=12000 "
                   "CUDART_VERSION=12000");
    return language == Language::OpenClC ? ofOpenCl : ofCuda;
}

MacroLookup lookupIn(QMap<QString, QString> macros)
{
    return [macros = std::move(macros)](const QString& name) {
        return macros.contains(name) ? std::optional(macros[name]) : std::nullopt;
    };
}

bool isWellKnownHeader(const QString& name)
{
    static const QRegularExpression known(QRegularExpression::anchoredPattern(
        R"((opencv2?|thrust|cub|cuda|crt|cooperative_groups|GL|sys)/.*)"
        R"(|(.*/)?(helper_(math|cuda|functions|timer|image|string|gl)|cutil(_math|_inline)?)\.h)"
        R"(|cuda(_(runtime|runtime_api|device_runtime_api|fp16|bf16|gl_interop|profiler_api))?\.h)"
        R"(|cuda_(texture|surface)_types\.h|device_launch_parameters\.h|math_constants\.h)"
        R"(|(device|device_atomic|math|vector|common|surface|texture_fetch|texture_indirect)_functions\.h)"
        R"(|(vector|builtin|driver|device|texture|surface)_types\.h|sm_\d+_\w+\.h|host_defines\.h)"
        R"(|(cooperative_groups|cuComplex|curand|curand_kernel|cufft|cublas_v2|npp|nppi|nppdefs|mma)\.h)"
        R"(|(assert|float|limits|math|stdbool|stddef|stdint|stdio|stdlib|string|time)\.h)"
        R"(|c(assert|float|limits|math|stddef|stdint|stdio|stdlib|string)|iostream|algorithm|vector|string)"));
    return known.match(name).hasMatch();
}

} // namespace lw
