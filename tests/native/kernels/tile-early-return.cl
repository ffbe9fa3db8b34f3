__kernel __attribute__((reqd_work_group_size(8, 4, 1)))
void invert(__global const uchar* in, __global uchar* out, int width, int height)
{
    __local uchar held[4][8];
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= width || y >= height)
        return;
    held[get_local_id(1)][7 - get_local_id(0)] = in[y * width + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[y * width + x] = 255 - held[get_local_id(1)][7 - get_local_id(0)];
}
