// For another program's arrays. LW_SAMPLE is an unsigned type of their samples' size, so that every bit is
// kept. A place is the steps between rows, pixels and channels, and then the first sample.

// `sources` has the channel that fills each of the target's, or -1 for `opaque`.
__kernel void lw_copy_array(__global const LW_SAMPLE* source, long4 from, __global LW_SAMPLE* target, long4 to,
                            int2 size, int channels, int4 sources, uint opaque)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1);
    if (x >= size.x || y >= size.y)
        return;
    source += from.w + y * from.x + x * from.y;
    target += to.w + y * to.x + x * to.y;
    for (int channel = 0; channel < channels; ++channel) {
        int own = channel == 0 ? sources.x : channel == 1 ? sources.y : channel == 2 ? sources.z : sources.w;
        target[channel * to.z] = own < 0 ? (LW_SAMPLE)opaque : source[own * from.z];
    }
}

// Sets the first number where RGBA has colour, and the second where it has transparency.
__kernel void lw_find_riches(__global const LW_SAMPLE* pixels, int2 size, uint opaque, __global int* found)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1);
    if (x >= size.x || y >= size.y)
        return;
    pixels += 4 * ((long)y * size.x + x);
    if ((pixels[0] != pixels[1] || pixels[1] != pixels[2]) && found[0] == 0)
        atomic_or(found, 1);
    if (pixels[3] != (LW_SAMPLE)opaque && found[1] == 0)
        atomic_or(found + 1, 1);
}
