// Reads a picture for the window's view range and scopes. Windows and areas are left, top, width and height.

#define LW_HISTOGRAM
#define LW_LUMA_OF
#include "pixel.cl"

// Copies the pixels under a grid of places, at which pixels' corners are whole numbers.
__kernel void lw_gather(__global const uchar* pixels, int4 window, int bytes, float2 origin, float4 steps, int2 count,
                        __global uchar* target)
{
    const int u = (int)get_global_id(0), v = (int)get_global_id(1);
    if (u >= count.x || v >= count.y)
        return;
    const int x = lw_within((int)floor(origin.x + u * steps.x + v * steps.z), window.x, window.z);
    const int y = lw_within((int)floor(origin.y + u * steps.y + v * steps.w), window.y, window.w);
    for (int k = 0; k < bytes; ++k)
        target[(v * count.x + u) * bytes + k] = pixels[((size_t)y * window.z + x) * bytes + k];
}

// Each group takes every so many rows.
#define LW_EACH_PIXEL(x, y, area)                                                                  \
    for (int y = area.y + (int)get_group_id(0); y < area.y + area.w; y += (int)get_num_groups(0)) \
        for (int x = area.x + (int)get_local_id(0); x < area.x + area.z; x += (int)get_local_size(0))

// Floats as unsigned integers of the same order.
uint lw_key_of(float value)
{
    return as_uint(value) ^ (as_int(value) < 0 ? 0xFFFFFFFFu : 0x80000000u);
}

// Leaves the complement of the lowest value's key, and the highest value's key.
__kernel void lw_extremes(__global const void* pixels, int4 window, int storage, int4 area, __global uint* keys)
{
    uint lowest = 0u, highest = 0u;
    LW_EACH_PIXEL(x, y, area) {
        const float4 c = lw_load(pixels, storage, (y - window.y) * window.z + x - window.x);
        const float values[3] = {c.x, c.y, c.z};
        for (int k = 0; k < 3; ++k) {
            if (c.w > 0.0f && isfinite(values[k])) {
                lowest = max(lowest, ~lw_key_of(values[k]));
                highest = max(highest, lw_key_of(values[k]));
            }
        }
    }
    if (lowest > keys[0])
        atomic_max(keys, lowest);
    if (highest > keys[1])
        atomic_max(keys + 1, highest);
}

// Counts red, green, blue and luma. `axis` has the first bin's edge, and the bins for each unit.
__kernel void lw_histogram(__global const void* pixels, int4 window, int storage, int4 area, __global ulong* counts,
                           float2 axis, int count)
{
    __local uint bins[1024];
    lw_begin_histogram(bins, 4 * count);
    LW_EACH_PIXEL(x, y, area) {
        const float4 c = lw_load(pixels, storage, (y - window.y) * window.z + x - window.x);
        const float values[4] = {c.x, c.y, c.z, lw_luma(c.xyz)};
        for (int k = 0; k < 4; ++k) {
            if (c.w > 0.0f && isfinite(values[k]))
                atomic_inc(&bins[count * k + (int)clamp((values[k] - axis.x) * axis.y, 0.0f, count - 1.0f)]);
        }
    }
    lw_end_histogram(bins, 4 * count, counts);
}
