// DCTL's own words. With LW_DCTL_PLAIN_CUDA or LW_DCTL_PLAIN_OPENCL they mean no more than those languages
// give, so that a compiler can say what else a file relies on.

#define __RESOLVE_VER_MAJOR__ 19
#define __RESOLVE_VER_MINOR__ 1
#define DEFINE_DCTL_ALPHA_MODE_STRAIGHT typedef int lw_dctl_is_straight;
#define DEFINE_DCTL_ALPHA_MODE_PREMULTIPLY
#define __TEXTURE__ lw_dctl_Texture

#ifdef LW_DCTL_PLAIN_CUDA

#define DEVICE_IS_CUDA 1
#define __DEVICE__ __device__
#define __CONSTANT__ __constant__
#define __CONSTANTREF__ const
#define __PRIVATE__
#define LW_DCTL_OF_1(name, x) name##f(x)
#define LW_DCTL_OF_2(name, x, y) name##f(x, y)
#define _fmaf(x, y, z) fmaf(x, y, z)
#define _frexp(x, exponent) frexpf(x, &(exponent))
#define _ldexp(x, exponent) ldexpf(x, exponent)
typedef unsigned int uint;
#define LW_DCTL_OPERATOR(T, op)                                                                              \
    __device__ T operator op(T, T);                                                                          \
    __device__ T operator op(T, float);                                                                      \
    __device__ T operator op(float, T);                                                                      \
    __device__ void operator op##=(T&, T);                                                                   \
    __device__ void operator op##=(T&, float);
#define LW_DCTL_OPERATORS(T)                                                                                 \
    __device__ T operator-(T);                                                                               \
    LW_DCTL_OPERATOR(T, +) LW_DCTL_OPERATOR(T, -) LW_DCTL_OPERATOR(T, *) LW_DCTL_OPERATOR(T, /)
LW_DCTL_OPERATORS(float2)
LW_DCTL_OPERATORS(float3)
LW_DCTL_OPERATORS(float4)

#else

#define DEVICE_IS_OPENCL 1
#define __DEVICE__
#define __CONSTANTREF__ __constant
#define __PRIVATE__
#ifdef LW_DCTL_PLAIN_OPENCL
#define __CONSTANT__ __constant
#define LW_DCTL_OWN(name) name
#else
// Both are settled once the author's own names have been told from these.
#define __CONSTANT__ lw_dctl_constant
#define LW_DCTL_OWN(name) lw_own_##name
#endif
// A whole number becomes a float, and a vector stays one.
#define LW_DCTL_OF_1(name, x) LW_DCTL_OWN(name)((x) * 1.0f)
#define LW_DCTL_OF_2(name, x, y) LW_DCTL_OWN(name)((x) * 1.0f, (y) * 1.0f)
#define _fmaf(x, y, z) LW_DCTL_OWN(fma)((x) * 1.0f, (y) * 1.0f, (z) * 1.0f)
#define _frexp(x, exponent) frexp((x) * 1.0f, &(exponent))
#define _ldexp(x, exponent) ldexp((x) * 1.0f, (int)(exponent))
#define make_float2(x, y) ((float2)((float)(x), (float)(y)))
#define make_float3(x, y, z) ((float3)((float)(x), (float)(y), (float)(z)))
#define make_float4(x, y, z, w) ((float4)((float)(x), (float)(y), (float)(z), (float)(w)))
#define make_int2(x, y) ((int2)((int)(x), (int)(y)))
#define make_int3(x, y, z) ((int3)((int)(x), (int)(y), (int)(z)))
#define make_int4(x, y, z, w) ((int4)((int)(x), (int)(y), (int)(z), (int)(w)))

#endif

#define to_float2 make_float2
#define to_float3 make_float3
#define to_float4 make_float4
#define _fabs(x) LW_DCTL_OF_1(fabs, x)
#define _logf(x) LW_DCTL_OF_1(log, x)
#define _log2f(x) LW_DCTL_OF_1(log2, x)
#define _log10f(x) LW_DCTL_OF_1(log10, x)
#define _expf(x) LW_DCTL_OF_1(exp, x)
#define _exp2f(x) LW_DCTL_OF_1(exp2, x)
#define _exp10f(x) LW_DCTL_OF_1(exp10, x)
#define _sqrtf(x) LW_DCTL_OF_1(sqrt, x)
#define _ceilf(x) LW_DCTL_OF_1(ceil, x)
#define _floorf(x) LW_DCTL_OF_1(floor, x)
#define _truncf(x) LW_DCTL_OF_1(trunc, x)
#define _round(x) LW_DCTL_OF_1(round, x)
#define _cosf(x) LW_DCTL_OF_1(cos, x)
#define _sinf(x) LW_DCTL_OF_1(sin, x)
#define _cospif(x) LW_DCTL_OF_1(cospi, x)
#define _sinpif(x) LW_DCTL_OF_1(sinpi, x)
#define _tanf(x) LW_DCTL_OF_1(tan, x)
#define _acosf(x) LW_DCTL_OF_1(acos, x)
#define _asinf(x) LW_DCTL_OF_1(asin, x)
#define _atanf(x) LW_DCTL_OF_1(atan, x)
#define _acoshf(x) LW_DCTL_OF_1(acosh, x)
#define _asinhf(x) LW_DCTL_OF_1(asinh, x)
#define _atanhf(x) LW_DCTL_OF_1(atanh, x)
#define _coshf(x) LW_DCTL_OF_1(cosh, x)
#define _sinhf(x) LW_DCTL_OF_1(sinh, x)
#define _tanhf(x) LW_DCTL_OF_1(tanh, x)
#define _rsqrtf(x) LW_DCTL_OF_1(rsqrt, x)
#define _cbrtf(x) LW_DCTL_OF_1(cbrt, x)
#define _ceil(x) LW_DCTL_OF_1(ceil, x)
#define _floor(x) LW_DCTL_OF_1(floor, x)
#define _powf(x, y) LW_DCTL_OF_2(pow, x, y)
#define _copysignf(x, y) LW_DCTL_OF_2(copysign, x, y)
#define _fmaxf(x, y) LW_DCTL_OF_2(fmax, x, y)
#define _fminf(x, y) LW_DCTL_OF_2(fmin, x, y)
#define _fmod(x, y) LW_DCTL_OF_2(fmod, x, y)
#define _hypotf(x, y) LW_DCTL_OF_2(hypot, x, y)
#define _atan2f(x, y) LW_DCTL_OF_2(atan2, x, y)
#define _fdimf(x, y) LW_DCTL_OF_2(fdim, x, y)
#define _clampf(x, low, high) _fminf(_fmaxf(x, low), high)
#define _clamp _clampf
#define _saturatef(x) _clampf(x, 0.0f, 1.0f)
#define _fdivide(x, y) ((x) * 1.0f / (y))
#define _frecip(x) (1.0f / (x))

#if defined(LW_DCTL_PLAIN_CUDA) || defined(LW_DCTL_PLAIN_OPENCL)

typedef int lw_dctl_Texture;
typedef int lw_dctl_Table;
#define _mix(x, y, share) ((x) + ((y) - (x)) * (float)(share))
#define _tex2D(texture, x, y) ((float)((texture) + (x) + (y)))
#define APPLY_LUT(r, g, b, table) make_float3((r) + (table), g, b)
#define RAND(seed) ((float)(seed))

#else

typedef struct {
    Image image;
    int channel, isPremultiplied;
} lw_dctl_Texture;

lw_dctl_Texture lw_dctl_texture(Image image, int channel, int isPremultiplied)
{
    lw_dctl_Texture texture = {image, channel, isPremultiplied};
    return texture;
}

float4 lw_dctl_premultiplied(float4 c)
{
    return (float4)(c.xyz * c.w, c.w);
}

float4 lw_dctl_straight(float4 c)
{
    return (float4)(c.w != 0.0f ? c.xyz / c.w : c.xyz, c.w);
}

float _tex2D(lw_dctl_Texture texture, int x, int y)
{
    float4 c = read(texture.image, (int2)(x, y));
    c = texture.isPremultiplied ? lw_dctl_premultiplied(c) : c;
    return texture.channel == 0 ? c.x : texture.channel == 1 ? c.y : texture.channel == 2 ? c.z : c.w;
}

float RAND(uint seed)
{
    // Neighbouring seeds must give unrelated numbers.
    for (int turn = 0; turn < 3; ++turn)
        seed = (seed ^ seed >> 15) * 2246822519u + 374761393u;
    return (float)(seed >> 8) / 16777215.0f;
}

#define _mix(x, y, share) lw_own_mix((x) * 1.0f, (y) * 1.0f, (share) * 1.0f)

#ifdef LW_DCTL_TABLES
#include LW_DCTL_TABLES
#define lw_dctl_Table lw_own_Image
#define APPLY_LUT(r, g, b, table) lw_own_graded(table, make_float3(r, g, b), lw_own_Trilinear)
#endif

#endif
