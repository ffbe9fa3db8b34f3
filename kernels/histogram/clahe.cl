// @name Local Contrast (CLAHE)
// @menu Histogram
// @help Equalizes each part by itself, up to a limit.
// @reach 0
// @tones result

#include "range.h"

// @pass @when depth > 8
// @group SURVEY_ITEMS 1 @block SURVEY_ITEMS, SURVEY_ROWS
void survey(
    Image src, int2 p, __local uint own[SURVEY_BINS + 4],
    __global uint* sizes, // @buffer @count 2 * SURVEY_BINS
    __global uint* ends)  // @buffer @count 4
{
    survey_block(src, p, own, sizes, ends);
}

// @pass @when depth > 8 @items 1
void measure(
    int2 p, __global const uint* sizes, __global const uint* ends,
    int file_bits,          // @value file_depth
    __global float* shares, // @buffer @count SURVEY_BINS + 1
    __global Range* range)  // @buffer
{
    find_range(sizes, ends, file_bits, shares, range);
}

enum { BINS = 256, SIDE = 16, BLOCK = 128 };

// The colours, with the data's range as 0 to 1.
float3 tones_of(Image src, float4 c, __global const Range* range)
{
    if (!has_own(src, range))
        return c.xyz;
    return (c.xyz - range->low) * (1.0f / (range->high - range->low));
}

// Along one side, which has that many cells.
int cell_at(int pixel, int cells, int pixels)
{
    return (long)min(pixel, pixels - 1) * cells / pixels;
}

int start_of(int cell, int cells, int pixels)
{
    return ((long)cell * pixels + cells - 1) / cells;
}

// A group takes the cells that its block touches in
// turn, and counts its part of each in local memory.
// @pass @group SIDE SIDE @block BLOCK, BLOCK
void count(
    Image src, int2 p, __local uint own[BINS],
    __global const Range* range,
    int tiles,  // How many cells lie along each side.
                // @range 1 64 @default 8
    int2 cells, // @value min(tiles, width), min(tiles, height)
    // @buffer @count 2 * BINS * cells.x * cells.y
    __global uint* counts)
{
    int2 all = size(src);
    int2 item = (int2)((int)get_local_id(0), (int)get_local_id(1));
    int bin = item.y * SIDE + item.x;
    int left = cell_at(p.x, cells.x, all.x);
    int top = cell_at(p.y, cells.y, all.y);
    int across = cell_at(p.x + BLOCK - 1, cells.x, all.x) - left + 1;
    int down = cell_at(p.y + BLOCK - 1, cells.y, all.y) - top + 1;

    for (int k = 0; k < across * down; ++k) {
        own[bin] = 0;
        barrier(CLK_LOCAL_MEM_FENCE);

        int u = left + k % across, v = top + k / across;
        int2 from = (int2)(start_of(u, cells.x, all.x),
                           start_of(v, cells.y, all.y));
        int2 to = (int2)(start_of(u + 1, cells.x, all.x),
                         start_of(v + 1, cells.y, all.y));
        from = max(from, p) + item;
        to = min(to, p + BLOCK);
        for (int y = from.y; y < to.y; y += SIDE) {
            for (int x = from.x; x < to.x; x += SIDE) {
                float4 c = read(src, (int2)(x, y));
                uint luma = luma_code(tones_of(src, c, range));
                if (is_counted(src, c))
                    atomic_inc(own + (luma + 128) / 257);
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        add_to(counts, (v * cells.x + u) * BINS + bin, own[bin]);
    }
}

// A group makes one cell's curve. What a bin holds over
// the limit is shared among all bins.
// @pass @items BINS * cells.x * cells.y @group BINS 1
void accumulate(
    int2 p, __global const uint* counts,
    __local ulong own[BINS],
    float clip_limit, // The most that a bin may hold, in
                      // average bins. Higher is harsher.
                      // @range 1 256 @default 2
    // @buffer @count BINS * cells.x * cells.y
    __global float* curves)
{
    int bin = p.x % BINS;
    own[bin] = count_in(counts, p.x);
    barrier(CLK_LOCAL_MEM_FENCE);

    ulong total = 0;
    for (int k = 0; k < BINS; ++k)
        total += own[k];
    float limit = clip_limit * total / BINS;

    // The pixels in bins within the limit, and the number
    // of bins over it: in all, and up to this bin.
    ulong2 all = 0, below = 0;
    for (int k = 0; k < BINS; ++k) {
        all.x += own[k] > limit ? 0 : own[k];
        all.y += own[k] > limit ? 1 : 0;
        if (k == bin)
            below = all;
    }
    float excess = (total - all.x) - limit * all.y;
    float rank = below.x + limit * below.y +
                 excess * (bin + 1) / BINS;
    curves[p.x] = total > 0 ? rank / total : bin / 255.0f;
}

// Between two bins, so that 16 bits stay smooth.
float mapped(__global const float* curves, int cell, int luma)
{
    int bin = min(luma / 257, BINS - 2);
    __global const float* at = curves + cell * BINS + bin;
    return mix(at[0], at[1], (luma - bin * 257) / 257.0f);
}

float4 filter(Image src, int2 p, int2 cells,
              __global const Range* range,
              __global const float* curves)
{
    // Where p lies among the cells' centres.
    float2 at = (convert_float2(p) + 0.5f) *
                convert_float2(cells) / convert_float2(size(src));
    at = clamp(at - 0.5f, (float2)(0.0f), convert_float2(cells - 1));
    int2 a = convert_int2(at);
    int2 b = min(a + 1, cells - 1);
    float2 t = at - convert_float2(a);

    float4 c = read(src, p);
    if (!has_data(src, c))
        return c;
    float3 tones = tones_of(src, c, range);
    int luma = luma_code(tones);
    float even = mix(
        mix(mapped(curves, a.y * cells.x + a.x, luma),
            mapped(curves, a.y * cells.x + b.x, luma), t.x),
        mix(mapped(curves, b.y * cells.x + a.x, luma),
            mapped(curves, b.y * cells.x + b.x, luma), t.x),
        t.y);
    return (float4)(tones + (even - luma / 65535.0f), c.w);
}
