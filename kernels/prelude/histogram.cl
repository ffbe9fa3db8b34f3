// Counts red, green, blue and luma in 256 bins each, for the window's live histogram.

#define LW_HISTOGRAM
#define LW_LUMA_OF
#include "pixel.cl"

// Each group takes every so many rows of `area`, which is left, top, width and height.
__kernel void lw_histogram(__global const void* pixels, int4 window, int storage, float white, int4 area,
                           __global ulong* counts)
{
    __local uint bins[1024];
    const int item = (int)get_local_id(0), items = (int)get_local_size(0);
    lw_begin_histogram(bins, 1024);
    for (int y = area.y + (int)get_group_id(0); y < area.y + area.w; y += (int)get_num_groups(0)) {
        for (int x = area.x + item; x < area.x + area.z; x += items) {
            float4 c = lw_load_shown(pixels, storage, (y - window.y) * window.z + x - window.x, white);
            c.w = lw_luma(c.xyz);
            const uint bytes = lw_to_bytes(c);
            for (int k = 0; k < 4; ++k)
                atomic_inc(&bins[256 * k + ((bytes >> (8 * k)) & 255u)]);
        }
    }
    lw_end_histogram(bins, 1024, counts);
}
