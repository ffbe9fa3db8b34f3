#include "gpu/source/predefined.h"

#include <QRegularExpression>

namespace lw {

namespace {

/// The compiler gives these their values. Here each stands for itself, so that `#ifndef M_PI_F` finds it.
QStringList openClConstants()
{
    QStringList names =
        QString("NULL MAXFLOAT HUGE_VAL HUGE_VALF INFINITY NAN CHAR_BIT FLT_EPSILON DBL_EPSILON "
                "UCHAR_MAX USHRT_MAX UINT_MAX ULONG_MAX CLK_LOCAL_MEM_FENCE CLK_GLOBAL_MEM_FENCE")
            .split(u' ');
    for (const QString type : {"CHAR", "SCHAR", "SHRT", "INT", "LONG", "FLT", "DBL"})
        names << type + "_MIN" << type + "_MAX";
    for (const QString number : {"E", "LOG2E", "LOG10E", "LN2", "LN10", "PI", "PI_2", "PI_4", "1_PI", "2_PI",
                                 "2_SQRTPI", "SQRT2", "SQRT1_2"})
        names << "M_" + number << "M_" + number + "_F";
    for (QString& name : names)
        name = name + u'=' + name;
    return names;
}

} // namespace

QStringList predefinedMacros(Language language)
{
    if (language == Language::CudaCpp)
        return {"__LAMPWORK__",   "__CUDACC__",          "__NVCC__",
                "__CUDACC_RTC__", "__cplusplus=201703L", "__CUDA_ARCH__=750"};
    return openClConstants() + QStringList{"__LAMPWORK__",
                                           "__OPENCL_VERSION__=120",
                                           "__OPENCL_C_VERSION__=120",
                                           "CL_VERSION_1_0=100",
                                           "CL_VERSION_1_1=110",
                                           "CL_VERSION_1_2=120",
                                           "CL_VERSION_2_0=200",
                                           "__IMAGE_SUPPORT__",
                                           "__ENDIAN_LITTLE__",
                                           "cl_khr_fp64",
                                           "cl_khr_byte_addressable_store",
                                           "cl_khr_global_int32_base_atomics",
                                           "cl_khr_global_int32_extended_atomics",
                                           "cl_khr_local_int32_base_atomics",
                                           "cl_khr_local_int32_extended_atomics"};
}

bool isWellKnownHeader(const QString& name)
{
    static const QRegularExpression known(QRegularExpression::anchoredPattern(
        R"((opencv2?|thrust|cub|cuda|crt|cooperative_groups|GL)/.*)"
        R"(|(.*/)?(helper_(math|cuda|functions|timer|image|string|gl)|cutil(_math|_inline)?)\.h)"
        R"(|cuda(_(runtime|runtime_api|device_runtime_api|fp16|bf16|gl_interop|profiler_api))?\.h)"
        R"(|cuda_(texture|surface)_types\.h|device_launch_parameters\.h|math_constants\.h)"
        R"(|(device|device_atomic|math|vector|common|surface|texture_fetch|texture_indirect)_functions\.h)"
        R"(|(vector|builtin|driver|device|texture|surface)_types\.h|sm_\d+_\w+\.h|host_defines\.h)"
        R"(|(cooperative_groups|cuComplex|curand|curand_kernel|cufft|cublas_v2|npp|nppi|mma)\.h)"
        R"(|(assert|float|limits|math|stdbool|stddef|stdint|stdio|stdlib|string|time)\.h)"
        R"(|c(assert|float|limits|math|stddef|stdint|stdio|stdlib|string)|iostream|algorithm|vector|string)"));
    return known.match(name).hasMatch();
}

} // namespace lw
