// The minimum and maximum of four 16-bit lanes in two words, for raw.cl. The OpenCL compiler gets this text
// as it is, since only it may see assembly. CUDA's forms are in cuda/common.cuh.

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
