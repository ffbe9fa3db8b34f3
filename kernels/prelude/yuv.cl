// Between a video's planes and pixels, as gpu/base/yuv.h describes them. LW_PLANE and LW_CODE are the types of
// their samples. LW_CHROMA has the pixels to a sample of chroma, and then whether that lies on the first of them.

long lw_weighed(long4 row, int3 given, long highest)
{
    return clamp((row.x * given.x + row.y * given.y + row.z * given.z + row.w) >> LW_SHIFT, 0l, highest);
}

// The two samples of chroma around a pixel, and the quarters that the second has.
int3 lw_chroma_taps(int pixel, int step, int isOnFirst, int samples)
{
    int quarters = step == 1 ? 4 * pixel : max(2 * pixel - (isOnFirst ? 0 : 1), 0);
    return (int3)(quarters / 4, min(quarters / 4 + 1, samples - 1), quarters % 4);
}

int lw_chroma_in(__global const LW_PLANE* plane, int width, int3 across, int3 down)
{
    __global const LW_PLANE* above = plane + down.x * width;
    __global const LW_PLANE* below = plane + down.y * width;
    return (4 - down.z) * ((4 - across.z) * above[across.x] + across.z * above[across.y]) +
           down.z * ((4 - across.z) * below[across.x] + across.z * below[across.y]);
}

// Few windows wrap, and a division is slow.
int lw_wrapped(int place, int length)
{
    return place < length ? place : place % length;
}

__kernel void lw_from_yuv(__global const LW_PLANE* planes, __global LW_CODE* pixels, int2 size,
                          long4 red, long4 green, long4 blue, int highest, int4 window)
{
    int column = (int)get_global_id(0);
    int row = (int)get_global_id(1);
    if (column >= window.z || row >= window.w)
        return;
    int x = lw_wrapped(window.x + column, size.x);
    int y = lw_wrapped(window.y + row, size.y);
    const int4 chroma = (int4)(LW_CHROMA);
    int2 small = (size + chroma.xy - 1) / chroma.xy;
    int3 across = lw_chroma_taps(x, chroma.x, chroma.z, small.x);
    int3 down = lw_chroma_taps(y, chroma.y, chroma.w, small.y);
    __global const LW_PLANE* blues = planes + size.x * size.y;
    int3 given = (int3)(16 * planes[y * size.x + x], lw_chroma_in(blues, small.x, across, down),
                        lw_chroma_in(blues + small.x * small.y, small.x, across, down));
    ((__global LW_CODES*)pixels)[row * window.z + column] =
        (LW_CODES)((LW_CODE)lw_weighed(red, given, highest), (LW_CODE)lw_weighed(green, given, highest),
                   (LW_CODE)lw_weighed(blue, given, highest), (LW_CODE)highest);
}

int3 lw_codes_at(__global const LW_CODE* pixels, int channels, int2 size, int x, int y)
{
    int index = clamp(y, 0, size.y - 1) * size.x + clamp(x, 0, size.x - 1);
    return channels == 1 ? (int3)((int)pixels[index]) : convert_int3(((__global const LW_CODES*)pixels)[index].xyz);
}

// The quarters that a sample of chroma takes from the pixel that lies -1, 0 or 1 from its first.
int lw_chroma_share(int from, int step, int isOnFirst)
{
    if (step == 1)
        return from == 0 ? 4 : 0;
    return isOnFirst ? (from == 0 ? 2 : 1) : (from < 0 ? 0 : 2);
}

// A work-item is for one sample of chroma, and for the luma of its pixels.
__kernel void lw_to_yuv(__global LW_PLANE* planes, __global const LW_CODE* pixels, int2 size,
                        long4 luma, long4 blue, long4 red, int highest, int channels)
{
    const int4 chroma = (int4)(LW_CHROMA);
    int2 small = (size + chroma.xy - 1) / chroma.xy;
    int2 own = (int2)((int)get_global_id(0), (int)get_global_id(1));
    if (own.x >= small.x || own.y >= small.y)
        return;
    int3 sum = 0;
#pragma unroll
    for (int v = -1; v <= 1; ++v) {
#pragma unroll
        for (int u = -1; u <= 1; ++u) {
            int2 p = own * chroma.xy + (int2)(u, v);
            int share = lw_chroma_share(u, chroma.x, chroma.z) * lw_chroma_share(v, chroma.y, chroma.w);
            if (share == 0)
                continue;
            int3 codes = lw_codes_at(pixels, channels, size, p.x, p.y);
            sum += share * codes;
            if (u >= 0 && v >= 0 && p.x < size.x && p.y < size.y)
                planes[p.y * size.x + p.x] = (LW_PLANE)lw_weighed(luma, 16 * codes, highest);
        }
    }
    __global LW_PLANE* blues = planes + size.x * size.y + own.y * small.x + own.x;
    blues[0] = (LW_PLANE)lw_weighed(blue, sum, highest);
    blues[small.x * small.y] = (LW_PLANE)lw_weighed(red, sum, highest);
}
