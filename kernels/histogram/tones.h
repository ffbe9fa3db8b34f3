// Counts a picture's luma from black to white, for
// Equalize, Local Contrast and Otsu Threshold.

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
#define INLINE static inline __attribute__((always_inline))

// A group's work-items, and its block of pixels.
enum { ACROSS = 32, DOWN = 8, WIDE = 512, HIGH = 128 };
// The rows of 8-bit pixels that are read at a time.
enum { ROWS = 8 };

// Shares a rectangle out among the group, in parts of
// w by h pixels whose top left is q.
#define EACH_PART(q, from, to, w, h)                           \
    for (int2 q = from + (int2)(0, h * (int)get_local_id(1));  \
         q.y < to.y; q.y += h * DOWN)                          \
        for (q.x = from.x + w * (int)get_local_id(0);          \
             q.x < to.x; q.x += w * ACROSS)

int2 end_of_block(Image src, int2 p)
{
    return min(p + (int2)(WIDE, HIGH), size(src));
}

// Luma from 0 to 65535, of colours from 0 to 1. Whole
// numbers put a pixel into the same bin on every device.
uint luma_code(float3 c)
{
    float3 inside = fmin(fmax(c, 0.0f), 1.0f);
    uint3 v = convert_uint3(rint(inside * 65535.0f));
    return (2126 * v.x + 7152 * v.y + 722 * v.z + 5000) / 10000;
}

// The same of 8-bit codes.
uint luma_code_of_bytes(uint4 v)
{
    return (257 * 2126 * v.x + 257 * 7152 * v.y +
            257 * 722 * v.z + 5000) / 10000;
}

// The nearest, with `fine` bins to an 8-bit step.
uint bin_of_code(uint code, int fine)
{
    return (code * fine + 128) / 257;
}

// Counts the visible pixels in a rectangle of an 8-bit
// image. The others go to one more bin after the last,
// since a branch for each pixel takes longer than counting.
INLINE void count_bytes(Image src, int2 from, int2 to, int fine,
                        bool is_grey, __local uint* own)
{
    int2 aligned = (int2)(from.x & ~3, from.y);
    EACH_PART(q, aligned, to, 4, ROWS) {
        uint4 codes[4 * ROWS];
        read_codes4(src, q, ROWS, codes);
        EACH(y, ROWS) EACH(x, 4) {
            uint4 v = codes[4 * y + x];
            uint bin = is_grey ? v.x * fine
                : bin_of_code(luma_code_of_bytes(v), fine);
            bool counts = (q.x + x >= from.x) & (q.x + x < to.x) &
                          (q.y + y < to.y) & (v.w > 0);
            atomic_inc(own + (counts ? bin : 256 * fine));
        }
    }
}
