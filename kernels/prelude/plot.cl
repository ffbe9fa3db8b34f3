// Shows a native kernel's table of LW_NUMBER as bars. `extremes` are the numbers up to the last that is not 0,
// and the bits of the largest above and below 0, which sort as integers do.

#include "storage.cl"

__kernel void lw_survey(__global const LW_NUMBER* table, int2 acrossAndCount, __global int* extremes)
{
    int index = (int)get_global_id(1) * acrossAndCount.x + (int)get_global_id(0);
    float value = index < acrossAndCount.y ? (float)table[index] : 0.0f;
    if (value == 0.0f || !isfinite(value))
        return;
    atomic_max(extremes, index + 1);
    atomic_max(extremes + (value > 0.0f ? 1 : 2), as_int(fabs(value)));
}

// `channel` is red, green or blue, which are drawn in that order, or anything else for all three.
__kernel void lw_plot(__global const LW_NUMBER* table, int count, __global const int* extremes,
                      __global void* pixels, int2 size, int storage, int channel)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1);
    if (x >= size.x || y >= size.y)
        return;
    float value = (float)table[(long)x * (count > 0 ? count : extremes[0]) / size.x];
    float above = as_float(extremes[1]);
    float level = above - (above + as_float(extremes[2])) * (y + 0.5f) / size.y;
    float ink = level != 0.0f && level >= fmin(value, 0.0f) && level <= fmax(value, 0.0f) ? 1.0f : 0.0f;
    float4 c = (float4)(ink, ink, ink, 1.0f);
    if (channel == 1 || channel == 2) {
        float4 before = lw_load(pixels, storage, y * size.x + x);
        c.xy = (float2)(before.x, channel == 2 ? before.y : ink);
    }
    lw_store(pixels, storage, y * size.x + x, c);
}
