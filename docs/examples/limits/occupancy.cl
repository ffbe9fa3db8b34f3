// Small groups with much local memory: few of them fit a compute unit.
// @group 32 1
__kernel void swap_pairs(__global const uchar4* src, __global uchar4* dst, int width, int height)
{
    __local uchar4 room[10000];
    int x = get_global_id(0), y = get_global_id(1), item = get_local_id(0);
    bool inside = x < width && y < height;
    room[301 * item] = inside ? src[y * width + x] : (uchar4)0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (inside)
        dst[y * width + x] = room[301 * (item ^ 1)];
}
