__kernel void shift(__global float* dest_data, __global float* src_data, int W, int H, float dx, bool downToo)
{
    const int ix = get_global_id(0), iy = get_global_id(1);
    int xpos = ix + dx, ypos = iy + (downToo ? dx : 0);
    if (xpos >= 0 && xpos < W && ypos >= 0 && ypos < H)
        dest_data[ypos * W + xpos] = src_data[iy * W + ix];
}
