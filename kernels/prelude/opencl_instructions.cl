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

// The minimum and maximum of four 16-bit lanes in two words, for raw.cl.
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
#else
#define LW_PAIRS(pick) \
    uint2 lw_##pick##_pairs(uint2 a, uint2 b) { return as_uint2(pick(as_ushort4(a), as_ushort4(b))); }
#endif

LW_PAIRS(min)
LW_PAIRS(max)
