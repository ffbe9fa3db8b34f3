// What .cu files expect of cuda_runtime.h and the C and C++ headers, none of which NVRTC has.

typedef signed char int8_t;
typedef short int16_t;
typedef int int32_t;
typedef long long int64_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned int uint32_t;
typedef unsigned long long uint64_t;
typedef long long intptr_t;
typedef unsigned long long uintptr_t;
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;

#ifndef NULL
#define NULL 0
#endif
#ifndef offsetof
#define offsetof(type, member) ((size_t) & ((type*)0)->member)
#endif
// Constants, which __int_as_float does not give.
[[maybe_unused]] constexpr float lw_infinity = 1.0f / 0.0f;
[[maybe_unused]] constexpr float lw_not_a_number = -(0.0f / 0.0f);
#ifndef INFINITY
#define INFINITY float(lw_infinity)
#endif
#ifndef NAN
#define NAN float(lw_not_a_number)
#endif
// The toolkit's own headers spell these limits differently.
#pragma nv_diag_suppress 47
#define CHAR_BIT 8
#define UCHAR_MAX 255
#define UINT8_MAX 255
#define SHRT_MIN (-32768)
#define SHRT_MAX 32767
#define USHRT_MAX 65535
#define UINT16_MAX 65535
#define INT_MIN (-INT_MAX - 1)
#define INT_MAX 0x7fffffff
#define UINT_MAX 0xffffffffU
#define UINT32_MAX 0xffffffffU
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define CHAR_MIN SCHAR_MIN
#define CHAR_MAX SCHAR_MAX
#define LONG_MIN (-LONG_MAX - 1)
#define LONG_MAX 0x7fffffffffffffffL
#define ULONG_MAX 0xffffffffffffffffUL
#define LLONG_MIN (-LLONG_MAX - 1)
#define LLONG_MAX 0x7fffffffffffffffLL
#define ULLONG_MAX 0xffffffffffffffffULL
#define INT8_MIN SCHAR_MIN
#define INT8_MAX SCHAR_MAX
#define INT16_MIN SHRT_MIN
#define INT16_MAX SHRT_MAX
#define INT32_MIN INT_MIN
#define INT32_MAX INT_MAX
#define INT64_MIN LLONG_MIN
#define INT64_MAX LLONG_MAX
#define UINT64_MAX ULLONG_MAX
#define SIZE_MAX ULONG_MAX
#define UINTPTR_MAX ULLONG_MAX
#define FLT_RADIX 2
#define FLT_DIG 6
#define FLT_MANT_DIG 24
#define FLT_MIN_EXP (-125)
#define FLT_MAX_EXP 128
#define FLT_MIN_10_EXP (-37)
#define FLT_MAX_10_EXP 38
#define DBL_DIG 15
#define DBL_MANT_DIG 53
#define DBL_MIN_EXP (-1021)
#define DBL_MAX_EXP 1024
#define DBL_MIN_10_EXP (-307)
#define DBL_MAX_10_EXP 308
#define FLT_EPSILON 1.19209290e-7f
#define FLT_MIN 1.17549435e-38f
#define FLT_MAX 3.40282347e38f
#define DBL_EPSILON 2.2204460492503131e-16
#define DBL_MIN 2.2250738585072014e-308
#define DBL_MAX 1.7976931348623157e308
#define M_E 2.7182818284590452354
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define RAND_MAX INT_MAX
#define HUGE_VALF INFINITY
#define HUGE_VAL double(INFINITY)
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440

// NVRTC 11.7 to 12.2 declares the dot products of packed integers, but cannot link them.
#if __CUDACC_VER_MAJOR__ < 13 && __CUDA_ARCH__ >= 610
#define LW_DOT(name, instruction, T, First, Second)                                      \
    __device__ inline T name(T a, T b, T c)                                              \
    {                                                                                    \
        asm(instruction " %0, %1, %2, %0;" : "+r"(c) : "r"(a), "r"(b));                  \
        return c;                                                                        \
    }                                                                                    \
    __device__ inline T name(First a, Second b, T c) { return name(*(T*)&a, *(T*)&b, c); }
LW_DOT(lw_dp4a, "dp4a.s32.s32", int, char4, char4)
LW_DOT(lw_dp4a, "dp4a.u32.u32", unsigned, uchar4, uchar4)
LW_DOT(lw_dp2a_lo, "dp2a.lo.s32.s32", int, short2, char4)
LW_DOT(lw_dp2a_lo, "dp2a.lo.u32.u32", unsigned, ushort2, uchar4)
LW_DOT(lw_dp2a_hi, "dp2a.hi.s32.s32", int, short2, char4)
LW_DOT(lw_dp2a_hi, "dp2a.hi.u32.u32", unsigned, ushort2, uchar4)
#define __dp4a lw_dp4a
#define __dp2a_lo lw_dp2a_lo
#define __dp2a_hi lw_dp2a_hi
#endif

namespace std {
using ::int8_t, ::int16_t, ::int32_t, ::int64_t, ::uint8_t, ::uint16_t, ::uint32_t, ::uint64_t;
using ::size_t, ::ptrdiff_t;
using ::abs, ::fabs, ::sqrt, ::cbrt, ::pow, ::exp, ::exp2, ::log, ::log2, ::log10, ::hypot, ::fmod;
using ::sin, ::cos, ::tan, ::asin, ::acos, ::atan, ::atan2, ::sinh, ::cosh, ::tanh;
using ::sqrtf, ::powf, ::expf, ::logf, ::sinf, ::cosf, ::atan2f, ::fabsf, ::floorf, ::ceilf, ::roundf;
using ::fminf, ::fmaxf, ::fmodf, ::rint, ::lrint, ::nearbyint, ::copysign, ::memcpy, ::memset;
using ::floor, ::ceil, ::round, ::lround, ::trunc, ::fmin, ::fmax, ::isnan, ::isinf, ::isfinite;

template <typename T> constexpr const T& min(const T& a, const T& b) { return b < a ? b : a; }
template <typename T> constexpr const T& max(const T& a, const T& b) { return a < b ? b : a; }
template <typename T> constexpr const T& clamp(const T& v, const T& low, const T& high)
{
    return v < low ? low : high < v ? high : v;
}
} // namespace std
