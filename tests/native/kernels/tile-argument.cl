__kernel void flipAndBack(__global const uchar4* in, __global uchar4* out, __local uchar4* cache, int width,
                          int height)
{
    int x = get_global_id(0), y = get_global_id(1);
    int slot = get_local_id(1) * get_local_size(0) + get_local_id(0);
    int last = get_local_size(0) * get_local_size(1) - 1;
    if (x < width && y < height)
        cache[last - slot] = in[y * width + width - 1 - x];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (x < width && y < height)
        out[y * width + x] = cache[last - slot];
}
