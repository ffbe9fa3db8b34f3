// @name Otsu Threshold
// @menu Histogram
// @help Splits into black and white where they part best.
// @keywords auto threshold, segment
// @reach 0
// @tones result

#include "parting.h"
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

// Luma is counted in sixteenths of an 8-bit step, so
// white, or the data's brightest, is bin 4080.
// A work-item looks after 16 bins.
enum { SHARE = 16, BINS = 4096 };

int bin_of(Image src, float4 c, __global const Range* range)
{
    if (!has_own(src, range))
        return bin_of_code(luma_code(c.xyz), SHARE);
    float gain = 4080.0f / (range->brightest - range->darkest);
    float place = (luma(c.xyz) - range->darkest) * gain;
    return (int)rint(clamp(place, 0.0f, 4080.0f));
}

// @pass @group ACROSS DOWN @block WIDE, HIGH
void count(Image src, int2 p, __local uint own[BINS + 1],
           __global const Range* range,
           __global ulong* counts) // @buffer @count BINS
{
    int2 end = end_of_block(src, p);
    begin_histogram(own, BINS + 1);
    if (depth(src) == 8) {
        count_bytes(src, p, end, SHARE, false, own);
    } else {
        EACH_PART(q, p, end, 1, 1) {
            float4 c = read(src, q);
            if (is_counted(src, c))
                atomic_inc(own + bin_of(src, c, range));
        }
    }
    end_histogram(own, BINS, counts);
}

// @pass @items SPLITTERS @group SPLITTERS 1
void choose(
    int2 p, __global const ulong* counts,
    __global const Range* range,
    __local ulong sums[SPLITTERS], __local float2 bests[SPLITTERS],
    __global int* last_dark,   // @buffer
    __global float* threshold) // @output @intensity
{
    int bin = best_split(counts, SHARE, sums, bests);
    if (p.x > 0)
        return;
    // One tone alone is judged against middle grey.
    *last_dark = bin = bin < 0 ? 2040 : bin;
    *threshold = bin / 4080.0f;
    // Where the last dark bin ends.
    if (range->is_own)
        *threshold = fma(range->brightest - range->darkest,
                         (bin + 0.5f) / 4080.0f, range->darkest);
}

float4 filter(
    Image src, int2 p, __global const int* last_dark,
    __global const Range* range, __global const float* threshold,
    bool invert) // Makes the dark class white.
                 // @default false
{
    float4 c = read(src, p);
    bool is_bright = has_own(src, range) ? luma(c.xyz) > *threshold
                                         : bin_of(src, c, range) > *last_dark;
    float tone = is_bright != invert ? 1.0f : 0.0f;
    return (float4)(tone, tone, tone, c.w);
}
