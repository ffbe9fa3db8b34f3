// @name Local Contrast (CLAHE)
// @menu Histogram
// @help Equalizes each part by itself, up to a limit.
// @keywords adaptive equalization
// @reach 0
// @tones result

#include "range.h"

// @pass @when depth > 8
// @group ACROSS DOWN @block WIDE, HIGH
void survey(
    Image src, int2 p, __local uint own[SURVEY_BINS + 4],
    __global ulong* sizes, // @buffer @count SURVEY_BINS
    __global uint* ends)   // @buffer @count 4
{
    survey_block(src, p, own, sizes, ends);
}

// @pass @when depth > 8 @items 1
void measure(
    int2 p, __global const ulong* sizes, __global const uint* ends,
    int file_bits,          // @value file_depth
    __global float* shares, // @buffer @count SURVEY_BINS + 1
    __global Range* range)  // @buffer
{
    find_range(sizes, ends, file_bits, shares, range);
}

enum { BINS = 256, RUN = 8 };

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
    return (long)pixel * cells / pixels;
}

int start_of(int cell, int cells, int pixels)
{
    return ((long)cell * pixels + cells - 1) / cells;
}

// A group takes the cells that its block touches in
// turn, and counts its part of each.
// @pass @group ACROSS DOWN @block WIDE, HIGH
void count(
    Image src, int2 p, __local uint own[BINS + 1],
    __global const Range* range,
    int tiles,   // How many cells lie along each side.
                 // @range 1 64 @default 8
    int2 cells,  // @value min(tiles, width), min(tiles, height)
    int is_grey, // @value grey @specialize
    // @buffer @count BINS * cells.x * cells.y
    __global ulong* counts)
{
    int2 all = size(src), end = end_of_block(src, p);
    int left = cell_at(p.x, cells.x, all.x);
    int top = cell_at(p.y, cells.y, all.y);
    int across = cell_at(end.x - 1, cells.x, all.x) - left + 1;
    int down = cell_at(end.y - 1, cells.y, all.y) - top + 1;

    for (int k = 0; k < across * down; ++k) {
        int u = left + k % across, v = top + k / across;
        int2 from = max(p, (int2)(start_of(u, cells.x, all.x),
                                  start_of(v, cells.y, all.y)));
        int2 to = min(end, (int2)(start_of(u + 1, cells.x, all.x),
                                  start_of(v + 1, cells.y, all.y)));
        begin_histogram(own, BINS + 1);
        if (depth(src) == 8) {
            count_bytes(src, from, to, 1, is_grey, own);
        } else {
            EACH_PART(q, from, to, 1, 1) {
                float4 c = read(src, q);
                uint code = luma_code(tones_of(src, c, range));
                if (is_counted(src, c))
                    atomic_inc(own + bin_of_code(code, 1));
            }
        }
        end_histogram(own, BINS, counts + (v * cells.x + u) * BINS);
    }
}

// A group makes one cell's curve. What a bin holds over
// the limit is shared among all bins.
// @pass @items BINS * cells.x * cells.y @group BINS 1
void accumulate(
    int2 p, __global const ulong* counts,
    __local ulong sums[BINS],
    float clip_limit, // The most that a bin may hold, in
                      // average bins. Higher is harsher.
                      // @range 1 256 @default 2
    // @buffer unset @count BINS * cells.x * cells.y
    __global float* curves)
{
    int bin = p.x % BINS;
    ulong own = counts[p.x];
    prefix_sum(own, sums);
    ulong total = sums[BINS - 1];
    float limit = clip_limit * total / BINS;

    // The pixels in bins within the limit, and the number
    // of bins over it: up to this bin, and in all.
    prefix_sum(own > limit ? 0 : own, sums);
    ulong within = sums[bin], all_within = sums[BINS - 1];
    prefix_sum(own > limit ? 1 : 0, sums);
    ulong over = sums[bin], all_over = sums[BINS - 1];

    float excess = (total - all_within) - limit * all_over;
    float rank = within + limit * over + excess * (bin + 1) / BINS;
    curves[p.x] = total > 0 ? rank / total : bin / 255.0f;
}

// Between two bins, so that 16 bits stay smooth. A grey
// byte lies on a bin.
INLINE float mapped(__global const float* curves, int cell,
                    uint code, bool is_on_bin)
{
    if (is_on_bin)
        return curves[cell * BINS + code / 257];
    int bin = min((int)(code / 257), BINS - 2);
    __global const float* at = curves + (cell * BINS + bin);
    return mix(at[0], at[1], (code - bin * 257) * (1.0f / 257.0f));
}

// A run down a column lies between the same cells across.
// @pixels 1 RUN
void filter(
    Image src, Output out, int2 p, int2 cells, int is_grey,
    float2 per_pixel, // @value cells.x / width, cells.y / height
    __global const Range* range, __global const float* curves)
{
    float4 run[RUN];
    EACH(j, RUN) {
        // Where q lies among the cells' centres.
        int2 q = p + (int2)(0, j);
        float2 at = (convert_float2(q) + 0.5f) * per_pixel - 0.5f;
        at = clamp(at, (float2)(0.0f), convert_float2(cells - 1));
        int2 a = convert_int2(at);
        int2 b = min(a + 1, cells - 1);
        float2 t = at - convert_float2(a);

        float4 c = read(src, q);
        float3 tones = tones_of(src, c, range);
        bool is_on_bin = depth(src) == 8 && is_grey;
        uint code = is_on_bin ? 257 * read_codes(src, q).x
            : depth(src) == 8 ? luma_code_of_bytes(read_codes(src, q))
                              : luma_code(tones);
        float even = mix(
            mix(mapped(curves, a.y * cells.x + a.x, code, is_on_bin),
                mapped(curves, a.y * cells.x + b.x, code, is_on_bin), t.x),
            mix(mapped(curves, b.y * cells.x + a.x, code, is_on_bin),
                mapped(curves, b.y * cells.x + b.x, code, is_on_bin), t.x),
            t.y);
        float lift = even - code * (1.0f / 65535.0f);
        run[j] = has_data(src, c) ? (float4)(tones + lift, c.w) : c;
    }
    EACH(j, RUN) write(out, p + (int2)(0, j), run[j]);
}
