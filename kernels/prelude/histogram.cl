// Counts red, green, blue and luma in 256 bins each, for the window's live histogram.

#include "pixel.cl"

// Each group takes every so many rows of `area`, which is left, top, width and height.
__kernel void lw_histogram(__global const void* pixels, int4 window, int storage, float white, int4 area,
                           __global uint* counts)
{
    __local uint bins[1024];
    const int item = (int)get_local_id(0), items = (int)get_local_size(0);
    for (int bin = item; bin < 1024; bin += items)
        bins[bin] = 0u;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int y = area.y + (int)get_group_id(0); y < area.y + area.w; y += (int)get_num_groups(0)) {
        for (int x = area.x + item; x < area.x + area.z; x += items) {
            float4 c = lw_load_shown(pixels, storage, (y - window.y) * window.z + x - window.x, white);
            c.w = 0.2126f * c.x + 0.7152f * c.y + 0.0722f * c.z;
            const uint bytes = lw_to_bytes(c);
            for (int k = 0; k < 4; ++k)
                atomic_inc(&bins[256 * k + ((bytes >> (8 * k)) & 255u)]);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = item; bin < 1024; bin += items)
        atomic_add(&counts[bin], bins[bin]);
}
