// @name Label Objects
// @menu Analyse
// @help Counts, colours and measures the bright objects.
// @keywords count, count cells, connected components, blobs, particles
// @reach 0
// @tones result

#include "regions.h"
#include "../histogram/counts.h"
#include "../histogram/parting.h"
#include "../histogram/tones.h"

// A row of the CSV file.
typedef struct {
    uint label, area;
    float x, y;
    int left, top, width, height;
    float mean; // @intensity
} Object;

// Integers add up alike in any order. Each sum has two words.
typedef struct {
    uint area, x[2], y[2], light[2];
    // So that all start at 0: ~left, ~top, right and bottom.
    uint box[4];
} Sums;

enum { BINS = 1024 };

// NaN for a pixel that has no say in the threshold.
float tone_at(Image src, int2 p)
{
    float4 c = read(src, p);
    return c.w > 0.0f && is_data(luma(c.xyz)) ? luma(c.xyz) : NAN;
}

// The darkest luma's key, inverted, and the brightest's.
// @pass @when threshold == -1
// @group ACROSS DOWN @block WIDE, HIGH
void find_ends(
    Image src, int2 p,
    float threshold, // Objects have a luma above this. With
                     // -1, it is found by Otsu's method.
                     // @slider 0 1 @default -1
                     // @automatic -1 @intensity
    __global uint* ends) // @buffer @count 2
{
    int2 end = end_of_block(src, p);
    uint2 found = 0u;
    EACH_PART(q, p, end, 1, 1) {
        float tone = tone_at(src, q);
        if (!isnan(tone))
            found = max(found, (uint2)(~key_of(tone), key_of(tone)));
    }
    atomic_max(ends, found.x);
    atomic_max(ends + 1, found.y);
}

// @pass @when threshold == -1
// @group ACROSS DOWN @block WIDE, HIGH
void count_tones(Image src, int2 p, __global const uint* ends,
                 __local uint own[BINS],
                 __global ulong* tones) // @buffer @count BINS
{
    int2 end = end_of_block(src, p);
    float darkest = value_of(~ends[0]);
    float gain = BINS / fmax(value_of(ends[1]) - darkest, 1e-30f);
    begin_histogram(own, BINS);
    EACH_PART(q, p, end, 1, 1) {
        float tone = tone_at(src, q);
        if (!isnan(tone))
            atomic_inc(own + min((int)((tone - darkest) * gain), BINS - 1));
    }
    end_histogram(own, BINS, tones);
}

// One tone alone is judged against middle grey.
// @pass @items SPLITTERS @group SPLITTERS 1
void choose(int2 p, float threshold, __global const uint* ends,
            __global const ulong* tones, __local ulong totals[SPLITTERS],
            __local float2 bests[SPLITTERS],
            __global float* level) // @output @intensity
{
    int bin = best_split(tones, BINS / SPLITTERS, totals, bests);
    float darkest = value_of(~ends[0]), span = value_of(ends[1]) - darkest;
    if (p.x == 0)
        *level = threshold != -1.0f          ? threshold
                 : bin < 0 || !(span > 1e-30f) ? 0.5f
                     : fma(span, (bin + 1.0f) / BINS, darkest);
}

// @pass @pixels WORD 1 @group 32 4
void split(
    Image src, int2 p, __global const float* level,
    int words,       // @value ceil(width / WORD)
    __global uint* bits,    // @buffer unset @count words * height
    __global uint* parents) // @buffer unset @count WORD * words * height
{
    if (all(p < size(src)))
        plant(src, p, *level, true, words, bits, parents);
}

// @pass @items words, height
void join(
    int2 p, int words, __global const uint* bits, __global uint* parents,
    int connectivity) // With 8, touching corners connect.
                      // @choice 4=4 8=8 @default 8
{
    join_runs(p, words, connectivity == 8, bits, parents);
}

// @pass @items words, height
void weigh(
    int2 p, int words, __global const uint* bits, __global uint* parents,
    int min_area, // Objects of fewer pixels are left out.
                  // @range 1 1e9 @slider 1 500 @default 1
    // @buffer @count min_area > 1 ? WORD * words * height : 1
    __global uint* areas)
{
    uint word = p.y * words + p.x, own = bits[word];
    for (uint starts = run_starts(own); starts != 0; starts &= starts - 1) {
        int bit = lowest_bit(starts);
        uint root = flatten(parents, word * WORD + bit);
        if (min_area > 1)
            atomic_add(areas + root, length_of_run(own, bit));
    }
}

// @pass @items words, height
void mark(int2 p, int words, int min_area, __global const uint* bits,
          __global const uint* parents, __global const uint* areas,
          __global uint* marks,  // @buffer unset @count words * height
          __global uint* before, // @buffer unset @count words * height
          __global uint* lines)  // @buffer @count height
{
    uint word = p.y * words + p.x, roots = 0;
    for (uint starts = run_starts(bits[word]); starts != 0; starts &= starts - 1) {
        uint run = word * WORD + lowest_bit(starts);
        if (parents[run] == run && (min_area == 1 || areas[run] >= min_area))
            roots |= starts & -starts;
    }
    keep_marks(roots, word, p.y, marks, before, lines);
}

// @pass @items COUNTERS @group COUNTERS 1
void count_lines(int2 p, __global uint* lines, __local ulong shared[COUNTERS],
                 int all_lines,        // @value height
                 __global uint* count) // @output
{
    uint all = add_up(lines, all_lines, 0, shared);
    if (p.x == 0)
        *count = all;
}

// @pass @items COUNTERS, height @group COUNTERS 1
void count_words(int2 p, int words, __global const uint* lines,
                 __global uint* before, __local ulong shared[COUNTERS])
{
    add_up(before + p.y * words, words, lines[p.y], shared);
}

// From 1, or 0 for a run of an object that is too small.
uint label_of(uint run, __global const uint* parents,
              __global const uint* marks, __global const uint* before)
{
    uint root = parents[run];
    bool is_kept = marks[root / WORD] >> root % WORD & 1;
    return is_kept ? number_of(root, marks, before) + 1 : 0;
}

// Lumas are added as whole multiples of a unit that suits the
// largest. A size's bits are in the same order as sizes.
// @pass @when csv @pixels WORD 1 @group 32 4
void survey(Image src, int2 p, int words, __global const uint* bits,
            __global uint* largest) // @buffer
{
    uint own = all(p < size(src)) ? bits[p.y * words + p.x / WORD] : 0;
    float most = 0.0f;
    for (; own != 0; own &= own - 1)
        most = fmax(most, fabs(luma(read(src, p + (int2)(lowest_bit(own), 0)).xyz)));
    if (most > 0.0f)
        atomic_max(largest, as_uint(most));
}

int unit_exponent(uint largest)
{
    return (int)(largest >> 23) - 127 - 30;
}

void add_long(__global uint* sum, long value)
{
    uint carry = atomic_add(sum, (uint)value) > ~(uint)value;
    if ((uint)(value >> 32) + carry != 0)
        atomic_add(sum + 1, (uint)(value >> 32) + carry);
}

// @pass @when csv @pixels WORD 1 @group 32 4
void measure(
    Image src, int2 p, int words, __global const uint* bits,
    __global const uint* parents, __global const uint* marks,
    __global const uint* before, __global const uint* largest,
    int most, // @value csv * ceil(width * height / 2 / min_area)
    __global Sums* sums) // @buffer @count most
{
    uint word = p.y * words + p.x / WORD;
    uint own = all(p < size(src)) ? bits[word] : 0;
    for (uint starts = run_starts(own); starts != 0; starts &= starts - 1) {
        int bit = lowest_bit(starts), left = p.x + bit;
        int length = length_of_run(own, bit);
        uint label = label_of(word * WORD + bit, parents, marks, before);
        if (label == 0)
            continue;
        long light = 0;
        for (int x = left; x < left + length; ++x)
            light += (long)ldexp(luma(read(src, (int2)(x, p.y)).xyz),
                                 -unit_exponent(*largest));
        __global Sums* sum = sums + (label - 1);
        atomic_add(&sum->area, length);
        add_long(sum->x, (long)length * (2 * left + length - 1) / 2);
        add_long(sum->y, (long)length * p.y);
        add_long(sum->light, light);
        atomic_max(sum->box, ~(uint)left);
        atomic_max(sum->box + 1, ~(uint)p.y);
        atomic_max(sum->box + 2, (uint)(left + length - 1));
        atomic_max(sum->box + 3, (uint)p.y);
    }
}

float mean_of(__global const uint* sum, uint area)
{
    return (float)(long)upsample(sum[1], sum[0]) / area;
}

// @pass @when csv @items most
void list(int2 p, __global const uint* count, __global const Sums* sums,
          __global const uint* largest,
          __global Object* objects) // @csv count @count most
{
    if (p.x >= *count)
        return;
    __global const Sums* sum = sums + p.x;
    int left = ~sum->box[0], top = ~sum->box[1];
    Object object = {
        p.x + 1, sum->area,
        mean_of(sum->x, sum->area), mean_of(sum->y, sum->area),
        left, top, sum->box[2] - left + 1, sum->box[3] - top + 1,
        ldexp(mean_of(sum->light, sum->area), unit_exponent(*largest))};
    objects[p.x] = object;
}

// Steps of the golden angle give neighbours unlike hues.
float3 color_of(uint label)
{
    float hue = (label * 2654435769u >> 16) * (6.0f / 65536.0f);
    float3 away = fabs(hue - (float3)(3.0f, 2.0f, 4.0f));
    float3 pure = (float3)(away.x - 1.0f, 2.0f - away.yz);
    return 0.25f + 0.75f * clamp(pure, 0.0f, 1.0f);
}

// @pixels 4 1 @group 64 4
void filter(Image src, Output out, int2 p, int words,
            __global const uint* bits, __global const uint* parents,
            __global const uint* marks, __global const uint* before)
{
    uint word = p.y * words + p.x / WORD;
    uint own = all(p < size(src)) ? bits[word] : 0;
    float4 made[4];
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        int bit = p.x % WORD + i;
        uint label = 0;
        if (own >> bit & 1)
            label = label_of(word * WORD + start_of_run(own, bit), parents, marks, before);
        made[i] = (float4)(label ? color_of(label) : (float3)(0.0f),
                           read(src, p + (int2)(i, 0)).w);
    }
    write4(out, p, made);
}
