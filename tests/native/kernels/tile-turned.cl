__kernel void turn(__global const float* in, __global float* out, int width, int height)
{
    __local float tile[8][8];
    int x = get_global_id(0), y = get_global_id(1), lx = get_local_id(0), ly = get_local_id(1);
    tile[ly][lx] = in[y * width + width - 1 - x];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[(height - 1 - y) * width + x] = tile[ly][lx];
}
