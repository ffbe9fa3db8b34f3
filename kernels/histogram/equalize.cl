// @name Equalize
// @menu Histogram
// @help Spreads the tones so that all are equally common.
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

// Luma is counted in sixteenths of an 8-bit step, so
// white is bin 4080. Grey bytes need only whole steps.
enum { STEPS = 256, BINS = 16 * STEPS };

// Data with a range of its own is first equalized roughly,
// by the survey. So the bins are finest where the values
// are densest, however far off the others lie.
float place_of(float tone, __global const Range* range,
               __global const float* shares)
{
    float least = range->least, greatest = range->greatest;
    tone = fmin(fmax(tone, least), greatest);
    int bin = key_of(tone) >> SURVEY_SHIFT;
    float start = edge_of(bin, least, greatest);
    float width = edge_of(bin + 1, least, greatest) - start;
    float t = width > 1e-37f ? (tone - start) / width : 0.0f;
    return 4080.0f * fma(shares[bin + 1] - shares[bin], t, shares[bin]);
}

int bin_of(float4 c, __global const Range* range,
           __global const float* shares)
{
    if (range->is_own)
        return (int)place_of(luma(c.xyz), range, shares);
    return bin_of_code(luma_code(c.xyz), 16);
}

// @pass @group ACROSS DOWN @block WIDE, HIGH
void count(
    Image src, int2 p, __global const Range* range,
    __global const float* shares,
    int fine, // @value grey && depth == 8 ? 1 : 16 @specialize
    __local uint own[BINS + 16],
    __global ulong* counts) // @buffer @count fine * STEPS
{
    int2 end = end_of_block(src, p);
    int item = get_local_id(1) * ACROSS + get_local_id(0);
    begin_histogram(own, BINS + 16);
    if (depth(src) == 8) {
        // Greys have 16 bins to a step too, so that
        // neighbours seldom wait for each other.
        count_bytes(src, p, end, 16, fine == 1,
                    fine == 1 ? own + item % 16 : own);
    } else {
        EACH_PART(q, p, end, 1, 1) {
            float4 c = read(src, q);
            if (is_counted(src, c))
                atomic_inc(own + bin_of(c, range, shares));
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    uint step = 0;
    for (int k = 0; k < 16 && fine == 1; ++k)
        step += own[16 * item + (item + k) % 16];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (fine == 1)
        own[item] = step;
    end_histogram(own, fine * STEPS, counts);
}

// A bin's new luma is the share of pixels up to it.
// The darkest bin is left out, so that it turns black.
// A work-item looks after the bins of one step.
// @pass @items STEPS @group STEPS 1
void accumulate(
    int2 p, int fine, __global const ulong* counts,
    __local ulong sums[STEPS], __local ulong darkest[1],
    __global float* curve) // @buffer unset @count fine * STEPS
{
    int start = p.x * fine, end = start + fine;
    ulong sum = 0, first = 0;
#pragma unroll 4
    for (int bin = start; bin < end; ++bin) {
        sum += counts[bin];
        first = first > 0 ? first : sum;
    }
    ulong below = prefix_sum(sum, sums);
    if (below == 0 && (sum > 0 || p.x == STEPS - 1))
        *darkest = first;
    barrier(CLK_LOCAL_MEM_FENCE);

    float others = sums[STEPS - 1] - *darkest;
    float per_pixel = 1.0f / others;
#pragma unroll 4
    for (int bin = start; bin < end; ++bin) {
        below += counts[bin];
        float rank = max(below, *darkest) - *darkest;
        curve[bin] = others > 0.0f ? rank * per_pixel
                                   : bin * (1.0f / (255 * fine));
    }
}

// A luma is read between two bins, so that it stays smooth.
#define BETWEEN(table, code)                                \
    mix(table[code * 16 / 257], table[code * 16 / 257 + 1], \
        (float)(code * 16 % 257) * (1.0f / 257.0f))

// Looking up is quickest in local memory.
// @pass @when depth == 8 @group ACROSS DOWN @block WIDE, HIGH
void bytes(
    Image src, Output out, int2 p, int fine,
    __global const float* curve,
    __local float* lifts, // @count fine * STEPS
    float amount)         // How much of the change to make.
                          // @range 0 1 @default 1
{
    int item = get_local_id(1) * ACROSS + get_local_id(0);
    float per_bin = 1.0f / (255 * fine);
    for (int k = 0; k < fine; ++k) {
        int bin = k * STEPS + item;
        lifts[bin] = amount * (curve[bin] - bin * per_bin);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    int2 end = end_of_block(src, p);
    EACH_PART(q, p, end, 4, ROWS) {
        uint4 codes[4 * ROWS];
        read_codes4(src, q, ROWS, codes);
        EACH(y, ROWS) {
            float4 four[4];
            EACH(x, 4) {
                uint4 v = codes[4 * y + x];
                uint code = luma_code_of_bytes(v);
                float lift = fine == 1 ? lifts[v.x] : BETWEEN(lifts, code);
                four[x] = mad(convert_float4(v), (float4)(1.0f / 255.0f),
                              (float4)(lift, lift, lift, 0.0f));
            }
            write4(out, q + (int2)(0, y), four);
        }
    }
}

// @when depth > 8
float4 filter(Image src, int2 p, __global const float* curve,
              __global const Range* range,
              __global const float* shares, float amount)
{
    float4 c = read(src, p);
    if (!range->is_own) {
        uint code = luma_code(c.xyz);
        float lift = BETWEEN(curve, code) - code / 65535.0f;
        return (float4)(c.xyz + amount * lift, c.w);
    }
    if (!has_data(src, c))
        return c;
    float place = place_of(luma(c.xyz), range, shares);
    int bin = (int)place;
    float even = mix(curve[bin], curve[bin + 1], place - bin);
    float3 tint = (c.xyz - luma(c.xyz)) / (range->high - range->low);
    return (float4)((1.0f - amount) * c.xyz + amount * (even + tint), c.w);
}
