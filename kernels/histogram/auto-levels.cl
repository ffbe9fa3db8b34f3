// @name Auto Levels
// @menu Histogram
// @help Stretches the tones from black to white.
// @keywords normalize, auto contrast, stretch
// @reach 0
// @tones result

#include "counts.h"

// There are six ends to find: the dark ones of red,
// green and blue, then the bright ones, which are the
// dark ends of the negative. Each histogram finds one
// more byte of every end, from the top.
enum { BINS = 256, ENDS = 6, ROWS = 64 };

// After the first byte, only the values that agree with
// an end so far take part.
static inline __attribute__((always_inline))
void count_byte(int byte, Image src, int2 p, __local uint* own,
                __global const uint* ends, __global ulong* counts)
{
    // At first, a colour's two ends share a histogram.
    int histograms = byte == 0 ? 3 : ENDS;
    begin_histogram(own, histograms * BINS);
    int x = p.x + (int)get_local_id(0);
    int bottom = min(p.y + ROWS, size(src).y);
    for (int y = p.y; y < bottom && x < size(src).x; ++y) {
        float4 c = read(src, (int2)(x, y));
        uint4 codes = read_codes(src, (int2)(x, y));
        float values[3] = {c.x, c.y, c.z};
        uint keys[3] = {codes.x, codes.y, codes.z};
#pragma unroll
        for (int k = 0; k < histograms; ++k) {
            float value = values[k % 3];
            uint key = depth(src) == 32 ? key_of(value) : keys[k % 3];
            key = (k < 3 ? key : ~key) << (32 - depth(src));
            key >>= 24 - 8 * byte;
            if (c.w > 0.0f && (depth(src) < 32 || is_data(value)) &&
                (byte == 0 || key / BINS == ends[k]))
                atomic_inc(own + k * BINS + key % BINS);
        }
    }
    end_histogram(own, histograms * BINS, counts);
}

// The bin in which the `spare` pixels run out.
uint bin_after(__global ulong* spare, __global const ulong* counts,
               int first, int flip)
{
    ulong left = *spare;
    int bin = 0;
    for (; bin < BINS - 1; ++bin) {
        ulong here = counts[first + (bin ^ flip)];
        if (here > left)
            break;
        left -= here;
    }
    *spare = left;
    return bin;
}

void find_byte(int end, __global const ulong* counts,
               __global ulong* spare, __global uint* ends)
{
    ends[end] = ends[end] * BINS +
                bin_after(spare + end, counts, end * BINS, 0);
}

// @pass @group BINS 1 @block BINS, ROWS
void count_first(
    Image src, int2 p, __local uint own[3 * BINS],
    __global ulong* first) // @buffer @count 3 * BINS
{
    count_byte(0, src, p, own, 0, first);
}

// @pass @items ENDS
void find_first(
    int2 p, __global const ulong* first,
    float clip, // The percentage of pixels that may be
                // lost at each end.
                // @range 0 25 @default 0.5
    uint per_million,      // @value clip * 10000
    __global uint* ends,   // @buffer @count ENDS
    __global ulong* spare) // @buffer @count ENDS
{
    int start = p.x % 3 * BINS;
    ulong total = 0;
    for (int bin = 0; bin < BINS; ++bin)
        total += first[start + bin];
    spare[p.x] = total * per_million / 1000000;
    ends[p.x] = bin_after(spare + p.x, first, start,
                          p.x < 3 ? 0 : BINS - 1);
}

// @pass @when depth > 8 @group BINS 1 @block BINS, ROWS
void count_second(
    Image src, int2 p, __local uint own[ENDS * BINS],
    __global const uint* ends,
    __global ulong* second) // @buffer @count ENDS * BINS
{
    count_byte(1, src, p, own, ends, second);
}

// @pass @when depth > 8 @items ENDS
void find_second(int2 p, __global const ulong* second,
                 __global ulong* spare, __global uint* ends)
{
    find_byte(p.x, second, spare, ends);
}

// @pass @when depth > 16 @group BINS 1 @block BINS, ROWS
void count_third(
    Image src, int2 p, __local uint own[ENDS * BINS],
    __global const uint* ends,
    __global ulong* third) // @buffer @count ENDS * BINS
{
    count_byte(2, src, p, own, ends, third);
}

// @pass @when depth > 16 @items ENDS
void find_third(int2 p, __global const ulong* third,
                __global ulong* spare, __global uint* ends)
{
    find_byte(p.x, third, spare, ends);
}

// @pass @when depth > 16 @group BINS 1 @block BINS, ROWS
void count_fourth(
    Image src, int2 p, __local uint own[ENDS * BINS],
    __global const uint* ends,
    __global ulong* fourth) // @buffer @count ENDS * BINS
{
    count_byte(3, src, p, own, ends, fourth);
}

// @pass @when depth > 16 @items ENDS
void find_fourth(int2 p, __global const ulong* fourth,
                 __global ulong* spare, __global uint* ends)
{
    find_byte(p.x, fourth, spare, ends);
}

// The value that `read` gives for an end, or 0 without data.
float value_at(__global const uint* ends, int end, int bits)
{
    uint key = end < 3 ? ends[end] : ~ends[end];
    if (bits == 8)
        return key % 256 / 255.0f;
    if (bits == 16)
        return key % 65536 * (1.0f / 65535.0f);
    return is_data(value_of(key)) ? value_of(key) : 0.0f;
}

// @pass @items 1
void settle(
    int2 p, __global const uint* ends,
    bool per_channel, // Stretches each colour by itself,
                      // which removes a cast.
                      // @default true
    int bits,         // @value depth
    int file_bits,    // @value file_depth
    __global float4* lines, // @buffer @count 3
    __global float* black,  // @output @intensity
    __global float* white)  // @output @intensity
{
    float at[ENDS];
    for (int k = 0; k < ENDS; ++k)
        at[k] = value_at(ends, k, bits);
    float lowest = fmin(at[0], fmin(at[1], at[2]));
    float highest = fmax(at[3], fmax(at[4], at[5]));
    // What a picture has beyond black and white is lost.
    bool has_own_range = !is_picture(file_bits, lowest, highest);
    float2 limits = has_own_range ? (float2)(lowest, highest)
                                  : (float2)(0.0f, 1.0f);
    *black = clamp(lowest, limits.x, limits.y);
    *white = clamp(highest, limits.x, limits.y);
    for (int k = 0; k < 3; ++k) {
        float low = per_channel ? fmax(at[k], *black) : *black;
        float high = per_channel ? fmin(at[3 + k], *white) : *white;
        // At 8 bits the gain is exact, which settles ties.
        float gain = bits == 8 ? 255.0f / rint(255.0f * (high - low))
                               : 1.0f / (high - low);
        // The start, the slope, and the result's limits.
        float4 line = (float4)(0.0f, 1.0f, -INFINITY, INFINITY);
        if (high - low > 1e-30f)
            line = has_own_range ? (float4)(low, gain, 0.0f, 1.0f)
                                 : (float4)(low, gain, line.zw);
        lines[k] = line;
    }
}

float along(Image src, float4 line, float value)
{
    float result = (value - line.x) * line.y;
    if (depth(src) == 8)
        return result;
    return is_data(value) ? clamp(result, line.z, line.w) : value;
}

float4 filter(Image src, int2 p, __global const float4* lines)
{
    float4 c = read(src, p);
    return (float4)(along(src, lines[0], c.x),
                    along(src, lines[1], c.y),
                    along(src, lines[2], c.z), c.w);
}
