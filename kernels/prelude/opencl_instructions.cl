// What some devices do in one instruction. The OpenCL compiler gets this text as it is, ahead of a pixel
// filter, since only it may see assembly. CUDA's forms are in cuda/.

// 2^23 plus byte number `k` of a word.
#ifdef __NV_CL_C_VERSION
float lw_biased_byte(uint bytes, uint k)
{
    uint bits;
    __asm__("prmt.b32 %0, %1, %2, %3;" : "=r"(bits) : "r"(bytes), "r"(0x4B000000u), "r"(0x7440u + k));
    return as_float(bits);
}
#else
float lw_biased_byte(uint bytes, uint k)
{
    return as_float(((bytes >> (8u * k)) & 255u) | 0x4B000000u);
}
#endif

// From 2^23 plus a code to its value, and from a value in 0..1 to its code. Both forms round once, and so
// give the same bits.
#ifdef LW_EMULATED_FMA
float lw_unbiased(float biased, float unit) { return (float)(int)(as_uint(biased) & 65535u) * unit; }
uint lw_rounded_product(float value, float highest)
{
    // A product with a power of two is exact. It is too large by `value`, which may cost it one code.
    float above = value * (highest + 1.0f);
    float nearest = rint(above);
    return (int)nearest - (above - nearest + 0.5f < value);
}
#else
float lw_unbiased(float biased, float unit) { return fma(biased, unit, -8388608.0f * unit); }
uint lw_rounded_product(float value, float highest) { return as_uint(fma(value, highest, 8388608.0f)); }
#endif
#if defined(__NV_CL_C_VERSION) || defined(__FMA__) || defined(__ARM_FEATURE_FMA)
// Here nothing is faster than fma, but a compiler may take mad apart.
#undef mad
#define mad(a, b, c) fma(a, b, c)
#endif
#ifdef __SPIR__
// Intel's has 12 bits on a CPU, too few for a deep image.
#define native_recip(x) (1.0f / (x))
#endif

// Operations on four 16-bit lanes in two words, for raw.cl. cuda/common.cuh explains them.
#ifdef LW_PTX_PAIRS
// NVIDIA's compiler would take the lanes one at a time.
#define LW_PAIRS(pick) \
    uint2 lw_##pick##_pairs(uint2 a, uint2 b) \
    { \
        uint x, y; \
        __asm__(#pick ".u16x2 %0, %1, %2;" : "=r"(x) : "r"(a.x), "r"(b.x)); \
        __asm__(#pick ".u16x2 %0, %1, %2;" : "=r"(y) : "r"(a.y), "r"(b.y)); \
        return (uint2)(x, y); \
    }
LW_PAIRS(min)
LW_PAIRS(max)

uint2 lw_upper_pairs(uint2 a, uint2 b, uint2 lower)
{
    uint one;
    __asm__("mov.u32 %0, %%nctaid.z;" : "=r"(one));
    uint y;
    __asm__("mad.lo.u32 %0, %1, %2, %3;" : "=r"(y) : "r"(lower.y), "r"(0u - one), "r"(a.y * one + b.y));
    return (uint2)(lw_max_pairs(a, b).x, y);
}

uint lw_high_bytes(uint2 a)
{
    uint bytes;
    __asm__("prmt.b32 %0, %1, %2, 0x7351;" : "=r"(bytes) : "r"(a.x), "r"(a.y));
    return bytes;
}
#else
uint2 lw_min_pairs(uint2 a, uint2 b) { return as_uint2(min(as_ushort4(a), as_ushort4(b))); }
uint2 lw_max_pairs(uint2 a, uint2 b) { return as_uint2(max(as_ushort4(a), as_ushort4(b))); }
#define lw_upper_pairs(a, b, lower) lw_max_pairs(a, b)
uint lw_high_bytes(uint2 a) { return bitselect(a.y, a.x >> 8, 0x00FF00FFu); }
#endif

// Adds the absolute differences of four pairs of bytes, for sad.cl.
uint lw_sad4(uint a, uint b, uint sum)
{
#ifdef __NV_CL_C_VERSION
    // NVIDIA's compiler would take the bytes one at a time.
    __asm__("vabsdiff4.u32.u32.u32.add %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
    return sum;
#else
    uint gaps = as_uint(abs_diff(as_uchar4(a), as_uchar4(b)));
    uint pairs = (gaps & 0x00FF00FFu) + ((gaps >> 8) & 0x00FF00FFu);
    return sum + (pairs & 0xFFFFu) + (pairs >> 16);
#endif
}

// For group.cl. Atomics on a ulong are optional. They are quicker, since nobody waits to learn of a carry.
void lw_add_to_total(__global ulong* total, uint more)
{
#ifdef __NV_CL_C_VERSION
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
    atom_add(total, (ulong)more);
#else
    if (atomic_add((__global uint*)total, more) > ~more)
        atomic_inc((__global uint*)total + 1);
#endif
}
