// Finds the range of a deep image's data, in two passes,
// for Equalize, Local Contrast and Otsu Threshold.

#include "counts.h"
#include "tones.h"

// The survey has a bin for each sign, exponent and first
// three bits of a float, so it suits data of any size.
enum { SURVEY_BINS = 4096, SURVEY_SHIFT = 20 };

typedef struct {
    // If not, the tones go from 0 to 1.
    int is_own;
    // Of luma.
    float darkest, brightest;
    // Of all the colours' values.
    float least, greatest;
    // The same without far outliers, such as hot pixels.
    float low, high;
} Range;

bool has_own(Image src, __global const Range* range)
{
    return depth(src) > 8 && range->is_own;
}

bool has_data(Image src, float4 c)
{
    return depth(src) < 32 || (is_data(c.x) && is_data(c.y) && is_data(c.z));
}

bool is_counted(Image src, float4 c)
{
    return c.w > 0.0f && has_data(src, c);
}

// Counts each pixel's luma and its least and greatest
// colour. `ends` gets the keys of the greatest value and
// luma, and then those of the least, inverted.
void survey_block(Image src, int2 p, __local uint* own, __global ulong* sizes, __global uint* ends)
{
    begin_histogram(own, SURVEY_BINS + 4);
    uint4 found = 0u;
    int2 end = end_of_block(src, p);
    EACH_PART(q, p, end, 1, 1) {
        float4 c = read(src, q);
        if (!is_counted(src, c))
            continue;
        uint low = key_of(fmin(c.x, fmin(c.y, c.z)));
        uint high = key_of(fmax(c.x, fmax(c.y, c.z)));
        uint tone = key_of(luma(c.xyz));
        found = max(found, (uint4)(high, tone, ~low, ~tone));
        atomic_add(own + (tone >> SURVEY_SHIFT), low == high ? 3u : 1u);
        if (low != high) {
            atomic_inc(own + (low >> SURVEY_SHIFT));
            atomic_inc(own + (high >> SURVEY_SHIFT));
        }
    }
    atomic_max(own + SURVEY_BINS, found.x);
    atomic_max(own + SURVEY_BINS + 1, found.y);
    atomic_max(own + SURVEY_BINS + 2, found.z);
    atomic_max(own + SURVEY_BINS + 3, found.w);
    end_histogram(own, SURVEY_BINS, sizes);

    int item = get_local_id(1) * ACROSS + get_local_id(0);
    if (item < 4)
        atomic_max(ends + item, own[SURVEY_BINS + item]);
}

// Where a bin of the survey starts, within the data.
float edge_of(int bin, float least, float greatest)
{
    return clamp(value_of((uint)bin << SURVEY_SHIFT), least, greatest);
}

// `shares` gets the share of the survey below each bin.
void find_range(__global const ulong* sizes, __global const uint* ends, int file_bits, __global float* shares,
                __global Range* range)
{
    float greatest = value_of(ends[0]), least = value_of(~ends[2]);
    float brightest = value_of(ends[1]), darkest = value_of(~ends[3]);
    // One tone has no range. Without data these are NaN.
    if (!(brightest - darkest > 1e-30f))
        return;
    int first = ~ends[2] >> SURVEY_SHIFT;
    int last = ends[0] >> SURVEY_SHIFT;
    ulong total = 0, below = 0;
    for (int bin = first; bin <= last; ++bin)
        total += sizes[bin];

    // The bulk is all but a hundredth at each end.
    int from = first, to = first;
    for (int bin = first; bin <= last; ++bin) {
        from = below <= total / 100 ? bin : from;
        to = total - below > total / 100 ? bin : to;
        below += sizes[bin];
        shares[bin + 1] = (float)below / total;
    }
    float2 bulk = (float2)(edge_of(from, least, greatest), edge_of(to + 1, least, greatest));
    // A flat background says nothing about what is on it.
    if (!(bulk.y - bulk.x > 1e-30f))
        bulk = (float2)(least, greatest);
    if (is_picture(file_bits, bulk.x, bulk.y))
        return;

    // Outliers lie over four times its width beyond it.
    float margin = 4.0f * (bulk.y - bulk.x);
    float low = bulk.x, high = bulk.y;
    for (int bin = first; bin <= last; ++bin) {
        float start = edge_of(bin, least, greatest);
        float end = edge_of(bin + 1, least, greatest);
        if (sizes[bin] > 0 && start >= bulk.x - margin && end <= bulk.y + margin) {
            low = fmin(low, start);
            high = fmax(high, end);
        }
    }
    Range found = {1, darkest, brightest, least, greatest, low, high};
    *range = found;
}
