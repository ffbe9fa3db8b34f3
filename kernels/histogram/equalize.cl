// @name Equalize
// @menu Histogram
// @help Spreads the tones so that all are equally common.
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

// Luma is counted in sixteenths of an 8-bit step, so
// white is bin 4080. A work-item looks after 16 bins.
enum { ITEMS = 256, SHARE = 16, BINS = 4096, ROWS = 128 };

// Data with a range of its own is first equalized roughly,
// by the survey. So the bins are finest where the values
// are densest, however far off the others lie.
float place_of(float luma, __global const Range* range,
               __global const float* shares)
{
    float least = range->least, greatest = range->greatest;
    luma = fmin(fmax(luma, least), greatest);
    int bin = key_of(luma) >> SURVEY_SHIFT;
    float start = edge_of(bin, least, greatest);
    float width = edge_of(bin + 1, least, greatest) - start;
    float t = width > 1e-37f ? (luma - start) / width : 0.0f;
    return 4080.0f * fma(shares[bin + 1] - shares[bin], t, shares[bin]);
}

int bin_of(Image src, float4 c, __global const Range* range,
           __global const float* shares)
{
    if (has_own(src, range))
        return (int)place_of(luma_of(c), range, shares);
    return (luma_code(c.xyz) * 16 + 128) / 257;
}

// A group counts in local memory, where atomics are
// quick, and adds its sums to the buffer at the end.
// @pass @group ITEMS 1 @block ITEMS, ROWS
void count(Image src, int2 p, __local uint own[BINS],
           __global const Range* range,
           __global const float* shares,
           __global uint* counts) // @buffer @count 2 * BINS
{
    int item = get_local_id(0);
    for (int bin = item; bin < BINS; bin += ITEMS)
        own[bin] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    int x = p.x + item;
    int bottom = min(p.y + ROWS, size(src).y);
    for (int y = p.y; y < bottom && x < size(src).x; ++y) {
        float4 c = read(src, (int2)(x, y));
        if (is_counted(src, c))
            atomic_inc(own + bin_of(src, c, range, shares));
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int bin = item; bin < BINS; bin += ITEMS)
        add_to(counts, bin, own[bin]);
}

// A bin's new luma is the share of pixels up to it.
// The darkest bin is left out, so that it turns black.
// @pass @items ITEMS @group ITEMS 1
void accumulate(
    int2 p, __global const uint* counts,
    __local ulong sums[ITEMS], __local ulong firsts[ITEMS],
    __global float* curve) // @buffer @count BINS
{
    int start = p.x * SHARE;
    ulong sum = 0, first = 0;
    for (int bin = start; bin < start + SHARE; ++bin) {
        sum += count_in(counts, bin);
        first = first > 0 ? first : sum;
    }
    sums[p.x] = sum;
    firsts[p.x] = first;
    barrier(CLK_LOCAL_MEM_FENCE);

    ulong below = 0, total = 0, darkest = 0;
    for (int item = 0; item < ITEMS; ++item) {
        below += item < p.x ? sums[item] : 0;
        total += sums[item];
        darkest = darkest > 0 ? darkest : firsts[item];
    }
    for (int bin = start; bin < start + SHARE; ++bin) {
        below += count_in(counts, bin);
        float rank = max(below, darkest) - darkest;
        curve[bin] = total > darkest ? rank / (total - darkest)
                                     : bin / 4080.0f;
    }
}

// From black to white.
// @pass @when depth == 8
float4 picture(
    Image src, int2 p, __global const float* curve,
    float amount) // How much of the change to make.
                  // @range 0 1 @default 1
{
    float4 c = read(src, p);
    uint luma = luma_code(c.xyz);
    // Between two bins, so that floats stay smooth.
    uint bin = luma * 16 / 257;
    float even = mix(curve[bin], curve[bin + 1],
                     luma * 16 % 257 / 257.0f);
    float lift = amount * (even - luma / 65535.0f);
    return (float4)(c.xyz + lift, c.w);
}

// @when depth > 8
float4 filter(Image src, int2 p, __global const float* curve,
              __global const Range* range,
              __global const float* shares, float amount)
{
    if (!range->is_own)
        return picture(src, p, curve, amount);
    float4 c = read(src, p);
    if (!has_data(src, c))
        return c;
    float place = place_of(luma_of(c), range, shares);
    int bin = (int)place;
    float even = mix(curve[bin], curve[bin + 1], place - bin);
    float3 tint = (c.xyz - luma_of(c)) / (range->high - range->low);
    return (float4)((1.0f - amount) * c.xyz + amount * (even + tint), c.w);
}
